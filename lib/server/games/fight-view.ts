import type { Operation } from "fast-json-patch";
// The package's root has a stray index.ts, which tsx would load.
import { compare } from "fast-json-patch/commonjs/duplex.js";
import type { BattleState, Role } from "@/lib/battle/battle";
import type { Table } from "@/lib/battle/players";
import { isLogged, replayStep, type Report, STEPS_IN_VIEW } from "@/lib/battle/report";
import type { StepNews } from "@/lib/battle/summary";
import { memoizeByObject } from "@/lib/util/memoize";
import type { Access } from "../access/seats";
import type { LogRow, Timeline } from "../host";
import { type FightUnderWay, fightUnderWay } from "./open-fight";
import { type Seat, seatOf } from "./seat-view";
import { isAutomatic, isInFight } from "./undo";

/** All that a page shows of a fight under way, as one seat may see it. */
export interface FightView extends Pick<FightUnderWay, "commanders"> {
  seat: Seat;
  rulesetId: string;
  /** The GM, the spectator, or one of the game's own sides. */
  role: Role;
  table: Table;
  /** The latest steps, by version. Keys, unlike places, stay put in a patch. */
  log: Record<number, Report>;
  /** On screen, the steps that the summary of what just happened tells of. */
  recent: Record<number, StepNews>;
  /** The last change that was no step in a fight. A page that is older must be drawn again. */
  redrawAfter: number;
}

/** A whole view, or what has changed since the view at version `from`. */
export type FightUpdate = { seatName: string } & ({ whole: FightView } | { from: number; patch: Operation[] });

/** A linked list, so that an undo finds the log as it was. */
interface LoggedStep {
  version: number;
  report: Report;
  turn: number;
  /** The sides in play, or null for an automatic step. */
  decidedBy: string | null;
  earlier: LoggedStep | null;
}

interface Replayed {
  battle: BattleState;
  last: LoggedStep | null;
}

/** By a game's opening. Each step is replayed once, until a change such as a unit's new name rewords them all. */
const replays = new WeakMap<object, { redrawAfter: number; fights: Map<unknown, WeakMap<LogRow, Replayed>> }>();

function replayedRows(
  { opening }: Timeline,
  fightId: string | undefined,
  redrawAfter: number,
): WeakMap<LogRow, Replayed> {
  const kept = replays.get(opening as object);
  const { fights } = kept?.redrawAfter === redrawAfter ? kept : { fights: new Map() };
  replays.set(opening as object, { redrawAfter, fights });
  if (!fights.has(fightId)) fights.set(fightId, new WeakMap());
  return fights.get(fightId);
}

function replayRow({ ruleset, partIn }: FightUnderWay, before: Replayed | undefined, row: LogRow): Replayed {
  const { setup, steps = [], by } = partIn(row);
  let { battle, last } = before ?? { battle: ruleset.begin(setup), last: null };
  for (const [place, events] of steps.entries()) {
    const step = replayStep(ruleset, battle, events, by?.[place]);
    const decidedBy = isAutomatic(row) ? null : step.report.inPlay.join();
    if (isLogged(events))
      last = { version: row.version, turn: battle.turn, report: step.report, decidedBy, earlier: last };
    battle = step.battle;
  }
  return { battle, last };
}

function replay(
  timeline: Timeline,
  fight: FightUnderWay,
  { fightId }: Seat,
  redrawAfter: number,
): Replayed | undefined {
  const done = replayedRows(timeline, fightId, redrawAfter);
  const { activeRows } = timeline;
  const known = activeRows.findLastIndex((row) => done.has(row));
  let replayed = done.get(activeRows[known] as LogRow);
  if (!replayed && fight.setup) replayed = { battle: fight.ruleset.begin(fight.setup), last: null };
  for (const row of activeRows.slice(known + 1)) {
    if (!isInFight(timeline, row, fightId)) continue;
    replayed = replayRow(fight, replayed, row);
    done.set(row, replayed);
  }
  return replayed;
}

const MOST_STEPS_BACK = 100;

