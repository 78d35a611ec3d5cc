import { createCanvas, type SKRSContext2D } from "@napi-rs/canvas";
import { uniq } from "es-toolkit";
import type { Dispatch } from "@/lib/campaign/evenings/dispatch";
import { fightsOf } from "@/lib/campaign/fights/fights";
import { attackArrows, COLOURS } from "@/lib/campaign/map/drawing";
import { MAP_SIZE } from "@/lib/campaign/map/projection";
import { townNamed } from "@/lib/campaign/map/towns";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import { capitalised, counted, formatNumber } from "@/lib/util/words";
import { type Lettering, wrap, write } from "./lettering";
import { paintMap } from "./map-picture";

// A chat shows it about 350 pixels wide, so the lettering is large and the words are few.

const SIDE = 1200;
const MARGIN = 40;
const INSIDE = SIDE - 2 * MARGIN;
/** Where each band starts. */
const TOP = { news: 112, body: 352, evening: 1052 };
const MAP_SCALE = (TOP.evening - TOP.body) / MAP_SIZE.height;
const MAP_WIDTH = Math.floor(MAP_SIZE.width * MAP_SCALE);

interface Column {
  x: number;
  width: number;
  top: number;
  bottom: number;
}

function fill(
  canvas: SKRSContext2D,
  colour: string,
  ...box: [x: number, y: number, width: number, height: number]
): void {
  canvas.fillStyle = colour;
  canvas.fillRect(...box);
}

function masthead(canvas: SKRSContext2D, { campaign, progress }: Dispatch): void {
  fill(canvas, COLOURS.ink, 0, 0, SIDE, TOP.news);
  const look = { face: "display", colour: COLOURS.attention, size: 42, align: "right", room: INSIDE / 2 } as const;
  const taken = write(canvas, progress.toUpperCase(), SIDE - MARGIN, 68, look);
  const room = INSIDE - taken - MARGIN;
  write(canvas, campaign.name.toUpperCase(), MARGIN, 68, {
    face: "display",
    colour: COLOURS.card,
    size: 54,
    least: 38,
    room,
  });
  [COLOURS["flag-red"], COLOURS.attention, COLOURS.republic].forEach((colour, place) =>
    fill(canvas, colour, (place * SIDE) / 3, TOP.news - 14, SIDE / 3, 14),
  );
}

/** The rays of the home page's poster, spreading from the band's lower right corner. */
function rays(canvas: SKRSContext2D): void {
  canvas.save();
  canvas.beginPath();
  canvas.rect(0, TOP.news, SIDE, TOP.body - TOP.news);
  canvas.clip();
  canvas.fillStyle = "rgb(0 0 0 / 0.16)";
  for (let angle = Math.PI + 0.04; angle < 1.5 * Math.PI; angle += 0.2) {
    canvas.beginPath();
    canvas.moveTo(SIDE, TOP.body);
    canvas.arc(SIDE, TOP.body, 2 * SIDE, angle, angle + 0.1);
    canvas.fill();
  }
  canvas.restore();
}

function news(canvas: SKRSContext2D, { subject, headline, winner }: Dispatch): void {
  fill(
    canvas,
    winner === "draw" ? COLOURS.muted : COLOURS[winner ?? "republic"],
    0,
    TOP.news,
    SIDE,
    TOP.body - TOP.news,
  );
  rays(canvas);
  write(canvas, subject, MARGIN, TOP.news + 72, {
    face: "text",
    colour: COLOURS.glow,
    size: 52,
    least: 38,
    room: INSIDE,
  });
  const face = winner === "rome" && headline.startsWith("Rome") ? "roman" : "display";
  write(canvas, headline.toUpperCase(), MARGIN, TOP.body - 36, {
    face,
    colour: COLOURS.card,
    size: 136,
    least: 60,
    room: INSIDE,
  });
}

async function map(canvas: SKRSContext2D, { campaign }: Dispatch): Promise<void> {
  const arrows = attackArrows(campaign);
  const names = [
    fightsOf(campaign).at(-1)?.town,
    ...arrows.map(({ to }) => to),
    ...campaign.capitals,
    ...campaign.held,
    campaign.landingTown,
  ];
  const named = uniq(names.flatMap((name) => townNamed(campaign, name ?? null) ?? []));
  await paintMap(canvas, campaign, { x: 0, y: TOP.body, scale: MAP_SCALE, named, letters: 34, arrows });
  const towns = campaign.held.length > 0 ? counted(campaign.held.length, "town") : "No town";
  const look = { face: "display", colour: COLOURS.republic, size: 48, align: "right", room: MAP_WIDTH / 2 } as const;
  write(canvas, `${towns} held`.toUpperCase(), MAP_WIDTH - 24, TOP.evening - 110, look);
}

const HEADING_HEIGHT = 62;

function heading(canvas: SKRSContext2D, words: string, { x, width, top }: Column): void {
  write(canvas, words, x, top + 42, { face: "display", colour: COLOURS.ink, size: 44, room: width });
  fill(canvas, COLOURS.ink, x, top + 54, width, 4);
}

