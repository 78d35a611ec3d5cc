import { baseAt, fieldAround } from "./field";
import { distance, normalised, offset, TOUCH } from "./geometry";
import { costOf, type Fault, faultInMove, faultInPlace, type Mover, obstaclesFor, straightTo } from "./moves";
import { findRoute } from "./routes";
import type { Base, Field, Move, Point } from "./schemas";

/** Each of a base's edges, and its bearing from the base's own facing. */
const FACES = [
  { face: "front", turn: 0 },
  { face: "flank", turn: 90 },
  { face: "rear", turn: 180 },
  { face: "flank", turn: 270 },
] as const;

type Edge = (typeof FACES)[number];
export type Face = Edge["face"];

export interface ContactMove {
  move: Move;
  face: Face;
}

function sizeAt(target: Base, { face }: Edge): { out: number; along: number } {
  return face === "flank"
    ? { out: target.width / 2, along: target.depth / 2 }
    : { out: target.depth / 2, along: target.width / 2 };
}

/** The edge that a point stands furthest beyond. The arcs therefore meet at 45° from each corner. */
export function edgeTowards(target: Base, point: Point): Edge {
  const beyond = (edge: Edge): number => {
    const angle = ((target.facing + edge.turn) * Math.PI) / 180;
    return (point.x - target.x) * Math.sin(angle) - (point.y - target.y) * Math.cos(angle) - sizeAt(target, edge).out;
  };
  return FACES.reduce((best, edge) => (beyond(edge) > beyond(best) ? edge : best));
}

/** Front to that edge: square on, or else slid half-way along it. */
function posesAt(base: Base, target: Base, edge: Edge): Base[] {
  const { out, along } = sizeAt(target, edge);
  const outward = target.facing + edge.turn;
  const pose = (slide: number): Base =>
    baseAt(base, offset(target, outward, out + base.depth / 2 + TOUCH / 2, slide), normalised(outward + 180));
  return [pose(0), ...[pose(along), pose(-along)].sort((a, b) => distance(base, a) - distance(base, b))];
}

function moveInto(field: Field, base: Base, pose: Base, mover: Mover): Move | Fault {
  const direct = straightTo(pose);
  const taken = faultInPlace(field, pose, mover);
  const fault = taken ?? faultInMove(field, base, direct, mover);
  if (!fault || taken || fault.kind === "tooFar") return fault ?? direct;
  const path = findRoute(field, obstaclesFor(field, base, mover), base, direct.path[0] as Point, mover.allowance);
  return path && !faultInMove(field, base, { ...direct, path }, mover) ? { ...direct, path } : fault;
}

/** Into contact with the edge whose arc it starts in, and no other. */
export function contactInArc(field: Field, base: Base, target: Base, given: Mover): ContactMove | Fault {
  const mover = { ...given, standOff: 0 };
  const own = edgeTowards(target, base);
  const faults: Fault[] = [];
  for (const pose of posesAt(base, target, own)) {
    const move = moveInto(field, base, pose, mover);
    if ("path" in move) return { move, face: own.face };
    faults.push(move);
  }
  return faults[0] as Fault;
}

/**
 * A charge meets the edge whose arc it starts in. Only if that edge is taken does it go round to another, the nearest
 * that it can reach.
 */
export function contactWith(table: Field, base: Base, target: Base, given: Mover): ContactMove | Fault {
  const field = fieldAround(
    table,
    base,
    Math.max(given.allowance, distance(base, target) + target.width + target.depth),
  );
  const first = contactInArc(field, base, target, given);
  if ("move" in first || (first.kind !== "overlaps" && first.kind !== "offTable")) return first;
  const mover = { ...given, standOff: 0 };
  const own = edgeTowards(target, base);
  const others = FACES.filter((edge) => edge !== own).flatMap((edge) =>
    posesAt(base, target, edge).flatMap((pose) => {
      const move = distance(base, pose) <= mover.allowance && moveInto(field, base, pose, mover);
      return move && "path" in move ? [{ move, face: edge.face, cost: costOf(field, base, move.path, mover) }] : [];
    }),
  );
  const [nearest] = others.sort((a, b) => a.cost - b.cost);
  return nearest ? { move: nearest.move, face: nearest.face } : first;
}

/** A quarter or a half turn that puts its front towards the other. */
export function turnedTowards(base: Base, other: Point): Move {
  return { unitId: base.id, path: [], facing: normalised(base.facing + edgeTowards(base, other).turn) };
}
