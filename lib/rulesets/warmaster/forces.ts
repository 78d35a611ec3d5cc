import { type ArmyList, type Choice, type Entry, type Extra, pointsOf } from "@/lib/battle/module/army-lists";
import type { Army, EmptyBattle } from "@/lib/battle/module/module";
import type { Guest, Piece } from "@/lib/battle/module/schemas";
import { againstRule, type Refusal } from "@/lib/util/refusal";
import { capitalised, formatNumber } from "@/lib/util/words";
import { isAlive } from "./battle";
import { type Side, SIDES, WOUNDED } from "./constants";
import type { Battle, Commander, Unit } from "./schemas";
import { type CommanderId, commanderRow, nameOf, NO_SAVE, type Tables, type TroopId, troopRow } from "./tables";
import { GENERALS, isTroop, KINDS, LISTS, type Trait, TRAITS } from "./troops";

const PER_POINTS = 1000;
const PORTENTS: Extra = { id: "portents", name: "Portents", points: 10, most: 1 };
const HIRED: Extra = { id: "hired", name: "Hired", points: -5, most: 1 };
const ALLIED: Extra = { id: "allied", name: "Allied contingent", points: 0, most: 1 };

export function describeProfile(profile: Pick<Unit, "attack" | "range" | "save" | "traits">): string {
  const { attack, range, save, traits } = profile;
  const words = [`attack ${attack}`, range > 0 && `range ${range}`, save < NO_SAVE ? `save ${save}+` : "no save"];
  return capitalised([...words.filter(Boolean), ...traits.map((trait) => TRAITS[trait])].join(", "));
}

function describeLimits({ least = 0, most }: { least?: number; most: number }): string {
  const limits = [least > 0 && `at least ${least}`, most > 0 && `at most ${most}`].filter(Boolean);
  return limits.length > 0 ? `. For each 1,000 points, ${limits.join(" and ")}` : "";
}

function troopEntry(tables: Tables, id: TroopId): Entry {
  const [arm, ...traits] = KINDS[id];
  const row = troopRow(tables, id);
  const grades: Extra[] = [
    { id: "trained", name: "Trained", points: tables.rules.trained, most: 1 },
    { id: "light", name: "Light infantry", points: tables.rules.light, most: 1 },
  ];
  const extras = [...(arm === "infantry" && traits.includes("skirmishers") ? grades : []), HIRED, ALLIED];
  return {
    id,
    name: nameOf(id),
    points: row.points,
    note: describeProfile({ ...row, traits }) + describeLimits(row),
    extras,
  };
}

function commanderEntry(tables: Tables, id: CommanderId, list: string): Entry {
  const row = commanderRow(tables, id, list);
  const general = GENERALS.includes(id);
  const note = `Command ${row.command}, +${row.bonus} attack${general ? ". One to an army" : describeLimits(row)}`;
  return { id, name: nameOf(id), points: row.points, note, extras: [general ? PORTENTS : ALLIED] };
}

export function lists(_: string, tables: Tables): ArmyList[] {
  return Object.entries(LISTS).map(([id, { name, commanders, troops }]) => ({
    id,
    name,
    entries: [
      ...commanders.map((one) => commanderEntry(tables, one, id)),
      ...troops.map((one) => troopEntry(tables, one)),
    ],
  }));
}

/** WM-7 */
function limitFaults({ list, units }: Army, tables: Tables, id: TroopId | CommanderId): Refusal[] {
  const points = pointsOf(units);
  const thousands = Math.floor(points / PER_POINTS);
  const row = isTroop(id) ? troopRow(tables, id) : { least: 0, ...commanderRow(tables, id, list) };
  const [least, most] = [row.least * thousands, row.most * Math.max(1, thousands)];
  const fielded = units.filter(({ entry }) => entry.id === id).length;
  const fault = (limit: string): Refusal[] => [
    againstRule(
      "WM-7",
      `${nameOf(id)}: an army of ${formatNumber(points)} points has ${limit}, and this one has ${fielded}.`,
    ),
  ];
  if (fielded < least) return fault(`at least ${least}`);
  return most > 0 && fielded > most ? fault(`at most ${most}`) : [];
}

function isGeneral({ entry }: Choice): boolean {
  return GENERALS.includes(entry.id);
}

export function faults(army: Army, _: string, tables: Tables): Refusal[] {
  const { commanders = [], troops = [] } = LISTS[army.list] ?? {};
  const limited = [...commanders.filter((id) => !GENERALS.includes(id)), ...troops];
  const both = army.units.filter(({ extras }) => extras.trained && extras.light);
  return [
    ...(army.units.filter(isGeneral).length === 1 ? [] : [againstRule("WM-22", "An army has exactly one general.")]),
    ...limited.flatMap((id) => limitFaults(army, tables, id)),
    ...both.map(({ name }) => againstRule("WM-17", `${name} may be trained or light infantry, but not both.`)),
  ];
}

function newUnit(tables: Tables, { id, name, side, guest }: Piece, troop: TroopId, choice?: Choice): Unit {
  const [arm, ...traits] = KINDS[troop];
  const { attack, range, shots, save, points } = troopRow(tables, troop);
  const bought = (["hired", "trained", "light"] satisfies Trait[]).filter((trait) => choice?.extras[trait]);
  return {
    id,
    name,
    side,
    guest,
    arm,
    attack,
    range,
    shots,
    save,
    traits: [...traits, ...bought],
    points: choice?.points ?? points,
    allied: Boolean(choice?.extras.allied),
    hits: guest && guest.hits * 2 >= guest.strength ? WOUNDED : 0,
    confusedUntil: null,
    foes: [],
    impetus: null,
    movedUnder: "none",
    done: 0,
  };
}

function newCommander(tables: Tables, choice: Piece & Choice, list: string): Commander {
  const { id, name, side, entry, extras } = choice;
  const { command, bonus } = commanderRow(tables, entry.id as CommanderId, list);
  return {
    id,
    name,
    side,
    command,
    bonus,
    general: isGeneral(choice),
    allied: Boolean(extras.allied),
    portents: Boolean(extras.portents),
    standing: "none",
    failed: false,
    moved: false,
    briefed: false,
    joined: null,
  };
}

export function deploy(empty: EmptyBattle<Tables>, armies: readonly Army[]): Battle | Refusal {
  const { tables } = empty;
  const chosen = armies.flatMap((army) => army.units);
  const units = [
    ...armies.flatMap(({ guests }) => guests).map((unit) => newUnit(tables, unit, unit.guest.as as TroopId)),
    ...chosen.flatMap((unit) => (isTroop(unit.entry.id) ? newUnit(tables, unit, unit.entry.id, unit) : [])),
  ];
  const unfit = armies.find((army) => !army.units.some(isGeneral) || !units.some(({ side }) => side === army.side));
  if (unfit)
    return againstRule("WM-2", `${SIDES[unfit.side as Side]}: even an illegal army needs a general and a unit.`);
  const commanders = armies.flatMap(({ list, units }) =>
    units.filter(({ entry }) => !isTroop(entry.id)).map((one) => newCommander(tables, one, list)),
  );
  return { ...empty, units, commanders, active: "red", phase: "command", pending: null };
}

/** LK-4: a wound costs half a roster card's strength, but never eliminates the unit. */
export function rosterHits(unit: Unit, { hits, strength }: Guest): number {
  if (!isAlive(unit)) return strength;
  return unit.hits === WOUNDED ? Math.max(hits, Math.min(strength - 1, Math.ceil(strength / 2))) : hits;
}
