import { type ArmyList, type Choice, type Entry, type Extra, overBudget } from "@/lib/battle/module/army-lists";
import type { Army, EmptyBattle } from "@/lib/battle/module/module";
import type { Piece } from "@/lib/battle/module/schemas";
import { keysOf } from "@/lib/util/lists";
import { againstRule, type Refusal } from "@/lib/util/refusal";
import { signed } from "@/lib/util/words";
import { canKill, type Caste, CASTE_IDS, CASTES, type Size, SIZES, TRAITS, traitsOpenTo } from "./ants";
import { antKillNumber, biteBonus, moveOf } from "./battle";
import { ANT_AT_TURN_START, HUNTER_AT_TURN_START } from "./events";
import { HUNTERS, type HunterType, INCENDIARY, type Missile, MISSILE_IDS, MISSILES } from "./party";
import { goalOf } from "./scenarios";
import type { Ant, Battle, Hunter, Unit } from "./schemas";
import type { Tables } from "./tables";

const SOLD_IN_PAIRS: readonly Missile[] = ["flare", "spray", "baitSpray"];

function extrasFor(type: HunterType, { bombs }: Tables): Extra[] {
  const missile = (id: Missile, points: number): Extra => ({
    id,
    name: SOLD_IN_PAIRS.includes(id) ? `${MISSILES[id]}, two uses` : MISSILES[id],
    points,
    most: 5,
  });
  const repellent = { id: "repellent", name: "Repellent", points: 1, most: 1 };
  const chemicals = [
    missile("gas", bombs.bombPoints),
    missile("insecticide", 1),
    missile("bait", 1),
    missile("pheromone", bombs.pheromonePoints),
  ];
  const flare = missile("flare", bombs.bombPoints);
  if (type === "alien" || type === "girl") return [];
  if (type === "radio") return [missile("napalm", 3), missile("spray", 3), missile("baitSpray", 3), repellent];
  if (type === "adventurer")
    return [{ id: "petrol", name: "His bombs are petrol bombs", points: 1, most: 1 }, ...chemicals, flare, repellent];
  if (type === "scientist") return [...chemicals, repellent];
  return type === "riflemen" ? [missile("bomb", bombs.bombPoints), ...chemicals, flare, repellent] : [repellent];
}

const REMARKS: Partial<Record<HunterType, string>> = {
  adventurer: "Never runs out of bombs.",
  flamethrower: "Kills anything on a 6, and starts a fire.",
  radio: "Calls in an aircraft.",
  scientist: "Can control ants.",
  alien: "Can control ants.",
  girl: "Waits to be rescued.",
};

function hunterEntry(type: HunterType, tables: Tables): Entry {
  const { points, move, range, kill } = tables.hunters[type];
  const note = `Moves ${move} cm${range > 0 ? `, range ${range} cm` : ""}, killed on ${kill}. ${REMARKS[type] ?? ""}`;
  return { id: type, name: HUNTERS[type], points, note: note.trim(), extras: extrasFor(type, tables) };
}

function antEntry(size: Size, caste: Caste, tables: Tables): Entry {
  const plain = { size, caste, traits: [] };
  const bite = canKill(caste) ? `kill roll ${signed(biteBonus(tables, plain))}` : "cannot kill";
  return {
    id: caste,
    name: CASTES[caste],
    points: 0,
    note: `Moves ${moveOf(tables, plain)} cm, ${bite}, killed on ${antKillNumber(tables, plain)}.`,
    extras: traitsOpenTo(caste).map((id) => ({ id, name: TRAITS[id], points: 0, most: 1 })),
  };
}

/** A colony is one species, so its size is its list. */
export function lists(side: string, tables: Tables): ArmyList[] {
  if (side === "humans") {
    const types = keysOf(HUNTERS).filter((type) => type !== "alien");
    return [{ id: "party", name: "A hunting party", entries: types.map((type) => hunterEntry(type, tables)) }];
  }
  return keysOf(SIZES).map((size) => ({
    id: size,
    name: `${SIZES[size]} ants`,
    entries: [...CASTE_IDS.map((caste) => antEntry(size, caste, tables)), hunterEntry("alien", tables)],
  }));
}

