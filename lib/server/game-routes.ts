import { LIMITS } from "@/lib/battle/limits";
import { isRefusal } from "@/lib/battle/refusal";
import { admitEvenIfDeleted } from "./access";
import { gameRoute, type Route, storing, whyNoCreation } from "./api";
import { exportGame, importGame } from "./game-file";
import { theHost } from "./host";
import { credentialsOf, download, readJson, respond } from "./http";
import { replaceLink, setDeleted, whyNotGm } from "./keeping";
import type { Collection } from "./kinds";
import { STREAM_HEADERS, streamOf } from "./live";

export function eventsRoute(collection: Collection): Route<{ id: string }> {
  return gameRoute(collection, ({ timeline }, request) => {
    const stream = streamOf(theHost(), timeline, credentialsOf(request));
    return new Response(stream, { headers: STREAM_HEADERS });
  });
}

export function exportRoute(collection: Collection): Route<{ id: string }> {
  return gameRoute(collection, (visit) => {
    const { timeline } = visit;
    const { name } = timeline.kind.headline(timeline.state);
    return whyNotGm(visit) ?? download(`${name}.json`, JSON.stringify(exportGame(theHost(), timeline)));
  });
}

export function importRoute(collection?: Collection): Route {
  return storing(async (request) => {
    const unreadable = "This file is not one that Time Conquistadors exported, or it has been cut short.";
    const most = { bytes: LIMITS.gameFileBytes, values: LIMITS.gameFileValues };
    const body = whyNoCreation(request) ?? (await readJson(request, most, unreadable));
    return respond(isRefusal(body) ? body : importGame(theHost(), body.json, collection), 201);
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
