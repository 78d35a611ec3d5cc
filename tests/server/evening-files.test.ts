import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createCanvas } from "@napi-rs/canvas";
import { strFromU8, unzipSync } from "fflate";
import ICAL from "ical.js";
import sharp from "sharp";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { dispatchOf, dispatchText } from "@/lib/campaign/evenings/dispatch";
import { calendarFile } from "@/lib/server/files/calendar-file";
import { chronicleFile, readChronicle, readTakeHome, takeHomeFile } from "@/lib/server/files/chronicle-file";
import { dispatchPng } from "@/lib/server/files/pictures/dispatch-picture";
import { write } from "@/lib/server/files/pictures/lettering";
import { mapPng } from "@/lib/server/files/pictures/map-picture";
import { createSample } from "@/lib/server/games/create";
import { historyIn } from "@/lib/server/games/deciders";
import { accepted, type club, ELEPHANTS, host, TANK, timelineOf } from "../support/club";
import { picture, upload } from "../support/games";
import { intervalClub, landed } from "../support/interval";
import { seatPlayer } from "../support/players";

type Club = ReturnType<typeof club>;

const NOW = Date.parse("2027-01-01T12:00:00Z");
const MARKUP = `<img src=x onerror="a()"></title>&amp;`;

const takenHome = async (id: string, reader: { role: string }) =>
  String((await takeHomeFile(readTakeHome(host, timelineOf(id), reader), NOW)).content);
const dispatch = (c: Club) => dispatchOf(historyIn(c.timeline()), NOW);
const calendar = (c: Club) => accepted(calendarFile(c.timeline(), c.state()));
const setEvening = (c: Club, startsAt: string, place?: string) =>
  c.send({ type: "setNextEvening", evening: { startsAt, place } });
const blog = async (c: Club, battleId?: string) =>
  unzipSync((await chronicleFile(accepted(readChronicle(host, c.timeline(), battleId)), "zip")).content as Uint8Array);

afterEach(() => vi.restoreAllMocks());

describe("secrets", () => {
  /** Every file that a seat can save. Two games that differ only in what is kept from it must give the same. */
  async function filesOf(c: Club, role: string) {
    const zip = await blog(c);
    return {
      page: await takenHome(c.id, { role }),
      picture: (await dispatchPng(dispatch(c))).toString("base64"),
      text: dispatchText(dispatch(c)),
      blog: [Object.keys(zip), strFromU8(zip["chronicle.md"])],
    };
  }

  const SECRETS: [string, string[], (c: Club, way: number) => unknown][] = [
    ["Rome's order", ["republic", "spectator"], (c, way) => c.give("rome", c.orders().rome.choices[way])],
    ["the Republic's order", ["rome", "spectator"], (c, way) => c.give("republic", c.orders().republic.choices[way])],
    [
      "a hidden unit and its type",
      ["republic", "spectator"],
      (c, way) => {
        if (way === 0) return;
        c.send({ type: "addUnitType", profile: ELEPHANTS });
        c.send({ type: "addUnit", side: "rome", unitType: c.state().types.at(-1)?.id, hidden: true });
      },
    ],
    [
      "the GM's private notes and photos",
      ["republic", "rome", "spectator", "gm"],
      async (c, way) => {
        const { photoId } = accepted(
          await upload(
            c.id,
            await picture(40 + way)
              .png()
              .toBuffer(),
          ),
        );
        c.send({ type: "saveNotes", notes: `Plan ${way}` });
        c.send({ type: "addNote", text: `Plan ${way}`, photoId, private: true });
      },
    ],
  ];

  test.each(SECRETS)("%s makes no difference to the files of %j", async (_, keptFrom, make) => {
    const games = [landed(), landed()];
    for (const [way, c] of games.entries()) await make(c, way);
    for (const role of ["republic", "rome", "spectator", "gm"]) {
      const [one, other] = await Promise.all(games.map((c) => filesOf(c, role)));
      expect({ ...one, page: one.page === other.page }, role).toEqual({ ...other, page: keptFrom.includes(role) });
    }
  });
});

