import { Readable } from "node:stream";
import { create } from "content-disposition";
import { parseCookie } from "cookie";
import { getStreamAsBuffer, MaxBufferError } from "get-stream";
import type { NextRequest } from "next/server";
import { LIMITS } from "@/lib/util/limits";
import { isRefusal, type Refusal, type RefusalKind, refuse } from "@/lib/util/refusal";
import { formatNumber } from "@/lib/util/words";
import { isLoopback, publicUrl } from "../access/host-names";
import { BROWSER_COOKIE } from "../access/seats";
import type { Credentials } from "../host";

export const PROBLEMS: Record<RefusalKind, { status: number; title: string }> = {
  malformed: { status: 400, title: "Malformed request" },
  noToken: { status: 401, title: "No valid token" },
  forbidden: { status: 403, title: "Not this role's to do" },
  notFound: { status: 404, title: "Not found" },
  stale: { status: 409, title: "Stale version" },
  tooLarge: { status: 413, title: "Too large" },
  againstRules: { status: 422, title: "Against the rules" },
  tooMany: { status: 429, title: "Too many requests" },
  unavailable: { status: 503, title: "The database cannot be used" },
};

const SECONDS_UNTIL_LESS_BUSY = 5;

export function respond(answer: object | Refusal, status = 200): Response {
  const headers = new Headers({ "Cache-Control": "no-store" });
  if (!isRefusal(answer)) return Response.json(answer, { status, headers });
  const problem = { ...PROBLEMS[answer.refused], detail: answer.detail };
  headers.set("Content-Type", "application/problem+json");
  if (answer.refused === "noToken") headers.set("WWW-Authenticate", "Bearer");
  if (answer.refused === "tooMany") headers.set("Retry-After", String(SECONDS_UNTIL_LESS_BUSY));
  return Response.json(problem, { status: problem.status, headers });
}

export function credentialsOf({ headers }: { headers: Headers }): Credentials {
  return {
    bearer: headers.get("authorization")?.match(/^Bearer +(.+)$/i)?.[1],
    browser: parseCookie(headers.get("cookie") ?? "")[BROWSER_COOKIE],
  };
}

/** The address that the browser really asked for; `request.url` always says localhost. */
function hostAskedFor(headers: Headers): string {
  return headers.get("x-forwarded-host")?.split(",")[0] ?? headers.get("host") ?? "";
}

/**
 * Only a proxy in front can have spoken https. With an https public address, one that does not say so is taken to have.
 * If it does not pass the name on either, it asks for loopback.
 */
function cameByHttps(headers: Headers): boolean {
  if (headers.get("x-forwarded-proto")?.startsWith("https")) return true;
  const [published, asked] = [publicUrl(), URL.parse(`https://${hostAskedFor(headers)}`)];
  return published?.protocol === "https:" && asked !== null && (asked.origin === published.origin || isLoopback(asked));
}

export function originAskedFor(headers: Headers): URL {
  return new URL(`${cameByHttps(headers) ? "https" : "http"}://${hostAskedFor(headers)}`);
}

function isCrossSite({ headers, method }: NextRequest): boolean {
  const origin = headers.get("origin");
  if (origin !== null) return origin !== publicUrl()?.origin && URL.parse(origin)?.host !== hostAskedFor(headers);
  return !["GET", "HEAD"].includes(method) && /^(cross|same)-site$/.test(headers.get("sec-fetch-site") ?? "");
}

/**
 * A cookie is sent with another site's form posts too, so those must not act with it. No page can add a bearer token
 * to such a post, but a browser does add a proxy's password by itself.
 */
export function whyCrossSite(request: NextRequest): Refusal | null {
  if (!isCrossSite(request) || credentialsOf(request).bearer !== undefined) return null;
  return refuse("That request came from another site’s page.", "forbidden");
}

const MEDIA_TYPES: Readonly<Record<string, string>> = {
  ".csv": "text/csv; charset=utf-8",
  ".md": "text/markdown; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".ics": "text/calendar; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".png": "image/png",
  ".zip": "application/zip",
};

/** What a file system forbids, and what could disguise a name, such as a change of writing direction. */
const NOT_IN_A_FILE_NAME = /[/\\<>:"|?*\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;

/** `content` is text, or a large file's pieces. */
export function download(name: string, content: string | Uint8Array[]): Response {
  const type = MEDIA_TYPES[name.slice(name.lastIndexOf("."))] ?? "application/json";
  const disposition = create(name.replace(NOT_IN_A_FILE_NAME, "-"));
  const body = typeof content === "string" ? content : (Readable.toWeb(Readable.from(content)) as ReadableStream);
  return new Response(body, {
    headers: { "Content-Type": type, "Content-Disposition": disposition, "Cache-Control": "no-store" },
  });
}

/** A file that a job has made, or the job's refusal. */
export function downloadOf(file: { name: string; pieces: Uint8Array[] } | Refusal): Response | Refusal {
  return isRefusal(file) ? file : download(file.name, file.pieces);
}

function tooLarge(most: number): Refusal {
  const size = most > 1024 ** 2 ? `${formatNumber(most / 1024 ** 2)} MB` : `${formatNumber(most / 1024)} kB`;
  return refuse(`That is too large. The most that can be sent here is ${size}.`, "tooLarge");
}

export async function readBytes(
  { body, headers }: Pick<NextRequest, "body" | "headers">,
  most: number,
): Promise<Buffer | Refusal> {
  if (Number(headers.get("content-length")) > most) return tooLarge(most);
  try {
    return body ? await getStreamAsBuffer(body, { maxBuffer: most }) : Buffer.alloc(0);
  } catch (error) {
    return error instanceof MaxBufferError ? tooLarge(most) : refuse("The request was cut short.", "malformed");
  }
}

/** Limits the depth and size of a body, since zod lists every fault in it on the main thread. */
export function whyTooComplex(json: unknown): Refusal | null {
  let [level, values] = [[json], 0];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > LIMITS.nesting) return refuse(`That is nested more than ${LIMITS.nesting} deep.`, "malformed");
    values += level.length;
    level = level.flatMap((value) => (typeof value === "object" && value !== null ? Object.values(value) : []));
  }
  if (values <= LIMITS.requestValues) return null;
  return refuse(
    `That is too large. The most that can be sent here is ${formatNumber(LIMITS.requestValues)} values.`,
    "tooLarge",
  );
}

/** The body is wrapped so that nothing in it can pass for a refusal. */
export async function readJson(request: NextRequest): Promise<{ json: unknown } | Refusal> {
  const bytes = await readBytes(request, LIMITS.requestBytes);
  const body = isRefusal(bytes) ? bytes : jsonIn(bytes, "The request’s body is not valid JSON.");
  return isRefusal(body) ? body : (whyTooComplex(body.json) ?? body);
}

export function jsonIn(bytes: Uint8Array, unreadable: string): { json: unknown } | Refusal {
  try {
    return { json: JSON.parse(new TextDecoder().decode(bytes)) };
  } catch {
    return refuse(unreadable, "malformed");
  }
}
