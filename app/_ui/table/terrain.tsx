import { range } from "es-toolkit";
import { memo, type ReactNode, type SVGProps } from "react";
import { bearing, between, contains, distance, INCH } from "@/lib/table/geometry";
import type { GroundKind } from "@/lib/table/grounds";
import type { Feature, Point } from "@/lib/table/schemas";
import { featureFrom, groundOf } from "@/lib/table/terrain";
import { boxAround } from "./view";

export function outline(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}Z`;
}

/** Through the middle of each edge, so that the curve stays close to the true outline. */
function rounded(corners: readonly Point[]): string {
  const next = (index: number): Point => corners[(index + 1) % corners.length] as Point;
  const bends = corners.map((corner, index) => {
    const [from, to] = [between(corner, corners.at(index - 1) as Point, 0.25), between(corner, next(index), 0.25)];
    return `${index === 0 ? "M" : "L"}${from.x} ${from.y}Q${corner.x} ${corner.y} ${to.x} ${to.y}`;
  });
  return `${bends.join("")}Z`;
}

/** Past this many marks a feature's are spread further apart, since the sea may be many tables wide. */
const MOST_MARKS = 500;

export function boundsOf({ shape }: Feature): { left: number; top: number; width: number; depth: number } {
  const { left, top, right, bottom } = boxAround(shape.corners, 0);
  return { left, top, width: right - left, depth: bottom - top };
}

/** Staggered points inside a feature, each with a steady number from 0 to 1 to vary it by. */
function scatter(feature: Feature, inches: number): (Point & { jitter: number })[] {
  const [{ shape }, { width, depth }] = [feature, boundsOf(feature)];
  const spacing = Math.max(inches * INCH, Math.sqrt((width * depth) / MOST_MARKS));
  const across = (length: number): number[] =>
    range(-Math.ceil(length / 1.5 / spacing), Math.ceil(length / 1.5 / spacing) + 1);
  return across(depth)
    .flatMap((row) =>
      across(width).map((column) => ({
        x: Math.round(shape.x + (column + (Math.abs(row) % 2) / 2) * spacing),
        y: Math.round(shape.y + row * spacing * 0.87),
        jitter: Math.abs((row * 37 + column * 61 + row * column * 17) % 10) / 10,
      })),
    )
    .filter(({ x, y }) =>
      [-0.3, 0.3].every((dx) =>
        [-0.3, 0.3].every((dy) => contains(shape, { x: x + dx * inches * INCH, y: y + dy * inches * INCH })),
      ),
    );
}

function Marks({
  on,
  spacing,
  d,
  ...paint
}: { on: Feature; spacing: number; d: string } & Omit<SVGProps<SVGPathElement>, "spacing">): ReactNode {
  const marks = scatter(on, spacing).map(
    ({ x, y, jitter }) => `M${Math.round(x + jitter * 60)} ${Math.round(y - jitter * 40)}${d}`,
  );
  return <path d={marks.join("")} fill="none" strokeWidth={22} strokeLinecap="round" {...paint} />;
}

const SHADOW = "#211b1733";

/** Trees or bushes from above, lit from the upper left. */
function Crowns({
  at,
  radius,
  dark,
  light,
}: {
  at: readonly Point[];
  radius: number;
  dark: string;
  light: string;
}): ReactNode {
  const discs = (shift: number, size: number): string =>
    at
      .map(({ x, y }, place) => {
        const r = Math.round(radius * size * (1 - ((place * 7) % 4) / 14));
        return `M${Math.round(x + shift * radius - r + ((place * 13) % 5) * radius * 0.1)} ${Math.round(y + shift * radius)}a${r} ${r} 0 1 1 0 1z`;
      })
      .join("");
  return (
    <>
      <path d={discs(0.3, 1)} fill={SHADOW} />
      <path d={discs(0, 1)} fill={dark} />
      <path d={discs(-0.22, 0.58)} fill={light} />
    </>
  );
}

/** Points at even steps round an outline. */
function around(corners: readonly Point[], step: number): Point[] {
  return corners.flatMap((corner, index) => {
    const next = corners[(index + 1) % corners.length] as Point;
    const count = Math.round(distance(corner, next) / step);
    return range(count).map((place) => between(corner, next, (place + 0.5) / count));
  });
}

/** Dry-stone terraces, each with its row of olives. */
function Terraces({ shape }: Feature): ReactNode {
  const ring = (height: number): Point[] => shape.corners.map((corner) => between(shape, corner, height));
  return (
    <>
      {[1, 0.7, 0.4].map((height, level) => (
        <g key={height}>
          <path d={rounded(ring(height))} transform="translate(35 55)" fill={SHADOW} />
          <path
            d={rounded(ring(height))}
            fill={["#cfae68", "#dbbd79", "#e9d092"][level]}
            stroke="#94784a"
            strokeWidth={34}
            strokeDasharray="130 24"
          />
        </g>
      ))}
      <Crowns
        at={[0.83, 0.54].flatMap((height) => around(ring(height), 300))}
        radius={82}
        dark="#6f8455"
        light="#a3b388"
      />
    </>
  );
}

/** Draws along a strip's length, with `x` running along it from its middle. */
function Along({
  strip,
  children,
}: {
  strip: Feature;
  children(length: number, breadth: number): ReactNode;
}): ReactNode {
  const [a, b, c] = strip.shape.corners as [Point, Point, Point];
  const [start, end] = distance(a, b) >= distance(b, c) ? [a, b] : [b, c];
  const sides = [distance(a, b), distance(b, c)];
  return (
    <g transform={`translate(${strip.shape.x} ${strip.shape.y}) rotate(${bearing(start, end) - 90})`} fill="none">
      {children(Math.round(Math.max(...sides)), Math.round(Math.min(...sides)))}
    </g>
  );
}

/** Courses of stone, each a dashed line with its joints out of step with the last. */
function Courses({
  length,
  breadth,
  stone,
  size,
}: {
  length: number;
  breadth: number;
  stone: string;
  size: number;
}): ReactNode {
  const count = Math.max(1, Math.round(breadth / size));
  return range(count).map((course) => (
    <path
      key={course}
      d={`M${-length / 2} ${((course + 0.5) / count - 0.5) * breadth}h${length}`}
      stroke={stone}
      strokeWidth={breadth / count - 22}
      strokeDasharray={`${size * 1.3} 22 ${size * 0.9} 22 ${size * 1.6} 22`}
      strokeDashoffset={course * size * 1.7}
    />
  ));
}

function kerbs(length: number, breadth: number): string {
  return `M${-length / 2} ${-breadth / 2}h${length}m0 ${breadth}h${-length}`;
}

function paving(stone: string, kerb: string): Look["detail"] {
  return function Paving(strip) {
    return (
      <Along strip={strip}>
        {(length, breadth) => (
          <>
            <Courses {...{ length, breadth, stone }} size={170} />
            <path d={kerbs(length, breadth)} stroke={kerb} strokeWidth={46} strokeDasharray="230 20" />
          </>
        )}
      </Along>
    );
  };
}

function masonry(stone: string, size: number): Look["detail"] {
  return function Masonry(strip) {
    return <Along strip={strip}>{(length, breadth) => <Courses {...{ length, breadth, stone, size }} />}</Along>;
  };
}

function Roofs(town: Feature): ReactNode {
  const houses = scatter(town, 2.1);
  const all = (wide: string, tall: string): string =>
    houses.map(({ x, y, jitter }) => `M${x} ${y}${jitter > 0.5 ? tall : wide}`).join("");
  const roof = all("m-210-140h420v280h-420z", "m-140-190h280v380h-280z");
  return (
    <>
      <path d={roof} transform="translate(50 60)" fill={SHADOW} />
      <path d={roof} fill="#c4693f" />
      <path d={all("m-210-140h420l-110 140h-200z", "m-140-190l140 100v180l-140 100z")} fill="#e39a68" />
      <path d={roof} fill="none" stroke="#7c4226" strokeWidth={16} />
    </>
  );
}

/** The gate's two towers stand on the wall at each end of it. */
function Towers(gate: Feature): ReactNode {
  return (
    <Along strip={gate}>
      {(length) =>
        [-1, 1].map((side) => (
          <g key={side} transform={`translate(${side * (length / 2 + 230)} 0)`}>
            <circle cx={50} cy={60} r={260} fill={SHADOW} />
            <circle r={260} fill="#7d725d" />
            <circle r={222} stroke="#e6dcc3" strokeWidth={76} strokeDasharray="100 74" />
            <circle r={170} fill="#cdc1a5" />
          </g>
        ))
      }
    </Along>
  );
}

const WAVE = "m-150 0q75-70 150 0t150 0";

interface Look {
  fill: string;
  edge?: string;
  natural?: true;
  detail?(feature: Feature): ReactNode;
}

const LOOKS: Record<GroundKind, Look> = {
  wood: {
    fill: "#93a05a",
    natural: true,
    detail: (wood) => <Crowns at={scatter(wood, 1.45)} radius={235} dark="#44663b" light="#6b8e4c" />,
  },
  town: { fill: "#ecdcb4", edge: "#a8906a", detail: Roofs },
  hill: { fill: "none", natural: true, detail: Terraces },
  scree: {
    fill: "#cdbf9c",
    natural: true,
    detail: (on) => (
      <Marks on={on} spacing={1.1} d="m-70 40l40-100 90-10 50 90-70 50z" fill="#e2dac6" stroke="#8a8370" />
    ),
  },
  river: {
    fill: "#6ea7b8",
    detail: (on) => (
      <>
        <Along strip={on}>
          {(length, breadth) => <path d={kerbs(length, breadth)} stroke="#8fa262" strokeWidth={70} />}
        </Along>
        <Marks on={on} spacing={1.6} d={WAVE} stroke="#d4e6e8" />
      </>
    ),
  },
  sea: {
    fill: "#4f93ab",
    detail: (on) => (
      <>
        <Marks on={on} spacing={2.4} d={WAVE} stroke="#b5d8de" strokeWidth={32} />
        <path
          d={outline(on.shape.corners)}
          fill="none"
          stroke="#f5f3e6"
          strokeWidth={90}
          strokeLinecap="round"
          strokeDasharray="520 130 180 130"
        />
      </>
    ),
  },
  scrub: {
    fill: "#c4c077",
    natural: true,
    detail: (on) => <Crowns at={scatter(on, 1)} radius={84} dark="#74894a" light="#9fb065" />,
  },
  crops: {
    fill: "#ecc65c",
    edge: "#b8923a",
    detail: (on) => (
      <Marks
        on={on}
        spacing={0.75}
        d="m0 70v-140m-40 20l40 45 40-45m-80 55l40 45 40-45"
        stroke="#b08423"
        strokeWidth={16}
      />
    ),
  },
  stone: {
    fill: "#a9a69c",
    edge: "#6f6c64",
    natural: true,
    detail: ({ shape }) => (
      <path
        d={rounded(shape.corners.map((corner) => between({ x: shape.x - 130, y: shape.y - 130 }, corner, 0.55)))}
        fill="#c3c0b6"
      />
    ),
  },
  log: {
    fill: "#8a6844",
    edge: "#5b4229",
    detail: (on) => <Marks on={on} spacing={0.9} d="m-70 0h140" stroke="#5b4229" />,
  },
  sand: { fill: "#f3e5b8", detail: (on) => <Marks on={on} spacing={2} d="m-90 0q90-40 180 0" stroke="#dcc78f" /> },
  road: { fill: "#b5a17a", detail: paving("#d3c5a4", "#94825f") },
  bridge: {
    fill: "#8f8268",
    detail: (on) => {
      const { left, top, width, depth } = boundsOf(on);
      // Its parapets cross the water, which is the shorter way.
      const parapets =
        width > depth
          ? `M${left} ${top - 90}v${depth + 180}m${width} 0v${-depth - 180}`
          : `M${left - 90} ${top}h${width + 180}m0 ${depth}h${-width - 180}`;
      return (
        <>
          <Along strip={on}>
            {(length, breadth) => <Courses {...{ length, breadth }} stone="#d3c5a4" size={170} />}
          </Along>
          <path d={parapets} stroke="#5d5243" strokeWidth={130} />
          <path d={parapets} stroke="#e6dcc3" strokeWidth={84} strokeDasharray="170 20" />
        </>
      );
    },
  },
  ford: { fill: "#c6d5c6", detail: (on) => <Marks on={on} spacing={0.8} d="h30" stroke="#8a9a8c" /> },
  wall: { fill: "#6f6250", edge: "#6f6250", detail: masonry("#d5cdb9", 130) },
  earthworks: {
    fill: "#b99f74",
    edge: "#6b5334",
    detail: (on) => <Marks on={on} spacing={0.7} d="m-45 45l90-90m0 90l-90-90" stroke="#6b5334" />,
  },
  rampart: {
    fill: "#7d725d",
    edge: "#4f473a",
    detail: (on) => (
      <Along strip={on}>
        {(length, breadth) => (
          <path d={`M${-length / 2} 0h${length}`} stroke="#e6dcc3" strokeWidth={breadth} strokeDasharray="190 130" />
        )}
      </Along>
    ),
  },
  battlements: { fill: "#a2967c", edge: "#5d5243", detail: masonry("#cdc1a5", 220) },
  gate: { fill: "#8a6844", edge: "#5b4229", detail: Towers },
  ruin: {
    fill: "#a3957a",
    edge: "#5d5243",
    detail: (on) => (
      <>
        <path
          d={outline(on.shape.corners)}
          transform="translate(-70 -110)"
          fill="#d8cbae"
          stroke="#5d5243"
          strokeWidth={30}
        />
        <Marks on={on} spacing={1.9} d="m-200-160h230v110h-230zm115 110v110h230v-110z" stroke="#b3a586" />
      </>
    ),
  },
  cliff: {
    fill: "#8b7355",
    edge: "#5b4229",
    detail: (on) => <Marks on={on} spacing={0.5} d="m0-130v260" stroke="#5b4229" />,
  },
  heights: { fill: "#bfc183", edge: "#a39360" },
  chasm: { fill: "#3d3227", edge: "#8b7355", natural: true },
  nest: {
    fill: "#b08d62",
    natural: true,
    detail: (on) => <Marks on={on} spacing={1.2} d="m-50 0a50 35 0 1 0 0-1" stroke="#6b4c2a" />,
  },
  fire: {
    fill: "#d9481499",
    natural: true,
    detail: ({ shape: { x, y, radius } }) => (
      <g transform={`translate(${x} ${y}) scale(${radius / 70})`}>
        <g className="table-flame">
          <path
            d="M0-55C22-28 40-12 40 12A40 38 0 0 1-40 12C-40-4-30-14-24-28-18-16-12-14-10-14-12-30-8-44 0-55Z"
            fill="#e8590c"
          />
          <path d="M0-12C12 2 21 10 21 24A21 21 0 0 1-21 24C-21 10-8 4 0-12Z" fill="#ffd43b" />
        </g>
      </g>
    ),
  },
  poison: {
    fill: "#7bc96f99",
    edge: "#2b6a2b",
    detail: (on) => <Marks on={on} spacing={0.7} d="m-40-40l80 80m0-80l-80 80" stroke="#2b6a2b" />,
  },
  bait: {
    fill: "#f3b6d299",
    edge: "#9c3d6b",
    detail: (on) => <Marks on={on} spacing={0.7} d="h12" stroke="#9c3d6b" />,
  },
};

export function usualEffectsOf(feature: Feature): string {
  const { going, cover, blocksSight } = groundOf(feature);
  return (
    [going !== "open" && going, cover && "cover", blocksSight && "blocks sight"].filter(Boolean).join(", ") ||
    "open ground"
  );
}

interface Props {
  terrain: readonly Feature[];
  scale: number;
  /** What each feature does, for its tooltip. */
  effects?: readonly string[];
}

/** Each feature is enlarged and the whole scaled back, so that trees and lines suit the game's bases. */
export const Terrain = memo(function Terrain({ terrain, scale, effects }: Props): ReactNode {
  return (
    <g aria-hidden transform={`scale(${scale})`}>
      {terrain.map((real, place) => {
        const feature = featureFrom(
          real.kind,
          real.shape.corners.map(({ x, y }) => ({ x: Math.round(x / scale), y: Math.round(y / scale) })),
        );
        const { fill, edge, natural, detail } = LOOKS[feature.kind];
        return (
          <g key={JSON.stringify(real)}>
            <title>{`${groundOf(feature).name}: ${effects?.[place] ?? usualEffectsOf(real)}`}</title>
            <path d={(natural ? rounded : outline)(feature.shape.corners)} fill={fill} stroke={edge} strokeWidth={30} />
            {detail?.(feature)}
          </g>
        );
      })}
    </g>
  );
});
