import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";

// Styles may be inline, since bars, bases and drawings are placed by `style` attributes. Scripts may not.
const REST = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

/** Next.js reads the nonce from the request's header, so this overwrites any that the client sent. */
export function setContentPolicy(request: IncomingMessage, response: ServerResponse): void {
  const policy = `script-src 'self' 'nonce-${randomUUID()}'; ${REST}`;
  request.headers["content-security-policy"] = policy;
  response.setHeader("Content-Security-Policy", policy);
}
