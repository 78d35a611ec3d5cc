import type { IncomingMessage } from "node:http";
import { unescape } from "node:querystring";
import ipaddr from "ipaddr.js";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { isFromThisComputer, publicUrl } from "@/lib/server/access/host-names";
import { LIMITS } from "@/lib/util/limits";

function proxyAddress(): string | undefined {
  const setting = process.env.TC_PROXY;
  if (!setting || ipaddr.IPv4.isValidFourPartDecimal(setting)) return setting;
  throw new Error(`TC_PROXY must be an IPv4 address, such as 172.17.0.1, not “${setting}”.`);
}

/**
 * Whom a request is counted against. A client can forge X-Forwarded-For, so only a public server's proxy is believed,
 * and only for the last address, which it added itself.
 */
export function clientOf({ socket, headers }: Pick<IncomingMessage, "socket" | "headers">, proxy?: string): string {
  const isProxy = publicUrl() && (proxy ? socket.remoteAddress === proxy : isFromThisComputer(socket));
  const forwarded = (isProxy && headers["x-forwarded-for"]?.toString().split(",").at(-1)?.trim()) || "";
  if (!ipaddr.isValid(forwarded)) return socket.remoteAddress ?? "";
  const client = ipaddr.process(forwarded);
  // One home has a whole /64 of IPv6 addresses to pick from.
  return client instanceof ipaddr.IPv6 ? client.parts.slice(0, 4).join(":") : client.toString();
}

/** Each is tested against the method and the path. The first that fits is used. */
const ALLOWANCES = [
  { pattern: /^POST .*\/(sample|import|photos|check|roster\.csv|webhook)$/, points: LIMITS.heavyRequestsAMinute },
  { pattern: /^POST .*\/(campaigns|battles)$/, points: LIMITS.creationsAMinute },
  {
    pattern: /\/(export|ledger\.csv|roster\.html|dispatch\.png|chronicle\.\w+)$/,
    points: LIMITS.heavyRequestsAMinute,
    ifPublic: true,
  },
  // These need no link, and each makes the server work.
  { pattern: / (\/api\/v1)?\/(odds|health|join|openapi)\b/, points: LIMITS.creationsAMinute, ifPublic: true },
  { pattern: /./, points: LIMITS.requestsAMinute },
];

/** Decoded as Next.js decodes it, so that another spelling of a route cannot get a larger allowance. */
function requestLine({ method, url = "" }: IncomingMessage): string {
  return `${method} ${unescape(URL.parse(url, "http://localhost")?.pathname ?? "")}`;
}

/** Resolves to the seconds that the client must wait, or 0 to go ahead. */
type RateLimiter = (request: IncomingMessage) => Promise<number>;

function limitByAddress(scale: number, proxy?: string): RateLimiter {
  const allowances = ALLOWANCES.filter(({ ifPublic }) => !ifPublic || publicUrl()).map(({ pattern, points }) => ({
    pattern,
    limiter: new RateLimiterMemory({ points: Math.ceil(points * scale), duration: 60 }),
  }));
  return async (request) => {
    const line = requestLine(request);
    try {
      await allowances.find(({ pattern }) => pattern.test(line))?.limiter.consume(clientOf(request, proxy));
      return 0;
    } catch (spent) {
      return Math.max(1, Math.ceil((spent as RateLimiterRes).msBeforeNext / 1000));
    }
  };
}

/** TC_RATE_LIMIT is "off", or the requests a minute, which the tighter allowances follow in proportion. */
export function rateLimiter(): RateLimiter {
  const setting = process.env.TC_RATE_LIMIT;
  if (setting === "off") return async () => 0;
  const aMinute = Number(setting || (publicUrl() ? LIMITS.publicRequestsAMinute : LIMITS.requestsAMinute));
  if (!Number.isInteger(aMinute) || aMinute < 1)
    throw new Error(`TC_RATE_LIMIT must be “off” or a whole number of requests a minute, not “${setting}”.`);
  return limitByAddress(aMinute / LIMITS.requestsAMinute, proxyAddress());
}
