import { createHash } from "node:crypto";
import sharp from "sharp";
import { LIMITS } from "@/lib/util/limits";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import type { Host } from "../host";

const LONGEST_SIDE = 1600;

// Only these decoders ever see an upload.
sharp.block({ operation: ["VipsForeignLoad"] });
sharp.unblock({ operation: ["VipsForeignLoadJpegBuffer", "VipsForeignLoadPngBuffer", "VipsForeignLoadWebpBuffer"] });
sharp.cache(false);

/** Upright and small. It also loses its metadata, and so where it was taken. */
async function developed(upload: Buffer): Promise<Buffer | Refusal> {
  try {
    return await sharp(upload, { autoOrient: true, failOn: "truncated", limitInputPixels: LIMITS.photoPixels })
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: "inside", withoutEnlargement: true })
      .flatten({ background: "white" })
      .jpeg({ quality: 78 })
      .toBuffer();
  } catch {
    return refuse(
      `That is not a whole JPEG, PNG or WebP photo of at most ${LIMITS.photoPixels / 1e6} megapixels. Save it as a JPEG, and try again.`,
      "malformed",
    );
  }
}

/** Nobody but the GM can fetch it until a public note shows it. */
export async function storePhoto(host: Host, gameId: string, upload: Buffer): Promise<{ photoId: string } | Refusal> {
  const jpeg = await developed(upload);
  if (isRefusal(jpeg)) return jpeg;
  const id = createHash("sha256").update(jpeg).digest("hex").slice(0, 24);
  if (!host.photos.jpeg(gameId, id) && host.photos.bytesHeld(gameId) + jpeg.length > LIMITS.albumBytes) {
    return refuse(
      `A campaign keeps ${LIMITS.albumBytes / 1024 ** 2} MB of photos at most, and this one is full.`,
      "tooLarge",
    );
  }
  host.photos.add({ gameId, id, jpeg });
  return { photoId: id };
}
