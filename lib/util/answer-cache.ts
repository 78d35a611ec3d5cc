import { LRUCache } from "lru-cache";

/** For odds that bots ask for thousands of times. The key must hold all that the answer depends on. */
export function answerCache<Answer extends object | number>(): (key: string | number, compute: () => Answer) => Answer {
  const cache = new LRUCache<string | number, Answer, () => Answer>({
    max: 20_000,
    memoMethod: (_key, _stale, { context }) => context(),
  });
  return (key, compute) => cache.get(key) ?? cache.memo(key, { context: compute });
}
