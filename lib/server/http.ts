import getStream, { MaxBufferError } from "get-stream";
import type { NextRequest } from "next/server";
import { LIMITS } from "@/lib/battle/limits";
import { isRefusal, type Refusal, type RefusalKind, refuse } from "@/lib/battle/refusal";
import { BROWSER_COOKIE, type Credentials } from "./access";

export const PROBLEMS: Record<RefusalKind, { status: number; title: string }> = {
  malformed: { status: 400, title: "Malformed request" },
  noToken: { status: 401, title: "No valid token" },
  forbidden: { status: 403, title: "Not this role's to do" },
  notFound: { status: 404, title: "Not found" },
  stale: { status: 409, title: "Stale version" },
  tooLarge: { status: 413, title: "Too large" },
  againstRules: { status: 422, title: "Against the rules" },
};

export function respond(answer: object | Refusal, status = 200): Response {
  const headers = new Headers({ "Cache-Control": "no-store" });
  if (!isRefusal(answer)) return Response.json(answer, { status, headers });
  const problem = { ...PROBLEMS[answer.refused], detail: answer.detail };
  headers.set("Content-Type", "application/problem+json");
  if (answer.refused === "noToken") headers.set("WWW-Authenticate", "Bearer");
  return Response.json(problem, { status: problem.status, headers });
}

export function credentialsOf(request: NextRequest): Credentials {
  return {
    bearer: request.headers.get("authorization")?.match(/^Bearer +(.+)$/i)?.[1],
    browser: request.cookies.get(BROWSER_COOKIE)?.value,
  };
}

/** The address that the browser really asked for; `request.url` always says localhost. */
export function hostAskedFor(headers: Headers): string {
  return headers.get("x-forwarded-host") ?? headers.get("host") ?? "";
}

/** A cookie is sent with another site's form posts too, so those must not act with it. */
export function whyCrossSite({ headers }: NextRequest): Refusal | null {
  const origin = headers.get("origin");
  if (origin === null || headers.has("authorization") || URL.parse(origin)?.host === hostAskedFor(headers)) return null;
  return refuse("That request came from another site’s page.", "forbidden");
}

/** The body is wrapped so that nothing in it can pass for a refusal. */
export async function readJson(request: NextRequest): Promise<{ json: unknown } | Refusal> {
  try {
    const text = request.body ? await getStream(request.body, { maxBuffer: LIMITS.requestBytes }) : "";
    return { json: JSON.parse(text) };
  } catch (error) {
    if (error instanceof MaxBufferError)
      return refuse(`A request can be ${LIMITS.requestBytes / 1024} kB at most.`, "tooLarge");
    return refuse("The request’s body is not valid JSON.", "malformed");
  }
}