const ROW = { tallest: 80, shortest: 48 };

/** More stocks than fit one above the other go two abreast. */
function stores(canvas: SKRSContext2D, { stores }: Dispatch, column: Column): void {
  heading(canvas, "STORES", column);
  const room = column.bottom - column.top - HEADING_HEIGHT;
  const abreast = stores.length * ROW.shortest > room ? 2 : 1;
  const height = Math.min(ROW.tallest, room / Math.ceil(stores.length / abreast));
  const width = (column.width - (abreast - 1) * 24) / abreast;
  const [size, bar] = [Math.min(42, height * 0.6), height / 5];
  stores.forEach(({ name, held, share, isLow }, place) => {
    const x = column.x + (place % abreast) * (width + 24);
    const foot = column.top + HEADING_HEIGHT + (Math.floor(place / abreast) + 1) * height;
    const line = foot - bar - height / 9;
    const figure = {
      face: "display",
      colour: isLow ? COLOURS.rome : COLOURS.ink,
      size: size * 1.2,
      align: "right",
      room: width,
    } as const;
    const taken = write(
      canvas,
      `${isLow && abreast === 1 ? "LOW · " : ""}${formatNumber(held)}`,
      x + width,
      line,
      figure,
    );
    write(canvas, name, x, line, {
      face: abreast === 1 ? "text" : "display",
      colour: COLOURS.ink,
      size,
      least: 28,
      room: width - taken - 12,
    });
    fill(canvas, COLOURS.well, x, foot - bar, width, bar);
    fill(canvas, isLow ? COLOURS.attention : COLOURS.republic, x, foot - bar, width * share, bar);
  });
}

const LINE = 44;

interface Line {
  words: string;
  lettering: Lettering;
  height: number;
}

function waitLines(canvas: SKRSContext2D, { waits, otherwise }: Dispatch, room: number): Line[] {
  const lettering: Lettering = { face: "text", colour: COLOURS.ink, size: 38, least: 34, room };
  const lines = (words: string, most: number): Line[] =>
    wrap(canvas, capitalised(words), lettering, most).map((line) => ({ words: line, lettering, height: LINE }));
  if (waits.length === 0) return lines(otherwise, 4);
  const names = (side: Side): Lettering => ({ face: "display", colour: COLOURS[side], size: 44, least: 36, room });
  return waits.flatMap(({ side, who, what }) => [
    // There is room for a second line of names only while one side is waited for.
    ...wrap(canvas, capitalised(who), names(side), waits.length === 1 ? 2 : 1).map((words) => ({
      words,
      lettering: names(side),
      height: LINE + 8,
    })),
    ...lines(what, 2),
  ]);
}

function waits(canvas: SKRSContext2D, dispatch: Dispatch, lines: readonly Line[], column: Column): void {
  heading(canvas, dispatch.waits.length > 0 ? "WAITING FOR" : "WHAT NEXT", column);
  let y = column.top + HEADING_HEIGHT - 4;
  for (const { words, lettering, height } of lines) write(canvas, words, column.x, (y += height), lettering);
}

function evening(canvas: SKRSContext2D, { evening }: Dispatch): void {
  fill(canvas, COLOURS.attention, 0, TOP.evening, SIDE, SIDE - TOP.evening);
  const look = { colour: COLOURS.ink, room: INSIDE };
  write(canvas, `Next evening${evening?.place ? `, at ${evening.place}` : ""}`, MARGIN, TOP.evening + 48, {
    ...look,
    face: "text",
    size: 38,
  });
  write(canvas, (evening?.when ?? "No date yet").toUpperCase(), MARGIN, SIDE - 24, {
    ...look,
    face: "display",
    size: 80,
    least: 50,
  });
}

export async function dispatchPng(dispatch: Dispatch): Promise<Buffer> {
  const picture = createCanvas(SIDE, SIDE);
  const canvas = picture.getContext("2d");
  const hasMap = dispatch.campaign.rules.map;
  fill(canvas, COLOURS.paper, 0, 0, SIDE, SIDE);
  if (hasMap) await map(canvas, dispatch);
  const x = hasMap ? MAP_WIDTH + 32 : MARGIN;
  const column = { x, width: SIDE - MARGIN - x, top: TOP.body + 16, bottom: TOP.evening - 24 };
  const lines = waitLines(canvas, dispatch, column.width);
  const needed = lines.reduce((total, { height }) => total + height, HEADING_HEIGHT);
  const divide = Math.min(
    column.bottom - needed,
    column.top + HEADING_HEIGHT + dispatch.stores.length * ROW.tallest + 24,
  );
  stores(canvas, dispatch, { ...column, bottom: divide - 16 });
  waits(canvas, dispatch, lines, { ...column, top: divide });
  masthead(canvas, dispatch);
  news(canvas, dispatch);
  evening(canvas, dispatch);
  return picture.encode("png");
}
