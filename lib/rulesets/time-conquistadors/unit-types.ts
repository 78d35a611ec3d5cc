import { STANDARD_TYPE_NAMES } from "@/lib/battle/module/guests";
import { type Refusal, refuse } from "@/lib/util/refusal";
import type { Side } from "./constants";
import type { Arm } from "./profiles";
import type { Profile, UnitType, Weapon } from "./schemas";
import type { Trait } from "./traits";

type Row = [move: number, range: number, fire: number, melee: number, morale: number, strength: number];

function unitType(
  id: string,
  name: string,
  unitName: string,
  arm: Arm,
  row: Row,
  kind: Partial<UnitType>,
  ...traits: Trait[]
): UnitType {
  const [move, range, fire, melee, morale, strength] = row;
  const factors = { move, range, fire, melee, morale, strength };
  return { id, name, unitName, era: "ancient", arm, weapon: null, ...factors, traits, retired: false, ...kind };
}

const armedWith = (weapon: Weapon | null): Partial<UnitType> => ({ era: "modern", weapon });
const [RIFLES, MACHINE_GUNS, ARTILLERY, TANK_GUNS] = [
  armedWith("rifle"),
  armedWith("machineGun"),
  armedWith("artillery"),
  armedWith("tank"),
];
const [UNARMED, ROMAN, IBERIAN] = [armedWith(null), {}, { local: true }];

const NAMES = STANDARD_TYPE_NAMES;

