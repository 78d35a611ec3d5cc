import type { ReactNode } from "react";
import { Replay } from "@/app/_ui/table/replay";
import { Muster } from "@/app/_ui/table/replay-parts";
import { type BattleRecording, replayBattle } from "@/lib/battle/report";
import type { Ruleset } from "@/lib/battle/ruleset";
import { PastTable } from "./ruleset-parts";
import { StocksStrip } from "./stocks-strip";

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
    <Replay title={title} step={step} steps={steps.length} latest={log.at(-1)}>
      {stores && !hideStocks && <StocksStrip stocks={stores.stocks} />}
      {battle.screen ? (
        <PastTable rulesetId={ruleset.id} battle={battle} latest={log.at(-1)} step={step} />
      ) : (
        <Muster
          sides={ruleset.sides}
          units={battle.units.map((unit) => ({ ...unit, state: ruleset.condition(unit) }))}
        />
      )}
    </Replay>
  );
}
