import { setImmediate } from "node:timers/promises";
import type { Slices } from "@/lib/util/slices";

/** Other requests are served between the slices. */
export async function runSlices<Result>(slices: Slices<Result>): Promise<Result> {
  for (;;) {
    const { done, value } = slices.next();
    if (done) return value;
    await setImmediate();
  }
}
