import { CM } from "@/lib/table/geometry";
import type { Feature, Point, Zone } from "@/lib/table/schemas";
import { surveyorIn } from "@/lib/table/terrain";
import { zoneIn } from "@/lib/table/zones";

const { at, block, patch } = surveyorIn(CM);
const zone = zoneIn(CM);

export interface Plan {
  /** Of each side of the table. */
  size: number;
  terrain: Feature[];
  /** Where the party starts, and where it must bring its prize. */
  home: Zone;
  /** Where the ants may start. */
  range: Zone;
  /** Where the girl, the brood or the aliens are. */
  heart: Point;
  /** The other ants gather round each of these in turn, a pack at a time. */
  haunts: Point[];
  /** The bearing that it blows along. */
  wind: number;
}

const RUINED_TOWN: Plan = {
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
  range: zone(3, 3, 84, 52, 0),
  heart: at(45, 9),
  haunts: [at(45, 50), at(43, 22), at(33, 37), at(57, 22), at(52, 58), at(31, 12)],
  wind: 90,
};

const FARMLAND: Plan = {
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
  range: zone(0, 0, 60, 21, 0),
  heart: at(44, 0),
  haunts: [at(34, 17), at(14, 17), at(48, 16)],
  wind: 45,
};

const JUNGLE: Plan = {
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
  range: zone(6, 0, 34, 21, 0),
  heart: at(22, 10),
  haunts: [at(34, 17), at(25, 17), at(32, 9)],
  wind: 300,
};

const SILVER_MINE: Plan = {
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
  range: zone(14, 0, 32, 24, 0),
  heart: at(30, 8),
  haunts: [at(38, 16), at(22, 16), at(30, 16)],
  wind: 80,
};

const PLANS: Readonly<Record<string, Plan>> = { "ant-attack": RUINED_TOWN, "them-or-us": FARMLAND, empire: JUNGLE };

export function mapOf({ scenario }: { scenario: string }): Plan {
  return PLANS[scenario] ?? SILVER_MINE;
}
