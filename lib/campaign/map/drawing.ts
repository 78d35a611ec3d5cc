import type { Element } from "hast";
import { s } from "hastscript";
import { listed } from "@/lib/util/words";
import { type Campaign, openBattles } from "../campaign";
import { nextAttacker } from "../fights/next-battle";
import type { Yield } from "../interval/constants";
import type { Road, Town } from "../schemas";
import { COAST } from "./coast";
import { decidedTown, marchTo } from "./march";
import { MAP_SIZE, type Point, pointOf } from "./projection";
import { frontier, holderOf, townNamed, yieldOf } from "./towns";
import { openTowns } from "./verdict";

/** The light theme of `app/globals.css`, for files that are seen outside the app. */
export const COLOURS = {
  paper: "#f5eedd",
  card: "#fffaee",
  well: "#e3d8b9",
  line: "#cdbf9b",
  ink: "#211b17",
  muted: "#625646",
  republic: "#55286b",
  rome: "#a23b1e",
  attention: "#d99a14",
  glow: "#f6e2ae",
  land: "#ebdfbd",
  sea: "#cfdcd8",
  "flag-red": "#b8241d",
} as const;

const LABEL_POSITIONS = {
  east: { dx: 17, dy: 5, textAnchor: "start" },
  west: { dx: -17, dy: 5, textAnchor: "end" },
  north: { dx: -8, dy: -16, textAnchor: "middle" },
  southWest: { dx: -9, dy: 25, textAnchor: "end" },
};

/** Where a name would cross a road or its neighbour if it stood to the east. */
const LABEL_SIDES = new Map<string, keyof typeof LABEL_POSITIONS>([
  ["Salduie", "west"],
  ["Ilici", "west"],
  ["Saltigi", "north"],
  ["Saetabis", "southWest"],
]);
const ROOM_FOR_A_NAME = 110;

/** An attack that is planned or under way. With no `from`, it comes by sea. */
export interface AttackArrow {
  from: string | null;
  to: string;
  side: "republic" | "rome";
}

/** One for each battle under way, or else for the next. */
export function attackArrows(campaign: Campaign): AttackArrow[] {
  const battles = openBattles(campaign);
  const next = {
    town: openTowns(campaign).length > 0 ? decidedTown(campaign) : null,
    attacker: nextAttacker(campaign),
  };
  return (battles.length > 0 ? battles : [next]).flatMap(({ town: to, attacker: side }) => {
    if (!to) return [];
    const from =
      side === "rome" ? frontier(campaign).find((road) => road.republic === to)?.rome : marchTo(campaign, to)?.from;
    return { from: from ?? null, to, side };
  });
}

function pointNamed(campaign: Campaign, name: string): Point {
  return pointOf(townNamed(campaign, name) as Town);
}

