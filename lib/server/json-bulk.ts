import { getHeapStatistics } from "node:v8";
import { LIMITS } from "@/lib/battle/limits";
import { type Refusal, refuse } from "@/lib/battle/refusal";
import { figure } from "@/lib/battle/words";

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');

/** Counted from the bytes, since `JSON.parse` cannot be stopped, and makes 20 bytes of memory from each of `[{},{}…`. */
function bulkOf(bytes: Uint8Array): { values: number; deepest: number } {
  let [values, depth, deepest, quoted] = [1, 0, 0, false];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) quoted = !quoted;
    else if (quoted) at += byte === BACKSLASH ? 1 : 0;
    else if (byte === COMMA) values++;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
    else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      values++;
      deepest = Math.max(deepest, ++depth);
    }
  }
  return { values, deepest };
}

/** An estimate of what importing needs at worst, and of what the server needs besides. */
const HEAP = { aByte: 6, aValue: 120, besides: 150 * 1024 ** 2 };

function fitsInMemory(bytes: number, values: number): boolean {
  const needed = bytes * HEAP.aByte + values * HEAP.aValue;
  return bytes <= LIMITS.requestBytes || needed + HEAP.besides <= getHeapStatistics().heap_size_limit;
}

export function whyTooBulky(bytes: Uint8Array, mostValues: number): Refusal | null {
  const { values, deepest } = bulkOf(bytes);
  if (deepest > LIMITS.nesting) return refuse(`That is nested more than ${LIMITS.nesting} deep.`, "malformed");
  if (values > mostValues)
    return refuse(`That is too large. The most that can be sent here is ${figure(mostValues)} values.`, "tooLarge");
  if (fitsInMemory(bytes.length, values)) return null;
  return refuse("This file is too large for this server’s memory. Import it on a computer with more.", "tooLarge");
}
