import { zipSync } from "fflate";
import { SPECTATOR } from "@/lib/battle/battle";
import type { Campaign } from "@/lib/campaign/campaign";
import { chronicleEntries, type ChronicleEntry } from "@/lib/campaign/chronicle/chronicle";
import {
  battleDocument,
  type Block,
  campaignDocument,
  photosIn,
  type PhotoSource,
  storyBlocks,
} from "@/lib/campaign/chronicle/document";
import { asHtml, asMarkdown } from "@/lib/campaign/chronicle/export-formats";
import { realDayAt } from "@/lib/campaign/evenings/real-dates";
import { type Reader, readerName, takeHomePage } from "@/lib/campaign/evenings/take-home";
import { fightTitle } from "@/lib/campaign/fights/fights";
import type { CampaignEvent } from "@/lib/campaign/schemas";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { campaignOf, historyIn } from "../games/deciders";
import type { Host, Timeline } from "../host";
import { phoneSized } from "./photos";
import { embeddedFonts } from "./pictures/lettering";
import { mapPng } from "./pictures/map-picture";

// The files that tell a campaign's story.

export type ChronicleFormat = "md" | "html" | "zip";

export interface MadeFile {
  name: string;
  content: string | Uint8Array;
}

/** It is made to be passed on, so it holds only what a spectator may see, whoever asks for it. */
function publicStory(timeline: Timeline, battleId: string | null): { campaign: Campaign; entries: ChronicleEntry[] } {
  const campaign = campaignOf({ timeline, role: SPECTATOR });
  const events = timeline.activeRows.flatMap((entry) => entry.events as CampaignEvent[]);
  return {
    campaign,
    entries: chronicleEntries(historyIn(timeline), campaign, events, ({ id }) => id === (battleId ?? id)),
  };
}

function documentOf(timeline: Timeline, battleId: string | null): { title: string; blocks: Block[] } | Refusal {
  const { campaign, entries } = publicStory(timeline, battleId);
  if (battleId === null) return { title: campaign.name, blocks: campaignDocument(campaign, entries) };
  const [entry] = entries;
  if (!entry) return refuse("This campaign has no such battle.", "notFound");
  return { title: `${campaign.name}, ${fightTitle(entry.fight)}`, blocks: battleDocument(campaign, entry) };
}

type Photos = (readonly [id: string, jpeg: Buffer])[];

function storedPhotos(host: Host, { id: gameId }: Timeline, photoIds: readonly string[]): Photos {
  return photoIds.flatMap((id) => {
    const jpeg = host.photos.jpeg(gameId, id);
    return jpeg ? [[id, jpeg] as const] : [];
  });
}

function embedded(photos: Photos): PhotoSource {
  const jpegs = new Map(photos);
  return (id) => (jpegs.has(id) ? `data:image/jpeg;base64,${jpegs.get(id)?.toString("base64")}` : undefined);
}

const MAP_FILE = "map.png";

/** The pictures are compressed already, so they are stored as they are. */
async function blogZip(blocks: readonly Block[], photos: Photos): Promise<Uint8Array> {
  const names = new Map(photos.map(([id], place) => [id, `photo-${place + 1}.jpg`]));
  const map = blocks.find((block) => block.kind === "map");
  return zipSync(
    {
      "chronicle.md": [Buffer.from(asMarkdown(blocks, (id) => names.get(id), MAP_FILE)), { level: 6 }],
      ...(map && { [MAP_FILE]: await mapPng(map.campaign) }),
      ...Object.fromEntries(photos.map(([id, jpeg]) => [names.get(id), jpeg])),
    },
    { level: 0 },
  );
}

/** All that a file needs from the database. */
interface Story {
  title: string;
  blocks: Block[];
  photos: Photos;
}

export function readChronicle(host: Host, timeline: Timeline, battleId: string | null = null): Story | Refusal {
  const document = documentOf(timeline, battleId);
  return isRefusal(document)
    ? document
    : { ...document, photos: storedPhotos(host, timeline, photosIn(document.blocks)) };
}

export function chronicleText({ title, blocks, photos }: Story, format: "md" | "html"): string {
  return format === "md" ? asMarkdown(blocks, embedded(photos)) : asHtml(title, blocks, embedded(photos));
}

export async function chronicleFile(story: Story, format: ChronicleFormat): Promise<MadeFile> {
  const content = format === "zip" ? await blogZip(story.blocks, story.photos) : chronicleText(story, format);
  return { name: `${story.title}.${format}`, content };
}

/** The latest so many, which keeps the page light enough to send in a chat. */
const PHOTOS_TAKEN_HOME = 12;

type TakeHome = Omit<Story, "title"> & { campaign: Campaign; reader: Reader };

export function readTakeHome(host: Host, timeline: Timeline, reader: Reader): TakeHome {
  const told = publicStory(timeline, null);
  const blocks = storyBlocks(told.campaign, told.entries);
  const photos = storedPhotos(host, timeline, photosIn(blocks).slice(-PHOTOS_TAKEN_HOME));
  return { campaign: campaignOf({ timeline, role: reader.role }), reader, blocks, photos };
}

export async function takeHomeFile(
  { campaign, reader, blocks, photos }: TakeHome,
  now = Date.now(),
): Promise<MadeFile> {
  const small = await Promise.all(photos.map(async ([id, jpeg]) => ({ id, jpeg: await phoneSized(jpeg) })));
  const photo = embedded(small.flatMap(({ id, jpeg }) => (jpeg ? [[id, jpeg] as const] : [])));
  return {
    name: `${readerName(reader)}, ${realDayAt(campaign, now)}, ${campaign.name}.html`,
    content: takeHomePage({ campaign, reader, story: blocks, photo, fontFaces: embeddedFonts(), now }),
  };
}
