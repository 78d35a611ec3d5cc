import { setImmediate } from "node:timers/promises";

/** Long work on the main thread, which yields after every few milliseconds. */
export type Slices<Result> = Generator<void, Result>;

/** Other requests are served between the slices. */
export async function runSlices<Result>(slices: Slices<Result>): Promise<Result> {
  for (;;) {
    const { done, value } = slices.next();
    if (done) return value;
    await setImmediate();
  }
}
