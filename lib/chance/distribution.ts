/** The exact chance of each outcome. Impossible outcomes are left out. */
export type Distribution<T> = ReadonlyMap<T, number>;

export function tally<T>(weighted: Iterable<readonly [T, number]>): Distribution<T> {
  const totals = new Map<T, number>();
  for (const [outcome, chance] of weighted) addTo(totals, outcome, chance);
  return totals;
}

function addTo<T>(totals: Map<T, number>, outcome: T, chance: number): void {
  if (chance > 0) totals.set(outcome, (totals.get(outcome) ?? 0) + chance);
}

export function certainly<T>(outcome: T): Distribution<T> {
  return new Map([[outcome, 1]]);
}

export function either<T>(chance: number, outcome: T, otherwise: T): Distribution<T> {
  return tally([
    [outcome, chance],
    [otherwise, 1 - chance],
  ]);
}

export function mapOutcomes<A, B>(of: Distribution<A>, read: (outcome: A) => B): Distribution<B> {
  const totals = new Map<B, number>();
  for (const [outcome, chance] of of) addTo(totals, read(outcome), chance);
  return totals;
}

/** A second trial that depends on how the first came out. */
export function followedBy<A, B>(first: Distribution<A>, next: (outcome: A) => Distribution<B>): Distribution<B> {
  const totals = new Map<B, number>();
  for (const [a, p] of first) for (const [b, q] of next(a)) addTo(totals, b, p * q);
  return totals;
}

/** The joint outcome of two independent trials. */
export function combine<A, B, C>(
  first: Distribution<A>,
  second: Distribution<B>,
  read: (a: A, b: B) => C,
): Distribution<C> {
  const totals = new Map<C, number>();
  for (const [a, p] of first) for (const [b, q] of second) addTo(totals, read(a, b), p * q);
  return totals;
}

/** The total of independent trials. */
export function sumOfTrials(trials: readonly Distribution<number>[]): Distribution<number> {
  return trials.reduce((sum, trial) => combine(sum, trial, (a, b) => a + b), certainly(0));
}

export function sumOf(count: number, trial: Distribution<number>): Distribution<number> {
  return sumOfTrials(Array<Distribution<number>>(count).fill(trial));
}

/** The ways to pick `k` of `n`. */
export function choose(n: number, k: number): number {
  let ways = 1;
  for (let i = 1; i <= k; i++) ways = (ways * (n - k + i)) / i;
  return ways;
}

/** How many of `count` trials succeed. */
export function binomial(count: number, chance: number): Distribution<number> {
  const totals = new Map<number, number>();
  for (let scored = 0, ways = 1; scored <= count; ways = (ways * (count - scored)) / ++scored) {
    addTo(totals, scored, ways * chance ** scored * (1 - chance) ** (count - scored));
  }
  return totals;
}

export function chanceThat<T>(of: Distribution<T>, holds: (outcome: T) => boolean): number {
  return mapOutcomes(of, holds).get(true) ?? 0;
}

/** The long-run average of the outcomes, or of what each is worth. */
export function meanOf(odds: Distribution<number>, valueOf = (outcome: number): number => outcome): number {
  return [...odds].reduce((mean, [outcome, chance]) => mean + valueOf(outcome) * chance, 0);
}
