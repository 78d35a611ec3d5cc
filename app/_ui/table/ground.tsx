import { memo, type ReactNode } from "react";
import type { Feature, Size } from "@/lib/table/schemas";
import { featureFrom } from "@/lib/table/terrain";
import { PAINT } from "./figures";
import { colourOf, scaleOf, type TableModel } from "./table-model";
import { boundsOf, Terrain, usualEffectsOf } from "./terrain";

const EARTH = "#e4cd8c";

/** How much country is drawn round the table, to fill the window. */
export function surroundOf({ width, depth }: Size): number {
  return Math.round(Math.max(width, depth) * 0.9);
}

/** A shore, road, river or town wall that meets the table's edge goes on beyond it. */
function runningOn(feature: Feature, table: Size, hasTownWall: boolean): Feature {
  const { kind, shape } = feature;
  const [xs, ys] = [shape.corners.map(({ x }) => x), shape.corners.map(({ y }) => y)];
  const runs = ["sea", "sand", "road", "river", ...(hasTownWall ? ["battlements", "rampart"] : [])].includes(kind);
  const isSquare = new Set(xs).size === 2 && new Set(ys).size === 2;
  if (!runs || !isSquare) return feature;
  const { width, depth } = boundsOf(feature);
  const isWide = width > depth;
  const spreads = kind === "sea" || kind === "sand";
  const beyond = (at: number, length: number): number =>
    at <= 0 ? -surroundOf(table) : at >= length ? length + surroundOf(table) : at;
  const corners = shape.corners.map(({ x, y }) => ({
    x: spreads || isWide ? beyond(x, table.width) : x,
    y: spreads || !isWide ? beyond(y, table.depth) : y,
  }));
  return featureFrom(kind, corners);
}

/** The sun's rays, as on the poster. They lie outside the table. */
function rays({ width, depth }: Size): string {
  const far = 3 * Math.max(width, depth);
  const point = (share: number): string =>
    `${Math.round(width / 2 + far * Math.sin(share * Math.PI))} ${Math.round(depth / 2 + far * Math.cos(share * Math.PI))}`;
  return Array.from(
    { length: 18 },
    (_, ray) => `M${width / 2} ${depth / 2}L${point(ray / 9)}L${point((ray + 0.5) / 9)}Z`,
  ).join("");
}

function tufts({ width, depth }: Size, size: number): string {
  const count = Math.min(260, Math.round((width * depth) / (1000 * size) ** 2));
  // Steps of these two irrational shares spread evenly, and never line up.
  const spots = Array.from({ length: count }, (_, tuft) => [
    ((tuft * 0.7549) % 1) * width,
    ((tuft * 0.5698) % 1) * depth,
  ]);
  const [across, up] = [45 * size, 70 * size];
  return spots
    .map(
      ([x = 0, y = 0]) =>
        `M${Math.round(x)} ${Math.round(y)}l${across} ${up}l${across / 2} ${-up * 1.2}m${-across / 2} ${up * 1.2}l${across * 1.6} ${-up * 0.7}`,
    )
    .join("");
}

/** `effects` are joined, a line for each feature, so that it is drawn again only when the terrain changes. */
const Country = memo(function Country({
  width,
  depth,
  terrain,
  scale,
  effects,
}: Size & { terrain: readonly Feature[]; scale: number; effects: string }): ReactNode {
  const table = { width, depth };
  const [surround, hasTownWall] = [surroundOf(table), terrain.some(({ kind }) => kind === "battlements")];
  const all = `M${-surround} ${-surround}h${width + 2 * surround}v${depth + 2 * surround}H${-surround}z`;
  return (
    <>
      <path d={all} fill="#e9b949" />
      <path d={rays(table)} fill={PAINT.cream} opacity={0.3} />
      <rect width={width} height={depth} fill={EARTH} />
      <path d={tufts(table, scale)} fill="none" stroke="#bfa55f" strokeWidth={16 * scale} strokeLinecap="round" />
      <Terrain
        terrain={terrain.map((feature) => runningOn(feature, table, hasTownWall))}
        scale={scale}
        effects={effects.split("\n")}
      />
      <path d={`${all}M0 0H${width}V${depth}H0z`} fillRule="evenodd" fill="#8a3c1030" />
      <rect width={width} height={depth} fill="none" stroke={PAINT.ink} strokeWidth={30 * scale} opacity={0.55} />
    </>
  );
});

/** The country, its scenery, and the zone in which a side is deploying. */
export const Ground = memo(function Ground({ model }: { model: TableModel }): ReactNode {
  const { screen, sides, colours, scenery } = model;
  const [side = ""] = screen.deploying;
  const { ink } = colourOf(Object.keys(sides).indexOf(side), colours);
  return (
    <g aria-hidden>
      <Country
        width={screen.width}
        depth={screen.depth}
        terrain={screen.terrain}
        scale={scaleOf(model)}
        effects={screen.terrain.map(model.effectsOf ?? usualEffectsOf).join("\n")}
      />
      {scenery}
      {screen.zones[side]?.map(({ x, y, width, depth }, place) => (
        <rect
          key={place}
          {...{ x, y, width }}
          height={depth}
          fill="#fffaee40"
          stroke={ink}
          strokeWidth={40}
          strokeDasharray="200 140"
        />
      ))}
    </g>
  );
});
