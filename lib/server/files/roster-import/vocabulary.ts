import type { Status } from "@/lib/campaign/schemas";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { looseKey } from "@/lib/util/words";
import type { Field } from "./choices";

export type Lookup<Value> = (cell: string) => Value | undefined;

/** Ignores case, accents, punctuation and a plural's s. Of two entries for a word, the first counts. */
function lookup<Value>(entries: readonly (readonly [word: string, value: Value])[]): Lookup<Value> {
  const values = new Map(entries.map(([word, value]) => [looseKey(word) || word, value] as const).reverse());
  return (cell) => {
    const key = looseKey(cell) || cell;
    return key ? (values.get(key) ?? values.get(`${key}s`) ?? values.get(key.replace(/s$/, ""))) : undefined;
  };
}

function meaning<Value>(value: Value, words: string): (readonly [string, Value])[] {
  return words.split(", ").map((word) => [word, value]);
}

export const sideIn = lookup<Side>([
  ...meaning<Side>("republic", "republic, republican, the republic, spanish republic, república, republicano, spanish"),
  ...meaning<Side>("rome", "rome, roman, the romans, roman republic, roma, romano, spqr"),
]);

const isFiller = lookup(meaning(true, "the, of, army, armies, force, side, troops, units, roster, list, ejército"));

function wordsOf(title: string): string[] {
  return title.replace(/roman republic/i, "rome").match(/\p{L}+/gu) ?? [];
}

/** The one side that a heading names, as in "Roman allies". */
export function sideNamedIn(title: string): Side | undefined {
  const [side, ...others] = new Set(wordsOf(title).flatMap((word) => sideIn(word) ?? []));
  return others.length === 0 ? side : undefined;
}

/** For text that is no more than a side's name, as in "Roman army (Dave)", and so cannot be a unit's. */
export function isSideTitle(title: string): boolean {
  const bare = title.replace(/[([].*/, "");
  return sideNamedIn(bare) !== undefined && wordsOf(bare).every((word) => sideIn(word) ?? isFiller(word));
}

export const statusIn = lookup<Status>([
  ...meaning<Status>("ready", "ready, active, alive, fit, ok"),
  ...meaning<Status>("prisoner", "prisoner, under guard, captured"),
  ...meaning<Status>("eliminated", "eliminated, destroyed, dead, killed"),
  ...meaning<Status>("retired", "retired, disbanded"),
]);

export const yesOrNoIn = lookup([
  ...meaning(true, "yes, y, true, 1, 1.0, 1.00, x, ✓, ✔, hidden, sí"),
  ...meaning(false, "no, n, false, 0, 0.0, 0.00"),
]);

export function typeLookup(types: readonly UnitType[]): Lookup<string> {
  const keys = ["name", "id", "unitName"] as const;
  return lookup(keys.flatMap((key) => types.map((type) => [type[key], type.id] as const)));
}

/** A spreadsheet may show a whole number as 2.00, 2,00 or 2.0E+00. */
export function wholeNumberIn(cell: string): number | undefined {
  const text = cell.normalize("NFKC").replace(",", ".");
  return /^\d+(\.0{1,2})?$|^\d(\.\d+)?e\+?\d+$/i.test(text) && Number.isInteger(Number(text))
    ? Number(text)
    : undefined;
}

export function quantityIn(cell: string): number | undefined {
  return wholeNumberIn(cell.replace(/^[x×] ?| ?[x×]$/i, ""));
}

/** How people write that a cell has nothing in it. */
export function isBlank(cell: string): boolean {
  return /^([-–—]*|n\/a)$/i.test(cell);
}

export const isSectionTitle = lookup(
  meaning(
    true,
    "infantry, foot, cavalry, horse, mounted, artillery, guns, armour, armor, vehicles, skirmishers, support, heavy support, troops, core, elite, special, hq, command, reserves, allies, locals, mercenaries, legions, notes",
  ),
);

export const TOTAL = /^\W*(grand |sub[- ]?)?(totals?|sum)\b|\b(sub)?totals?\W*$/i;

/** The usual headings for each field, the surest first. */
const HEADINGS: Record<Field, string> = {
  name: "name, unit name, name of unit, nombre, unit, unidad, designation, title, regiment, formation",
  type: "type, unit type, type of unit, troop type, tipo, profile, class, kind, troops, category",
  quantity: "quantity, qty, number of units, no of units, unit count, count, copies, amount, how many, cantidad",
  side: "side, faction, allegiance, bando, army, force, nation",
  status: "status, state, condition, estado",
  hits: "hits, hits taken, damage",
  commander: "commander, player, player name, led by, commanded by, owner, jugador",
  hidden: "hidden, secret",
};

const RANKS = Object.fromEntries(
  Object.entries(HEADINGS).map(([field, words]) => [
    field,
    lookup(words.split(", ").map((word, rank) => [word, rank])),
  ]),
) as Record<Field, Lookup<number>>;

/** Lower is surer. A remark in brackets, as in "Hits (taken)", is ignored. */
export function headingRank(field: Field, heading: string): number | undefined {
  if (looseKey(heading) === field) return -1;
  return RANKS[field](heading.replace(/[([].*/, ""));
}
