/** For what is worked out again and again from a value that never changes. It is kept as long as the value is. */
export function remembered<From extends object, Answer>(workOut: (from: From) => Answer): (from: From) => Answer {
  const answers = new WeakMap<From, Answer>();
  return (from) => {
    if (!answers.has(from)) answers.set(from, workOut(from));
    return answers.get(from) as Answer;
  };
}

const MOST_KEPT = 20_000;

/** For answers that are asked for thousands of times, by a key that says all that they depend on. */
export function keeper<Key, Answer>(): (key: Key, workOut: () => Answer) => Answer {
  const answers = new Map<Key, Answer>();
  return (key, workOut) => {
    const known = answers.get(key);
    if (known !== undefined) return known;
    if (answers.size > MOST_KEPT) answers.clear();
    return answers.set(key, workOut()).get(key) as Answer;
  };
}
