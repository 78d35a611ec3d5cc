import { memo, type ReactNode } from "react";
import { between, contains, INCH } from "@/lib/table/geometry";
import type { GroundKind } from "@/lib/table/grounds";
import type { Feature, Point } from "@/lib/table/schemas";
import { featureFrom, groundOf } from "@/lib/table/terrain";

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

/** Staggered points inside a feature, each with a steady number from 0 to 1 to vary it by. */
function scatter({ shape }: Feature, spacing: number): (Point & { jitter: number })[] {
  const steps = Math.ceil(shape.radius / spacing);
  const places = Array.from({ length: 2 * steps + 1 }, (_, step) => step - steps);
  return places
    .flatMap((row) =>
      places.map((column) => ({
        x: shape.x + (column + (Math.abs(row) % 2) / 2) * spacing,
        y: shape.y + row * spacing * 0.87,
        jitter: Math.abs((row * 37 + column * 61 + row * column * 17) % 10) / 10,
      })),
    )
    .filter(({ x, y }) =>
      [-0.3, 0.3].every((dx) =>
        [-0.3, 0.3].every((dy) => contains(shape, { x: x + dx * spacing, y: y + dy * spacing })),
      ),
    );
}

function Marks({ on, spacing, d, ...paint }: { on: Feature; spacing: number; d: string; stroke: string }): ReactNode {
  const marks = scatter(on, spacing * INCH).map(
    ({ x, y, jitter }) => `M${Math.round(x + jitter * 60)} ${Math.round(y - jitter * 40)}${d}`,
  );
  return <path d={marks.join("")} fill="none" strokeWidth={22} strokeLinecap="round" {...paint} />;
}

const WAVE = "m-110 0q55-50 110 0t110 0";

interface Look {
  fill: string;
  edge?: string;
  natural?: true;
  detail?(feature: Feature): ReactNode;
}

const LOOKS: Record<GroundKind, Look> = {
  wood: {
    fill: "#8fa262",
    natural: true,
    detail: (wood) =>
      scatter(wood, 1.5 * INCH).map(({ x, y, jitter }, tree) => (
        <circle
          key={tree}
          cx={x + jitter * 70}
          cy={y}
          r={170 + jitter * 70}
          fill={jitter > 0.4 ? "#5f7d45" : "#6f8c4d"}
          stroke="#48623a"
          strokeWidth={16}
        />
      )),
  },
  town: {
    fill: "#d9c6a0",
    edge: "#8b7757",
    detail: (town) =>
      scatter(town, 2.2 * INCH).map(({ x, y, jitter }, house) => (
        <path
          key={house}
          transform={`translate(${x} ${y}) rotate(${jitter > 0.5 ? 90 : 0})`}
          d="M-190-130h380v260h-380zM-190 0h380"
          fill="#dba884"
          stroke="#a97a5a"
          strokeWidth={18}
        />
      )),
  },
  hill: {
    fill: "#c9bb84",
    edge: "#a39360",
    natural: true,
    detail: ({ shape }) =>
      [0.68, 0.36].map((height) => (
        <path
          key={height}
          d={rounded(shape.corners.map((corner) => between(shape, corner, height)))}
          fill="#a3936030"
          stroke="#a39360"
          strokeWidth={20}
        />
      )),
  },
  scree: {
    fill: "#c7bfa8",
    natural: true,
    detail: (on) => <Marks on={on} spacing={1.1} d="l50-80 70 30 20 50z" stroke="#8a8370" />,
  },
  river: { fill: "#9dbfc9", detail: (on) => <Marks on={on} spacing={1.4} d={WAVE} stroke="#d4e6e8" /> },
  sea: { fill: "#7fa9b9" },
  scrub: {
    fill: "#bcc588",
    natural: true,
    detail: (on) => <Marks on={on} spacing={1} d="l-60-90m60 90v-120m0 120l60-90" stroke="#6f8c4d" />,
  },
  crops: {
    fill: "#e2cd7f",
    edge: "#bda552",
    detail: (on) => <Marks on={on} spacing={0.8} d="m0 60v-130" stroke="#b59a3e" />,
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
  sand: { fill: "#eee0b4" },
  road: { fill: "#cbb88c" },
  bridge: { fill: "#b8ab94", edge: "#6f6250" },
  ford: { fill: "#c6d5c6", detail: (on) => <Marks on={on} spacing={0.8} d="h30" stroke="#8a9a8c" /> },
  wall: { fill: "#b5ad9b", edge: "#6f6250" },
  earthworks: {
    fill: "#b99f74",
    edge: "#6b5334",
    detail: (on) => <Marks on={on} spacing={0.7} d="m-45 45l90-90m0 90l-90-90" stroke="#6b5334" />,
  },
  rampart: { fill: "#8f8571", edge: "#4f473a" },
  battlements: {
    fill: "#c2b79f",
    edge: "#6f6250",
    detail: (on) => <Marks on={on} spacing={1.1} d="m-90 0h180v70" stroke="#9a8f79" />,
  },
  gate: { fill: "#8a6844", edge: "#5b4229" },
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
  effectsOf?(feature: Feature): string;
}

/** Each feature is enlarged and the whole scaled back, so that trees and lines suit the game's bases. */
export const Terrain = memo(function Terrain({ terrain, scale, effectsOf = usualEffectsOf }: Props): ReactNode {
  return (
    <g aria-hidden transform={`scale(${scale})`}>
      {terrain.map((real) => {
        const feature = featureFrom(
          real.kind,
          real.shape.corners.map(({ x, y }) => ({ x: Math.round(x / scale), y: Math.round(y / scale) })),
        );
        const { fill, edge, natural, detail } = LOOKS[feature.kind];
        return (
          <g key={JSON.stringify(real)}>
            <title>{`${groundOf(feature).name}: ${effectsOf(real)}`}</title>
            <path d={(natural ? rounded : outline)(feature.shape.corners)} fill={fill} stroke={edge} strokeWidth={30} />
            {detail?.(feature)}
          </g>
        );
      })}
    </g>
  );
});
