import { movedUnitIds } from "@/lib/battle/placing";
import { baseOf } from "@/lib/table/field";
import { normalised } from "@/lib/table/geometry";
import { advanceAsOne, advanceTogether, inFormation, type Member } from "@/lib/table/groups";
import { afterMove, lengthOf } from "@/lib/table/moves";
import type { Base, Move, Point } from "@/lib/table/schemas";
import { keptInside } from "@/lib/table/zones";
import { isRefusal, type Refusal } from "@/lib/util/refusal";
import { listed } from "@/lib/util/words";
import { NO_ACT, type TableGame } from "./table-game";

/** What the player is asking of the picked bases. */
export interface PendingMove {
  shift: Point;
  turn: number;
}

export const NO_PENDING_MOVE: PendingMove = { shift: { x: 0, y: 0 }, turn: 0 };

/** The nearest thing to it that the rules allow, or else the wish itself and why it cannot be. */
export interface Plan {
  moves: Move[];
  legal: boolean;
  words: string;
}

export function goers({ screen, moveRules }: TableGame, ids: readonly string[]): Member[] {
  return ids.flatMap((id) => {
    const mover = moveRules.moverOf(id, true, ids);
    return isRefusal(mover) ? [] : { base: baseOf(screen, id), mover };
  });
}

export function turnable(
  game: TableGame,
  { pickedIds, isOwn }: { pickedIds: readonly string[]; isOwn(id: string): boolean },
): Base[] {
  return pickedIds
    .filter((id) => !game.allRound && isOwn(id) && !isRefusal(game.moveRules.moverOf(id, false)))
    .map((id) => baseOf(game.screen, id));
}

function whyNotMoved(game: TableGame, moves: Move[]): Refusal | null {
  const march = game.screen.deploying.length === 0 && game.march?.(moves, NO_ACT);
  return march ? ([march].find(isRefusal) ?? null) : game.whyNot({ type: "place", moves });
}

function judged(game: TableGame, moves: Move[], words: string): Plan {
  const illegal = whyNotMoved(game, moves);
  return { moves, legal: !illegal, words: illegal?.detail ?? words };
}

function deployment(game: TableGame, bases: readonly Base[], { shift, turn }: PendingMove): Plan {
  const zones = game.screen.zones[bases[0]?.side ?? ""] ?? [];
  const moves = inFormation(bases, shift, turn).map((move, place) => {
    const base = bases[place] as Base;
    const { x, y, facing } = keptInside(zones, base, afterMove(base, move));
    return { unitId: base.id, path: [{ x, y }], facing };
  });
  return judged(game, moves, "");
}

function lengthInWords({ screen, moveRules }: TableGame, members: readonly Member[], moves: readonly Move[]): string {
  const lengths = members.flatMap(({ base, mover }) =>
    moves.filter(({ unitId }) => unitId === base.id).map((move) => lengthOf(screen, base, move, mover)),
  );
  return `A move of ${moveRules.measure(Math.max(...lengths))}.`;
}

/** Where turning is paid for, a group wheels and advances as one body. */
function isDrilled(members: readonly Member[]): boolean {
  return members.some(({ mover }) => mover.byCorner);
}

function march(
  game: TableGame,
  members: readonly Member[],
  bases: readonly Base[],
  { shift, turn }: PendingMove,
): Plan {
  const { screen } = game;
  const wished = inFormation(members.length > 0 ? members.map(({ base }) => base) : bases, shift, turn);
  const moves = (members.length > 1 && isDrilled(members) ? advanceAsOne : advanceTogether)(
    screen,
    members,
    shift,
    turn,
  );
  if (moves.length === 0) return judged(game, wished, "");
  const arrives = wished.every(({ unitId, path }) =>
    moves.some((move) => move.unitId === unitId && JSON.stringify(move.path.at(-1)) === JSON.stringify(path[0])),
  );
  const short = !arrives && whyNotMoved(game, wished);
  const stuck = members
    .filter(({ base }) => !movedUnitIds(moves).includes(base.id))
    .map(({ base }) => game.moveRules.nameOf(base.id));
  const words = [
    short ? `${short.detail} It goes as far as it may.` : lengthInWords(game, members, moves),
    stuck.length > 0 &&
      `${stuck.length > 2 ? `${stuck.length} of them` : listed(stuck)} cannot go that way, and would stay.`,
    game.costOfMoving?.(movedUnitIds(moves)),
  ];
  return judged(game, moves, words.filter(Boolean).join(" "));
}

export function planFor(game: TableGame, ids: readonly string[], wish: PendingMove): Plan | null {
  const bases = ids.map((id) => baseOf(game.screen, id));
  const still = wish.shift.x === 0 && wish.shift.y === 0;
  if (bases.length === 0 || (still && normalised(wish.turn) === 0)) return null;
  if (game.screen.deploying.length > 0) return deployment(game, bases, wish);
  const members = goers(game, ids);
  if (!still) return march(game, members, bases, wish);
  if (isDrilled(members)) {
    const wheel = inFormation(bases, wish.shift, wish.turn);
    return judged(game, wheel, lengthInWords(game, members, wheel));
  }
  const turns = bases.map(({ id, facing }) => ({ unitId: id, path: [], facing: normalised(facing + wish.turn) }));
  return judged(game, turns, "Turning on the spot is free.");
}
