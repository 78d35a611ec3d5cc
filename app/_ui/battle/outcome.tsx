import type { ReactNode } from "react";
import { Section } from "@/app/_ui/common/page-parts";
import type { Report } from "@/lib/battle/ruleset";
import type { ModuleBattle } from "@/lib/rulesets/module/battle";
import { type AnyGame, sidesOf } from "@/lib/rulesets/module/game";
import { ToldLines } from "./battle-log";
import { PastTable } from "./past-table";

/** How a module's battle ended: its last step, and each side's losses. */
export function HowItEnded({
  game,
  battle,
  log,
}: {
  game: AnyGame;
  battle: ModuleBattle;
  log: readonly Report[];
}): ReactNode {
  const last = log.at(-1);
  return (
    <div className="grid items-start gap-x-10 gap-y-6 *:min-w-0 lg:grid-cols-3">
      {battle.screen && (
        <div className="lg:col-span-2 lg:row-span-3">
          <PastTable moduleId={game.id} battle={battle} latest={last} step={log.length} />
        </div>
      )}
      {last && (
        <Section title="The last step" aside={last.when}>
          <ToldLines report={last} />
        </Section>
      )}
      {sidesOf(game).map((side) => {
        const army = battle.units.filter((unit) => unit.side === side);
        const harmed = army.filter((unit) => game.condition(unit));
        return (
          <Section key={side} title={game.sides[side] ?? side} aside={`${army.length - harmed.length} unharmed`}>
            <ul className="divide-y divide-line">
              {harmed.map((unit) => (
                <li key={unit.id} className="flex justify-between gap-3 py-1">
                  <span className="font-semibold">{unit.name}</span>{" "}
                  <span className="text-right">{game.condition(unit)}</span>
                </li>
              ))}
              {harmed.length === 0 && <li>No losses.</li>}
            </ul>
          </Section>
        );
      })}
    </div>
  );
}
