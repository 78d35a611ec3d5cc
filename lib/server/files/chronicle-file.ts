import { SPECTATOR } from "@/lib/battle/battle";
import { chronicleEntries } from "@/lib/campaign/chronicle/chronicle";
import { battleDocument, type Block, campaignDocument } from "@/lib/campaign/chronicle/document";
import { asHtml, asMarkdown } from "@/lib/campaign/chronicle/export-formats";
import { fightTitle } from "@/lib/campaign/fights/fights";
import type { CampaignEvent } from "@/lib/campaign/schemas";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { campaignOf, historyIn } from "../games/deciders";
import type { Host, Timeline } from "../host";

export type ChronicleFormat = "md" | "html";

function documentOf(timeline: Timeline, battleId: string | null): { title: string; blocks: Block[] } | Refusal {
  // It is made to be published, so it holds only what a spectator may see, whoever asks for it.
  const campaign = campaignOf({ timeline, role: SPECTATOR });
  const events = timeline.activeRows.flatMap((entry) => entry.events as CampaignEvent[]);
  const dispatches = chronicleEntries(historyIn(timeline), campaign, events, ({ id }) => id === (battleId ?? id));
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
