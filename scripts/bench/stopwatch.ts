import { Agent, type OutgoingHttpHeaders, request } from "node:http";
import { median } from "./median";

interface Stopwatch {
  /** A POST if there is a body. `as` is a token, or the headers that stand for one. */
  timed(label: string, url: string, as: string | OutgoingHttpHeaders, body?: object): Promise<void>;
  medianOf(label: string): number;
  restart(): void;
}

/** Uses node:http, since fetch's own cost would pad every figure and flatter the ratios. */
export function stopwatch(): Stopwatch {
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
