import { numberSetting, type Settings } from "@/lib/battle/settings";
import { LIMITS } from "@/lib/util/limits";
import { type Refusal, refuse } from "@/lib/util/refusal";
import type { Side } from "./sides";
import type { Weapon } from "./weapons";

export const ARMS = ["foot", "skirmisher", "cavalry", "gun", "vehicle"] as const;
export type Arm = (typeof ARMS)[number];

export const ARM_NAMES: Record<Arm, string> = {
  foot: "Infantry",
  skirmisher: "Skirmishers",
  cavalry: "Cavalry",
  gun: "Gun or engine",
  vehicle: "Vehicle",
};

export const ERAS = ["modern", "ancient"] as const;
export type Era = (typeof ERAS)[number];

export interface Factors {
  move: number;
  range: number;
  fire: number;
  melee: number;
  morale: number;
  strength: number;
}

export const FACTORS: Settings<Factors> = {
  move: numberSetting("Profile", "Move", 0, LIMITS.inches, "inches"),
  range: numberSetting("Profile", "Range", 0, LIMITS.inches, "inches"),
  fire: numberSetting("Profile", "Fire", 0, LIMITS.factor),
  melee: numberSetting("Profile", "Melee", 0, LIMITS.factor),
  morale: numberSetting("Profile", "Morale", 0, LIMITS.factor),
  strength: numberSetting("Profile", "Strength", 1, LIMITS.factor),
};

export interface Profile extends Factors {
  name: string;
  era: Era;
  arm: Arm;
  /** Null for ancient missiles, which cost nothing and shock nobody. */
  weapon: Weapon | null;
}

export interface UnitType extends Profile {
  id: string;
  /** What a new unit is called, before its numeral. */
  unitName: string;
  retired: boolean;
}

type Row = [move: number, range: number, fire: number, melee: number, morale: number, strength: number];

function unitType(
  id: string,
  name: string,
  unitName: string,
  arm: Arm,
  row: Row,
  weapon: Weapon | null = null,
): UnitType {
  const [move, range, fire, melee, morale, strength] = row;
  const era = weapon ? "modern" : "ancient";
  return { id, name, unitName, era, arm, weapon, move, range, fire, melee, morale, strength, retired: false };
}

// prettier-ignore
export const UNIT_TYPES: readonly UnitType[] = [
  unitType("rifles",       "Rifle platoon",        "Platoon",      "foot",       [ 6, 18, 3, 2, 2, 4], "rifle"),
  unitType("maxim",        "Maxim section",        "Maxim",        "foot",       [ 4, 24, 4, 0, 2, 3], "machineGun"),
  unitType("tank",         "T-26 tank",            "T-26",         "vehicle",    [ 9, 24, 3, 5, 3, 5], "tank"),
  unitType("field-gun",    "Field gun",            "Field gun",    "gun",        [ 3, 48, 4, 0, 1, 3], "artillery"),
  unitType("crew",         "Ship’s crew",          "Ship’s crew",  "foot",       [ 6, 12, 2, 1, 1, 3], "rifle"),
  unitType("regulares",    "Moroccan regulares",   "Regulares",    "foot",       [ 6, 18, 3, 3, 3, 4], "rifle"),
  unitType("cohort",       "Legionary cohort",     "Cohors",       "foot",       [ 6,  0, 0, 4, 3, 5]),
  unitType("veterans",     "Veteran cohort",       "Veterani",     "foot",       [ 6,  0, 0, 5, 4, 5]),
  unitType("auxiliaries",  "Auxiliaries",          "Auxilia",      "foot",       [ 6,  0, 0, 3, 2, 4]),
  unitType("slingers",     "Slingers",             "Funditores",   "skirmisher", [ 9, 12, 2, 0, 1, 2]),
  unitType("cavalry",      "Cavalry",              "Equites",      "cavalry",    [12,  0, 0, 3, 2, 3]),
  unitType("scorpion",     "Scorpion battery",     "Scorpiones",   "gun",        [ 3, 24, 2, 0, 1, 2]),
  unitType("scutarii",     "Iberian scutarii",     "Scutarii",     "foot",       [ 6,  0, 0, 3, 2, 4]),
  unitType("caetrati",     "Iberian caetrati",     "Caetrati",     "skirmisher", [ 9, 12, 2, 0, 1, 2]),
  unitType("celtiberians", "Celtiberian warriors", "Celtiberi",    "foot",       [ 6,  0, 0, 4, 2, 4]),
];

export function servesSide(type: Profile, side: Side): boolean {
  return side === "republic" || type.era === "ancient";
}

/** The type of a unit about to be raised for this side. */
export function typeToRaise(types: readonly UnitType[], id: string, side: Side): UnitType | Refusal {
  const type = types.find((candidate) => candidate.id === id);
  if (!type) return refuse(`There is no unit type “${id}”.`, "notFound");
  if (type.retired) return refuse(`${type.name} is a retired type: no more can be raised.`);
  if (!servesSide(type, side)) return refuse(`Rome cannot field ${type.name}: only the ship’s force has 1938 weapons.`);
  return type;
}
