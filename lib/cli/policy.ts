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

/** Returns the nonce, which Next.js reads from the request and puts on its scripts. No visitor's own survives this. */
export function restrictContent(request: IncomingMessage, response: ServerResponse): string {
  const nonce = randomUUID();
  const policy = `script-src 'self' 'nonce-${nonce}'; ${REST}`;
  request.headers["content-security-policy"] = policy;
  response.setHeader("Content-Security-Policy", policy);
  return nonce;
}
