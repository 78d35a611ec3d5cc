"use client";

import { type ReactNode, useMemo } from "react";
import { useCommands } from "@/app/_ui/common/commands";
import { StocksStrip } from "@/app/_ui/rulesets/time-conquistadors/stocks-strip";
import { ScreenBattle } from "@/app/_ui/table/screen-battle";
import type { SendAction } from "@/app/_ui/table/table-game";
import { LeaveToComputer, TableTools } from "@/app/_ui/table/table-help";
import { GM } from "@/lib/battle/decider";
import type { ManualRolls } from "@/lib/battle/manual-rolls";
import type { RecentDamage, Report } from "@/lib/battle/ruleset";
import { DRAW, type ModuleBattle } from "@/lib/rulesets/module/battle";
import { sidesOf, verdictOf } from "@/lib/rulesets/module/game";
import { byId, recordOf } from "@/lib/util/lists";
import { ByHand } from "./by-hand";
import { EndBattle } from "./end-battle";
import { useOwnDice } from "./own-dice";
import { type Play, PlayContext } from "./play";
import { useRulesetUi } from "./ruleset-ui";
import { BattleTitle } from "./tabletop";
import { Unconfirmed } from "./unconfirmed";

interface Props {
  moduleId: string;
  title: string;
  battle: ModuleBattle;
  latest?: Report;
  lately?: RecentDamage;
  /** The GM, the spectator, or one of the module's own sides. */
  role: string;
  /** The command's own fields, which an action is added to. */
  envelope: object;
  waysOut?: ReactNode;
}

export function ModuleBattleScreen({
  moduleId,
  title,
  battle,
  latest,
  lately,
  role,
  envelope,
  waysOut,
}: Props): ReactNode {
  const { game, TabletopPanel: Screen, tableGameOf } = useRulesetUi(moduleId);
  const { send, landed } = useCommands();
  const moment = [JSON.stringify(envelope), battle.turn, game.phaseName(battle), game.inPlay(battle)].join();
  const ownDice = useOwnDice({ game, battle }, `${role} ${moment}`);
  const command = (action: object, stated?: ManualRolls): object => ({ ...envelope, action, ...stated });
  const controls = (side: string): boolean => role === GM || role === side;
  const mayAct = game.inPlay(battle).some(controls);
  const act: Play["act"] = (action, stated, onDone) =>
    send(command(action, stated), {
      onDone() {
        ownDice.hold(null);
        onDone?.();
      },
    });
  const scene = [landed, moment, battle.units.length].join();
  const onScreen = useMemo(() => battle.screen && tableGameOf?.(battle), [battle, tableGameOf]);
  const actOnScreen: SendAction = (action, options) => send(command(action), options);
  const sides = sidesOf(game);
  const { table, victory } = byId(game.scenarios, battle.scenario);
  return (
    <PlayContext value={{ game, battle, controls, mayAct, latest, scene, ownDice, act }}>
      <BattleTitle title={title} turn={`turn ${battle.turn} of ${game.turnLimit(battle)}`}>
        {onScreen ? (
          <TableTools game={onScreen} role={role} aim={victory} act={actOnScreen} />
        ) : (
          role === GM && <ByHand command={command} />
        )}
        <EndBattle
          role={role}
          concessions={recordOf(sides, (side) => `Concede for ${game.sides[side]}`)}
          verdicts={recordOf([...sides, DRAW], (winner) => verdictOf(game, winner))}
          command={command}
        >
          {onScreen && <LeaveToComputer game={onScreen} role={role} act={actOnScreen} />}
          {waysOut}
        </EndBattle>
      </BattleTitle>
      {!onScreen && !latest && (
        <p className="mb-3 border-l-4 border-attention bg-glow px-3 py-2 text-sm">
          <b className="font-semibold">The table.</b> {table} <b className="font-semibold">To win.</b> {victory}
        </p>
      )}
      {battle.stores && <StocksStrip stocks={battle.stores.stocks} />}
      {onScreen ? (
        <ScreenBattle game={onScreen} role={role} latest={latest} lately={lately} aim={victory} act={actOnScreen} />
      ) : (
        <Unconfirmed moment={moment}>
          <Screen battle={battle} />
        </Unconfirmed>
      )}
    </PlayContext>
  );
}