function latestSteps(last: LoggedStep | null): LoggedStep[] {
  const steps = [];
  for (let step = last; step && steps.length < MOST_STEPS_BACK; step = step.earlier) steps.push(step);
  return steps;
}

function logOf(steps: readonly LoggedStep[]): FightView["log"] {
  const [latest, written] = [steps.slice(0, 1), steps.filter(({ report }) => report.lines.length > 0)];
  const shown = [...written.slice(0, STEPS_IN_VIEW).reverse(), ...latest];
  return Object.fromEntries(shown.map(({ version, report }) => [version, report]));
}

/**
 * The last two runs of play, within this turn and the last. A run is one person's steps in a row, or the automatic steps
 * between two decisions. So what the enemy did stays in view for as long as a player is answering it.
 */
function recentOf(steps: readonly LoggedStep[]): FightView["recent"] {
  const [latest] = steps;
  const hasNews = ({ report }: LoggedStep): boolean => report.blows.length + report.news.length > 0;
  const recent: FightView["recent"] = {};
  let [runs, runOf] = [0, undefined as LoggedStep["decidedBy"] | undefined];
  for (const step of steps) {
    const { version, report, turn, decidedBy } = step;
    if (latest && turn < latest.turn - 1) break;
    if (decidedBy === null && !hasNews(step)) continue;
    if (decidedBy !== runOf) [runs, runOf] = [runs + 1, decidedBy];
    if (runs > 2) break;
    if (hasNews(step)) recent[version] = { blows: report.blows, news: report.news };
  }
  return recent;
}

function viewOf(access: Access, fight: FightUnderWay, fightId?: string): { view: FightView; replayed?: BattleState } {
  const { timeline } = access;
  const { ruleset, role, table, commanders } = fight;
  const isOnScreen = table.battle.screen !== undefined;
  const seat = seatOf(access, { fightId, withAutomatic: isOnScreen });
  const redrawAfter = fightId ? timeline.scopes.findLastIndex(({ isStep }) => !isStep) + 1 : 0;
  const { battle, last = null } = replay(timeline, fight, seat, redrawAfter) ?? {};
  const steps = latestSteps(last);
  const [log, recent] = [logOf(steps), isOnScreen ? recentOf(steps) : {}];
  return { view: { seat, rulesetId: ruleset.id, role, table, commanders, log, recent, redrawAfter }, replayed: battle };
}

/** Null once the fight has ended. A lone battle needs no id. */
export function fightViewOf(access: Access, askedId?: string): FightView | null {
  const fightId = access.timeline.decider.fights && askedId;
  const fight = fightUnderWay(access.timeline, access.role, fightId);
  return fight && viewOf(access, fight, fightId).view;
}

/**
 * Gives a fight's view each time that it is called. When a fight on screen ends, a seat that was watching gets one view
 * more, with the outcome, so that its page can show the last blow.
 */
export function fightViewer(askedId?: string): (access: Access) => FightView | null {
  let watched: { fight: FightUnderWay; role: Role } | null = null;
  return (access) => {
    const { timeline, role } = access;
    const fightId = timeline.decider.fights && askedId;
    const [fight, before] = [fightUnderWay(timeline, role, fightId), watched];
    watched = fight && { fight, role };
    if (fight) return viewOf(access, fight, fightId).view;
    if (before?.role !== role || !before.fight.table.battle.screen) return null;
    const { view, replayed } = viewOf(access, before.fight, fightId);
    if (!replayed?.outcome) return null;
    // A battle that has ended has no secrets.
    return { ...view, table: { ...view.table, battle: replayed }, redrawAfter: timeline.version };
  };
}

/** A page's copy has come through JSON, so it lacks the keys whose values are undefined. */
const asSent = memoizeByObject((view: FightView): object => JSON.parse(JSON.stringify(view)));

/** Both views are the seat's own, so their difference can hold no secret. */
export function updateTo(view: FightView, from: FightView | null): FightUpdate {
  const seatName = view.seat.name;
  if (from?.seat.name !== seatName) return { seatName, whole: view };
  return { seatName, from: from.seat.version, patch: compare(asSent(from), asSent(view)) };
}
