import { z } from "zod";
import { SPECTATOR } from "@/lib/battle/game";
import { isRefusal, type Refusal, refuse } from "@/lib/battle/refusal";
import { parse } from "@/lib/battle/schemas";
import { dispatchesOf } from "@/lib/campaign/chronicle/chronicle";
import { battleDocument, type Block, campaignDocument } from "@/lib/campaign/chronicle/document";
import { asHtml } from "@/lib/campaign/chronicle/html";
import { asMarkdown } from "@/lib/campaign/chronicle/markdown";
import { CORRECTIONS } from "@/lib/campaign/commands";
import type { CampaignEvent } from "@/lib/campaign/events";
import { fightTitle } from "@/lib/campaign/fights";
import { preview } from "@/lib/campaign/history/preview";
import { gameRoute, type Route } from "./api";
import { type Host, theHost } from "./host";
import { download, readJson } from "./http";
import { whyNotGm } from "./keeping";
import { campaignOf, historyIn } from "./kinds";
import { newId, secureChance } from "./secrets";
import type { Timeline } from "./timeline";

export type ChronicleFormat = "md" | "html";

function documentOf(timeline: Timeline, battleId: string | null): { title: string; blocks: Block[] } | Refusal {
  // It is made to be published, so it holds only what a spectator may see, whoever asks for it.
  const campaign = campaignOf({ timeline, role: SPECTATOR });
  const events = timeline.standing.flatMap((entry) => entry.events as CampaignEvent[]);
  const dispatches = dispatchesOf(historyIn(timeline), campaign, events, ({ id }) => id === (battleId ?? id));
  if (battleId === null) return { title: campaign.name, blocks: campaignDocument(campaign, dispatches) };
  const [dispatch] = dispatches;
  if (!dispatch) return refuse("This campaign has no such battle.", "notFound");
  return { title: `${campaign.name}, ${fightTitle(dispatch.fight)}`, blocks: battleDocument(campaign, dispatch) };
}

export function chronicleFile(
  host: Host,
  timeline: Timeline,
  format: ChronicleFormat,
  battleId: string | null = null,
): { name: string; text: string } | Refusal {
  const document = documentOf(timeline, battleId);
  if (isRefusal(document)) return document;
  const { title, blocks } = document;
  const photo = (photoId: string): string | undefined => {
    const jpeg = host.photos.jpeg(timeline.id, photoId);
    return jpeg && `data:image/jpeg;base64,${jpeg.toString("base64")}`;
  };
  return {
    name: `${title}.${format}`,
    text: format === "md" ? asMarkdown(blocks, photo) : asHtml(title, blocks, photo),
  };
}

export function chronicleRoute(format: ChronicleFormat): Route<{ id: string }> {
  return gameRoute("campaigns", ({ timeline }, request) => {
    const file = chronicleFile(theHost(), timeline, format, request.nextUrl.searchParams.get("battleId"));
    return isRefusal(file) ? file : download(file.name, file.text);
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
