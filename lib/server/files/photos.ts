import { createHash } from "node:crypto";
import sharp from "sharp";
import { GM } from "@/lib/battle/battle";
import type { CampaignEvent } from "@/lib/campaign/schemas";
import { LIMITS } from "@/lib/util/limits";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { seatNameOf } from "../access/seat-names";
import type { Access } from "../access/seats";
import { campaignOf } from "../games/deciders";
import { loadTimeline } from "../games/timeline";
import type { Host, Timeline } from "../host";
import { whyNoRoom } from "../storage-limit";

const LONGEST_SIDE = 1600;
const PHONE_SIDE = 720;

// Only these decoders ever see an upload.
sharp.block({ operation: ["VipsForeignLoad"] });
sharp.unblock({ operation: ["VipsForeignLoadJpegBuffer", "VipsForeignLoadPngBuffer", "VipsForeignLoadWebpBuffer"] });
sharp.cache(false);

/** Rotates, shrinks and re-encodes a photo. Its metadata, including its location, is dropped. */
async function resized(upload: Buffer): Promise<Buffer | Refusal> {
  try {
    return await sharp(upload, { autoOrient: true, failOn: "truncated", limitInputPixels: LIMITS.photoPixels })
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: "inside", withoutEnlargement: true })
      .flatten({ background: "white" })
      .jpeg({ quality: 78 })
      .toBuffer();
  } catch {
    return refuse(
      `That file cannot be read as a photo. Send a JPEG, PNG or WebP, of up to ${LIMITS.photoPixels / 1e6} megapixels.`,
      "malformed",
    );
  }
}

/** Null for one that cannot be read, which only an edited export can bring. */
export function phoneSized(jpeg: Buffer): Promise<Buffer | null> {
  return sharp(jpeg, { limitInputPixels: LIMITS.photoPixels })
    .resize(PHONE_SIDE, PHONE_SIDE, { fit: "inside", withoutEnlargement: true })
    .jpeg({ quality: 65 })
    .toBuffer()
    .catch(() => null);
}

/** Long enough for a note to be finished. */
const UNUSED_KEPT_MS = 24 * 60 * 60 * 1000;

/** Undone notes count too, since they can be redone. */
function photosEverShown({ activeRows, undone }: Timeline): string[] {
  return [...activeRows, ...undone.map(({ row }) => row)]
    .flatMap(({ events }) => events as CampaignEvent[])
    .flatMap((event) => (event.type === "noteWritten" ? event.note.photoIds : []));
}

function whyAlbumIsFull(host: Host, timeline: Timeline, bytes: number): Refusal | null {
  const fits = (): boolean => host.photos.bytesHeld(timeline.id) + bytes <= LIMITS.albumBytes;
  if (fits()) return null;
  host.photos.removeUnused(timeline.id, photosEverShown(timeline), Date.now() - UNUSED_KEPT_MS);
  if (fits()) return null;
  return refuse(
    `A campaign keeps ${LIMITS.albumBytes / 1024 ** 2} MB of photos at most, and this one is full.`,
    "tooLarge",
  );
}

/** Only the GM and its sender can fetch it, until a public note shows it. */
export async function storePhoto(host: Host, access: Access, upload: Buffer): Promise<{ photoId: string } | Refusal> {
  const jpeg = await resized(upload);
  if (isRefusal(jpeg)) return jpeg;
  const [gameId, id] = [access.timeline.id, createHash("sha256").update(jpeg).digest("hex").slice(0, 24)];
  const timeline = loadTimeline(host, gameId) ?? access.timeline;
  const isNew = !host.photos.jpeg(gameId, id);
  const refusal = isNew && (whyAlbumIsFull(host, timeline, jpeg.length) ?? whyNoRoom(host, jpeg.length));
  if (refusal) return refusal;
  host.photos.add({ gameId, id, jpeg, sentBy: seatNameOf(access), sentAt: Date.now() });
  return { photoId: id };
}

export function photoSeenBy(host: Host, access: Access, photoId: string): Buffer | undefined {
  const { role, timeline } = access;
  const isShown =
    role === GM ||
    campaignOf(access).chronicleNotes.some((note) => note.photoIds.includes(photoId)) ||
    host.photos.senderOf(timeline.id, photoId) === seatNameOf(access);
  return isShown ? host.photos.jpeg(timeline.id, photoId) : undefined;
}
