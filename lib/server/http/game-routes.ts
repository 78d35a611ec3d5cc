import { setImmediate } from "node:timers/promises";
import { z } from "zod";
import { GM, SPECTATOR } from "@/lib/battle/battle";
import { LIMITS } from "@/lib/util/limits";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { idSchema, intSchema, parse } from "@/lib/util/schemas";
import { whyNoImportFromHere } from "../access/create-key";
import { isSlices } from "@/lib/util/slices";
import { newId, secureChance } from "../access/random";
import { checkAccessEvenIfDeleted, linksOf, takeSeat } from "../access/seats";
import { storeGame } from "../formats/game-import";
import type { Collection } from "../games/deciders";
import { STREAM_HEADERS, streamOf } from "../games/live";
import { purge, replaceLink, setDeleted, whyNotGm } from "../games/manage";
import { submit } from "../games/pipeline";
import { loadTimeline } from "../games/timeline";
import { AUTOMATIC_ID, LOOK_ONLY } from "../games/undo";
import { type Host, theHost } from "../host";
import { runJobWithin } from "../jobs/job-pool";
import { runSlices } from "../jobs/slices";
import { whyNoRoom } from "../storage-limit";
import { followingIn, gameRoute, type Route, whyNoCreation, withStorageFaults } from "./api";
import { credentialsOf, downloadOf, readJson, respond } from "./messages";
import { withUpload } from "./uploads";

export function eventsRoute(collection: Collection): Route<{ id: string }> {
  return gameRoute(collection, (access, request) => {
    const stream = streamOf(theHost(), access, credentialsOf(request), followingIn(request), request.signal);
    return new Response(stream, { headers: STREAM_HEADERS });
  });
}

export function exportRoute(collection: Collection): Route<{ id: string }> {
  return gameRoute(collection, async (access) =>
    downloadOf(whyNotGm(access) ?? (await runJobWithin(LIMITS.downloadSeconds, "exportGame", access.timeline.id))),
  );
}

export function importRoute(collection?: Collection): Route {
  async function importFile(bytes: Buffer): Promise<object> {
    const seconds = LIMITS.jobSeconds + LIMITS.importSecondsAMegabyte * Math.floor(bytes.length / 1024 ** 2);
    const game = await runJobWithin(seconds, "checkGameFile", bytes, collection);
    if (isRefusal(game)) return game;
    return whyNoRoom(theHost(), bytes.length) ?? runSlices(storeGame(theHost(), game));
  }
  return withStorageFaults(async (request) => {
    const refusal = whyNoCreation(request) ?? whyNoImportFromHere(request.headers);
    return respond(refusal ?? (await withUpload(request, LIMITS.gameFileBytes, importFile)), 201);
  });
}

export function linksRoute(collection: Collection): Route<{ id: string }> {
  return gameRoute(collection, (access) => {
    const links = whyNotGm(access) ?? linksOf(theHost(), access.timeline);
    return isRefusal(links)
      ? links
      : { tokens: Object.fromEntries(links.map(({ seatName, token }) => [seatName, token])) };
  });
}

export function linkRoute(collection: Collection): Route<{ id: string; role: string }> {
  return gameRoute(collection, (access, request, { role }) => {
    const { bearer, browser } = credentialsOf(request);
    const replace = (seatName: string): object =>
      replaceLink(theHost(), access, seatName, bearer ? undefined : browser);
    const replaced = whyNotGm(access) ?? replace(role);
    const link = linksOf(theHost(), access.timeline).find(({ seatName }) => seatName === role);
    if (!isRefusal(replaced) && link?.player && request.nextUrl.searchParams.has("withSide")) replace(link.role);
    return replaced;
  });
}

export function deleteRoute(collection: Collection): Route<{ id: string }> {
  return gameRoute(collection, (access) => whyNotGm(access) ?? setDeleted(theHost(), access, true));
}

export function undeleteRoute(collection: Collection): Route<{ id: string }> {
  return gameRoute(
    collection,
    (access) => whyNotGm(access) ?? setDeleted(theHost(), access, false),
    checkAccessEvenIfDeleted,
  );
}

export function purgeRoute(collection: Collection): Route<{ id: string }> {
  return gameRoute(
    collection,
    (access) => whyNotGm(access) ?? runSlices(purge(theHost(), access.timeline)),
    checkAccessEvenIfDeleted,
  );
}

export function seatRoute(collection: Collection): Route<{ id: string; role: string }> {
  return gameRoute(collection, (access, request, { role }) => {
    const { bearer, browser } = credentialsOf(request);
    return takeSeat(theHost(), access, bearer ? undefined : browser, role);
  });
}

const MOST_STEPS = 500;

export const computerRequestSchema = z.strictObject({
  expectedVersion: intSchema("The expected version", 0, Number.MAX_SAFE_INTEGER).optional(),
  steps: intSchema("The number of steps", 1, MOST_STEPS).optional().describe("The most to play. Left out, one."),
  fightId: idSchema.optional().describe("In a campaign, only that fight's steps. Left out, any fight's"),
});

/** Each step is an ordinary command, and other requests are served between them. */
export async function playAutomaticSteps(
  host: Host,
  id: string,
  { expectedVersion, steps = 1, fightId }: z.infer<typeof computerRequestSchema>,
): Promise<{ version: number; played: number } | Refusal> {
  for (let played = 0; ; played++) {
    const timeline = loadTimeline(host, id);
    if (!timeline || timeline.deleted) return refuse("This game has been deleted.", "notFound");
    const next = played < steps && timeline.decider.nextAutomaticCommand(timeline.state, fightId);
    if (!next) return { version: timeline.version, played };
    // Read before a bot runs, since other commands may land meanwhile.
    const version = (played === 0 ? expectedVersion : undefined) ?? timeline.version;
    const work = next(secureChance);
    const step = isSlices(work) ? await runSlices(work) : work;
    const command = { commandId: AUTOMATIC_ID + newId(), expectedVersion: version, ...step };
    const answer = submit(host, { role: GM, timeline }, command);
    if (isRefusal(answer)) return answer;
    await setImmediate();
  }
}

/** A page calls this at its own pace, so the server keeps no timer and a restart loses nothing. */
export function computerRoute(collection: Collection): Route<{ id: string }> {
  return gameRoute(collection, async ({ role, timeline }, request) => {
    if (role === SPECTATOR) return LOOK_ONLY;
    const body = await readJson(request);
    const asked = isRefusal(body) ? body : parse(computerRequestSchema, body.json);
    return isRefusal(asked) ? asked : playAutomaticSteps(theHost(), timeline.id, asked);
  });
}
