import { LIMITS } from "@/lib/util/limits";
import { isRefusal } from "@/lib/util/refusal";
import { admitEvenIfDeleted } from "./access";
import { gameRoute, type Route, storing, whyNoCreation } from "./api";
import { whyNoImportFromHere } from "./create-gate";
import { storeGame } from "./game-import";
import { theHost } from "./host";
import { credentialsOf, download, respond } from "./http";
import { runJobWithin } from "./job-pool";
import { replaceLink, setDeleted, whyNotGm } from "./keeping";
import type { Collection } from "./kinds";
import { STREAM_HEADERS, streamOf } from "./live";
import { purge } from "./purge";
import { runSlices } from "./slices";
import { withUpload } from "./uploads";

export function eventsRoute(collection: Collection): Route<{ id: string }> {
  return gameRoute(collection, ({ timeline }, request) => {
    const stream = streamOf(theHost(), timeline, credentialsOf(request), request.signal);
    return new Response(stream, { headers: STREAM_HEADERS });
  });
}

export function exportRoute(collection: Collection): Route<{ id: string }> {
  return gameRoute(collection, async (visit) => {
    const file = whyNotGm(visit) ?? (await runJobWithin(LIMITS.downloadSeconds, "exportGame", visit.timeline.id));
    return isRefusal(file) ? file : download(file.name, file.pieces);
  });
}

export function importRoute(collection?: Collection): Route {
  async function importFile(bytes: Buffer): Promise<object> {
    const seconds = LIMITS.jobSeconds + LIMITS.importSecondsAMegabyte * Math.floor(bytes.length / 1024 ** 2);
    const game = await runJobWithin(seconds, "checkGameFile", bytes, collection);
    return isRefusal(game) ? game : runSlices(storeGame(theHost(), game));
  }
  return storing(async (request) => {
    const refusal = whyNoCreation(request) ?? whyNoImportFromHere(request.headers);
    return respond(refusal ?? (await withUpload(request, LIMITS.gameFileBytes, importFile)), 201);
  });
}

export function linkRoute(collection: Collection): Route<{ id: string; role: string }> {
  return gameRoute(collection, (visit, request, { role }) => {
    const { bearer, browser } = credentialsOf(request);
    return whyNotGm(visit) ?? replaceLink(theHost(), visit, role, bearer ? undefined : browser);
  });
}

export function deleteRoute(collection: Collection): Route<{ id: string }> {
  return gameRoute(collection, (visit) => whyNotGm(visit) ?? setDeleted(theHost(), visit, true));
}

export function undeleteRoute(collection: Collection): Route<{ id: string }> {
  return gameRoute(collection, (visit) => whyNotGm(visit) ?? setDeleted(theHost(), visit, false), admitEvenIfDeleted);
}

export function purgeRoute(collection: Collection): Route<{ id: string }> {
  return gameRoute(
    collection,
    (visit) => whyNotGm(visit) ?? runSlices(purge(theHost(), visit.timeline)),
    admitEvenIfDeleted,
  );
}
