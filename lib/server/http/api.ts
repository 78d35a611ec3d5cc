import type { NextRequest } from "next/server";
import type { OddsQuestion } from "@/lib/battle/odds-question";
import { findRuleset } from "@/lib/rulesets/registry";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { parse } from "@/lib/util/schemas";
import { whyCannotCreate } from "../access/create-key";
import { type Access, checkAccess } from "../access/seats";
import type { Created } from "../games/create";
import type { Collection } from "../games/deciders";
import { type Change, follower, type Following } from "../games/live";
import { submit } from "../games/pipeline";
import { preloadTimeline } from "../games/timeline";
import { type Credentials, type Host, theHost } from "../host";
import { runSlices } from "../jobs/slices";
import { whyStorageFailed } from "../storage-faults";
import { whyNoRoom } from "../storage-limit";
import { credentialsOf, readJson, respond, whyCrossSite } from "./messages";

export type Route<Params = object> = (request: NextRequest, context: { params: Promise<Params> }) => Promise<Response>;

/** A route that answers a fault of the disk or the database with its cause. */
export function withStorageFaults<Params>(route: Route<Params>): Route<Params> {
  return (request, context) =>
    route(request, context).catch((error: unknown) => {
      const fault = whyStorageFailed(error);
      if (fault) return respond(fault);
      throw error;
    });
}

export function whyNoCreation(request: NextRequest): Refusal | null {
  return whyCrossSite(request) ?? whyCannotCreate(request.headers) ?? whyNoRoom(theHost());
}

export function createRoute(create: (host: Host, body: unknown) => Created | Refusal): Route {
  return withStorageFaults(async (request) => {
    const body = whyNoCreation(request) ?? (await readJson(request));
    return respond(isRefusal(body) ? body : create(theHost(), body.json), 201);
  });
}

export function bodilessCreateRoute(create: (host: Host) => Created): Route {
  return withStorageFaults(async (request) => respond(whyNoCreation(request) ?? create(theHost()), 201));
}

type Answer = Response | object | Refusal;

function holdsALink({ tokens }: Host, { bearer = "", browser = "" }: Credentials): boolean {
  return tokens.find(bearer) !== undefined || tokens.ofBrowser(browser).length > 0;
}

/** A page says which database it was drawn from, since a version number may come round again after a restore. */
function whyBeforeRestore({ restoreId }: Host, { headers }: NextRequest): Refusal | null {
  if ([null, String(restoreId)].includes(headers.get("x-restore-id"))) return null;
  return refuse("A backup has been restored since this page was opened, so nothing was done. Reload it.", "stale");
}

/** A route of one game, for those whom `gate` lets in. */
export function gameRoute<Params extends { id: string }>(
  collection: Collection,
  answer: (access: Access, request: NextRequest, params: Params) => Answer | Promise<Answer>,
  gate = checkAccess,
): Route<Params> {
  return withStorageFaults(async (request, context) => {
    const params = await context.params;
    const [host, credentials] = [theHost(), credentialsOf(request)];
    const refusal = whyCrossSite(request) ?? whyBeforeRestore(host, request);
    if (!refusal && holdsALink(host, credentials)) await runSlices(preloadTimeline(host, params.id));
    const access = refusal ?? gate(host, collection, params.id, credentials);
    const answered = isRefusal(access) ? access : await answer(access, request, params);
    return answered instanceof Response ? answered : respond(answered);
  });
}

export function viewRoute(collection: Collection): Route<{ id: string }> {
  return gameRoute(collection, ({ role, timeline }) => ({
    id: timeline.id,
    version: timeline.version,
    role,
    ...timeline.decider.toApi(timeline.state, role),
  }));
}

/** From `?fight=ID&since=VERSION`. */
export function followingIn({ nextUrl: { searchParams } }: NextRequest): Following | null {
  const fightId = searchParams.get("fight");
  return fightId === null ? null : { fightId, since: Number(searchParams.get("since") ?? NaN) };
}

export function commandRoute(collection: Collection): Route<{ id: string }> {
  return gameRoute(collection, async (access, request): Promise<Change | Refusal> => {
    const body = await readJson(request);
    if (isRefusal(body)) return body;
    const [host, following] = [theHost(), followingIn(request)];
    const nextUpdate = following && follower(host, access, credentialsOf(request), following);
    const answer = submit(host, access, body.json);
    return isRefusal(answer) || !nextUpdate ? answer : { ...answer, fight: nextUpdate() };
  });
}

type OddsAnswer = { outcomes: Record<string, number> } | Refusal;

export function answerTo(question: OddsQuestion, body: unknown): OddsAnswer {
  const asked = parse(question.body, body);
  return isRefusal(asked) ? asked : { outcomes: Object.fromEntries(question.answer(asked)) };
}

export function answerOdds(rulesetId: string, name: string, body: unknown): OddsAnswer {
  const question = new Map(Object.entries(findRuleset(rulesetId)?.odds ?? {})).get(name);
  if (!question) return refuse("There is no such odds question. /api/v1/openapi.json lists them all.", "notFound");
  return answerTo(question, body);
}

export const oddsRoute: Route<{ ruleset: string; question: string }> = async (request, { params }) => {
  const { ruleset, question } = await params;
  const body = await readJson(request);
  return respond(isRefusal(body) ? body : answerOdds(ruleset, question, body.json));
};
