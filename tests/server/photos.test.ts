import sharp from "sharp";
import { expect, test, vi } from "vitest";
import { chronicleText, readChronicle } from "@/lib/server/files/chronicle-file";
import { photoSeenBy } from "@/lib/server/files/photos";
import { exportGame } from "@/lib/server/formats/game-file";
import { LIMITS } from "@/lib/util/limits";
import { accepted, club, host, timelineOf } from "../support/club";
import { picture, upload } from "../support/games";
import { importNow } from "../support/imports";
import { seatPlayer } from "../support/players";

test("a phone's photo is stored upright and small, without the place where it was taken", async () => {
  const { id } = club();
  const taken = picture(4000, 3000)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: "N" } });
  const { photoId } = accepted(await upload(id, await taken.jpeg().toBuffer()));
  const { format, width, height, exif } = await sharp(host.photos.jpeg(id, photoId)).metadata();
  expect({ format, width, height, exif }).toEqual({ format: "jpeg", width: 1200, height: 1600, exif: undefined });
});

test.each(["png", "webp"] as const)("a %s is taken, and kept once however often it is sent", async (format) => {
  const { id } = club();
  const file = await picture()[format]().toBuffer();
  expect(accepted(await upload(id, file))).toEqual(await upload(id, file));
  expect(host.photos.ofGame(id)).toHaveLength(1);
});

test.each([
  ["nothing", async () => Buffer.alloc(0)],
  ["a page", async () => Buffer.from("<html></html>")],
  ["a drawing", async () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')],
  ["half a photo", async () => (await picture(2000, 2000).jpeg().toBuffer()).subarray(0, 9000)],
])("%s is refused, and nothing is kept", async (_, make) => {
  const { id } = club();
  expect(await upload(id, await make())).toMatchObject({
    detail: expect.stringContaining("JPEG, PNG or WebP"),
  });
  expect(host.photos.ofGame(id)).toEqual([]);
});

test("a full album takes no more, and still fits in a file that can be imported", async () => {
  const { id } = club();
  host.photos.add({ gameId: id, id: "vast", jpeg: Buffer.alloc(LIMITS.albumBytes) });
  expect(await upload(id, await picture().png().toBuffer())).toMatchObject({ refused: "tooLarge" });
  expect((LIMITS.albumBytes * 4) / 3).toBeLessThan(LIMITS.gameFileBytes * 0.7);
});

test("photos travel in an exported campaign, and inside its published chronicle", async () => {
  const c = club();
  const { photoId } = accepted(await upload(c.id, await picture().png().toBuffer()));
  c.send({ type: "addNote", photoId, text: "The beach" });
  const copy = accepted(importNow(host, JSON.parse(JSON.stringify(exportGame(host, c.timeline())))));
  const address = `data:image/jpeg;base64,${host.photos.jpeg(c.id, photoId)?.toString("base64")}`;
  for (const format of ["md", "html"] as const) {
    expect(chronicleText(accepted(readChronicle(host, timelineOf(copy.id))), format)).toContain(address);
  }
});

test("a player's photo is for them and the GM alone, until their note shows it and once that is removed", async () => {
  const c = club();
  const [ana, ben] = ["Ana", "Ben"].map((name) => seatPlayer(c, name));
  const { photoId } = accepted(await upload(c.id, await picture().png().toBuffer(), ana.access()));
  const others = ["gm", "rome", "spectator"].map((role) => ({ role, timeline: c.timeline() }));
  const seen = () => [ana.access(), ben.access(), ...others].map((one) => !!photoSeenBy(host, one, photoId));
  expect(seen()).toEqual([true, false, true, false, false]);
  ana.attempt({ type: "addNote", photoId });
  expect(seen()).toEqual([true, true, true, true, true]);
  c.send({ type: "removeNote", noteId: c.state().chronicleNotes[0].id });
  expect(seen()).toEqual([true, false, true, false, false]);
});

test("in a full album, only a photo that no note ever showed gives way, and only after a day", async () => {
  const c = club();
  const quarter = Buffer.alloc(LIMITS.albumBytes / 4);
  for (const id of ["removed", "shown", "undone", "unused"])
    host.photos.add({ gameId: c.id, id, jpeg: quarter, sentBy: "rome", sentAt: Date.now() });
  for (const photoId of ["removed", "shown"]) c.send({ type: "addNote", photoId });
  c.send({ type: "removeNote", noteId: c.state().chronicleNotes[0].id });
  c.send({ type: "addNote", photoId: "undone" });
  c.send({ type: "undo" });
  const file = await picture().png().toBuffer();
  expect(await upload(c.id, file)).toMatchObject({ refused: "tooLarge" });
  vi.spyOn(Date, "now").mockReturnValue(Date.now() + 25 * 60 * 60 * 1000);
  const { photoId } = accepted(await upload(c.id, file));
  expect(host.photos.ofGame(c.id).map(({ id }) => id)).toEqual([photoId, "removed", "shown", "undone"]);
});
