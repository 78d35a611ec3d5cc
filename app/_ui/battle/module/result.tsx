import type { ReactNode } from "react";
import { Section } from "@/app/_ui/common/page-parts";
import { sidesOf } from "@/lib/battle/ruleset";
import { ToldLines } from "../battle-log";
import { PastTable } from "../ruleset-parts";
import type { ResultProps } from "../ruleset-ui";

/** How a module's battle ended: its last step, and each side's losses. */
export function ModuleResult({ ruleset, battle, last, step }: ResultProps): ReactNode {
  return (
    <div className="grid items-start gap-x-10 gap-y-6 *:min-w-0 lg:grid-cols-3">
      {battle.screen && (
        <div className="lg:col-span-2 lg:row-span-3">
          <PastTable rulesetId={ruleset.id} battle={battle} latest={last} step={step} />
        </div>
      )}
      {last && (
        <Section title="The last step" aside={last.when}>
          <ToldLines report={last} />
        </Section>
      )}
      {sidesOf(ruleset).map((side) => {
        const army = battle.units.filter((unit) => unit.side === side);
        const harmed = army.filter((unit) => ruleset.condition(unit));
        return (
          <Section key={side} title={ruleset.sides[side] ?? side} aside={`${army.length - harmed.length} unharmed`}>
            <ul className="divide-y divide-line">
              {harmed.map((unit) => (
                <li key={unit.id} className="flex justify-between gap-3 py-1">
                  <span className="font-semibold">{unit.name}</span>{" "}
                  <span className="text-right">{ruleset.condition(unit)}</span>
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
