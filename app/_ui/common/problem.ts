import { useEffect, useState } from "react";

/** Long enough to read a refusal while others play on. */
const READING_MS = 4000;

/**
 * A refusal to show. It goes once the game has moved on, since its cause may have been mended. `busy` is true until the
 * page shows the version that refused it.
 */
export function useProblem(version: number, busy: boolean): [string | null, (words: string | null) => void] {
  const [problem, setProblem] = useState<{ words: string; version?: number; read?: boolean } | null>(null);
  if (problem && problem.version === undefined && !busy) setProblem({ ...problem, version });
  useEffect(() => {
    if (!problem || problem.read) return;
    const timer = setTimeout(() => setProblem({ ...problem, read: true }), READING_MS);
    return () => clearTimeout(timer);
  }, [problem]);
  const outdated = problem?.read && (problem.version ?? version) !== version;
  return [problem && !outdated ? problem.words : null, (words) => setProblem(words === null ? null : { words })];
}
