import { minBy } from "es-toolkit";
import { type Dice, randomBelow } from "@/lib/chance/dice";
import { fieldAround } from "@/lib/table/field";
import { bearing, distance, INCH, offset, onTheWay } from "@/lib/table/geometry";
import { afterMove, type Mover, withMoves } from "@/lib/table/moves";
import { advance } from "@/lib/table/routes";
import type { Base, Field, Move, Point } from "@/lib/table/schemas";

/** Where a bot wants a base to go. */
export interface MoveOrder {
  base: Base;
  mover: Mover;
  goal: Point;
  /** It ends facing the nearest of these. */
  watching: readonly Point[];
}

const SIDESTEPS = [35, -35, 70, -70];

/** Straight for the goal, or to one side of it when the way is crowded. */
function moveFor(field: Field, { base, mover, goal, watching }: MoveOrder): Move | null {
  const reach = Math.min(distance(base, goal), mover.allowance);
  // The facing is worked out from where it will stop, short of its target. Otherwise it would arrive showing a flank.
  const end = onTheWay(
    base,
    goal,
    watching.some((enemy) => distance(enemy, goal) < INCH) ? Math.min(reach, distance(base, goal) - 3 * INCH) : reach,
  );
  const facing = bearing(end, nearest(end, watching) ?? goal);
  const lengthMoved = (move: Move | null): number => (move ? distance(base, afterMove(base, move)) : 0);
  const straight = advance(field, base, mover, goal, facing);
  if (lengthMoved(straight) >= reach * 0.45) return straight;
  const aside = SIDESTEPS.flatMap(
    (turn) => advance(field, base, mover, offset(base, bearing(base, goal) + turn, reach), facing) ?? [],
  );
  return minBy([...(straight ? [straight] : []), ...aside], (move) => distance(afterMove(base, move), goal)) ?? null;
}

/** Those nearest their goals go first, and so clear the way for the rest. */
export function movesFor(field: Field, orders: readonly MoveOrder[]): Move[] {
  const toGo = ({ base, goal }: MoveOrder): number => distance(base, goal);
  let table = field;
  return orders
    .filter((order) => toGo(order) > INCH / 2)
    .sort((a, b) => toGo(a) - toGo(b))
    .flatMap((order) => {
      const { base, mover } = order;
      const move = moveFor(fieldAround(table, base, mover.allowance + mover.standOff), order);
      if (move) table = withMoves(table, [move]);
      return move ?? [];
    });
}

export function randomMoveOrder(base: Base, mover: Mover, dice: Dice): MoveOrder {
  const goal = offset(base, randomBelow(dice, 360), randomBelow(dice, mover.allowance + 1));
  return { base, mover, goal, watching: [offset(goal, randomBelow(dice, 360), 2 * INCH)] };
}

export function nearest<Other extends Point>(from: Point, others: readonly Other[]): Other | undefined {
  return minBy(others, (other) => distance(from, other));
}
