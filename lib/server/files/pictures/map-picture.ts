import { createCanvas, loadImage, type SKRSContext2D } from "@napi-rs/canvas";
import { sortBy } from "es-toolkit";
import { toHtml } from "hast-util-to-html";
import { s } from "hastscript";
import type { Campaign } from "@/lib/campaign/campaign";
import { type AttackArrow, COLOURS, labelPosition, mapShapes } from "@/lib/campaign/map/drawing";
import { MAP_SIZE, pointOf } from "@/lib/campaign/map/projection";
import { holderOf } from "@/lib/campaign/map/towns";
import type { Town } from "@/lib/campaign/schemas";
import { fit, type Lettering, write } from "./lettering";

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

const MARKER_RADIUS = 11;
const GAP = 16;
const LONGEST_NAME = 10;

interface MapPainting {
  /** The top left corner, on the canvas. */
  x: number;
  y: number;
  scale: number;
  /** The towns to name, the most wanted first, and the size of their letters on the canvas. */
  named: readonly Town[];
  letters: number;
  arrows: readonly AttackArrow[];
}

/** A name goes on its usual side, or else the other. One with room on neither is left out. */
function nameTowns(canvas: SKRSContext2D, campaign: Campaign, { x, y, scale, named, letters }: MapPainting): void {
  const placeOf = (town: Town): [number, number] => [x + pointOf(town).x * scale, y + pointOf(town).y * scale];
  const reach = MARKER_RADIUS * scale * 0.6;
  const taken = campaign.towns.map(placeOf).map(([across, down]): Box => ({
    left: across - reach,
    right: across + reach,
    top: down - reach,
    bottom: down + reach,
  }));
  for (const town of named) {
    const colour = holderOf(campaign, town.name) === "republic" ? COLOURS.republic : COLOURS.ink;
    const lettering: Lettering = {
      face: "roman",
      size: letters,
      colour,
      room: letters * LONGEST_NAME,
      halo: COLOURS.land,
    };
    const [{ width }, [across, down]] = [fit(canvas, town.name, lettering), placeOf(town)];
    const sides = [across + GAP * scale, across - GAP * scale - width];
    const box = [0, 0.5, -0.5]
      .flatMap((drop) =>
        (labelPosition(town).textAnchor === "start" ? sides : sides.toReversed()).map((left): Box => ({
          left,
          right: left + width,
          top: down + (drop - 0.4) * letters,
          bottom: down + (drop + 0.4) * letters,
        })),
      )
      .find(
        (one) =>
          one.left >= x && one.right <= x + MAP_SIZE.width * scale && !taken.some((other) => overlap(one, other)),
      );
    if (!box) continue;
    taken.push(box);
    write(canvas, town.name, box.left, box.bottom - letters * 0.05, lettering);
  }
}

export async function paintMap(canvas: SKRSContext2D, campaign: Campaign, painting: MapPainting): Promise<void> {
  const { x, y, scale, arrows } = painting;
  const { width, height } = MAP_SIZE;
  const frame = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${width} ${height}`,
    width: width * scale,
    height: height * scale,
  };
  const svg = toHtml(s("svg", frame, mapShapes(campaign, arrows)), { space: "svg" }).replace(
    /var\(--color-(\w+)\)/g,
    (_, name: keyof typeof COLOURS) => COLOURS[name],
  );
  canvas.drawImage(await loadImage(Buffer.from(svg)), x, y);
  nameTowns(canvas, campaign, painting);
}

const BLOG_SCALE = 2;

export async function mapPng(campaign: Campaign): Promise<Buffer> {
  const picture = createCanvas(MAP_SIZE.width * BLOG_SCALE, MAP_SIZE.height * BLOG_SCALE);
  const named = sortBy(campaign.towns, [({ name }) => Number(!campaign.held.includes(name))]);
  await paintMap(picture.getContext("2d"), campaign, { x: 0, y: 0, scale: BLOG_SCALE, named, letters: 28, arrows: [] });
  return picture.encode("png");
}
