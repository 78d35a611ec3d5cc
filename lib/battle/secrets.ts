import { GM } from "./battle";
import type { AnyDecider } from "./decider";

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** A list's items are keyed by their ids where they have them, since hiding one shifts the rest. */
function partsOf(whole: object): Map<string, unknown> {
  if (!Array.isArray(whole)) return new Map(Object.entries(whole));
  return new Map(whole.map((item, index) => [String(item?.id ?? item?.unitId ?? index), item]));
}

/** The paths at which `seen` lacks what `known` has. */
function gapsIn(seen: unknown, known: unknown, path: string): string[] {
  if (Object.is(seen, known)) return [];
  if (!isObject(seen) || !isObject(known)) return [path];
  const parts = partsOf(seen);
  return [...partsOf(known)].flatMap(([key, part]) => gapsIn(parts.get(key), part, `${path}/${key}`));
}

/** All that some seat can see and a side cannot. */
function secretsIn(decider: AnyDecider, state: unknown): Set<string> {
  const views = new Map([GM, ...decider.sides].map((role) => [role, decider.view(state, role)]));
  return new Set(
    decider.sides.flatMap((side) => [...views.values()].flatMap((known) => gapsIn(views.get(side), known, side))),
  );
}

/** Whether these events show a side anything that was kept from it. Only views are compared, so it holds for any game. */
export function revealsASecret(decider: AnyDecider, before: unknown, events: readonly unknown[]): boolean {
  const secrets = secretsIn(decider, before);
  if (secrets.size === 0) return false;
  const kept = secretsIn(decider, events.reduce(decider.evolve, before));
  return [...secrets].some((secret) => !kept.has(secret));
}
