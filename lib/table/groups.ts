import { stepOf } from "./field";
import { between, distance, middleOf, normalised, TOUCH } from "./geometry";
import { faultInMove, lengthOf, type Mover, withMoves } from "./moves";
import { advance } from "./routes";
import type { Base, Field, Move, Point } from "./schemas";

export interface Member {
  base: Base;
  mover: Mover;
}

const ORIGIN = { x: 0, y: 0 };

/** Where each base would be if the group were turned about its middle, and then shifted. */
export function inFormation(bases: readonly Base[], shift: Point, turn: number): Move[] {
  const middle = middleOf(bases);
  const [sin, cos] = [Math.sin((turn * Math.PI) / 180), Math.cos((turn * Math.PI) / 180)];
  return bases.map((base) => {
    const [dx, dy] = [base.x - middle.x, base.y - middle.y];
    const goal = {
      x: Math.round(middle.x + dx * cos - dy * sin + shift.x),
      y: Math.round(middle.y + dx * sin + dy * cos + shift.y),
    };
    return { unitId: base.id, path: distance(goal, base) > 0 ? [goal] : [], facing: normalised(base.facing + turn) };
  });
}

/** The group keeps the pace of its slowest. Each base goes as far as it may, the foremost first. */
export function advanceTogether(field: Field, members: readonly Member[], shift: Point, turn: number): Move[] {
  const slowest = Math.min(...members.map(({ mover }) => mover.allowance));
  const length = distance(ORIGIN, shift);
  const paced = members.length > 1 && length > slowest ? between(ORIGIN, shift, slowest / length) : shift;
  const lead = ({ base }: Member): number => base.x * shift.x + base.y * shift.y;
  const column = members.toSorted((a, b) => lead(b) - lead(a));
  const wanted = inFormation(
    column.map(({ base }) => base),
    paced,
    turn,
  );
  let table = field;
  return column.flatMap(({ base, mover }, place) => {
    const { path, facing } = wanted[place] as Move;
    const move = path[0] && advance(table, base, mover, path[0], facing);
    if (move) table = withMoves(table, [move]);
    return move ?? [];
  });
}

/** The group keeps its formation, so all stop where the first must. Empty if it cannot start. */
export function advanceAsOne(field: Field, members: readonly Member[], shift: Point, turn: number): Move[] {
  const bases = members.map(({ base }) => base);
  const whole = distance(ORIGIN, shift);
  const step = Math.min(...bases.map(stepOf));
  for (let length = Math.min(whole, ...members.map(({ mover }) => mover.allowance)); length > 0;) {
    const moves = inFormation(bases, between(ORIGIN, shift, length / whole), turn);
    const going = members.map((member, place) => ({ ...member, move: moves[place] as Move }));
    const over = Math.max(
      ...going.map(({ base, move, mover }) => lengthOf(field, base, move, mover) - mover.allowance),
    );
    const after = over <= TOUCH && withMoves(field, moves);
    if (after && going.every(({ base, move, mover }) => !faultInMove(after, base, move, mover))) return moves;
    length -= after ? step : Math.max(over, step / 8);
  }
  return [];
}
