import type { ReactNode } from "react";
import type { Point } from "@/lib/table/schemas";

// Miniatures are seen from above, facing up. A base is drawn 600 wide, and a man about 100 across the shoulders.

export const BASE_WIDTH = 600;
/** The strip along a base's rear edge that holds its pips. */
export const REAR_STRIP = 62;

/** The flat colours of the poster. */
export const PAINT = {
  ink: "#211b17",
  cream: "#f5eedd",
  gold: "#e9b949",
  red: "#e0432f",
  violet: "#8a4fa8",
  steel: "#d3d6d2",
  khaki: "#ecd89c",
  olive: "#9dab55",
  darkOlive: "#737f3c",
  wood: "#c08a4e",
  brown: "#6b4226",
  blue: "#5f93c9",
};

/** A piece of a path, given where its figure stands. */
type Part = (x: number, y: number) => string;

export function oval(cx: number, cy: number, across: number, down = across): Part {
  return (x, y) =>
    `M${x + cx - across} ${y + cy}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0`;
}

export function box(cx: number, cy: number, width: number, depth: number): Part {
  return (x, y) => `M${x + cx - width / 2} ${y + cy - depth / 2}h${width}v${depth}h${-width}z`;
}

/** `steps` are a path's relative commands. */
export function from(cx: number, cy: number, steps: string): Part {
  return (x, y) => `M${x + cx} ${y + cy}${steps}`;
}

interface Layer {
  parts: readonly Part[];
  fill: string;
  stroke: string;
  strokeWidth: number;
}

/** From the bottom layer up. */
export type Figure = readonly Layer[];

export function solid(fill: string, ...parts: Part[]): Layer {
  return { parts, fill, stroke: PAINT.ink, strokeWidth: 5 };
}

export function lines(stroke: string, strokeWidth: number, ...parts: Part[]): Layer {
  return { parts, fill: "none", stroke, strokeWidth };
}

const ALONE = [{ x: 0, y: 0 }];

/** One path draws a layer of all the figures, since a table has hundreds of them. */
export function Figures({
  figure,
  at = ALONE,
  size = 1,
}: {
  figure: Figure;
  at?: readonly Point[];
  size?: number;
}): ReactNode {
  return (
    <g transform={size === 1 ? undefined : `scale(${size})`}>
      {figure.map(({ parts, ...paint }, layer) => (
        <path
          key={layer}
          d={at.flatMap(({ x, y }) => parts.map((part) => part(Math.round(x / size), Math.round(y / size)))).join("")}
          {...paint}
        />
      ))}
    </g>
  );
}

/** How a unit stands on its base. */
interface Formation {
  figure: Figure;
  /** The figures in each rank, from the front. */
  ranks: readonly number[];
  size: number;
  /** They do not keep in line. */
  isLoose?: boolean;
}

/** The last to fall come first: the middle of the front rank. */
function placesOf({ ranks, isLoose }: Formation, depth: number): Point[] {
  const [file, rank] = [(BASE_WIDTH - 30) / Math.max(...ranks), (depth - REAR_STRIP - 40) / ranks.length];
  return ranks.flatMap((count, row) =>
    Array.from({ length: count }, (_, place) => ({
      x: (place - (count - 1) / 2) * file + (isLoose ? ((place * 7 + row * 3) % 5) * 7 - 14 : 0),
      y: 52 - depth / 2 + (row + 0.5) * rank + (isLoose ? (place % 2 ? 1 : -1) * (ranks.length > 1 ? 10 : 22) : 0),
    })).toSorted((a, b) => Math.abs(a.x) - Math.abs(b.x)),
  );
}

const FALLEN: Figure = [lines("#00000059", 20, from(-30, 16, "l44-24"), from(32, -17, "h1"))];

/** How much of a unit is left. */
export interface Strength {
  left: number;
  all: number;
}

/** Figures in their places, of whom as many have fallen as the unit has lost of its strength. */
export function Survivors({
  figure,
  places,
  size,
  strength: { left, all },
}: Pick<Formation, "figure" | "size"> & { places: readonly Point[]; strength: Strength }): ReactNode {
  const standing = Math.ceil((places.length * left) / all);
  // Any hit shows, however few the figures.
  const count = left < all && left > 0 ? Math.max(1, Math.min(standing, places.length - 1)) : standing;
  return (
    <>
      {count < places.length && <Figures figure={FALLEN} at={places.slice(count)} size={Math.min(size, 1.4)} />}
      <Figures figure={figure} at={places.slice(0, count)} size={size} />
    </>
  );
}

/** What stands on a base. */
export interface Miniature {
  /** `depth` is the base's, drawn 600 wide. */
  figures(depth: number, strength: Strength): ReactNode;
  /** It turns about the origin to face its target. */
  turret?: ReactNode;
  /** What is seen to fly when it shoots. */
  missile?: Missile;
}

export type Missile = "shell" | "bullets" | "arrows" | "spray" | "beam" | "flame";

export function inRanks(formation: Formation, missile?: Missile): Miniature {
  return {
    figures: (depth, strength) => <Survivors {...formation} places={placesOf(formation, depth)} strength={strength} />,
    missile,
  };
}
