import type { VirtualTable } from "@/lib/battle/schemas";
import { type LayOut, layOutArmies } from "@/lib/battle/virtual-table";
import { CM } from "@/lib/table/geometry";
import type { Feature, Size, Zone } from "@/lib/table/schemas";
import { terrainBuilder } from "@/lib/table/terrain";
import { oppositeEdges, type UnitToDeploy, zoneIn } from "@/lib/table/zones";
import type { Refusal } from "@/lib/util/refusal";
import { commandersOf, hasTrait } from "../battle";
import { type Side, SIDES } from "../constants";
import type { Battle, Unit } from "../schemas";
import type { Arm } from "../troops";
import { terrainLimitsOf } from "./measuring";

const { block, patch } = terrainBuilder(CM);
const zone = zoneIn(CM);

/** WM-8: four elements in a square, or two deep ones side by side. */
const FRONTAGE = 8 * CM;
const DEPTHS: Record<Arm, number> = { infantry: 4 * CM, artillery: 4 * CM, cavalry: 6 * CM, tank: 6 * CM };
const COMMANDER = { width: 4 * CM, depth: 4 * CM };
/** Slightly more than a base, so that a line starts as a brigade and can wheel without jamming. */
const CELL = { width: FRONTAGE + CM / 5, depth: DEPTHS.cavalry + CM / 5 };

interface Plan extends Size {
  terrain: Feature[];
  zones: Record<Side, Zone[]>;
}

function faceToFace(width: number, depth: number, apart: number, terrain: Feature[]): Plan {
  const table = { width: width * CM, depth: depth * CM };
  const { bottom, top } = oppositeEdges(table, ((depth - apart) / 2) * CM);
  return { ...table, terrain, zones: { red: bottom, blue: top } };
}

const PLANS: Readonly<Record<string, Plan>> = {
  pass: {
    width: 90 * CM,
    depth: 90 * CM,
    terrain: [
      block("hill", 45, 40, 88, 22),
      block("wood", 31.5, 13, 20, 16),
      block("wood", 58.5, 13, 20, 16),
      patch("scree", 8, 61, 13, 11),
      patch("scrub", 80, 61, 16, 11, 30),
      block("road", 45, 45, 7, 90),
    ],
    zones: { red: [zone(0, 71, 90, 19, 0)], blue: [zone(3, 30, 84, 19, 180)] },
  },
  ridge: faceToFace(150, 120, 80, [
    patch("hill", 75, 60, 62, 22, 15),
    block("earthworks", 75, 60, 12, 7),
    block("wood", 7, 60, 13, 32),
    block("wood", 26, 60, 11, 26),
    patch("wood", 135, 60, 26, 36),
    block("road", 17, 60, 7, 120),
  ]),
  muster: faceToFace(120, 120, 60, [
    block("river", 102.5, 17.5, 45, 4, 45),
    patch("scrub", 28, 52, 24, 16),
    patch("scrub", 90, 68, 24, 16, 40),
    block("road", 60, 60, 7, 120),
  ]),
};

/** From one wing to the other: horse outermost, then skirmishers, with the formed troops between. */
function lineOfBattle(units: readonly Unit[]): Unit[] {
  const isMounted = ({ arm }: Unit): boolean => arm === "cavalry" || arm === "tank";
  const foot = units.filter((unit) => !isMounted(unit));
  const wings = [...foot.filter((unit) => hasTrait(unit, "skirmishers")), ...units.filter(isMounted)];
  const wing = (flank: number): Unit[] => wings.filter((_, place) => place % 2 === flank);
  return [...wing(0).reverse(), ...foot.filter((unit) => !hasTrait(unit, "skirmishers")), ...wing(1)];
}

function arrivals(battle: Battle, side: Side, { x, y, width, depth, facing }: Zone): UnitToDeploy[] {
  const forward = facing === 0 ? -1 : 1;
  const front = y + depth / 2 + (forward * (Math.floor(depth / CELL.depth) - 1) * CELL.depth) / 2;
  // A centimetre off centre, so that no base has two cells equally near.
  const across = (share: number): number => x + width / 2 - forward * share * CELL.width + CM;
  const line = lineOfBattle(battle.units.filter((unit) => unit.side === side));
  const span = Math.min(line.length, width / CELL.width);
  const [general, ...leaders] = commandersOf(battle, side).toSorted((a, b) => Number(b.general) - Number(a.general));
  const commanders = leaders.toSpliced(Math.floor(leaders.length / 2), 0, ...(general ? [general] : []));
  return [
    ...line.map((unit, place) => ({
      id: unit.id,
      side,
      width: FRONTAGE,
      depth: DEPTHS[unit.arm],
      ...terrainLimitsOf(unit.arm),
      near: { x: across(place - (line.length - 1) / 2), y: front },
    })),
    ...commanders.map(({ id }, place) => ({
      id,
      side,
      ...COMMANDER,
      near: { x: across(((place + 0.5) / commanders.length - 0.5) * span), y: front - forward * CELL.depth },
    })),
  ];
}

export function layOut(battle: Battle): LayOut | Refusal {
  const plan = PLANS[battle.scenario] as Plan;
  const armies = (["blue", "red"] as const).map((side) => {
    const army = arrivals(battle, side, plan.zones[side][0] as Zone);
    return { side, units: army, description: `${SIDES[side]}: ${army.length} units and commanders` };
  });
  return layOutArmies(plan, CELL, armies);
}

/** The bearing of an army's own edge. */
export function ownEdgeBearing({ zones }: VirtualTable, side: string): number {
  return (zones[side]?.[0]?.facing ?? 0) + 180;
}
