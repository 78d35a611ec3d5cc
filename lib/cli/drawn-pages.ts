import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { promisify } from "node:util";
import { gunzipSync, gzip } from "node:zlib";
import { LRUCache } from "lru-cache";
import { admit } from "@/lib/server/access";
import type { Host } from "@/lib/server/host";
import { credentialsOf } from "@/lib/server/http";
import { orStorageFault } from "@/lib/server/storage-faults";
import { isRefusal } from "@/lib/util/refusal";

interface DrawnPage {
  headers: OutgoingHttpHeaders;
  /** The text between the places where its nonce stood. */
  pieces: string[];
}

type Handler = (request: IncomingMessage, response: ServerResponse, nonce: string) => Promise<void>;

const PAGES_KEPT = 40;
/** A page that is not sent by then is going to a slow phone, and nobody else should wait for that. */
const LONGEST_WAIT_MS = 1000;
const HEADERS_THAT_MATTER = /^(rsc$|next-|x-|if-|accept-encoding$|range$)/;
const NOT_REPEATED = /^(content-(security-policy|length)|transfer-encoding|date|etag)$/;

/** All that the war room depends on, or null for any other request. */
function keyOf(
  host: Host,
  { method, url = "", headers }: Pick<IncomingMessage, "method" | "url" | "headers">,
): string | null {
  const id = url.match(/^\/campaigns\/(\w+)(\?|$)/)?.[1];
  if (!id || method !== "GET") return null;
  const credentials = credentialsOf({ headers: new Headers({ cookie: headers.cookie ?? "" }) });
  const visit = orStorageFault(() => admit(host, "campaigns", id, credentials));
  if (isRefusal(visit) || host.unreadable.has(id)) return null;
  const asked = Object.entries(headers).filter(([name]) => HEADERS_THAT_MATTER.test(name));
  return JSON.stringify([url, visit.role, visit.gmAsSide, visit.timeline.version, asked]);
}

/** Resolves with a copy of the body once all of it is written, or with null if it is cut short or slow. */
function overhear(response: ServerResponse): Promise<Buffer | null> {
  const chunks: Buffer[] = [];
  for (const method of ["write", "end"] as const) {
    const send = response[method].bind(response) as (...given: unknown[]) => never;
    response[method] = (chunk?: unknown, ...rest: unknown[]): never => {
      if (typeof chunk === "string" || chunk instanceof Uint8Array) chunks.push(Buffer.from(chunk));
      return send(chunk, ...rest);
    };
  }
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, LONGEST_WAIT_MS, null);
    response.once("finish", () => resolve(response.statusCode === 200 ? Buffer.concat(chunks) : null));
    response.once("close", () => (clearTimeout(timer), resolve(null)));
  });
}

function drawnPage(response: ServerResponse, body: Buffer, nonce: string): DrawnPage | null {
  const headers = Object.fromEntries(
    Object.entries(response.getHeaders()).filter(([name]) => !NOT_REPEATED.test(name)),
  );
  const encoding = headers["content-encoding"];
  if (encoding && encoding !== "gzip") return null;
  return { headers, pieces: (encoding ? gunzipSync(body) : body).toString().split(nonce) };
}

async function repeat({ headers, pieces }: DrawnPage, response: ServerResponse, nonce: string): Promise<void> {
  const text = pieces.join(nonce);
  const body = headers["content-encoding"] ? await promisify(gzip)(text) : text;
  response.writeHead(200, headers).end(body);
}

/** Every phone in a seat asks for the same war room after each change, so it is drawn once for all of them. */
export function drawingOnce(host: Host, draw: Handler): Handler {
  const pages = new LRUCache<string, Promise<DrawnPage | null>>({ max: PAGES_KEPT });
  return async (request, response, nonce) => {
    // Next.js rewrites the request as it goes.
    const asked = { method: request.method, url: request.url, headers: { ...request.headers } };
    const key = keyOf(host, asked);
    if (key === null) return draw(request, response, nonce);
    const known = pages.has(key) && (await pages.get(key));
    if (known) return repeat(known, response, nonce);
    // The game or the visitor's seat may change while the page is drawn.
    const keep = (body: Buffer | null): DrawnPage | null =>
      body && keyOf(host, asked) === key ? drawnPage(response, body, nonce) : null;
    pages.set(
      key,
      overhear(response)
        .then(keep)
        .catch(() => null),
    );
    return draw(request, response, nonce);
  };
}
