import { minBy } from "es-toolkit";
import { movedUnitIds } from "@/lib/battle/placing";
import { baseOf } from "@/lib/table/field";
import { distance, normalised } from "@/lib/table/geometry";
import { advanceAsOne, advanceTogether, inFormation, type Member } from "@/lib/table/groups";
import { afterMove, lengthOf } from "@/lib/table/moves";
import type { Base, Move, Point } from "@/lib/table/schemas";
import { keptInside } from "@/lib/table/zones";
import { isRefusal, reasonOf, type Refusal } from "@/lib/util/refusal";
import { listed, midSentence } from "@/lib/util/words";
import { NO_ACT, type TableModel } from "./table-model";

/** The shift and turn that the player wants for the picked bases, before the rules are applied. */
export interface PendingMove {
  shift: Point;
  turn: number;
}

export const NO_PENDING_MOVE: PendingMove = { shift: { x: 0, y: 0 }, turn: 0 };

export function shiftBetween(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

/** The nearest move that the rules allow, or else the requested move and why it is illegal. */
export interface MovePlan {
  moves: Move[];
  legal: boolean;
  words: string;
}

export function movableMembers({ screen, moveRules }: TableModel, ids: readonly string[]): Member[] {
  return ids.flatMap((id) => {
    const mover = moveRules.moverOf(id, true, ids);
    return isRefusal(mover) ? [] : { base: baseOf(screen, id), mover };
  });
}

export function turnableBases(
  model: TableModel,
  { pickedIds, isOwn }: { pickedIds: readonly string[]; isOwn(id: string): boolean },
): Base[] {
  return pickedIds
    .filter((id) => !model.allRound && isOwn(id) && !isRefusal(model.moveRules.moverOf(id, false)))
    .map((id) => baseOf(model.screen, id));
}

function whyNotMoved(model: TableModel, moves: Move[]): Refusal | null {
  const action = model.screen.deploying.length === 0 && model.moveAction?.(moves, NO_ACT);
  return action ? ([action].find(isRefusal) ?? null) : model.whyNot({ type: "place", moves });
}

function checkedPlan(model: TableModel, moves: Move[], words: string): MovePlan {
  const illegal = whyNotMoved(model, moves);
  return { moves, legal: !illegal, words: illegal?.detail ?? words };
}

function planDeployment(model: TableModel, bases: readonly Base[], { shift, turn }: PendingMove): MovePlan {
  const zones = model.screen.zones[bases[0]?.side ?? ""] ?? [];
  const moves = inFormation(bases, shift, turn).map((move, place) => {
    const base = bases[place] as Base;
    const { x, y, facing } = keptInside(zones, base, afterMove(base, move));
    return { unitId: base.id, path: [{ x, y }], facing };
  });
  return checkedPlan(model, moves, "");
}

function lengthInWords({ screen, moveRules }: TableModel, members: readonly Member[], moves: readonly Move[]): string {
  const lengths = members.flatMap(({ base, mover }) =>
    moves.filter(({ unitId }) => unitId === base.id).map((move) => lengthOf(screen, base, move, mover)),
  );
  return `A move of ${moveRules.measure(Math.max(...lengths))}.`;
}

/** Where turning is paid for, a group wheels and advances as one body. */
function movesAsOneBody(members: readonly Member[]): boolean {
  return members.some(({ mover }) => mover.byCorner);
}

/** Names the base that holds a group back, if the rest could have gone further. */
function paceInWords({ moveRules }: TableModel, members: readonly Member[], shift: Point): string | null {
  const slowest = minBy(members, ({ mover }) => mover.allowance);
  if (!slowest) return null;
  const { allowance } = slowest.mover;
  const holdsBack =
    distance(NO_PENDING_MOVE.shift, shift) > allowance && members.some(({ mover }) => mover.allowance > allowance);
  return holdsBack
    ? `They keep the pace of ${midSentence(moveRules.nameOf(slowest.base.id))}, which can move ${moveRules.measure(allowance)}.`
    : null;
}

/** Says why the moves stop short of what was asked, if they do. */
function shortfallInWords(
  model: TableModel,
  requested: Move[],
  moves: readonly Move[],
  whyShort?: Refusal,
): string | null {
  const arrives = requested.every(({ unitId, path }) =>
    moves.some((move) => move.unitId === unitId && JSON.stringify(move.path.at(-1)) === JSON.stringify(path[0])),
  );
  const short = whyShort ?? (!arrives && whyNotMoved(model, requested));
  return short ? `${reasonOf(short)} It goes as far as it may.` : null;
}

function planAdvance(
  model: TableModel,
  members: readonly Member[],
  bases: readonly Base[],
  { shift, turn }: PendingMove,
  whyShort?: Refusal,
): MovePlan {
  const { screen } = model;
  const requested = inFormation(members.length > 0 ? members.map(({ base }) => base) : bases, shift, turn);
  const moves = (members.length > 1 && movesAsOneBody(members) ? advanceAsOne : advanceTogether)(
    screen,
    members,
    shift,
    turn,
  );
  if (moves.length === 0) return checkedPlan(model, requested, "");
  const stuck = members
    .filter(({ base }) => !movedUnitIds(moves).includes(base.id))
    .map(({ base }) => model.moveRules.nameOf(base.id));
  const words = [
    paceInWords(model, members, shift) ??
      shortfallInWords(model, requested, moves, whyShort) ??
      lengthInWords(model, members, moves),
    stuck.length > 0 &&
      `${stuck.length > 2 ? `${stuck.length} of them` : listed(stuck)} cannot go that way, and would stay.`,
    model.costOfMoving?.(movedUnitIds(moves)),
  ];
  return checkedPlan(model, moves, words.filter(Boolean).join(" "));
}

/** `whyShort` is why the move stands in for an attack. */
export function planMove(
  model: TableModel,
  ids: readonly string[],
  pendingMove: PendingMove,
  whyShort?: Refusal,
): MovePlan | null {
  const bases = ids.map((id) => baseOf(model.screen, id));
  const still = pendingMove.shift.x === 0 && pendingMove.shift.y === 0;
  if (bases.length === 0 || (still && normalised(pendingMove.turn) === 0)) return null;
  if (model.screen.deploying.length > 0) return planDeployment(model, bases, pendingMove);
  const members = movableMembers(model, ids);
  if (!still) return planAdvance(model, members, bases, pendingMove, whyShort);
  if (movesAsOneBody(members)) {
    const wheel = inFormation(bases, pendingMove.shift, pendingMove.turn);
    return checkedPlan(model, wheel, lengthInWords(model, members, wheel));
  }
  const turns = bases.map(({ id, facing }) => ({
    unitId: id,
    path: [],
    facing: normalised(facing + pendingMove.turn),
  }));
  return checkedPlan(model, turns, "Turning on the spot is free.");
}
