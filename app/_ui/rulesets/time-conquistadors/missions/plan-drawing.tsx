import { sortBy } from "es-toolkit";
import type { ReactNode } from "react";
import { Terrain } from "@/app/_ui/table/terrain";
import { type Side, SIDE_TITLES, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { type Edge, EDGES, HOLDING_REACH, TABLE } from "@/lib/rulesets/time-conquistadors/missions/constants";
import { exitArea, scaledPlan, type TableSize } from "@/lib/rulesets/time-conquistadors/missions/measure";
import { roleOf, sideIn } from "@/lib/rulesets/time-conquistadors/missions/objectives";
import { featuresOf, footprintOf } from "@/lib/rulesets/time-conquistadors/missions/plan";
import type { Area, BattleMission } from "@/lib/rulesets/time-conquistadors/missions/schemas";
import { INCH } from "@/lib/table/geometry";
import { labelSpot } from "./label-spots";
import { ExitStrip, Flag, Lettering, SIDE_INKS } from "./marks";

export interface PlanProps {
  plan: BattleMission;
  attacker: Side;
}

/** A plan that is already scaled to the table. */
interface Scaled extends PlanProps {
  size: TableSize;
}

const [INK, CHALK] = ["#211b17", "#fffaee"];

/** Terrain is numbered and markers are lettered, here and in the key. */
export function markerLetter(place: number): string {
  return String.fromCharCode("A".charCodeAt(0) + place);
}

/** Lettering and lines grow with the table, so that they are the same size on the page. */
function zoomOf({ width, depth }: TableSize): number {
  return Math.max(width / TABLE.width, depth / TABLE.depth);
}

function rectOf({ x, y, width, depth }: Area): Record<"x" | "y" | "width" | "height", number> {
  return { x: (x - width / 2) * INCH, y: (y - depth / 2) * INCH, width: width * INCH, height: depth * INCH };
}

function placed({ x, y }: Pick<Area, "x" | "y">, zoom: number): string {
  return `translate(${x * INCH} ${y * INCH}) scale(${zoom})`;
}

function Zones({ plan, attacker, size }: Scaled): ReactNode {
  const line = 60 * zoomOf(size);
  return SIDES.flatMap((side) =>
    plan[roleOf({ attacker }, side)].zones.map((zone, place) => (
      <rect
        key={`${side} ${place}`}
        {...rectOf({ ...zone, width: zone.width - line / INCH, depth: zone.depth - line / INCH })}
        fill={`${SIDE_INKS[side]}12`}
        stroke={SIDE_INKS[side]}
        strokeWidth={line}
        strokeDasharray={side === "rome" ? `${5 * line} ${3 * line}` : undefined}
        className="print:fill-none"
      />
    )),
  );
}

/** The strip keeps its depth on any table, so it is stretched only along its edge. */
function WayOff({ plan: { objective }, attacker, size: { width, depth } }: Scaled): ReactNode {
  if (objective?.kind !== "exit") return null;
  const { edge } = objective;
  const shift = `${edge === "east" ? (width - TABLE.width) * INCH : 0} ${edge === "south" ? (depth - TABLE.depth) * INCH : 0}`;
  const stretch = edge === "north" || edge === "south" ? `${width / TABLE.width} 1` : `1 ${depth / TABLE.depth}`;
  return (
    <g transform={`translate(${shift}) scale(${stretch})`}>
      <ExitStrip edge={edge} side={sideIn({ attacker }, objective.by)} />
    </g>
  );
}

function Markers({ plan }: Pick<PlanProps, "plan">): ReactNode {
  return plan.markers.map((marker, place) => {
    if (marker.kind === "flag") return <Flag key={place} marker={marker} />;
    const box = rectOf(footprintOf(plan, marker));
    const cross = `M${box.x} ${box.y}l${box.width} ${box.height}m0 ${-box.height}l${-box.width} ${box.height}`;
    return (
      <g key={place} stroke={INK} strokeWidth={40}>
        <rect {...box} fill={marker.kind === "gate" ? "#8a6844" : "#e0b963"} />
        {marker.kind === "stores" && <path d={cross} />}
      </g>
    );
  });
}

/** In inches, on the usual table. */
const BADGE = 2.6;
const LETTER_WIDTH = 1;

function Badge({ at, zoom, mark, dark }: { at: Area; zoom: number; mark: ReactNode; dark?: true }): ReactNode {
  return (
    <g transform={placed(at, zoom)}>
      <circle r={(BADGE * INCH) / 2} fill={dark ? INK : CHALK} stroke={dark ? CHALK : INK} strokeWidth={30} />
      <text textAnchor="middle" y={150} fontSize={440} fontWeight={600} fill={dark ? CHALK : INK}>
        {mark}
      </text>
    </g>
  );
}

function Labels({ plan, attacker, size }: Scaled): ReactNode {
  const zoom = zoomOf(size);
  const badge = { width: BADGE * zoom, depth: BADGE * zoom };
  const [wide, { objective }] = [2 * HOLDING_REACH, plan];
  const taken: Area[] = plan.markers.map((marker) =>
    marker.kind === "flag" ? { ...marker, width: wide, depth: wide } : footprintOf(plan, marker),
  );
  if (objective?.kind === "exit") taken.push(exitArea(objective.edge, size));
  function claim(area: Area, label: TableSize): Area {
    const spot = labelSpot(area, label, taken);
    taken.push(spot);
    return spot;
  }

  const letters = plan.markers.map((marker, place) => {
    const box = footprintOf(plan, marker);
    // A flag's letter has room inside its ring.
    const at =
      marker.kind === "flag"
        ? { ...marker, ...badge, y: marker.y + 0.6 * badge.depth }
        : claim({ ...box, width: box.width + 2 * badge.width + 2, depth: badge.depth }, badge);
    return <Badge key={place} at={at} zoom={zoom} mark={markerLetter(place)} dark />;
  });
  // The smallest pieces have the least choice of spot, so they choose first.
  const numbers = sortBy([...plan.terrain.entries()], [([, { width, depth }]) => width * depth]).map(
    ([place, piece]) => <Badge key={place} at={claim(piece, badge)} zoom={zoom} mark={place + 1} />,
  );
  taken.push(...plan.terrain.filter(({ kind }) => kind !== "sand"));
  const names = SIDES.flatMap((side) =>
    plan[roleOf({ attacker }, side)].zones.map((zone, place) => {
      const length = (SIDE_TITLES[side].length + 2) * LETTER_WIDTH * zoom;
      const isUpright = zone.width >= Math.min(length, zone.depth);
      const spot = claim(zone, isUpright ? { ...badge, width: length } : { ...badge, depth: length });
      return (
        <g key={`${side} ${place}`} transform={placed(spot, 1.55 * zoom)} className={LETTERING[side]}>
          <Lettering at={{ x: 0, y: 0 }} turned={isUpright ? 0 : 90}>
            {SIDE_TITLES[side]}
          </Lettering>
        </g>
      );
    }),
  );
  return [letters, numbers, names];
}

const LETTERING: Record<Side, string> = { republic: "display tracking-wider", rome: "font-roman" };

/** In inches, on the usual table. */
export const MARGIN = 3.2;

/** Round the outside: the points of the compass, and whose reserves come on where. */
function Margins({ plan, attacker, size }: Scaled): ReactNode {
  const { width, depth } = size;
  const zoom = zoomOf(size);
  const out = (MARGIN * zoom) / 2;
  const spots: Record<Edge, [x: number, y: number, turn: number]> = {
    north: [width / 2, -out, 0],
    east: [width + out, depth / 2, 90],
    south: [width / 2, depth + out, 0],
    west: [-out, depth / 2, -90],
  };
  return EDGES.map((edge) => {
    const [x, y, turn] = spots[edge];
    const sides = SIDES.filter((side) => plan[roleOf({ attacker }, side)].edge === edge);
    const whose = sides.length > 1 ? "Both sides’" : sides.map((side) => `${SIDE_TITLES[side]}’s`)[0];
    return (
      <text
        key={edge}
        transform={`${placed({ x, y }, zoom)} rotate(${turn})`}
        textAnchor="middle"
        y={150}
        fontSize={460}
        className="fill-ink"
      >
        <tspan className="display">{edge}</tspan>
        {whose && ` · ${whose} reserves`}
      </text>
    );
  });
}

interface Props extends PlanProps {
  size?: TableSize;
  /** With the numbers and letters of a key, the zones' names and the compass. */
  labelled?: boolean;
  className?: string;
}

/** A mission's table, with north at the top. The Republic's zones have a solid line, and Rome's a broken one. */
export function PlanDrawing({ plan, attacker, size = TABLE, labelled, className = "w-full" }: Props): ReactNode {
  const scaled = { plan: scaledPlan(plan, size), attacker, size };
  const zoom = zoomOf(size);
  const [width, height, margin] = [size.width * INCH, size.depth * INCH, (labelled ? MARGIN : 0.2) * zoom * INCH];
  return (
    <svg
      role="img"
      aria-label={`Plan of the table: ${plan.name}`}
      viewBox={`${-margin} ${-margin} ${width + 2 * margin} ${height + 2 * margin}`}
      className={className}
    >
      <svg width={width} height={height}>
        <rect width={width} height={height} fill="#ebe5c3" className="print:fill-none" />
        <g className="print:opacity-60">
          <Terrain terrain={featuresOf(scaled.plan)} scale={zoom} />
        </g>
        <Zones {...scaled} />
        <WayOff {...scaled} />
        <Markers plan={scaled.plan} />
      </svg>
      <rect width={width} height={height} fill="none" strokeWidth={40 * zoom} className="stroke-ink" />
      {labelled && (
        <>
          <Labels {...scaled} />
          <Margins {...scaled} />
        </>
      )}
    </svg>
  );
}
