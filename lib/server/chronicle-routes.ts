import { z } from "zod";
import { CORRECTIONS } from "@/lib/campaign/commands";
import { preview } from "@/lib/campaign/history/preview";
import { LIMITS } from "@/lib/util/limits";
import { isRefusal } from "@/lib/util/refusal";
import { parse } from "@/lib/util/schemas";
import { gameRoute, type Route } from "./api";
import type { ChronicleFormat } from "./chronicle-file";
import { download, readJson } from "./http";
import { runJobWithin } from "./job-pool";
import { whyNotGm } from "./keeping";
import { historyIn } from "./kinds";
import { newId, secureChance } from "./secrets";

export function chronicleRoute(format: ChronicleFormat): Route<{ id: string }> {
  return gameRoute("campaigns", async ({ timeline }, request) => {
    const battleId = request.nextUrl.searchParams.get("battleId");
    const file = await runJobWithin(LIMITS.downloadSeconds, "chronicle", timeline.id, format, battleId);
    return isRefusal(file) ? file : download(file.name, file.pieces);
  });
}

export const correctionSchema = z.discriminatedUnion("type", CORRECTIONS);

export const previewRoute = gameRoute("campaigns", async (visit, request) => {
  const body = whyNotGm(visit) ?? (await readJson(request));
  const command = isRefusal(body) ? body : parse(correctionSchema, body.json);
  if (isRefusal(command)) return command;
  const { timeline } = visit;
  return { version: timeline.version, ...preview(historyIn(timeline), command, { chance: secureChance, newId }) };
});
