import { type LayOut, layOutArmies } from "@/lib/battle/virtual-table";
import { INCH } from "@/lib/table/geometry";
import type { Feature, Point, Size, Zone } from "@/lib/table/schemas";
import { block, featureFrom, inInches, patch } from "@/lib/table/terrain";
import { oppositeEdges, type UnitToDeploy } from "@/lib/table/zones";
import type { Refusal } from "@/lib/util/refusal";
import { type Side, SIDE_IDS, SIDES } from "../constants";
import type { Battle } from "../schemas";

interface Objective extends Point {
  /** Reads in mid-sentence. */
  name: string;
}

interface ScenarioMap extends Size {
  terrain: Feature[];
  zones: Record<Side, Zone[]>;
  objectives: Objective[];
}

/** `half` is laid twice, the second time turned about the middle, so that neither edge is the better one. */
function symmetricMap(
  [across, down, zone]: [width: number, depth: number, zone: number],
  objectives: Record<string, Point>,
  half: Feature[],
): ScenarioMap {
  const [width, depth] = [across * INCH, down * INCH];
  const { bottom, top } = oppositeEdges({ width, depth }, zone * INCH);
  const opposite = ({ kind, shape }: Feature): Feature =>
    featureFrom(
      kind,
      shape.corners.map(({ x, y }) => ({ x: width - x, y: depth - y })),
    );
  return {
    width,
    depth,
    terrain: half.flatMap((feature) => [feature, opposite(feature)]),
    zones: { algoryn: bottom, concord: top },
    objectives: Object.entries(objectives).map(([name, at]) => ({ name, ...at })),
  };
}

const MAPS: Readonly<Record<string, ScenarioMap>> = {
  patrol: symmetricMap([36, 36, 7], { "the probe": inInches(18, 18) }, [
    patch("wood", 7, 21.5, 10, 8),
    patch("scrub", 14, 26, 6, 4, 40),
    block("ruin", 28, 24.5, 6, 4.5, 10),
    block("wall", 20.5, 22.5, 6, 0.6, 350),
  ]),
  firefight: symmetricMap(
    [72, 48, 10],
    { "the first relay": inInches(14, 24), "the middle relay": inInches(36, 24), "the third relay": inInches(58, 24) },
    [
      patch("wood", 25, 27, 10, 11),
      patch("wood", 66, 33, 9, 7, 30),
      patch("scrub", 14, 39, 9, 5, 20),
      patch("scrub", 56, 29.5, 8, 4.5),
      block("ruin", 10, 29.5, 6, 5, 345),
      block("ruin", 45, 36, 7, 5, 5),
      block("wall", 36.5, 28.5, 7, 0.6),
      block("wall", 30, 37, 7, 0.6, 10),
    ],
  ),
  beacon: symmetricMap([48, 48, 10], { "the beacon": inInches(24, 24) }, [
    patch("wood", 13, 28, 11, 9),
    patch("wood", 29.5, 30, 8, 6, 50),
    block("crops", 41, 35, 9, 6),
    block("ruin", 5, 36.5, 5, 4, 15),
    block("wall", 21.5, 28.5, 5, 0.6, 10),
    block("wall", 19, 37, 10, 0.6),
  ]),
};

function mapOf({ scenario }: Battle): ScenarioMap {
  return MAPS[scenario] as ScenarioMap;
}

export function objectivesOf(battle: Battle): readonly Objective[] {
  return mapOf(battle).objectives;
}

export const BASE = { width: 3 * INCH, depth: 3 * INCH };
const CELL = { width: 3.25 * INCH, depth: 3.25 * INCH };

/** Each army starts spread along the front of its zone, with its first units in the middle. */
function arrivals(battle: Battle, side: Side): UnitToDeploy[] {
  const { width, zones } = mapOf(battle);
  const squads = battle.units.filter((squad) => squad.side === side);
  const [zone] = zones[side] as [Zone];
  const front = zone.y === 0 ? zone.depth : zone.y;
  const stations = squads
    .map((_, place) => (width * (place + 1)) / (squads.length + 1))
    .sort((a, b) => Math.abs(a - width / 2) - Math.abs(b - width / 2));
  return squads.map(({ id }, place) => ({ id, side, ...BASE, near: { x: stations[place] ?? 0, y: front } }));
}

export function layOut(battle: Battle): LayOut | Refusal {
  const armies = SIDE_IDS.map((side) => {
    const squads = arrivals(battle, side);
    return { side, units: squads, description: `${SIDES[side]}: ${squads.length} units` };
  });
  return layOutArmies(mapOf(battle), CELL, armies);
}
