import type { Operation } from "fast-json-patch";
// The package's root has a stray index.ts, which tsx would load.
import { compare } from "fast-json-patch/commonjs/duplex.js";
import type { BattleState, Role } from "@/lib/battle/battle";
import type { Table } from "@/lib/battle/players";
import { isLogged, replayStep, type Report, STEPS_IN_VIEW } from "@/lib/battle/report";
import { memoizeByObject } from "@/lib/util/memoize";
import type { Access } from "../access/seats";
import type { LogRow, Timeline } from "../host";
import { type FightUnderWay, fightUnderWay } from "./open-fight";
import { type Seat, seatOf } from "./seat-view";
import { isInFight } from "./undo";

/** All that a page shows of a fight under way, as one seat may see it. */
export interface FightView extends Pick<FightUnderWay, "commanders"> {
  seat: Seat;
  rulesetId: string;
  /** The GM, the spectator, or one of the game's own sides. */
  role: Role;
  table: Table;
  /** The latest steps, and the harm done in rather more of them, by version. Keys, unlike places, stay put in a patch. */
  log: Record<number, Report>;
  harm: Record<number, string>;
  /** The last change that was no step in a fight. A page that is older must be drawn again. */
  redrawAfter: number;
}

/** A whole view, or what has changed since the view at version `from`. */
export type FightUpdate = { seatName: string } & ({ whole: FightView } | { from: number; patch: Operation[] });

/** A linked list, so that an undo finds the log as it was. */
interface Replayed {
  battle: BattleState;
  last: { version: number; report: Report; earlier: Replayed["last"] } | null;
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
    battle = step.battle;
    if (isLogged(events)) last = { version: row.version, report: step.report, earlier: last };
  }
  return { battle, last };
}

function replay(timeline: Timeline, fight: FightUnderWay, { fightId }: Seat, redrawAfter: number): Replayed["last"] {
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
  return replayed?.last ?? null;
}

const STEPS_OF_HARM = 100;

function latestSteps(last: Replayed["last"]): Pick<FightView, "log" | "harm"> {
  const view: Pick<FightView, "log" | "harm"> = { log: {}, harm: {} };
  for (let [step, age, shown] = [last, 0, 0]; step && age < STEPS_OF_HARM; step = step.earlier, age++) {
    const { version, report } = step;
    if (age === 0 || (report.lines.length > 0 && shown < STEPS_IN_VIEW)) view.log[version] ??= report;
    if (report.lines.length > 0) shown++;
    if (report.harm) view.harm[version] = report.harm;
  }
  return view;
}

/** Null once the fight has ended. A lone battle needs no id. */
export function fightViewOf(access: Access, askedId?: string): FightView | null {
  const { timeline } = access;
  const fightId = timeline.decider.fights && askedId;
  const fight = fightUnderWay(timeline, access.role, fightId);
  if (!fight) return null;
  const seat = seatOf(access, fightId);
  const redrawAfter = fightId ? timeline.scopes.findLastIndex(({ isStep }) => !isStep) + 1 : 0;
  const { ruleset, role, table, commanders } = fight;
  const steps = latestSteps(replay(timeline, fight, seat, redrawAfter));
  return { seat, rulesetId: ruleset.id, role, table, commanders, ...steps, redrawAfter };
}

/** A page's copy has come through JSON, so it lacks the keys whose values are undefined. */
const asSent = memoizeByObject((view: FightView): object => JSON.parse(JSON.stringify(view)));

/** Both views are the seat's own, so their difference can hold no secret. */
export function updateTo(view: FightView, from: FightView | null): FightUpdate {
  const seatName = view.seat.name;
  if (from?.seat.name !== seatName) return { seatName, whole: view };
  return { seatName, from: from.seat.version, patch: compare(asSent(from), asSent(view)) };
}
