import type { LayOut } from "@/lib/battle/virtual-table";
import { CM, normalised } from "@/lib/table/geometry";
import type { Base, Feature, Field, Point, Size, Zone } from "@/lib/table/schemas";
import { terrainBuilder } from "@/lib/table/terrain";
import { lineUp, type UnitToDeploy, zoneIn } from "@/lib/table/zones";
import { byId } from "@/lib/util/lists";
import { type Refusal, refuse } from "@/lib/util/refusal";
import { canKill } from "../ants";
import type { Battle, Unit } from "../schemas";
import { ANT_GOING, isGirl } from "./measuring";

const { at, block, patch } = terrainBuilder(CM);
const zone = zoneIn(CM);

interface ScenarioMap {
  /** The length of each side of the table. */
  size: number;
  terrain: Feature[];
  /** Where the party starts, and where it must bring its prize. */
  home: Zone;
  /** Where the ants may start. */
  antZone: Zone;
  /** Where the girl, the brood or the aliens are. */
  objective: Point;
  /** The other ants gather round each of these in turn, a pack at a time. */
  packPoints: Point[];
  /** The bearing along which fire spreads. */
  wind: number;
}

const RUINED_TOWN: ScenarioMap = {
  size: 90 * CM,
  terrain: [
    block("sand", 45, 45, 90, 90),
    block("road", 45, 52, 8, 76),
    block("road", 45, 46, 86, 6),
    block("rampart", 45, 1, 90, 2),
    block("rampart", 1, 42, 2, 84),
    block("rampart", 89, 42, 2, 84),
    block("rampart", 19.5, 83, 39, 2),
    block("rampart", 70.5, 83, 39, 2),
    block("ruin", 45, 9, 14, 8),
    block("ruin", 19, 17, 10, 12),
    block("ruin", 73, 19, 12, 9),
    block("ruin", 70, 38, 8, 8),
    block("ruin", 12, 36, 9, 7),
    block("ruin", 17, 59, 9, 11),
    block("ruin", 77, 60, 10, 10),
    patch("scrub", 35, 38, 9, 8),
    patch("scrub", 53, 66, 9, 8, 30),
    patch("scrub", 54, 22, 7, 8, 50),
    patch("scrub", 32, 15, 7, 8, 10),
    patch("scrub", 58, 53, 8, 6, 70),
  ],
  home: zone(35, 85, 20, 5, 0),
  antZone: zone(3, 3, 84, 52, 0),
  objective: at(45, 9),
  packPoints: [at(45, 50), at(43, 22), at(33, 37), at(57, 22), at(52, 58), at(31, 12)],
  wind: 90,
};

const FARMLAND: ScenarioMap = {
  size: 60 * CM,
  terrain: [
    block("crops", 13, 43, 18, 10, 4),
    block("crops", 47, 19, 16, 9, 355),
    block("crops", 12, 17, 12, 8),
    block("road", 34, 30, 5, 60),
    block("river", 15, 30, 30, 5),
    block("river", 49, 30, 22, 5),
    block("bridge", 34, 30, 8, 7),
    block("town", 49, 43, 10, 8),
    patch("wood", 22, 10, 9, 7, 20),
  ],
  home: zone(0, 50, 60, 10, 0),
  antZone: zone(0, 0, 60, 21, 0),
  objective: at(44, 0),
  packPoints: [at(34, 17), at(14, 17), at(48, 16)],
  wind: 45,
};

const JUNGLE: ScenarioMap = {
  size: 60 * CM,
  terrain: [
    block("heights", 20, 11, 40, 22),
    block("cliff", 16, 22.5, 32, 1.5),
    patch("chasm", 49, 22, 17, 4),
    patch("nest", 22, 11, 16, 12),
    block("river", 13, 37, 26, 4),
    block("river", 46, 37, 28, 4),
    block("ford", 29, 37, 6, 4),
    patch("wood", 8, 46, 14, 10),
    patch("wood", 50, 46, 15, 11, 40),
    patch("wood", 19, 29, 13, 8, 20),
    patch("wood", 53, 8, 12, 13, 70),
    patch("wood", 5, 7, 9, 12, 10),
    patch("scrub", 44, 30, 11, 7, 30),
  ],
  home: zone(0, 54, 60, 6, 0),
  antZone: zone(6, 0, 34, 21, 0),
  objective: at(22, 10),
  packPoints: [at(34, 17), at(25, 17), at(32, 9)],
  wind: 300,
};

