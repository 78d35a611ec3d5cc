import { group } from "d3-array";
import { randomBelow } from "@/lib/chance/dice";
import { seededChance } from "@/lib/chance/seeded";

const NUMBERS = [0, -1, 1, 2, 7, 30, 31, 100, 999, 0.5, 1e6, 2 ** 31, 2 ** 53, 1e308, -1e308];
const TEXTS = ["", " ", "nothing", "__proto__", "constructor", "<b>", "\0", "\ud800", "../..", "%", "x".repeat(5000)];
const STRANGERS = [null, true, false, [], {}, [null], [[]], { refused: "stale" }, ...NUMBERS, ...TEXTS];

type Place = { parent: Record<string, unknown>; key: string; pattern: string };

function placesIn(parent: unknown, above = ""): Place[] {
  if (typeof parent !== "object" || parent === null) return [];
  return Object.entries(parent).flatMap(([key, value]) => {
    const pattern = `${above}.${Array.isArray(parent) ? (value?.type ?? "") : key}`;
    return [{ parent: parent as Place["parent"], key, pattern }, ...placesIn(value, pattern)];
  });
}

export function mutator(seed: number) {
  const chance = seededChance(seed);
  const upTo = (limit: number) => randomBelow(chance, limit);
  const pick = <T>(items: readonly T[]) => items[upTo(items.length)];

  /** Half keep the value's type, since those get past a schema to the code behind it. */
  function change({ parent, key }: Place, places: Place[]) {
    const old = parent[key];
    const alike = (some: Place[]) => some.map((one) => one.parent[one.key]).filter((one) => typeof one === typeof old);
    const put = (value: unknown) => void (parent[key] = structuredClone(value));
    pick([
      () => put(pick(STRANGERS)),
      () => put(pick(STRANGERS.filter((value) => typeof value === typeof old))),
      () => put(pick(alike(places))),
      () => put(pick(alike(places.filter((place) => place.key === key)))),
      () => (Array.isArray(parent) ? parent.splice(Number(key), 1) : delete parent[key]),
      () => (Array.isArray(parent) ? parent.push(old) : Object.assign(parent, { [pick(TEXTS.slice(4))]: old })),
    ])();
  }

  /** Each kind of place is as likely as another, however often it occurs. */
  function json(original: unknown) {
    const holder = { value: structuredClone(original) };
    const places = placesIn(holder);
    const place = pick(pick([...group(places, ({ pattern }) => pattern).values()]));
    change(place, places);
    return {
      value: holder.value ?? null,
      how: `${place.pattern} = ${JSON.stringify(place.parent[place.key])?.slice(0, 80)}`,
    };
  }

  function bytes(original: Buffer) {
    const at = upTo(original.length);
    const noise = Buffer.from(Array.from({ length: 1 + upTo(4) }, () => pick([0, 255, 34, 44, 10, upTo(256)])));
    const [head, tail] = [original.subarray(0, at), original.subarray(at)];
    const ways = [[head], [head, noise, tail], [head, noise, tail.subarray(noise.length)], [head, original], [tail]];
    return Buffer.concat(pick(ways));
  }

  return { pick, json, bytes, chance };
}
