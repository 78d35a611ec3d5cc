"use client";

import { type ReactNode, useMemo } from "react";
import { LatestDraw } from "@/app/_ui/battle/battle-log";
import { EndBattle } from "@/app/_ui/battle/end-battle";
import { BattleTitle } from "@/app/_ui/battle/tabletop";
import { Unconfirmed } from "@/app/_ui/battle/unconfirmed";
import { useCommands } from "@/app/_ui/common/commands";
import { ScreenBattle } from "@/app/_ui/table/screen-battle";
import type { SendAction } from "@/app/_ui/table/table-game";
import { LeaveToComputer, TableTools } from "@/app/_ui/table/table-help";
import { GM } from "@/lib/battle/decider";
import type { ManualRolls } from "@/lib/battle/manual-rolls";
import type { RecentDamage, Report } from "@/lib/battle/ruleset";
import { STOCKS } from "@/lib/battle/stocks";
import type { Battle } from "@/lib/rulesets/time-conquistadors/battle";
import { sidesInPlay } from "@/lib/rulesets/time-conquistadors/decide";
import { isMovement, isShooting } from "@/lib/rulesets/time-conquistadors/phases";
import { isOnScreen } from "@/lib/rulesets/time-conquistadors/screen/measuring";
import { SIDES, VERDICTS } from "@/lib/rulesets/time-conquistadors/sides";
import { isLow } from "@/lib/rulesets/time-conquistadors/supply";
import { recordOf } from "@/lib/util/lists";
import { SIDE_TITLES } from "../names";
import { tableGameOf } from "../screen/table-game";
import { StocksStrip } from "../stocks-strip";
import { ByHand } from "./by-hand";
import { Commanders } from "./commanders";
import { MeleePhase } from "./melee-phase";
import { MovementPhase } from "./movement-phase";
import type { Play } from "./play";
import { ShootingPhase } from "./shooting-phase";

const CONCESSIONS = recordOf(SIDES, (side) => `${SIDE_TITLES[side]} concedes`);

interface Props {
  title: string;
  battle: Battle;
  /** The report of the battle's latest step. */
  last?: Report;
  lately?: RecentDamage;
  /** Names the battle within its campaign. A one-off battle has none. */
  battleId?: string;
  commanders?: Readonly<Record<string, string>>;
  waysOut?: ReactNode;
}

export function BattleScreen({ title, battle, last, lately, battleId, commanders = {}, waysOut }: Props): ReactNode {
  const { seat, send } = useCommands();
  const command = (action: object, drawn?: ManualRolls["drawn"]): object => ({ type: "act", battleId, action, drawn });
  const play: Play = {
    battle,
    mayAct: seat.role === GM || sidesInPlay(battle).some((side) => side === seat.role),
    latest: last && last.draws.length > 0 ? <LatestDraw key={seat.version} report={last} /> : null,
    act: (action, drawn, onDone) => send(command(action, drawn), { onDone }),
  };
  const table = useMemo(() => (isOnScreen(battle) ? tableGameOf(battle) : null), [battle]);
  const act: SendAction = (action, options) => send(command(action), options);
  const moment = `${battle.turn} ${battle.phase}`;
  const Phase = isMovement(battle.phase) ? MovementPhase : isShooting(battle.phase) ? ShootingPhase : MeleePhase;

  return (
    <Commanders value={commanders}>
      <BattleTitle title={title} turn={`turn ${battle.turn} of ${battle.rules.turnLimit}`}>
        {table ? (
          <TableTools game={table} role={seat.role} act={act} />
        ) : (
          seat.role === GM && <ByHand battle={battle} command={command} />
        )}
        <EndBattle role={seat.role} concessions={CONCESSIONS} verdicts={VERDICTS} command={command}>
          {table && <LeaveToComputer game={table} role={seat.role} act={act} />}
          {waysOut}
        </EndBattle>
      </BattleTitle>
      <StocksStrip stocks={battle.stocks} low={STOCKS.filter((stock) => isLow(battle, stock))} />
      {table ? (
        <ScreenBattle game={table} role={seat.role} latest={last} lately={lately} act={act} />
      ) : (
        <Unconfirmed moment={moment}>
          <Phase key={moment} play={play} />
        </Unconfirmed>
      )}
    </Commanders>
  );
}
