"use client";

import { type ReactNode, useMemo } from "react";
import { useCommands } from "@/app/_ui/common/commands";
import { ScreenBattle } from "@/app/_ui/table/screen-battle";
import type { SendAction } from "@/app/_ui/table/table-game";
import { LeaveToComputer, TableTools } from "@/app/_ui/table/table-help";
import { type BattleState, DRAW, GM } from "@/lib/battle/battle";
import type { ManualRolls } from "@/lib/battle/manual-rolls";
import type { RecentDamage, Report } from "@/lib/battle/report";
import { sidesOf } from "@/lib/battle/ruleset";
import { recordOf } from "@/lib/util/lists";
import { EndBattle } from "./end-battle";
import { useOwnDice } from "./own-dice";
import { type Play, PlayContext } from "./play";
import { useRulesetUi } from "./ruleset-ui";
import { StocksStrip } from "./stocks-strip";
import { BattleTitle } from "./tabletop";
import { Unconfirmed } from "./unconfirmed";

interface Props {
  rulesetId: string;
  title: string;
  battle: BattleState;
  latest?: Report;
  recentDamage?: RecentDamage;
  /** The GM, the spectator, or one of the game's own sides. */
  role: string;
  /** The command's own fields, which an action is added to. */
  envelope: object;
  commanders?: Play["commanders"];
  /** A campaign's button for abandoning the fight. */
  abandon?: ReactNode;
}

/** A battle under way, in any game and at either kind of table. */
export function BattleScreen({
  rulesetId,
  title,
  battle,
  latest,
  recentDamage,
  role,
  envelope,
  commanders = {},
  abandon,
}: Props): ReactNode {
  const { ruleset, TabletopPanel, ByHand, tableGameOf } = useRulesetUi(rulesetId);
  const { send, landed } = useCommands();
  const moment = [JSON.stringify(envelope), battle.turn, ruleset.phaseName(battle), ruleset.inPlay(battle)].join();
  const ownDice = useOwnDice({ ruleset, battle }, `${role} ${moment}`);
  const command = (action: object, stated?: ManualRolls): object => ({ ...envelope, action, ...stated });
  const controls = (side: string): boolean => role === GM || role === side;
  const mayAct = ruleset.inPlay(battle).some(controls);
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
  const sides = sidesOf(ruleset);
  const [briefing, stores] = [ruleset.briefing?.(battle), ruleset.stores(battle)];
  const aim = briefing?.victory;

  return (
    <PlayContext value={{ ruleset, battle, controls, mayAct, latest, scene, ownDice, commanders, act }}>
      <BattleTitle title={title} turn={`turn ${battle.turn} of ${ruleset.turnLimit(battle)}`}>
        {onScreen ? (
          <TableTools game={onScreen} role={role} aim={aim} act={actOnScreen} />
        ) : (
          role === GM && <ByHand battle={battle} command={command} />
        )}
        <EndBattle
          role={role}
          concessions={recordOf(sides, ruleset.words.concession)}
          verdicts={recordOf([...sides, DRAW], ruleset.words.verdict)}
          command={command}
        >
          {onScreen && <LeaveToComputer game={onScreen} role={role} act={actOnScreen} />}
          {abandon}
        </EndBattle>
      </BattleTitle>
      {briefing && !onScreen && !latest && (
        <p className="mb-3 border-l-4 border-attention bg-glow px-3 py-2 text-sm">
          <b className="font-semibold">The table.</b> {briefing.table} <b className="font-semibold">To win.</b> {aim}
        </p>
      )}
      {stores && <StocksStrip stocks={stores.stocks} low={ruleset.lowStocks?.(battle)} />}
      {onScreen ? (
        <ScreenBattle game={onScreen} role={role} latest={latest} lately={recentDamage} aim={aim} act={actOnScreen} />
      ) : (
        <Unconfirmed moment={moment}>
          <TabletopPanel battle={battle} />
        </Unconfirmed>
      )}
    </PlayContext>
  );
}
