import { baseAt, shapeOf, stepOf } from "./field";
import { hull, offset, overlaps, shapeFrom } from "./geometry";
import { faultInMove, type TerrainLimits } from "./moves";
import type { Base, Field, Move } from "./schemas";

/** Null for a base that cannot be pushed. */
type PushLimits = (base: Base) => TerrainLimits | null;

function tryPush(field: Field, first: Base, degrees: number, length: number, limitsOf: PushLimits): Move[] | null {
  const ground = { ...field, bases: [] };
  const pushed = new Set([first]);
  const moves: Move[] = [];
  for (const base of pushed) {
    const [limits, to] = [limitsOf(base), offset(base, degrees, length)];
    const move = { unitId: base.id, path: [to], facing: base.facing };
    if (!limits || faultInMove(ground, base, move, { ...limits, allowance: Infinity, standOff: 0 })) return null;
    const swept = shapeFrom(hull([base, baseAt(base, to, base.facing)].flatMap((pose) => shapeOf(pose).corners)));
    for (const other of field.bases)
      if (!limits.ignores?.includes(other.id) && overlaps(swept, shapeOf(other))) pushed.add(other);
    moves.push(move);
  }
  return moves;
}

/** Pushes a base straight along a bearing, with all that it runs into, as far as they can go. Its own move is first. */
export function pushMoves(field: Field, base: Base, degrees: number, length: number, limitsOf: PushLimits): Move[] {
  for (let left = length; left > 0; left -= stepOf(base)) {
    const moves = tryPush(field, base, degrees, left, limitsOf);
    if (moves) return moves;
  }
  return [];
}
