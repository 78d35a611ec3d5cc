import { maxBy } from "es-toolkit";
import type { Area } from "@/lib/rulesets/time-conquistadors/missions/schemas";

const STEPS = [0, -0.25, 0.25, -0.5, 0.5, -0.75, 0.75, -1, 1];

function gapBetween(one: Area, other: Area): number {
  return Math.max(
    Math.abs(one.x - other.x) - (one.width + other.width) / 2,
    Math.abs(one.y - other.y) - (one.depth + other.depth) / 2,
  );
}

/** Where a label of this size goes: as near the area's middle as it can be while clear of those already there. */
export function labelSpot(area: Area, size: Pick<Area, "width" | "depth">, taken: readonly Area[]): Area {
  const [across, down] = [Math.max(0, area.width - size.width - 1), Math.max(0, area.depth - size.depth - 1)];
  const spots = STEPS.flatMap((row) =>
    STEPS.map((column) => ({ ...size, x: area.x + (column * across) / 2, y: area.y + (row * down) / 2 })),
  );
  const room = (spot: Area): number => Math.min(0.5, ...taken.map((other) => gapBetween(spot, other)));
  return maxBy(spots, room) as Area;
}
