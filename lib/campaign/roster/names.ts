import { namer } from "@/lib/rulesets/time-conquistadors/forces";
import { distinctNamer, nameKey } from "@/lib/util/namesakes";
import { type Campaign, isUnrevealed } from "../campaign";
import type { Unit } from "../schemas";

function knownUnits(campaign: Campaign): Unit[] {
  return campaign.units.filter((unit) => !isUnrevealed(campaign, unit));
}

export interface NameRequest {
  name?: string;
  /** What it is called, before a numeral, if no name is given. */
  stem: string;
  /** Whether the Republic may not know of the unit. */
  secret?: boolean;
}

/**
 * A name for each request that no other unit has. A unit in plain sight is never numbered because of a hidden one,
 * which would give that one's name away: `renamingHiddenNamesakes` numbers the hidden unit instead.
 */
export function unitNames(campaign: Campaign, requests: readonly NameRequest[]): string[] {
  const inUse = campaign.units.map(({ name }) => name);
  const withNumeral = namer([...inUse, ...requests.flatMap(({ name }) => name ?? [])]);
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

/** Spells each commander as the roster first did, so that "Ana" and "ana" are one. */
export function commanderNamer(campaign: Campaign, reassignedIds: readonly string[] = []): (name: string) => string {
  const spellings = new Map<string, string>();
  function spelling(name: string): string {
    const spelt = spellings.get(nameKey(name)) ?? name;
    spellings.set(nameKey(name), spelt);
    return spelt;
  }
  for (const { id, commander } of knownUnits(campaign)) {
    if (commander && !reassignedIds.includes(id)) spelling(commander);
  }
  return spelling;
}
