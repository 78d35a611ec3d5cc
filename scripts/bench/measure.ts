import { Agent, type OutgoingHttpHeaders, request } from "node:http";

export function median(times: readonly number[]): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)] ?? NaN;
}

/** Prints a figure. One that has no target cannot fail the run. */
export function report(what: string, figure: number, verdict = ""): void {
  console.log(`${what.padEnd(60)}${figure.toFixed(2).padStart(9)}  ${verdict}`.trimEnd());
}

/** Prints a figure beside its target. A miss fails the run. */
export function judge(what: string, figure: number, target: { most: number } | { least: number }): void {
  const [met, wanted] =
    "most" in target
      ? [figure <= target.most, `at most ${target.most}`]
      : [figure >= target.least, `at least ${target.least}`];
  report(what, figure, `${wanted}: ${met ? "met" : "MISSED"}`);
  if (!met) process.exitCode = 1;
}

/** A line's label and figure: how many times slower the long campaign is than the short. */
export function growth(name: string, [short = NaN, long = NaN]: number[]): [string, number] {
  return [`${name}: ${long.toFixed(1)} ms ÷ ${short.toFixed(1)} ms`, long / short];
}

interface RequestTimer {
  /** A POST if there is a body. `as` is a bearer token, or headers that hold a cookie. */
  timed(label: string, url: string, as: string | OutgoingHttpHeaders, body?: object): Promise<void>;
  medianOf(label: string): number;
  restart(): void;
}

/** Uses node:http, since fetch's own cost would add to every time and pull the ratios towards 1. */
export function requestTimer(): RequestTimer {
  const agent = new Agent({ keepAlive: true });
  const times = new Map<string, number[]>();
  return {
    async timed(label, url, as, body) {
      const text = body && JSON.stringify(body);
      const headers =
        typeof as === "string" ? { Authorization: `Bearer ${as}`, "Content-Type": "application/json" } : as;
      const began = performance.now();
      const status = await new Promise((resolve, reject) => {
        request(url, { method: body ? "POST" : "GET", agent, headers }, (response) =>
          response.resume().on("end", () => resolve(response.statusCode)),
        )
          .on("error", reject)
          .end(text);
      });
      const took = performance.now() - began;
      if (status !== 200) throw new Error(`${label} answered ${status}`);
      times.set(label, [...(times.get(label) ?? []), took]);
    },
    medianOf: (label) => median(times.get(label) ?? []),
    restart: () => times.clear(),
  };
}
