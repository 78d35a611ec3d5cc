/** Long work on the main thread, which yields after every few milliseconds. */
export type Slices<Result> = Generator<void, Result>;

/** An answer, or the work that will give it. */
export type MaybeSlices<Result> = Result | Slices<Result>;

export function isSlices<Result extends object>(work: MaybeSlices<Result>): work is Slices<Result> {
  return Symbol.iterator in work;
}

/** Does any work at once. */
export function resultOf<Result extends object>(work: MaybeSlices<Result>): Result {
  if (!isSlices(work)) return work;
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

export function mapResult<Result extends object, Mapped>(
  work: MaybeSlices<Result>,
  change: (result: Result) => Mapped,
): MaybeSlices<Mapped> {
  if (!isSlices(work)) return change(work);
  return (function* () {
    return change(yield* work);
  })();
}
