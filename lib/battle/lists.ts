export { greatest } from "d3-array";

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function unique<T>(values: readonly T[]): T[] {
  return [...new Set(values)];
}

export function firstRepeat<T>(values: readonly T[]): T | undefined {
  return values.find((value, index) => values.indexOf(value) !== index);
}

export function toggled<T>(values: readonly T[], value: T): T[] {
  return values.includes(value) ? values.filter((other) => other !== value) : [...values, value];
}

export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  const record = {} as Record<Key, Value>;
  for (const key of keys) record[key] = valueOf(key);
  return record;
}

/** For ids that the rules have already checked: a miss is a bug, not a refusal. */
export function byId<T extends { id: string }>(items: readonly T[], id: string): T {
  for (const item of items) if (item.id === id) return item;
  throw new Error(`Nothing has the id ${id}`);
}

export function patched<T extends { id: string }>(items: readonly T[], id: string, changes: Partial<T>): T[] {
  return items.map((item) => (item.id === id ? { ...item, ...changes } : item));
}

export function grouped<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The first of those that measure least. It is a plain loop because the bots' inner loops call it. */
export function least<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  let best: T | undefined;
  let smallest = Infinity;
  for (const item of items) {
    const size = measure(item);
    if (size < smallest || best === undefined) [best, smallest] = [item, size];
  }
  return best;
}

/** The first, and those joined to it by a chain of links, the nearest first. */
export function chainFrom<Link>(
  first: Link,
  all: readonly Link[],
  linked: (one: Link, other: Link) => boolean,
): Link[] {
  const chain = new Set([first]);
  for (const link of chain) for (const other of all) if (!chain.has(other) && linked(link, other)) chain.add(other);
  return [...chain];
}
