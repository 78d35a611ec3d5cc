/** The exact chance of each outcome. Impossible outcomes are left out. */
export type Distribution<T> = ReadonlyMap<T, number>;

function tally<T>(weighted: readonly (readonly [T, number])[]): Distribution<T> {
  const totals = new Map<T, number>();
  for (const [outcome, chance] of weighted) {
    totals.set(outcome, (totals.get(outcome) ?? 0) + chance);
  }
  return totals;
}

export function mapOutcomes<A, B>(of: Distribution<A>, read: (outcome: A) => B): Distribution<B> {
  return tally([...of].map(([outcome, chance]) => [read(outcome), chance]));
}

/** The joint outcome of two independent trials. */
export function combine<A, B, C>(
  first: Distribution<A>,
  second: Distribution<B>,
  read: (a: A, b: B) => C,
): Distribution<C> {
  return tally([...first].flatMap(([a, p]) => [...second].map(([b, q]) => [read(a, b), p * q] as const)));
}

export function chanceThat<T>(of: Distribution<T>, holds: (outcome: T) => boolean): number {
  return mapOutcomes(of, holds).get(true) ?? 0;
}
