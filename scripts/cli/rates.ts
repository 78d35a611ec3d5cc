import type { IncomingMessage, ServerResponse } from "node:http";
import { unescape } from "node:querystring";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { LIMITS } from "@/lib/battle/limits";
import { refuse } from "@/lib/battle/refusal";
import { counted } from "@/lib/battle/words";
import { respond } from "@/lib/server/http";

/** Answers the seconds to wait, or 0 to go ahead. */
export type Throttle = (request: IncomingMessage, response: ServerResponse) => Promise<number>;

const ALLOWANCES = [
  { posts: /\/(sample|import|photos|roster\.csv)$/, points: LIMITS.heavyRequestsAMinute },
  { posts: /\/(campaigns|battles)$/, points: LIMITS.creationsAMinute },
  { posts: null, points: LIMITS.requestsAMinute },
];

const SECONDS_FOR_AN_UPLOAD = 5;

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

/** What a file may come to. One that is over its limit is refused unread, and one of no stated length may reach it. */
function bytesToHold(request: IncomingMessage): number {
  const path = pathPostedTo(request);
  const most = path.endsWith("/import") ? LIMITS.gameFileBytes : path.endsWith("/photos") ? LIMITS.photoBytes : 0;
  const stated = request.headers["transfer-encoding"] ? most : Number(request.headers["content-length"] ?? 0);
  return stated > most ? 0 : stated;
}

function byUploadsUnderWay(): Throttle {
  let held = 0;
  return async (request, response) => {
    const bytes = bytesToHold(request);
    if (bytes === 0 || response.closed) return 0;
    if (held + bytes > LIMITS.uploadBytesAtOnce) return SECONDS_FOR_AN_UPLOAD;
    held += bytes;
    response.once("close", () => (held -= bytes));
    return 0;
  };
}

/** `setting` is TC_RATE_LIMIT: "off", or the requests a minute, which the tighter allowances follow in proportion. */
export function throttle(setting: string | undefined): Throttle {
  const uploads = byUploadsUnderWay();
  if (setting === "off") return uploads;
  const aMinute = Number(setting || LIMITS.requestsAMinute);
  if (!Number.isInteger(aMinute) || aMinute < 1)
    throw new Error(`TC_RATE_LIMIT must be “off” or a whole number of requests a minute, not “${setting}”.`);
  const addresses = byAddress(aMinute / LIMITS.requestsAMinute);
  return async (request, response) => (await addresses(request, response)) || uploads(request, response);
}

export async function turnAway(response: ServerResponse, seconds: number): Promise<void> {
  const answer = respond(refuse(`That is too much at once. Try again in ${counted(seconds, "second")}.`, "tooMany"));
  response.writeHead(answer.status, { ...Object.fromEntries(answer.headers), "Retry-After": seconds });
  response.end(await answer.text());
}
