"use client";

import dynamic from "next/dynamic";
import { memo, type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { CommandForm } from "@/app/_ui/common/command-form";
import { type SendOptions, useCommands } from "@/app/_ui/common/commands";
import { Dialog } from "@/app/_ui/common/dialog";
import { isSameValue } from "@/app/_ui/common/draft";
import { Choice, textIn } from "@/app/_ui/common/fields";
import type { SendAction } from "@/app/_ui/table/table-model";
import { DRAW, GM, type HasType, SPECTATOR } from "@/lib/battle/battle";
import { phaseKeyOf, ruleFor } from "@/lib/battle/play";
import { whyNotTheirs } from "@/lib/battle/players";
import { sidesOf } from "@/lib/battle/ruleset";
import type { FightView } from "@/lib/server/games/fight-view";
import { recordOf } from "@/lib/util/lists";
import { BattleTitle, LostPicksWarning } from "./battle-layout";
import { BattleLog } from "./battle-log";
import { StocksStrip } from "./gauges";
import { useOwnDice } from "./own-dice";
import { type Play, PlayContext } from "./play";
import { useRulesetUi } from "./ruleset-ui";
import { asSpectator, foresee, showFight, type StepCommand } from "./shown-fight";

// Loaded on demand, since a real table needs none of it.
const OnScreen = dynamic(async () => (await import("@/app/_ui/table/on-screen")).OnScreen);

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
  title: string;
  /** The fields that wrap an action as a command for this battle. */
  commandFields: object;
  stakes?: Play["stakes"];
  /** A campaign's button for abandoning the fight. */
  abandon?: ReactNode;
  /** For the big screen: it shows what a spectator sees, whoever opened it. */
  isForTheRoom?: boolean;
  /** Goes between the battle and its log. */
  children?: ReactNode;
}

interface FightProps extends Props {
  fight: FightView;
  menu: { isMenuOpen: boolean; setMenuOpen(isOpen: boolean): void };
}

function Fight({ fight: given, title, commandFields, stakes, abandon, isForTheRoom, menu }: FightProps): ReactNode {
  const { ruleset, TabletopPanel, TableOptions, ByHand } = useRulesetUi(given.rulesetId);
  const fight = useMemo(() => (isForTheRoom ? asSpectator(ruleset, given) : given), [isForTheRoom, ruleset, given]);
  const { role, commanders, seat } = fight;
  const { send, sentCount, pending } = useCommands();
  const { table, latest, step, awaited } = useMemo(() => showFight(ruleset, fight, pending), [ruleset, fight, pending]);
  const { battle } = table;
  const phaseKey = phaseKeyOf(ruleset, battle);
  const ownDice = useOwnDice({ ruleset, battle }, `${role} ${seat.fightId} ${phaseKey}`);
  const command = (action: object): object => ({ ...commandFields, action });
  const controls = (side: string): boolean => role === GM || role === side;

  function sendStep(given: StepCommand, options: SendOptions): void {
    // The screen has not answered the first press, so this one is only a repeat.
    if (awaited.some(({ action }) => isSameValue(action, given.action))) return options.onShown?.();
    const [{ summary }, needsAnswer] = [ruleFor(ruleset, given.action), !foresee(ruleset, table, seat, given)];
    send({ ...commandFields, ...given }, { quick: true, phaseKey, summary, needsAnswer, ...options });
  }

  const act: Play["act"] = (action, manualRolls, onRefused) =>
    sendStep({ action, ...manualRolls }, { onRefused, onShown: () => ownDice.hold(null) });
  const sendAction: SendAction = (action, options = {}) =>
    options.anyVersion ? send(command(action), options) : sendStep({ action: action as HasType }, options);

  const own =
    latest?.by === seat.player?.name
      ? latest
      : Object.values(fight.log).findLast(({ by }) => by && by === seat.player?.name);
  const play: Play = {
    ...{ ruleset, battle, table, latest, step, controls, ownDice, commanders, stakes, act },
    overtaken: own !== latest && own?.when === latest?.when && own?.blows.length ? own : undefined,
    awaited: awaited.map(({ action }) => action),
    mayAct: ruleset.inPlay(battle).some(controls),
    mayOrder: ({ id, side }) => controls(side) && !whyNotTheirs(table, seat.player?.id, [id]),
    picksKey: [sentCount, phaseKey, battle.units.length].join(),
  };
  const sides = sidesOf(ruleset);
  const [briefing, stores] = [ruleset.briefing?.(battle), ruleset.stores(battle)];
  const endBattle = (more?: ReactNode): ReactNode => (
    <EndBattle
      role={role}
      concessions={recordOf(sides, (side) => ruleset.words.concession(side, battle))}
      verdicts={recordOf([...sides, DRAW], ruleset.words.verdict)}
      command={command}
    >
      {more}
      {abandon}
    </EndBattle>
  );

  if (battle.screen)
    return (
      <PlayContext value={play}>
        <OnScreen {...{ title, role, endBattle, ...menu }} recent={fight.recent} act={sendAction} />
      </PlayContext>
    );
  return (
    <PlayContext value={play}>
      <div className="flex flex-col max-sm:-mt-4 max-sm:min-h-dvh">
        <BattleTitle title={title} turn={`turn ${battle.turn} of ${ruleset.turnLimit(battle)}`}>
          {role !== SPECTATOR && TableOptions && <TableOptions battle={battle} />}
          {role === GM && <ByHand battle={battle} command={command} />}
          {endBattle()}
        </BattleTitle>
        {briefing && !latest && (
          <p className="my-2 border-l-4 border-attention bg-glow px-3 py-2 text-sm">
            <b className="font-semibold">The table.</b> {briefing.table} <b className="font-semibold">To win.</b>{" "}
            {briefing.victory}
          </p>
        )}
        {stores && <StocksStrip stores={stores} low={ruleset.lowStocks?.(battle)} />}
        <LostPicksWarning phaseKey={phaseKey}>
          <TabletopPanel battle={battle} />
        </LostPicksWarning>
      </div>
    </PlayContext>
  );
}

const LiveLog = memo(function LiveLog({ log }: Pick<FightView, "log">): ReactNode {
  return <BattleLog log={Object.values(log)} keys={Object.keys(log)} latestFirst />;
});

/** The page's fight under way, in any game and at either kind of table. */
export function BattleScreen(props: Props): ReactNode {
  const { fight } = useCommands();
  // The log is out of sight, so it waits until a tap has been answered.
  const log = useDeferredValue(fight?.log);
  const [isMenuOpen, setMenuOpen] = useState(false);
  if (!fight) return null;
  return (
    <>
      <Fight {...props} fight={fight} menu={{ isMenuOpen, setMenuOpen }} />
      {(isMenuOpen || !fight.table.battle.screen) && (
        <>
          {props.children}
          <div id="log" className="mt-8">
            {log && <LiveLog log={log} />}
          </div>
        </>
      )}
    </>
  );
}
