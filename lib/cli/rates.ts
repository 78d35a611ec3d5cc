import type { IncomingMessage } from "node:http";
import { unescape } from "node:querystring";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { LIMITS } from "@/lib/util/limits";

/** Answers the seconds to wait, or 0 to go ahead. */
export type Throttle = (request: IncomingMessage) => Promise<number>;

const ALLOWANCES = [
  { posts: /\/(sample|import|photos|roster\.csv)$/, points: LIMITS.heavyRequestsAMinute },
  { posts: /\/(campaigns|battles)$/, points: LIMITS.creationsAMinute },
  { posts: null, points: LIMITS.requestsAMinute },
];

/** As Next.js would read it, so that no other spelling of a route gets a larger allowance. */
function pathPostedTo({ method, url = "" }: IncomingMessage): string {
  return method === "POST" ? unescape(URL.parse(url, "http://localhost")?.pathname ?? "") : "";
}

function byAddress(scale: number): Throttle {
  const allowances = ALLOWANCES.map(({ posts, points }) => ({
    posts,
    limiter: new RateLimiterMemory({ points: Math.ceil(points * scale), duration: 60 }),
  }));
  return async (request) => {
    const path = pathPostedTo(request);
    const limiter = allowances.find(({ posts }) => posts?.test(path) ?? true)?.limiter;
    try {
      // A forwarded address is only the sender's word, so the socket's is used.
      await limiter?.consume(request.socket.remoteAddress ?? "");
      return 0;
    } catch (spent) {
      return Math.max(1, Math.ceil((spent as RateLimiterRes).msBeforeNext / 1000));
    }
  };
}

/** `setting` is TC_RATE_LIMIT: "off", or the requests a minute, which the tighter allowances follow in proportion. */
export function throttle(setting: string | undefined): Throttle {
  if (setting === "off") return async () => 0;
  const aMinute = Number(setting || LIMITS.requestsAMinute);
  if (!Number.isInteger(aMinute) || aMinute < 1)
    throw new Error(`TC_RATE_LIMIT must be “off” or a whole number of requests a minute, not “${setting}”.`);
  return byAddress(aMinute / LIMITS.requestsAMinute);
}
