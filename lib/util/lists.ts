import { xor } from "es-toolkit";

export function firstRepeat<T>(values: readonly T[]): T | undefined {
  return values.find((value, index) => values.indexOf(value) !== index);
}

export function toggled<T>(values: readonly T[], value: T): T[] {
  return xor(values, [value]);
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

export function updateById<T extends { id: string }>(items: readonly T[], id: string, changes: Partial<T>): T[] {
  return items.map((item) => (item.id === id ? { ...item, ...changes } : item));
}

/** `first`, and every item linked to it directly or through others, in breadth-first order. */
export function connectedTo<T>(first: T, all: readonly T[], linked: (one: T, other: T) => boolean): T[] {
  const chain = new Set([first]);
  for (const item of chain) for (const other of all) if (!chain.has(other) && linked(item, other)) chain.add(other);
  return [...chain];
}

export function keysOf<Key extends string>(record: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(record) as Key[];
}

/** Ids for things that are never stored. */
export function numberedIds(stem: string): () => string {
  let made = 0;
  return () => `${stem}${++made}`;
}
