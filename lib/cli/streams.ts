import type { IncomingMessage, ServerResponse } from "node:http";
import { admit } from "@/lib/server/access";
import type { Host } from "@/lib/server/host";
import { credentialsOf } from "@/lib/server/http";
import type { Collection } from "@/lib/server/kinds";
import { STREAM_HEADERS, watch } from "@/lib/server/live";
import { isRefusal } from "@/lib/util/refusal";

/**
 * Writes a game's events straight to the socket, since Next.js's stream layers more than double the cost of a broadcast.
 * False leaves the request to the app's own route, which also words any refusal.
 */
export function streamDirectly(host: Host, request: IncomingMessage, response: ServerResponse): boolean {
  const [, collection, id] = request.url?.match(/^\/api\/v1\/(campaigns|battles)\/(\w+)\/events$/) ?? [];
  if (!id || request.method !== "GET" || request.headers.origin) return false;
  const { authorization = "", cookie = "" } = request.headers;
  const credentials = credentialsOf({ headers: new Headers({ authorization, cookie }) });
  const visit = admit(host, collection as Collection, id, credentials);
  if (isRefusal(visit)) return false;
  response.writeHead(200, STREAM_HEADERS);
  const watcher = { credentials, send: (message: Uint8Array) => response.write(message), close: () => response.end() };
  response.on("close", watch(host, visit.timeline, watcher));
  return true;
}