describe("the page to take home", () => {
  test("has a player's own units first, as the roster has them, and what waits for them", async () => {
    const c = landed();
    c.hurt(TANK, 2);
    const page = await takenHome(c.id, seatPlayer(c, "Ana", "republic", TANK).access());
    const text = page
      .replace(/<style>.*<\/style>/s, "")
      .replace(/<[^>]+>/g, " ")
      .replace(/\s+/g, " ");
    expect(text).toMatch(/Ana As it stood on 1 January 2027\. Next: battle 2 of/);
    expect(text).toMatch(
      /What waits The Republic has the initiative.* If it picks \w+: .* Give your orders Rest and repair .* Answer the offers .* Pick the next town .*Ildum/,
    );
    expect(text).toMatch(
      new RegExp(`Your units ${TANK} 3 of 5 left [^.]*, led by Ana\\. Move \\d+″ .*? The rest of the side`),
    );
  });

  test("of the sample is under 500 kB, runs no script and fetches nothing", async () => {
    const page = await takenHome(createSample(host).id, { role: "republic" });
    expect(Buffer.byteLength(page)).toBeLessThan(500_000);
    expect(page).not.toMatch(/<script|<link|(src|href)="(?!#|data:)|url\((?!data:)/);
  });

  test("has the latest 12 photos, made small", async () => {
    const c = landed();
    for (let place = 0; place < 13; place++) {
      const { photoId } = accepted(
        await upload(
          c.id,
          await picture(1000, 100 + 10 * place)
            .png()
            .toBuffer(),
        ),
      );
      c.send({ type: "addNote", photoId, text: `Photo ${place}` });
    }
    const page = await takenHome(c.id, { role: "rome" });
    const photos = [...page.matchAll(/jpeg;base64,([^"]+)/g)].map(([, jpeg]) => Buffer.from(jpeg, "base64"));
    expect(photos).toHaveLength(12);
    expect(await sharp(photos[0]).metadata()).toMatchObject({ width: 720, height: 79 });
    expect(page).toMatch(/Photo 0<\/p><p class="aside">1 photo left out/);
  });

  test("keeps markup as text, wherever it was typed", async () => {
    const c = intervalClub();
    c.send({ type: "addStock", name: "<img src=x>", amount: 5 });
    c.win("Saguntum");
    const player = seatPlayer(c, MARKUP, "republic", TANK);
    const battleId = c.state().results[0].id;
    setEvening(c, "2999-01-14T19:30:00Z", MARKUP);
    c.send({ type: "renameUnit", unitId: c.idOf(TANK), name: MARKUP });
    c.send({ type: "renameCampaign", name: MARKUP });
    c.send({ type: "editReport", battleId, text: MARKUP });
    accepted(player.attempt({ type: "addNote", battleId, text: MARKUP }));
    const page = await takenHome(c.id, player.access());
    expect(page.match(/&#x3C;img/g)?.length).toBeGreaterThanOrEqual(11);
    expect([page.includes("<img"), page.match(/<\/title>/g)?.length]).toEqual([false, 1]);
    expect(strFromU8((await blog(c))["chronicle.md"])).not.toMatch(/(?<!\\)</);
  });
});

test("the zip for a blog has the map and each public photo as a file, which the Markdown names", async () => {
  const c = landed();
  const battleId = c.state().results[0].id;
  const { photoId } = accepted(await upload(c.id, await picture().png().toBuffer()));
  accepted(seatPlayer(c, "Ana").attempt({ type: "addNote", battleId, photoId, text: "The beach" }));
  for (const files of [await blog(c), await blog(c, battleId)]) {
    expect(Object.keys(files)).toEqual(["chronicle.md", "map.png", "photo-1.jpg"]);
    expect(Buffer.from(files["photo-1.jpg"])).toEqual(host.photos.jpeg(c.id, photoId));
    expect(await sharp(files["map.png"]).metadata()).toMatchObject({ format: "png", width: 1040 });
    expect(strFromU8(files["chronicle.md"])).toMatch(
      /\*Ana, for the Republic\*.*The beach\n\n!\[[^\]]+\]\[photo-1\].*\(map\.png\).*\[photo-1\]: photo-1\.jpg\n$/s,
    );
  }
});

test("pictures come out whole though garbage is collected while they are encoded", async () => {
  const c = landed();
  const draw = () => [dispatchPng(dispatch(c)), mapPng(c.state())];
  const expected = await Promise.all(draw());
  setFlagsFromString("--expose-gc");
  const collecting = setInterval(runInNewContext("gc"), 50);
  onTestFinished(() => clearInterval(collecting));
  // More than there are threads, so that some are still waiting when their canvas is collected.
  const pictures = await Promise.all(Array.from({ length: 12 }, draw).flat());
  expect(pictures.filter((png, place) => !png.equals(expected[place % 2]))).toHaveLength(0);
});

test("the calendar file gives back what was typed, and keeps its id only while it is the same evening", () => {
  const c = landed();
  const eventOf = () => new ICAL.Event(new ICAL.Component(ICAL.parse(calendar(c))).getFirstSubcomponent("vevent"));
  const name = `Club; of, \\n END:VEVENT ${"西班牙🔥".repeat(15)}`;
  vi.spyOn(Date, "now").mockReturnValue(NOW);
  expect(calendarFile(c.timeline(), c.state())).toMatchObject({ refused: "notFound" });
  c.send({ type: "renameCampaign", name });
  setEvening(c, "2027-01-14T19:30:00+01:00", MARKUP);
  const first = eventOf();
  expect([first.summary, first.location, first.startDate.toString()]).toEqual([name, MARKUP, "2027-01-14T18:30:00Z"]);
  setEvening(c, "2027-01-15T19:30:00+01:00");
  expect([eventOf().uid, eventOf().sequence > first.sequence]).toEqual([first.uid, true]);
  vi.spyOn(Date, "now").mockReturnValue(Date.parse("2027-01-15T22:00:00Z"));
  setEvening(c, "2027-01-28T19:30:00+01:00");
  expect(eventOf().uid).not.toBe(first.uid);
});

describe("lettering", () => {
  const BOX = { left: 100, room: 400, baseline: 100, size: 40 };

  function inked(words: string) {
    const canvas = createCanvas(700, 200).getContext("2d");
    write(canvas, words, BOX.left, BOX.baseline, {
      face: "display",
      colour: "black",
      size: BOX.size,
      least: 30,
      room: BOX.room,
    });
    const { data } = canvas.getImageData(0, 0, 700, 200);
    return Array.from({ length: 700 * 200 }, (_, pixel) => pixel).filter((pixel) => data[pixel * 4 + 3] > 0);
  }

  test.each([
    "W",
    "Łứ ",
    "Ωм",
    "西",
    "한",
    "الجمهورية ",
    "שלום ",
    "गणराज्य",
    "ไทย",
    "🔥",
    "﷽",
    `a${"\u0308".repeat(40)}`,
    "a\u202eb",
  ])("120 characters of %s stay in their room", (piece) => {
    const pixels = inked([...piece.repeat(120)].slice(0, 120).join(""));
    const isOutside = (pixel: number) =>
      Math.abs((pixel % 700) - BOX.left - BOX.room / 2) > BOX.room / 2 + 4 ||
      Math.abs(pixel / 700 - BOX.baseline) > BOX.size * 1.5;
    expect([pixels.length > 0, pixels.filter(isOutside).length]).toEqual([true, 0]);
  });

  test.each(["ŁŻ", "ΩΣ", "ЖЯ", "西班", "かな", "한국", "عم", "שם", "कग", "กข", "🔥🎲"])(
    "%s are letters, and not two boxes alike",
    (pair) => {
      const [one, other] = [...pair].map(inked);
      expect(one).not.toEqual(other);
    },
  );
});