const SILVER_MINE: ScenarioMap = {
  size: 60 * CM,
  terrain: [
    patch("nest", 30, 9, 16, 11),
    patch("hill", 30, 25, 15, 8, 20),
    patch("hill", 10, 16, 13, 11, 50),
    patch("scree", 48, 22, 12, 9),
    patch("chasm", 13, 33, 18, 4, 20),
    patch("scrub", 44, 38, 14, 9, 30),
    patch("scrub", 22, 43, 11, 7),
    patch("scrub", 48, 8, 10, 8, 60),
  ],
  home: zone(0, 52, 60, 8, 0),
  antZone: zone(14, 0, 32, 24, 0),
  objective: at(30, 8),
  packPoints: [at(38, 16), at(22, 16), at(30, 16)],
  wind: 80,
};

const MAPS: Readonly<Record<string, ScenarioMap>> = {
  "ant-attack": RUINED_TOWN,
  "them-or-us": FARMLAND,
  empire: JUNGLE,
};

export function mapOf({ scenario }: { scenario: string }): ScenarioMap {
  return MAPS[scenario] ?? SILVER_MINE;
}

const HUNTER_BASE = 3 * CM;
const PACK_SIZE = 3;

function square(side: number): Size {
  return { width: side, depth: side };
}

export function baseSizeOf({ tables }: Battle, unit: Unit): Size {
  return square(unit.kind === "ant" ? tables.sizes[unit.size].base * CM : HUNTER_BASE);
}

const ALIENS_APART = 18 * CM;

/** Each ant has room to face any way, and starts within pheromone range of its pack. */
function withColony(battle: Battle, field: Field): Field | null {
  const { antZone, objective, packPoints } = mapOf(battle);
  const colony = battle.units.filter(({ side }) => side === "ants");
  const roaming = colony.filter((unit) => unit.kind === "ant" && canKill(unit.caste) && unit.caste !== "queen");
  const cell = square(Math.ceil(1.45 * Math.max(...colony.map((unit) => baseSizeOf(battle, unit).width))));
  // The aliens stand apart, or one napalm strike from the baseline would end the game.
  const aliens: Unit[] = colony.filter((unit) => unit.kind !== "ant");
  const startOf = (unit: Unit): Point =>
    aliens.indexOf(unit) % 2 === 1 ? { ...objective, x: objective.x - ALIENS_APART } : objective;
  const arrivals = [...colony.filter((unit) => !roaming.includes(unit)), ...roaming].map((unit): UnitToDeploy => {
    const near = packPoints[Math.floor(roaming.indexOf(unit) / PACK_SIZE) % packPoints.length] ?? startOf(unit);
    return { id: unit.id, side: unit.side, ...cell, near, going: ANT_GOING };
  });
  const farHalf = { ...antZone, x: 0, y: 0, width: field.width, depth: field.depth * 0.6 };
  const table = lineUp(field, [antZone], cell, arrivals) ?? lineUp(field, [farHalf], cell, arrivals);
  const settled = (base: Base, place: number): Base => {
    const unit = byId(battle.units, base.id);
    return { ...base, ...baseSizeOf(battle, unit), facing: unit.kind === "ant" ? normalised(137 * place) : 0 };
  };
  return table && { ...table, bases: table.bases.map(settled) };
}

function withParty(battle: Battle, field: Field): Field | null {
  const { home, objective } = mapOf(battle);
  const party = battle.units.filter(({ side }) => side === "humans");
  const arriving = (unit: Unit): UnitToDeploy => {
    const near = isGirl(unit) ? objective : { x: home.x + home.width / 2, y: home.y };
    return { id: unit.id, side: unit.side, ...baseSizeOf(battle, unit), near };
  };
  const cell = square(HUNTER_BASE + CM);
  const rooftop = {
    x: objective.x - 1.5 * cell.width,
    y: objective.y - cell.depth / 2,
    width: 3 * cell.width,
    depth: cell.depth,
    facing: 0,
  };
  const waiting = lineUp(field, [rooftop], cell, party.filter(isGirl).map(arriving));
  return waiting && lineUp(waiting, [home], cell, party.filter((unit) => !isGirl(unit)).map(arriving));
}

export function layOut(battle: Battle): LayOut | Refusal {
  const { size, terrain, home } = mapOf(battle);
  const party = withParty(battle, { ...square(size), terrain, bases: [] });
  const table = party && withColony(battle, party);
  if (table) return { ...table, zones: { humans: [home] }, deploying: ["humans"] };
  return refuse(`So many ${party ? "ants" : "of the party"} do not fit on this map. Field fewer, or use a real table.`);
}
