import { minBy } from "es-toolkit";
import type { Dice } from "@/lib/chance/dice";
import { below } from "@/lib/chance/picks";
import { around } from "@/lib/table/field";
import { bearing, distance, INCH, offset } from "@/lib/table/geometry";
import { afterMove, type Mover, withMoves } from "@/lib/table/moves";
import { advance } from "@/lib/table/routes";
import type { Base, Field, Move, Point } from "@/lib/table/schemas";

/** Where a bot wants a base to go, and what it should keep an eye on. */
export interface Order {
  base: Base;
  mover: Mover;
  goal: Point;
  /** It ends facing the nearest of these. */
  watching: readonly Point[];
}

const SIDESTEPS = [35, -35, 70, -70];

/** Straight for the goal, or to one side of it when the way is crowded. */
function carriedOut(field: Field, { base, mover, goal, watching }: Order): Move | null {
  const reach = Math.min(distance(base, goal), mover.allowance);
  // Judged from where it will stand, short of whatever it is going for, or it would arrive showing a flank.
  const end = onTheWay(
    base,
    goal,
    watching.some((enemy) => distance(enemy, goal) < INCH) ? Math.min(reach, distance(base, goal) - 3 * INCH) : reach,
  );
  const facing = bearing(end, nearest(end, watching) ?? goal);
  const going = (move: Move | null): number => (move ? distance(base, afterMove(base, move)) : 0);
  const straight = advance(field, base, mover, goal, facing);
  if (going(straight) >= reach * 0.45) return straight;
  const aside = SIDESTEPS.flatMap(
    (turn) => advance(field, base, mover, offset(base, bearing(base, goal) + turn, reach), facing) ?? [],
  );
  return minBy([...(straight ? [straight] : []), ...aside], (move) => distance(afterMove(base, move), goal)) ?? null;
}

/** Those nearest their goals go first, and so clear the way for the rest. */
export function movesFor(field: Field, orders: readonly Order[]): Move[] {
  const toGo = ({ base, goal }: Order): number => distance(base, goal);
  let table = field;
  return orders
    .filter((order) => toGo(order) > INCH / 2)
    .sort((a, b) => toGo(a) - toGo(b))
    .flatMap((order) => {
      const { base, mover } = order;
      const move = carriedOut(around(table, base, mover.allowance + mover.standOff), order);
      if (move) table = withMoves(table, [move]);
      return move ?? [];
    });
}

/** Any way, any distance, facing anywhere. */
export function wandering(base: Base, mover: Mover, dice: Dice): Order {
  const goal = offset(base, below(dice, 360), below(dice, mover.allowance + 1));
  return { base, mover, goal, watching: [offset(goal, below(dice, 360), 2 * INCH)] };
}

export function nearest<Other extends Point>(from: Point, others: readonly Other[]): Other | undefined {
  return minBy(others, (other) => distance(from, other));
}

/** The point at this distance from `from`, on the way to `to`. */
export function onTheWay(from: Point, to: Point, length: number): Point {
  return offset(from, bearing(from, to), length);
}
