import { type LayOut, layOutArmies } from "@/lib/battle/virtual-table";
import { INCH } from "@/lib/table/geometry";
import type { Feature, Point, Size, Zone } from "@/lib/table/schemas";
import { block, inInches, patch } from "@/lib/table/terrain";
import { oppositeEdges, type UnitToDeploy, zoneInInches } from "@/lib/table/zones";
import type { Refusal } from "@/lib/util/refusal";
import { isAmbush } from "../battle";
import { type Side, SIDES } from "../castes";
import { TABLE_FEET } from "../constants";
import type { Base, Battle } from "../schemas";

const BASE = { width: 3 * INCH, depth: 3 * INCH };
export const CELL = { width: 3.5 * INCH, depth: 3.5 * INCH };

interface Plan extends Size {
  terrain: Feature[];
  zones: Record<Side, Zone[]>;
}

const LENGTH = TABLE_FEET * 12;

function faceToFace(size: number, zone: number, terrain: Feature[]): Plan {
  const table = { width: size * INCH, depth: size * INCH };
  const { bottom, top } = oppositeEdges(table, zone * INCH);
  return { ...table, terrain, zones: { termites: bottom, ants: top } };
}

const PLANS: Readonly<Record<string, Plan>> = {
  battle: faceToFace(48, 12, [
    block("log", 24, 24, 11, 3, 20),
    patch("stone", 8, 21, 5, 4),
    patch("stone", 40, 28, 5, 4, 30),
  ]),
  magazine: faceToFace(24, 4, [block("log", 5, 12, 5, 2, 340)]),
  // AN-12, AN-13: the ants wait just off the long edges.
  ambush: {
    width: LENGTH * INCH,
    depth: 48 * INCH,
    terrain: [patch("stone", 34, 12, 6, 5), block("log", 55, 37, 10, 3, 160), patch("stone", 76, 13, 5, 4, 40)],
    zones: {
      termites: [zoneInInches(0, 0, 18, 48, 90)],
      ants: [zoneInInches(0, -3.5, LENGTH, 3.5, 180), zoneInInches(0, 48, LENGTH, 3.5, 0)],
    },
  },
};

/** The young in the middle of the column, with their escort ahead and on both flanks. */
function ambushPosition({ side, kind, carrying }: Base, index: number): Point {
  const flank = index % 2 === 0 ? 1 : -1;
  if (side === "ants") return inInches(56, 24 + 26 * flank);
  if (carrying > 0) return inInches(7, 24);
  return kind === "squirter"
    ? inInches(3, 24 + 7 * flank)
    : inInches(kind === "jaws" ? 16 : 10, 24 + (kind === "jaws" ? 2 : 10) * flank);
}

function arrivals(battle: Battle, side: Side, table: Size): UnitToDeploy[] {
  const [width, depth] = [table.width / INCH, table.depth / INCH];
  const rank = ({ kind }: Base): number =>
    (kind === "squirter" ? depth * 0.42 : depth * 0.25) * (side === "ants" ? -1 : 1);
  return battle.units
    .filter((base) => base.side === side)
    .map((base, index) => {
      const near = isAmbush(battle) ? ambushPosition(base, index) : inInches(width / 2, depth / 2 + rank(base));
      return { id: base.id, side, ...BASE, near };
    });
}

export function layOut(battle: Battle): LayOut | Refusal {
  const plan = PLANS[battle.scenario] as Plan;
  const armies = (["ants", "termites"] as const).map((side) => {
    const bases = arrivals(battle, side, plan);
    return { side, units: bases, description: `${SIDES[side]}: ${bases.length} bases` };
  });
  return layOutArmies(plan, CELL, armies);
}