function antAttackFaults({ side, list, units, guests }: Army): Refusal[] {
  const has = (test: (id: string) => boolean): boolean =>
    units.some(({ extras }) => Object.keys(extras).some((id) => extras[id] && test(id)));
  if (side === "ants") {
    const plain = list === "medium" && units.every(({ entry }) => entry.id === "median") && !has(() => true);
    return plain ? [] : [againstRule("TU-17", "The ants of Ant Attack are plain, medium median workers.")];
  }
  const cast = units
    .map(({ entry }) => entry.id)
    .sort()
    .join();
  if (cast !== "adventurer,girl" || guests.length > 0)
    return [againstRule("TU-17", "The party is one adventurer and the girl.")];
  return has((id) => INCENDIARY.includes(id as Missile))
    ? [againstRule("TU-17", "The hero of Ant Attack starts no fires.")]
    : [];
}

export function faults(army: Army, scenario: string, tables: Tables): Refusal[] {
  const { antAttack, bringOut, kill, rule } = goalOf({ scenario });
  if (antAttack) return antAttackFaults(army);
  const fields = (id: string | undefined): boolean => army.units.some(({ entry }) => entry.id === id);
  if (army.side === "ants") {
    return fields(bringOut ?? kill) ? [] : [againstRule(rule, `This scenario needs at least one ${bringOut ?? kill}.`)];
  }
  const strays = fields("girl") ? [againstRule("TU-17", "The girl belongs in Ant Attack.")] : [];
  return [...overBudget("TU-1", army.units, tables.rules.budget), ...strays];
}

export function newAnt({ id, name, side, guest }: Piece, kind: Pick<Ant, "size" | "caste" | "traits">): Ant {
  return {
    id,
    name,
    side,
    guest,
    kind: "ant",
    ...kind,
    ...ANT_AT_TURN_START,
    dead: false,
    baited: false,
    stunnedUntil: 0,
  };
}

function newHunter({ id, name, side, guest }: Piece, type: HunterType, extras: Choice["extras"]): Hunter {
  const bought = MISSILE_IDS.filter((missile) => missile !== "petrol" && extras[missile]);
  const endless: Missile[] = type === "adventurer" ? [extras.petrol ? "petrol" : "bomb"] : [];
  return {
    id,
    name,
    side,
    guest,
    kind: "hunter",
    type,
    hits: guest?.hits ?? 0,
    strength: guest?.strength ?? 1,
    missiles: Object.fromEntries(
      bought.map((missile) => [missile, (extras[missile] ?? 0) * (SOLD_IN_PAIRS.includes(missile) ? 2 : 1)]),
    ),
    // LK-3: campaign infantry fill their bottles from the campaign's fuel.
    endless: guest && type === "riflemen" ? ["petrol"] : endless,
    repellent: Boolean(extras.repellent),
    ...HUNTER_AT_TURN_START,
  };
}

function deployArmy({ list, units, guests }: Army): Unit[] {
  const own = units.map((unit) => {
    if (unit.entry.id in HUNTERS) return newHunter(unit, unit.entry.id as HunterType, unit.extras);
    const caste = unit.entry.id as Caste;
    return newAnt(unit, {
      size: list as Size,
      caste,
      traits: traitsOpenTo(caste).filter((trait) => unit.extras[trait]),
    });
  });
  return [...own, ...guests.map((unit) => newHunter(unit, unit.guest.as as HunterType, {}))];
}

export function deploy(empty: EmptyBattle<Tables>, armies: readonly Army[]): Battle {
  return {
    ...empty,
    units: armies.flatMap(deployArmy),
    phase: "party",
    points: null,
    fires: 0,
    firesRolled: false,
    marked: { insecticide: false, bait: false },
    carrying: null,
    tasks: [],
    scents: [],
  };
}

export function rosterHits(unit: Unit): number {
  return (unit as Hunter).hits;
}
