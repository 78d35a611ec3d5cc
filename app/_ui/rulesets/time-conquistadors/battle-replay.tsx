import type { ReactNode } from "react";
import { Replay } from "@/app/_ui/table/replay";
import { Muster } from "@/app/_ui/table/replay-parts";
import { retell } from "@/lib/battle/ruleset";
import { FATE_NAMES, type Setup } from "@/lib/rulesets/time-conquistadors/battle";
import type { BattleEvent } from "@/lib/rulesets/time-conquistadors/events";
import { timeConquistadors } from "@/lib/rulesets/time-conquistadors/ruleset";
import { isOnScreen } from "@/lib/rulesets/time-conquistadors/screen/measuring";
import { counted } from "@/lib/util/words";
import { SIDE_TITLES } from "./names";
import { PastTable } from "./screen/past-table";
import { StocksStrip } from "./stocks-strip";

export function BattleReplay({
  title,
  setup,
  steps,
  step,
}: {
  title: string;
  setup: Setup;
  steps: BattleEvent[][];
  step: number;
}): ReactNode {
  const { battle, log } = retell(timeConquistadors, setup, steps.slice(0, step));
  const units = battle.units.map((unit) => ({
    ...unit,
    state: unit.fate !== "standing" ? FATE_NAMES[unit.fate] : unit.hits > 0 ? counted(unit.hits, "hit") : null,
  }));
  return (
    <Replay title={title} step={step} steps={steps.length} latest={log.at(-1)}>
      <StocksStrip stocks={battle.stocks} />
      {isOnScreen(battle) ? (
        <PastTable battle={battle} latest={log.at(-1)} step={step} />
      ) : (
        <Muster sides={SIDE_TITLES} units={units} />
      )}
    </Replay>
  );
}