function stroke(from: Point, to: Point, look: object): Element {
  return s("line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y, ...look });
}

function road(campaign: Campaign, { ends }: Road): Element {
  const ours = ends.every((end) => campaign.held.includes(end));
  const look = ours
    ? { stroke: "var(--color-republic)", strokeWidth: 4 }
    : { stroke: "var(--color-muted)", strokeWidth: 1.5, opacity: 0.6 };
  return stroke(pointNamed(campaign, ends[0]), pointNamed(campaign, ends[1]), look);
}

function arrowLine(campaign: Campaign, { from, to, side }: AttackArrow): Element {
  const end = pointNamed(campaign, to);
  const start = from ? pointNamed(campaign, from) : { x: end.x + 80, y: end.y - 42 };
  return stroke(start, end, { stroke: `var(--color-${side})`, strokeWidth: 4, strokeDasharray: "7 5" });
}

export function labelPosition(town: Town): (typeof LABEL_POSITIONS)[keyof typeof LABEL_POSITIONS] {
  return LABEL_POSITIONS[
    LABEL_SIDES.get(town.name) ?? (pointOf(town).x > MAP_SIZE.width - ROOM_FOR_A_NAME ? "west" : "east")
  ];
}

const LETTER = { width: 9.5, height: 10 };
const SHARE_BEFORE: Readonly<Record<string, number>> = { start: 0, middle: 0.5, end: 1 };

/** The line along the middle of a town's name, so that a tap on the name finds the town. */
export function nameLine(town: Town): [Point, Point] {
  const [{ x, y }, { dx, dy, textAnchor }] = [pointOf(town), labelPosition(town)];
  const length = town.name.length * LETTER.width;
  const start = { x: x + dx - length * (SHARE_BEFORE[textAnchor] ?? 0), y: y + dy - LETTER.height / 2 };
  return [start, { x: start.x + length, y: start.y }];
}

/** BB-6: an anvil, an ear of wheat, an anchor and a hut, each 12 across. */
export const YIELD_SIGNS: Readonly<Record<Yield, string>> = {
  smiths: "M-6-4H5V-1H2V2L4 4H-3L-1 2V-1H-3Z",
  grain: "M0 6V-6M-4-5L0-2L4-5M-4-1.5L0 1.5L4-1.5M-4 2L0 5L4 2",
  port: "M0-6V5M-3-3H3M-5 1Q-4 5 0 5Q4 5 5 1",
  tribe: "M-6 0L0-6L6 0M-4-1V5H4V-1M0 5V1",
};

/** What a town gives is drawn inside its marker, which is then larger. */
function sign(kind: Yield, { x, y }: Point): Element {
  const look = {
    fill: "none",
    stroke: "var(--color-land)",
    strokeWidth: 1.7,
    strokeLinejoin: "round",
    strokeLinecap: "round",
  };
  return s("path", { d: YIELD_SIGNS[kind], transform: `translate(${x} ${y}) scale(0.9)`, ...look });
}

/** A disc is the Republic's and a square is Rome's. A capital is larger, with a dot in it. */
function marker(campaign: Campaign, town: Town): Element {
  const { x, y } = pointOf(town);
  const side = holderOf(campaign, town.name);
  const capital = campaign.capitals.includes(town.name);
  const kind = yieldOf(campaign, town.name);
  const r = (capital ? 8 : 5) + (kind ? 3 : 0) + (side === "republic" ? 2.5 : 0);
  const look = { fill: `var(--color-${side})`, stroke: "var(--color-land)", strokeWidth: 1.5 };

  return s("g", [
    side === "republic"
      ? s("circle", { cx: x, cy: y, r, ...look })
      : s("rect", { x: x - r, y: y - r, width: 2 * r, height: 2 * r, ...look }),
    kind ? sign(kind, { x, y }) : capital ? s("circle", { cx: x, cy: y, r: 3, fill: "var(--color-land)" }) : null,
  ]);
}

export function describeHoldings({ held }: Campaign): string {
  return held.length > 0 ? `The Republic holds ${listed(held)}.` : "Rome holds every town.";
}

/** All but the lettering. */
export function mapShapes(campaign: Campaign, arrows: readonly AttackArrow[]): Element[] {
  return [
    s("rect", { ...MAP_SIZE, fill: "var(--color-sea)" }),
    s("path", { d: COAST, fill: "var(--color-land)", stroke: "var(--color-land)" }),
    ...campaign.roads.map((one) => road(campaign, one)),
    ...arrows.map((arrow) => arrowLine(campaign, arrow)),
    ...campaign.towns.map((town) => marker(campaign, town)),
  ];
}

export function drawMap(campaign: Campaign, arrows: readonly AttackArrow[] = []): Element {
  const { width, height } = MAP_SIZE;
  const lettering = "font: 700 15px Cinzel, Georgia, serif; fill: var(--color-ink)";
  return s(
    "svg",
    {
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      ariaLabel: `A map of Hispania Citerior. ${describeHoldings(campaign)}`,
      style: `display: block; width: 100%; ${lettering}`,
    },
    mapShapes(campaign, arrows),
    s("text", { x: 395, y: 520, textAnchor: "middle", letterSpacing: 4, fill: "var(--color-muted)" }, "Mare Nostrum"),
    campaign.towns.map((town) => s("text", { ...pointOf(town), ...labelPosition(town) }, town.name)),
  );
}
