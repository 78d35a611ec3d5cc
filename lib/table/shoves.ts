import { posed, shapeOf, stepOf } from "./field";
import { hull, offset, overlaps, shapeFrom } from "./geometry";
import { faultInMove, type TerrainLimits } from "./moves";
import type { Base, Field, Move } from "./schemas";

/** How a base that may be pushed finds the ground. Null for one that will not budge. */
type Budging = (base: Base) => TerrainLimits | null;

function shovedBy(field: Field, first: Base, way: number, length: number, budging: Budging): Move[] | null {
  const ground = { ...field, bases: [] };
  const going = new Set([first]);
  const moves: Move[] = [];
  for (const base of going) {
    const [footing, to] = [budging(base), offset(base, way, length)];
    const move = { unitId: base.id, path: [to], facing: base.facing };
    if (!footing || faultInMove(ground, base, move, { ...footing, allowance: Infinity, standOff: 0 })) return null;
    const swept = shapeFrom(hull([base, posed(base, to, base.facing)].flatMap((pose) => shapeOf(pose).corners)));
    for (const other of field.bases)
      if (!footing.ignores?.includes(other.id) && overlaps(swept, shapeOf(other))) going.add(other);
    moves.push(move);
  }
  return moves;
}

/** Pushes a base straight along a bearing, with all that it runs into, as far as they can go. Its own move is first. */
export function shoved(field: Field, base: Base, way: number, length: number, budging: Budging): Move[] {
  for (let left = length; left > 0; left -= stepOf(base)) {
    const moves = shovedBy(field, base, way, left, budging);
    if (moves) return moves;
  }
  return [];
}
