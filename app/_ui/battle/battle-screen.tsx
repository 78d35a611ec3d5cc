"use client";

import { type ReactNode, useMemo } from "react";
import { CommandForm } from "@/app/_ui/common/command-form";
import { useCommands } from "@/app/_ui/common/commands";
import { Dialog } from "@/app/_ui/common/dialog";
import { Choice, textIn } from "@/app/_ui/common/fields";
import type { SendAction } from "@/app/_ui/table/table-model";
import { LeaveToComputer, TableTools } from "@/app/_ui/table/table-tools";
import { VirtualTablePanel } from "@/app/_ui/table/virtual-table-panel";
import { type BattleState, DRAW, GM } from "@/lib/battle/battle";
import type { ManualRolls } from "@/lib/battle/manual-rolls";
import type { RecentDamage, Report } from "@/lib/battle/report";
import { sidesOf } from "@/lib/battle/ruleset";
import { recordOf } from "@/lib/util/lists";
import { BattleTitle, LostPicksWarning } from "./battle-layout";
import { StocksStrip } from "./gauges";
import { useOwnDice } from "./own-dice";
import { type Play, PlayContext } from "./play";
import { useRulesetUi } from "./ruleset-ui";

interface EndBattleProps {
  role: string;
  /** The words for each side's concession, and for each result that the GM can declare. */
  concessions: Readonly<Record<string, string>>;
  verdicts: Readonly<Record<string, string>>;
  command(action: object): object;
  /** The campaign's own ways out, such as abandoning the battle. */
  children?: ReactNode;
}

function EndBattle({ role, concessions, verdicts, command, children }: EndBattleProps): ReactNode {
  const endings = new Map<string | undefined, object>();
  for (const [side, words] of Object.entries(concessions)) {
    if (role === GM || role === side) endings.set(words, { type: "concede", side });
  }
  for (const [winner, words] of Object.entries(role === GM ? verdicts : {})) {
    endings.set(`Declare: ${words}`, { type: "declare", winner });
  }
  if (endings.size === 0) return null;
  const options = Object.fromEntries([...endings.keys()].map((words) => [words, words]));
  return (
    <Dialog opener="End the battle" title="End the battle now" className="button-quiet">
      <CommandForm submit="Confirm the result" read={(form) => command(endings.get(textIn(form, "ending")) ?? {})}>
        <Choice legend="How it ends" name="ending" options={options} />
      </CommandForm>
      {children}
    </Dialog>
  );
}

interface Props {
  rulesetId: string;
  title: string;
  battle: BattleState;
  latest?: Report;
  recentDamage?: RecentDamage;
  /** The GM, the spectator, or one of the game's own sides. */
  role: string;
  /** The fields that wrap an action as a command for this battle. */
  commandFields: object;
  commanders?: Play["commanders"];
  stakes?: Play["stakes"];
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
  commandFields,
  commanders = {},
  stakes,
  abandon,
}: Props): ReactNode {
  const { ruleset, TabletopPanel, ByHand, tableModelOf } = useRulesetUi(rulesetId);
  const { send, appliedCount } = useCommands();
  const phaseKey = [
    JSON.stringify(commandFields),
    battle.turn,
    ruleset.phaseName(battle),
    ruleset.inPlay(battle),
  ].join();
  const ownDice = useOwnDice({ ruleset, battle }, `${role} ${phaseKey}`);
  const command = (action: object, manualRolls?: ManualRolls): object => ({ ...commandFields, action, ...manualRolls });
  const controls = (side: string): boolean => role === GM || role === side;
  const mayAct = ruleset.inPlay(battle).some(controls);
  const act: Play["act"] = (action, manualRolls, onDone) =>
    send(command(action, manualRolls), {
      onDone() {
        ownDice.hold(null);
        onDone?.();
      },
    });
  const picksKey = [appliedCount, phaseKey, battle.units.length].join();
  const tableModel = useMemo(() => battle.screen && tableModelOf?.(battle), [battle, tableModelOf]);
  const sendAction: SendAction = (action, options) => send(command(action), options);
  const sides = sidesOf(ruleset);
  const [briefing, stores] = [ruleset.briefing?.(battle), ruleset.stores(battle)];
  const victory = briefing?.victory;

  return (
    <PlayContext value={{ ruleset, battle, controls, mayAct, latest, picksKey, ownDice, commanders, stakes, act }}>
      <BattleTitle title={title} turn={`turn ${battle.turn} of ${ruleset.turnLimit(battle)}`}>
        {tableModel ? (
          <TableTools model={tableModel} role={role} victory={victory} act={sendAction} />
        ) : (
          role === GM && <ByHand battle={battle} command={command} />
        )}
        <EndBattle
          role={role}
          concessions={recordOf(sides, (side) => ruleset.words.concession(side, battle))}
          verdicts={recordOf([...sides, DRAW], ruleset.words.verdict)}
          command={command}
        >
          {tableModel && <LeaveToComputer model={tableModel} role={role} act={sendAction} />}
          {abandon}
        </EndBattle>
      </BattleTitle>
      {briefing && !tableModel && !latest && (
        <p className="mb-3 border-l-4 border-attention bg-glow px-3 py-2 text-sm">
          <b className="font-semibold">The table.</b> {briefing.table} <b className="font-semibold">To win.</b>{" "}
          {victory}
        </p>
      )}
      {stores && <StocksStrip stores={stores} low={ruleset.lowStocks?.(battle)} />}
      {tableModel ? (
        <VirtualTablePanel
          model={tableModel}
          role={role}
          latest={latest}
          recentDamage={recentDamage}
          victory={victory}
          act={sendAction}
        />
      ) : (
        <LostPicksWarning phaseKey={phaseKey}>
          <TabletopPanel battle={battle} />
        </LostPicksWarning>
      )}
    </PlayContext>
  );
}
