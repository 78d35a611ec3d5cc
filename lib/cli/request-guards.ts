import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { ANOTHER_DEVICE, SENDER_HEADER } from "@/lib/server/access/create-key";
import { isFromThisComputer, whyForeignHost } from "@/lib/server/access/host-names";
import { respond } from "@/lib/server/http/messages";
import { type Refusal, refuse } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import { rateLimiter } from "./rate-limits";

// Styles may be inline, since bars, bases and drawings are placed by `style` attributes. Scripts may not.
const FIXED_DIRECTIVES = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

/** Next.js reads the nonce from the request's header, so this overwrites any that the client sent. */
function setContentPolicy(request: IncomingMessage, response: ServerResponse, dev: boolean): void {
  // In development React calls `eval` to rebuild the server's stack traces in the browser.
  const policy = `script-src 'self' 'nonce-${randomUUID()}'${dev ? " 'unsafe-eval'" : ""}; ${FIXED_DIRECTIVES}`;
  request.headers["content-security-policy"] = policy;
  response.setHeader("Content-Security-Policy", policy);
}

async function sendRefusal(response: ServerResponse, refusal: Refusal, headers = {}): Promise<void> {
  const answer = respond(refusal);
  // A browser that asked for a page gets plain text, not JSON.
  const wantsPage = response.req.headers.accept?.startsWith("text/html");
  const plain = wantsPage && { "content-type": "text/plain; charset=utf-8", "x-content-type-options": "nosniff" };
  response.writeHead(answer.status, { ...Object.fromEntries(answer.headers), ...headers, ...plain });
  response.end(wantsPage ? refusal.detail : await answer.text());
}

type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** Puts the host-name check, the rate limits and the content policy in front of `handle`. */
export function withGuards(handle: Handler, dev: boolean): Handler {
  const secondsToWait = rateLimiter();
  return async (request, response) => {
    const foreign = whyForeignHost(request.headers, request.socket.localAddress);
    if (foreign) return sendRefusal(response, foreign);
    const seconds = await secondsToWait(request);
    if (seconds > 0) {
      const tooFast = refuse(`That is too much at once. Try again in ${counted(seconds, "second")}.`, "tooMany");
      return sendRefusal(response, tooFast, { "retry-after": seconds });
    }
    // A proxy on this computer calls from loopback, for a visitor who may be anywhere.
    const isRelayed = ["x-forwarded-for", "forwarded", "x-real-ip"].some((name) => name in request.headers);
    request.headers[SENDER_HEADER] =
      isFromThisComputer(request.socket) && !isRelayed ? "this-computer" : ANOTHER_DEVICE;
    setContentPolicy(request, response, dev);
    return handle(request, response);
  };
}
