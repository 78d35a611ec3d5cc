import { z } from "zod";
import { SPECTATOR } from "@/lib/battle/battle";
import { CORRECTIONS } from "@/lib/campaign/commands";
import { previewCorrection } from "@/lib/campaign/history/preview";
import { shareableTemplate } from "@/lib/campaign/secrets";
import { LIMITS } from "@/lib/util/limits";
import { isRefusal, refuse } from "@/lib/util/refusal";
import { parse } from "@/lib/util/schemas";
import { newId, secureChance } from "../access/random";
import { rosterCsv } from "../files/campaign-csv";
import type { ChronicleFormat } from "../files/chronicle-file";
import { photoSeenBy, storePhoto } from "../files/photos";
import { inspected, withTypeNames } from "../files/roster-import/read-roster";
import { parseChoices } from "../files/roster-import/schemas";
import { campaignOf, historyIn } from "../games/deciders";
import { whyNotGm } from "../games/manage";
import { submit } from "../games/pipeline";
import { LOOK_ONLY } from "../games/undo";
import { theHost } from "../host";
import { runJob, runJobWithin } from "../jobs/job-pool";
import { gameRoute, type Route } from "./api";
import { download, downloadOf, readBytes, readJson, respond, whyCrossSite } from "./messages";
import { withUpload } from "./uploads";

export const rosterRoute = gameRoute("campaigns", (access) => {
  const campaign = campaignOf(access);
  return download(`${campaign.name} roster.csv`, rosterCsv(campaign));
});

export const rosterImportRoute = gameRoute("campaigns", async (access, request) => {
  const query = request.nextUrl.searchParams;
  const choices = whyNotGm(access) ?? parseChoices(query.get("choices"));
  if (isRefusal(choices)) return choices;
  const bytes = await readBytes(request, LIMITS.rosterFileBytes);
  const reading = isRefusal(bytes) ? bytes : await runJob("readRoster", campaignOf(access), bytes, choices);
  if (isRefusal(reading)) return reading;
  if (query.has("inspect")) return inspected(reading);
  const { layout, units, warnings } = reading;
  if (isRefusal(units)) return withTypeNames(campaignOf(access), layout, units);
  if (query.has("preview")) return { units, warnings };
  const added = submit(theHost(), access, { commandId: newId(), type: "addUnits", units });
  return isRefusal(added) ? added : { ...added, units, warnings };
});

export const ledgerRoute = gameRoute("campaigns", async (access) => {
  const text = await runJob("ledgerCsv", access.timeline.id, access.role);
  return isRefusal(text) ? text : download(`${campaignOf(access).name} ledger.csv`, text);
});

export function chronicleRoute(format: ChronicleFormat): Route<{ id: string }> {
  return gameRoute("campaigns", async ({ timeline }, request) => {
    const battleId = request.nextUrl.searchParams.get("battleId");
    return downloadOf(await runJobWithin(LIMITS.downloadSeconds, "chronicle", timeline.id, format, battleId));
  });
}

export const correctionSchema = z.discriminatedUnion("type", CORRECTIONS);

export const previewRoute = gameRoute("campaigns", async (access, request) => {
  const body = whyNotGm(access) ?? (await readJson(request));
  const command = isRefusal(body) ? body : parse(correctionSchema, body.json);
  if (isRefusal(command)) return command;
  const { timeline } = access;
  return {
    version: timeline.version,
    ...previewCorrection(historyIn(timeline), command, { chance: secureChance, newId }),
  };
});

export const photoUploadRoute = gameRoute("campaigns", (access, request) => {
  const keep = (bytes: Buffer): Promise<object> => storePhoto(theHost(), access, bytes);
  return access.role === SPECTATOR ? LOOK_ONLY : withUpload(request, LIMITS.photoBytes, keep);
});

export const photoRoute = gameRoute<{ id: string; photoId: string }>("campaigns", (access, _, { photoId }) => {
  const jpeg = photoSeenBy(theHost(), access, photoId);
  if (!jpeg) return refuse("The chronicle has no such photo.", "notFound");
  return new Response(new Uint8Array(jpeg), {
    headers: { "Content-Type": "image/jpeg", "Cache-Control": "private, max-age=3600" },
  });
});

export const templateRoute = gameRoute("campaigns", (access) => {
  const { campaign } = historyIn(access.timeline);
  return (
    whyNotGm(access) ??
    download(`${campaign.name} template.json`, `${JSON.stringify(shareableTemplate(campaign), null, 2)}\n`)
  );
});

export const templateCheckRoute: Route = async (request) => {
  const bytes = whyCrossSite(request) ?? (await readBytes(request, LIMITS.requestBytes));
  return respond(isRefusal(bytes) ? bytes : await runJob("readTemplateFile", bytes));
};
