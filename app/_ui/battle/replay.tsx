import Link from "next/link";
import type { ReactNode } from "react";
import { Section } from "@/app/_ui/common/page-parts";
import { type BattleRecording, replayBattle } from "@/lib/battle/report";
import type { Ruleset } from "@/lib/battle/ruleset";
import { StocksStrip } from "./gauges";
import { ReplayControls } from "./replay-controls";
import { PastTable } from "./ruleset-parts";

export interface ReplayPage {
  searchParams: Promise<{ step?: string }>;
}

/** The step that the address asks for, or null where it asks for no replay. */
export async function stepAskedFor({ searchParams }: ReplayPage, steps: number): Promise<number | null> {
  const { step } = await searchParams;
  return step === undefined ? null : Math.max(0, Math.min(steps, Math.floor(Number(step)) || 0));
}

export function ReplayLink(): ReactNode {
  return (
    <Link href="?step=0" prefetch={false} className="button button-quiet">
      Replay it
    </Link>
  );
}

/** A battle at a real table has no positions to show, so its replay lists how each unit stood. */
function UnitConditions({
  sides,
  units,
}: {
  sides: Readonly<Record<string, string>>;
  units: readonly { id: string; side: string; name: string; state: string | null }[];
}): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-x-5 *:min-w-0">
      {Object.entries(sides).map(([side, title]) => (
        <Section key={side} title={title}>
          <ul className="divide-y divide-line">
            {units
              .filter((unit) => unit.side === side)
              .map(({ id, name, state }) => (
                <li key={id} className="flex flex-wrap justify-between gap-x-3 py-1">
                  {name} <b className="font-semibold">{state}</b>
                </li>
              ))}
          </ul>
        </Section>
      ))}
    </div>
  );
}

interface Props extends BattleRecording {
  title: string;
  ruleset: Ruleset;
  step: number;
  /** For an episode, whose steps do not record the GM's corrections to the stores. */
  hideStocks?: boolean;
}

/** A finished battle as it stood after one of its steps. */
export function BattleReplay({ title, ruleset, setup, steps, step, hideStocks }: Props): ReactNode {
  const { battle, log } = replayBattle(ruleset, { setup, steps: steps.slice(0, step) });
  const stores = ruleset.stores(battle);
  return (
    <ReplayControls title={title} step={step} steps={steps.length} latest={log.at(-1)}>
      {stores && !hideStocks && <StocksStrip stores={stores} />}
      {battle.screen ? (
        <PastTable rulesetId={ruleset.id} battle={battle} latest={log.at(-1)} step={step} />
      ) : (
        <UnitConditions
          sides={ruleset.sides}
          units={battle.units.map((unit) => ({ ...unit, state: ruleset.condition(unit) }))}
        />
      )}
    </ReplayControls>
  );
}
