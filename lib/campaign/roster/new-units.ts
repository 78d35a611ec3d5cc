import type { Context } from "@/lib/battle/decider";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import { numeralNamer } from "@/lib/rulesets/time-conquistadors/forces";
import { typeToRaise } from "@/lib/rulesets/time-conquistadors/unit-types";
import { LIMITS } from "@/lib/util/limits";
import { distinctNamer, nameKey, unnumbered } from "@/lib/util/names";
import { allOrRefusal, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { formatNumber } from "@/lib/util/words";
import { type Campaign, isLiving, isUnrevealed, typeOf } from "../campaign";
import type { Origin, Unit } from "../schemas";

function knownUnits(campaign: Campaign): Unit[] {
  return campaign.units.filter((unit) => !isUnrevealed(campaign, unit));
}

interface NameRequest {
  name?: string;
  /** What it is called, before a numeral, if no name is given. */
  stem: string;
  /** Whether the Republic may not know of the unit. */
  secret?: boolean;
}

/**
 * A name for each request that no other unit has. A unit in plain sight is never numbered because of a hidden one,
 * which would give that one's name away: `renameHiddenNamesakes` numbers the hidden unit instead.
 */
export function unitNames(campaign: Campaign, requests: readonly NameRequest[]): string[] {
  const inUse = campaign.units.map(({ name }) => name);
  const withNumeral = numeralNamer([...inUse, ...requests.flatMap(({ name }) => name ?? [])]);
  const wanted = requests.map(({ name, stem, secret }) => ({ name: name ?? withNumeral(stem), secret }));
  const inSight = distinctNamer(knownUnits(campaign).map(({ name }) => name));
  const named = wanted.map(({ name, secret }) => ({ name: secret ? name : inSight(name), secret }));
  const inSecret = distinctNamer([...inUse, ...named.flatMap(({ name, secret }) => (secret ? [] : name))]);
  return named.map(({ name, secret }) => (secret ? inSecret(name) : name));
}

/** A unit that keeps its name is left alone, even if it has a namesake. */
export function newNameFor(campaign: Campaign, unit: Unit, name: string): string {
  if (name === unit.name) return name;
  const others = { ...campaign, units: campaign.units.filter(({ id }) => id !== unit.id) };
  return unitNames(others, [{ name, stem: name, secret: isUnrevealed(campaign, unit) }])[0] as string;
}

/** Spells each commander as their seat does, or else as the roster first did, so that "Ana" and "ana" are one. */
export function commanderNamer(campaign: Campaign, reassignedIds: readonly string[] = []): (name: string) => string {
  const spellings = new Map<string, string>();
  function spelling(name: string): string {
    const spelt = spellings.get(nameKey(name)) ?? name;
    spellings.set(nameKey(name), spelt);
    return spelt;
  }
  for (const { name } of campaign.players) spelling(name);
  for (const { id, commander } of knownUnits(campaign)) {
    if (commander && !reassignedIds.includes(id)) spelling(commander);
  }
  return spelling;
}

export interface UnitRequest {
  unitType: string;
  name?: string;
  /** Replaces the type's own name for a new unit. */
  stem?: string;
}

export function whyRosterIsFull({ units }: Campaign, more: number): Refusal | null {
  if (units.filter(isLiving).length + more <= LIMITS.roster) return null;
  return refuse(`A roster holds ${formatNumber(LIMITS.roster)} living units at most. Retire some first.`);
}

/** The unit among `known` that each request stands for: by its name, numbered or not, or else by its type alone. */
function matchKnownUnits(requests: readonly UnitRequest[], known: readonly Unit[]): (Unit | undefined)[] {
  const spare = [...known];
  const claim = (fits: (unit: Unit) => boolean): Unit | undefined => {
    const index = spare.findIndex(fits);
    return index < 0 ? undefined : spare.splice(index, 1)[0];
  };
  const named = requests.map((request) =>
    claim(({ name, type }) => name === request.name && type === request.unitType),
  );
  const numbered = requests.map(
    (request, index) =>
      named[index] ?? claim(({ name, type }) => unnumbered(name) === request.name && type === request.unitType),
  );
  return requests.map((request, index) =>
    request.name ? numbered[index] : claim(({ type }) => type === request.unitType),
  );
}

/** A correction passes the units that it raised before as `known`, so that their later service still counts. */
export function raiseUnits(
  campaign: Campaign,
  side: Side,
  origin: Origin,
  requests: readonly UnitRequest[],
  newId: Context["newId"],
  known: readonly Unit[] = [],
): Unit[] | Refusal {
  if (requests.length === 0) return [];
  const same = matchKnownUnits(requests, known);
  const full = whyRosterIsFull(campaign, same.filter((unit) => !unit).length);
  if (full) return full;
  const types = allOrRefusal(
    requests.map((request, index) =>
      same[index] ? typeOf(campaign, same[index]) : typeToRaise(campaign.types, request.unitType, side),
    ),
  );
  if (isRefusal(types)) return types;
  // A unit that the correction takes away gives up its name.
  const goneIds = known.filter((unit) => !same.includes(unit)).map(({ id }) => id);
  const newNames = unitNames(
    { ...campaign, units: campaign.units.filter(({ id }) => !goneIds.includes(id)) },
    types.flatMap(({ unitName }, index) => (same[index] ? [] : { stem: unitName, ...requests[index] })),
  );
  return types.map((type, index) => {
    const { id, name } = same[index] ?? { id: newId(), name: newNames.shift() as string };
    return { id, name, side, type: type.id, origin, status: "ready", hits: 0 };
  });
}