/** The ready types. Each has a symbol of its own, by its id. */
// prettier-ignore
export const UNIT_TYPES: readonly UnitType[] = [
  unitType("rifles",         NAMES.rifles,             "Platoon",        "foot",       [ 6, 18, 3, 2, 2, 4], RIFLES),
  unitType("militia",        "Militia",                "Militia",        "foot",       [ 6, 12, 2, 2, 1, 4], RIFLES),
  unitType("internationals", "International Brigades", "Internationals", "foot",       [ 6, 18, 3, 3, 2, 4], RIFLES, "steady"),
  unitType("assault-guards", "Assault guards",         "Asaltos",        "foot",       [ 6, 12, 3, 3, 3, 4], RIFLES),
  unitType("dinamiteros",    "Dinamiteros",            "Dinamiteros",    "foot",       [ 6,  6, 4, 3, 2, 3], ARTILLERY, "sureFooted"),
  unitType("sharpshooters",  "Sharpshooters",          "Tiradores",      "skirmisher", [ 6, 24, 2, 0, 2, 2], RIFLES),
  unitType("mounted-troop",  "Mounted troop",          "Troop",          "cavalry",    [12, 12, 2, 3, 2, 3], RIFLES),
  unitType("light-mg",       "Light machine gun",      "Gun team",       "foot",       [ 6, 18, 3, 1, 2, 3], MACHINE_GUNS),
  unitType("maxim",          NAMES.maxim,              "Maxim",          "foot",       [ 4, 24, 4, 0, 2, 3], MACHINE_GUNS),
  unitType("tank",           NAMES.tank,               "T-26",           "vehicle",    [ 9, 24, 3, 5, 3, 5], TANK_GUNS, "armoured"),
  unitType("armoured-car",   "Armoured car",           "Armoured car",   "vehicle",    [12, 24, 3, 3, 3, 4], MACHINE_GUNS, "armoured"),
  unitType("lorry",          "Lorry",                  "Lorry",          "vehicle",    [15,  0, 0, 1, 2, 3], UNARMED, "transport"),
  unitType("mortar",         "Mortar",                 "Mortar",         "gun",        [ 4, 30, 3, 0, 1, 2], ARTILLERY, "overhead", "sureFooted"),
  unitType("anti-tank-gun",  "Anti-tank gun",          "Anti-tank gun",  "gun",        [ 4, 30, 3, 0, 2, 3], TANK_GUNS),
  unitType("field-gun",      NAMES["field-gun"],       "Field gun",      "gun",        [ 3, 48, 4, 0, 1, 3], ARTILLERY),
  unitType("howitzer",       "Howitzer",               "Howitzer",       "gun",        [ 2, 48, 5, 0, 1, 3], ARTILLERY, "overhead"),
  unitType("crew",           NAMES.crew,               "Ship’s crew",    "foot",       [ 6, 12, 2, 1, 1, 3], RIFLES),
  unitType("regulares",      NAMES.regulares,          "Regulares",      "foot",       [ 6, 18, 3, 3, 3, 4], RIFLES),
  unitType("cohort",         NAMES.cohort,             "Cohors",         "foot",       [ 6,  0, 0, 4, 3, 5], ROMAN),
  unitType("veterans",       NAMES.veterans,           "Veterani",       "foot",       [ 6,  0, 0, 5, 4, 5], ROMAN),
  unitType("praetorians",    "Praetorian cohort",      "Praetoriani",    "foot",       [ 6,  0, 0, 4, 4, 6], ROMAN, "steady"),
  unitType("auxiliaries",    NAMES.auxiliaries,        "Auxilia",        "foot",       [ 6,  0, 0, 3, 2, 4], ROMAN),
  unitType("levy",           "Raw levy",               "Tirones",        "foot",       [ 6,  0, 0, 2, 1, 4], ROMAN),
  unitType("slingers",       NAMES.slingers,           "Funditores",     "skirmisher", [ 9, 12, 2, 0, 1, 2], ROMAN),
  unitType("velites",        "Velites",                "Velites",        "skirmisher", [ 9,  6, 2, 1, 1, 2], ROMAN, "sureFooted"),
  unitType("archers",        "Archers",                "Sagittarii",     "skirmisher", [ 6, 18, 2, 0, 1, 2], ROMAN, "overhead"),
  unitType("cavalry",        NAMES.cavalry,            "Equites",        "cavalry",    [12,  0, 0, 3, 2, 3], ROMAN),
  unitType("numidians",      "Numidians",              "Numidae",        "cavalry",    [15,  6, 2, 2, 1, 3], ROMAN),
  unitType("gallic-horse",   "Gallic horse",           "Galli",          "cavalry",    [12,  0, 0, 4, 2, 3], ROMAN),
  unitType("elephant",       "War elephant",           "Elephantus",     "cavalry",    [ 8,  0, 0, 6, 2, 5], ROMAN, "terrifying"),
  unitType("scorpion",       NAMES.scorpion,           "Scorpiones",     "gun",        [ 3, 24, 2, 0, 1, 2], ROMAN),
  unitType("ballista",       "Ballista",               "Ballista",       "gun",        [ 2, 36, 3, 0, 1, 3], ROMAN, "overhead"),
  unitType("scutarii",       NAMES.scutarii,           "Scutarii",       "foot",       [ 6,  0, 0, 3, 2, 4], IBERIAN),
  unitType("caetrati",       NAMES.caetrati,           "Caetrati",       "skirmisher", [ 9, 12, 2, 0, 1, 2], IBERIAN),
  unitType("celtiberians",   NAMES.celtiberians,       "Celtiberi",      "foot",       [ 6,  0, 0, 4, 2, 4], IBERIAN),
  unitType("lusitanians",    "Lusitanian raiders",     "Lusitani",       "foot",       [ 9,  0, 0, 3, 2, 3], IBERIAN, "sureFooted"),
  unitType("iberian-horse",  "Iberian horse",          "Jinetes",        "cavalry",    [12,  6, 1, 3, 2, 3], IBERIAN),
];

export function isReadyType(id: string): boolean {
  return UNIT_TYPES.some((type) => type.id === id);
}

/** Higher for a type that could better stand in for `wanted`. */
export function likeness(wanted: Profile, other: Profile): number {
  return (
    4 * Number(other.era === wanted.era) + 2 * Number(other.weapon === wanted.weapon) + Number(other.arm === wanted.arm)
  );
}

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
