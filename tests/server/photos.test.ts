import sharp from "sharp";
import { expect, test } from "vitest";
import { chronicleFile } from "@/lib/server/files/chronicle-file";
import { storePhoto } from "@/lib/server/files/photos";
import { exportGame } from "@/lib/server/formats/game-file";
import { LIMITS } from "@/lib/util/limits";
import { accepted, club, host, timelineOf } from "../support/club";
import { picture } from "../support/games";
import { importNow } from "../support/imports";

test("a phone's photo is stored upright and small, without the place where it was taken", async () => {
  const { id } = club();
  const taken = picture(4000, 3000)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: "N" } });
  const { photoId } = accepted(await storePhoto(host, id, await taken.jpeg().toBuffer()));
  const { format, width, height, exif } = await sharp(host.photos.jpeg(id, photoId)).metadata();
  expect({ format, width, height, exif }).toEqual({ format: "jpeg", width: 1200, height: 1600, exif: undefined });
});

test.each(["png", "webp"] as const)("a %s is taken, and kept once however often it is sent", async (format) => {
  const { id } = club();
  const file = await picture()[format]().toBuffer();
  expect(accepted(await storePhoto(host, id, file))).toEqual(await storePhoto(host, id, file));
  expect(host.photos.ofGame(id)).toHaveLength(1);
});

test.each([
  ["nothing", async () => Buffer.alloc(0)],
  ["a page", async () => Buffer.from("<html></html>")],
  ["a drawing", async () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')],
  ["half a photo", async () => (await picture(2000, 2000).jpeg().toBuffer()).subarray(0, 9000)],
])("%s is refused, and nothing is kept", async (_, make) => {
  const { id } = club();
  expect(await storePhoto(host, id, await make())).toMatchObject({
    detail: expect.stringContaining("JPEG, PNG or WebP"),
  });
  expect(host.photos.ofGame(id)).toEqual([]);
});

test("a full album takes no more, and still fits in a file that can be imported", async () => {
  const { id } = club();
  host.photos.add({ gameId: id, id: "vast", jpeg: Buffer.alloc(LIMITS.albumBytes) });
  expect(await storePhoto(host, id, await picture().png().toBuffer())).toMatchObject({ refused: "tooLarge" });
  expect((LIMITS.albumBytes * 4) / 3).toBeLessThan(LIMITS.gameFileBytes * 0.7);
});

test("photos travel in an exported campaign, and inside its published chronicle", async () => {
  const c = club();
  const { photoId } = accepted(await storePhoto(host, c.id, await picture().png().toBuffer()));
  c.send({ type: "addNote", photoId, text: "The beach" });
  const copy = accepted(importNow(host, JSON.parse(JSON.stringify(exportGame(host, c.timeline())))));
  const address = `data:image/jpeg;base64,${host.photos.jpeg(c.id, photoId)?.toString("base64")}`;
  for (const format of ["md", "html"] as const) {
    expect(accepted(chronicleFile(host, timelineOf(copy.id), format)).text).toContain(address);
  }
});
