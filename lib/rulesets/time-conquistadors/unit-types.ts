import { STANDARD_TYPE_NAMES } from "@/lib/battle/module/guests";
import { type Refusal, refuse } from "@/lib/util/refusal";
import type { Side, Weapon } from "./constants";
import type { Arm } from "./profiles";
import type { Profile, UnitType } from "./schemas";

type Row = [move: number, range: number, fire: number, melee: number, morale: number, strength: number];

function unitType(
  id: keyof typeof STANDARD_TYPE_NAMES,
  unitName: string,
  arm: Arm,
  row: Row,
  weapon: Weapon | null = null,
): UnitType {
  const [move, range, fire, melee, morale, strength] = row;
  const era = weapon ? "modern" : "ancient";
  const name = STANDARD_TYPE_NAMES[id];
  return { id, name, unitName, era, arm, weapon, move, range, fire, melee, morale, strength, retired: false };
}

// prettier-ignore
export const UNIT_TYPES: readonly UnitType[] = [
  unitType("rifles",       "Platoon",      "foot",       [ 6, 18, 3, 2, 2, 4], "rifle"),
  unitType("maxim",        "Maxim",        "foot",       [ 4, 24, 4, 0, 2, 3], "machineGun"),
  unitType("tank",         "T-26",         "vehicle",    [ 9, 24, 3, 5, 3, 5], "tank"),
  unitType("field-gun",    "Field gun",    "gun",        [ 3, 48, 4, 0, 1, 3], "artillery"),
  unitType("crew",         "Ship’s crew",  "foot",       [ 6, 12, 2, 1, 1, 3], "rifle"),
  unitType("regulares",    "Regulares",    "foot",       [ 6, 18, 3, 3, 3, 4], "rifle"),
  unitType("cohort",       "Cohors",       "foot",       [ 6,  0, 0, 4, 3, 5]),
  unitType("veterans",     "Veterani",     "foot",       [ 6,  0, 0, 5, 4, 5]),
  unitType("auxiliaries",  "Auxilia",      "foot",       [ 6,  0, 0, 3, 2, 4]),
  unitType("slingers",     "Funditores",   "skirmisher", [ 9, 12, 2, 0, 1, 2]),
  unitType("cavalry",      "Equites",      "cavalry",    [12,  0, 0, 3, 2, 3]),
  unitType("scorpion",     "Scorpiones",   "gun",        [ 3, 24, 2, 0, 1, 2]),
  unitType("scutarii",     "Scutarii",     "foot",       [ 6,  0, 0, 3, 2, 4]),
  unitType("caetrati",     "Caetrati",     "skirmisher", [ 9, 12, 2, 0, 1, 2]),
  unitType("celtiberians", "Celtiberi",    "foot",       [ 6,  0, 0, 4, 2, 4]),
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
