import { sortBy } from "es-toolkit";
import { type BattleUnit, GM, type HasType } from "@/lib/battle/battle";
import { type AnyCommand, isElsewhere, type Scope } from "@/lib/battle/decider";
import { phaseKeyOf, ruleFor } from "@/lib/battle/play";
import { type Refusal, refuse } from "@/lib/util/refusal";
import { capitalised } from "@/lib/util/words";
import type { Timeline } from "../host";
import { type FightUnderWay, fightUnderWay } from "./open-fight";
import { isInFight } from "./undo";

/** What a command says of the game that its sender was looking at. */
export interface SentCommand extends AnyCommand {
  expectedVersion?: number;
  ownVersions?: number[];
  phaseKey?: string;
  /** Only in an undo or a redo. */
  fightId?: string;
  /** These are only in a step. */
  battleId?: string;
  episodeId?: string;
  action?: HasType;
}

function fightOf(timeline: Timeline, { action, battleId, episodeId }: SentCommand): FightUnderWay | null {
  return action ? fightUnderWay(timeline, GM, battleId ?? episodeId) : null;
}

function mentions(text: string, { id }: BattleUnit): boolean {
  return text.includes(JSON.stringify(id));
}

/** In the order that the action names them. */
function unitsIn({ table }: FightUnderWay, { action }: SentCommand): BattleUnit[] {
  const text = JSON.stringify(action);
  const named = table.battle.units.filter((unit) => mentions(text, unit));
  return sortBy(named, [({ id }) => text.indexOf(JSON.stringify(id))]);
}

/** It says enough for the step to be entered again. */
export function whyPhaseIsOver(timeline: Timeline, command: SentCommand): Refusal | null {
  const fight = command.phaseKey === undefined ? null : fightOf(timeline, command);
  if (!fight || phaseKeyOf(fight.ruleset, fight.table.battle) === command.phaseKey) return null;
  const { ruleset, table } = fight;
  const what = capitalised(ruleFor(ruleset, command.action as HasType)?.summary ?? "that");
  const blacks = (command.drawn ?? []).flatMap((count) => (count === null ? [] : `${count} black`));
  const details = [...unitsIn(fight, command).map(({ name }) => name), ...blacks].join(", ");
  const now = `turn ${table.battle.turn}, ${ruleset.phaseName(table.battle)}`;
  return refuse(`${what}${details && ` (${details})`} came too late, and was not done. It is now ${now}.`, "stale");
}

/** Refuses a step that someone else has just entered, which the rules alone cannot detect. */
function whyRepeated(timeline: Timeline, command: SentCommand, fight: FightUnderWay): Refusal | null {
  const { expectedVersion = timeline.version, ownVersions = [], action, battleId, episodeId } = command;
  const rule = ruleFor(fight.ruleset, action as HasType);
  if (!rule || rule.endsPhase) return null;
  const named = unitsIn(fight, command);
  const { activeRows } = timeline;
  const isRepeat = activeRows
    .slice(activeRows.findLastIndex(({ version }) => version <= expectedVersion) + 1)
    .filter((row) => !ownVersions.includes(row.version) && isInFight(timeline, row, battleId ?? episodeId))
    .some(
      ({ summary, events }) =>
        summary === rule.summary && named.every((unit) => mentions(JSON.stringify(events), unit)),
    );
  if (!isRepeat) return null;
  const what = `${rule.summary}${named[0] ? ` for ${named[0].name}` : ""}`;
  return refuse(
    `Someone else has just entered ${what}, so yours was not added. If it is another, enter it again.`,
    "stale",
  );
}

/** A step that names its phase is stale only if another device made the same one. Anything else needs the game as it saw it. */
export function whyStale(timeline: Timeline, command: SentCommand): Refusal | null {
  const { version, scopes, decider } = timeline;
  const { expectedVersion = version, ownVersions = [], fightId, phaseKey } = command;
  const fight = phaseKey === undefined || expectedVersion > version ? null : fightOf(timeline, command);
  if (fight) return whyRepeated(timeline, command, fight);
  const matters = (change: Scope, place: number): boolean =>
    !ownVersions.includes(expectedVersion + place + 1) &&
    (fightId ? !isElsewhere(change, fightId) : (decider.fights?.isStaleAfter(command, change) ?? true));
  if (expectedVersion <= version && !scopes.slice(expectedVersion).some(matters)) return null;
  return refuse(
    "The game has moved on since you last saw it, so nothing was done. Look again, then repeat it if it still makes sense.",
    "stale",
  );
}
