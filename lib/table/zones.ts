import { baseAt, shapeOf, stepOf } from "./field";
import { distance, INCH, offset, TOUCH } from "./geometry";
import { type Fault, faultInOverlap, faultInPlace, type TerrainLimits } from "./moves";
import type { Base, Field, Point, Size, Zone } from "./schemas";

export function zoneIn(unit: number): (x: number, y: number, width: number, depth: number, facing: number) => Zone {
  return (x, y, width, depth, facing) => ({
    x: x * unit,
    y: y * unit,
    width: width * unit,
    depth: depth * unit,
    facing,
  });
}

export const zoneInInches = zoneIn(INCH);

/** Two zones as wide as the table and `deep`, which face each other from its bottom and top edges. */
export function oppositeEdges({ width, depth }: Size, deep: number): { bottom: Zone[]; top: Zone[] } {
  return {
    bottom: [{ x: 0, y: depth - deep, width, depth: deep, facing: 0 }],
    top: [{ x: 0, y: 0, width, depth: deep, facing: 180 }],
  };
}

function isInside(zone: Zone, base: Base): boolean {
  const inRange = (value: number, from: number, length: number): boolean =>
    value >= from - TOUCH && value <= from + length + TOUCH;
  return shapeOf(base).corners.every(({ x, y }) => inRange(x, zone.x, zone.width) && inRange(y, zone.y, zone.depth));
}

export function faultInDeploying(field: Field, zones: readonly Zone[], base: Base, mover: TerrainLimits): Fault | null {
  return zones.some((zone) => isInside(zone, base)) ? faultInOverlap(field, base, mover) : { kind: "outsideZone" };
}

/** `near` is where it would best stand. */
export interface UnitToDeploy extends Size, TerrainLimits {
  id: string;
  side: string;
  near: Point;
}

type Slot = Point & { facing: number };

export function slotsIn(zone: Zone, cell: Size): Slot[] {
  const along = (from: number, length: number, step: number): number[] => {
    const count = Math.floor(length / step);
    return Array.from({ length: count }, (_, index) =>
      Math.round(from + length / 2 + (index - (count - 1) / 2) * step),
    );
  };
  return along(zone.y, zone.depth, cell.depth).flatMap((y) =>
    along(zone.x, zone.width, cell.width).map((x) => ({ x, y, facing: zone.facing })),
  );
}

/** Each takes the free cell nearest to its `near` point that `suits` it, in order. Null if they do not all fit. */
export function lineUp<Table extends Field>(
  field: Table,
  zones: readonly Zone[],
  cell: Size,
  units: readonly UnitToDeploy[],
  suits: (base: Base) => boolean = () => true,
): Table | null {
  const free = zones.flatMap((zone) => slotsIn(zone, cell));
  const bases = [...field.bases];
  const table = { ...field, bases };
  for (const { id, side, width, depth, near, ...mover } of units) {
    const at = ({ x, y, facing }: Slot): Base => ({ id, side, width, depth, x, y, facing });
    free.sort((a, b) => distance(a, near) - distance(b, near));
    const place = free.findIndex((slot) => !faultInDeploying(table, zones, at(slot), mover) && suits(at(slot)));
    if (place < 0) return null;
    bases.push(...free.splice(place, 1).map(at));
  }
  return table;
}

/** The nearest clear place, starting from behind. On a table with none, it stays where it is. */
export function nearestClear(field: Field, base: Base, limits: TerrainLimits = {}): Base {
  const step = stepOf(base);
  for (let out = step; out < field.width; out += step) {
    for (const turn of [180, 90, 270, 135, 225, 0, 45, 315]) {
      const tried = baseAt(base, offset(base, base.facing + turn, out), base.facing);
      if (!faultInPlace(field, tried, { ...limits, allowance: 0, standOff: 0 })) return tried;
    }
  }
  return base;
}

/** A dragged base, nudged wholly into the nearest zone. Coming from another zone, it faces as that one does. */
export function keptInside(zones: readonly Zone[], was: Base, dragged: Base): Base {
  const nudged = (zone: Zone, base: Base): Base => {
    const { corners } = shapeOf(base);
    const nudge = (axis: keyof Point, length: number): number => {
      const spread = corners.map((corner) => corner[axis]);
      return Math.max(0, zone[axis] - Math.min(...spread)) + Math.min(0, zone[axis] + length - Math.max(...spread));
    };
    return baseAt(base, { x: base.x + nudge("x", zone.width), y: base.y + nudge("y", zone.depth) }, base.facing);
  };
  const tries = zones.map((zone) =>
    nudged(zone, isInside(zone, was) ? dragged : baseAt(dragged, dragged, zone.facing)),
  );
  return tries.sort((a, b) => distance(a, dragged) - distance(b, dragged))[0] ?? dragged;
}
