import { memoize } from "es-toolkit";

/** For a function of an immutable object. Each answer is kept for as long as its object is. */
export function memoizeByObject<From extends object, Answer>(compute: (from: From) => Answer): (from: From) => Answer {
  return memoize(compute, { cache: new WeakMap() as Map<From, Answer> });
}
