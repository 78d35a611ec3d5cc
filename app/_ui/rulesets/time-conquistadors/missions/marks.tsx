import type { ReactNode } from "react";
import { COLOURS } from "@/app/_ui/table/table-model";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import { type Edge, HOLDING_REACH } from "@/lib/rulesets/time-conquistadors/missions/constants";
import { edgeArea, INWARD, pointOf } from "@/lib/rulesets/time-conquistadors/missions/plan";
import type { Marker } from "@/lib/rulesets/time-conquistadors/missions/schemas";
import { INCH } from "@/lib/table/geometry";
import type { Point } from "@/lib/table/schemas";

// A mission's marks, in the table's coordinates. `turned` is how far lettering must turn back to be upright.

export const SIDE_INKS: Record<Side, string> = { republic: COLOURS.purple.ink, rome: COLOURS.red.ink };
const INK = "#211b17";

export function Lettering({
  at,
  turned = 0,
  children,
}: {
  at: Point;
  turned?: number;
  children: ReactNode;
}): ReactNode {
  return (
    <text
      transform={`translate(${at.x} ${at.y}) rotate(${-turned})`}
      textAnchor="middle"
      dominantBaseline="central"
      fontSize={330}
      fontWeight={600}
      fill={INK}
      stroke="#fffaee"
      strokeWidth={80}
      strokeLinejoin="round"
      paintOrder="stroke"
    >
      {children}
    </text>
  );
}

/** Ground to hold: a flag in its holder's colour, and the ring that a unit must touch. */
export function Flag({
  marker,
  holder,
  turned = 0,
}: {
  marker: Marker;
  holder?: Side | null;
  turned?: number;
}): ReactNode {
  const [{ x, y }, colour] = [pointOf(marker), holder ? SIDE_INKS[holder] : "#d99a14"];
  return (
    <g transform={`translate(${x} ${y}) rotate(${-turned})`}>
      <circle r={HOLDING_REACH * INCH} fill={`${colour}30`} stroke={colour} strokeWidth={45} strokeDasharray="150 90" />
      <path d="M0 0v-520l380 130-380 130" fill={colour} stroke={INK} strokeWidth={40} strokeLinejoin="round" />
      <circle r={60} fill={INK} />
    </g>
  );
}

/** The strip by which a side's units leave, with arrows pointing off the table. */
export function ExitStrip({ edge, side }: { edge: Edge; side: Side }): ReactNode {
  const area = edgeArea(edge);
  const [{ x, y }, colour] = [pointOf(area), SIDE_INKS[side]];
  const [length, deep] = [Math.max(area.width, area.depth) * INCH, Math.min(area.width, area.depth) * INCH];
  const arrows = [-5, -3, -1, 1, 3, 5].map((step) => `M${(step * length) / 12 - 220} -110l220 220 220-220`);
  return (
    <g transform={`translate(${x} ${y}) rotate(${INWARD[edge]})`} stroke={colour}>
      <rect x={-length / 2} y={-deep / 2} width={length} height={deep} fill={`${colour}28`} strokeWidth={30} />
      <path d={arrows.join("")} fill="none" strokeWidth={90} strokeLinecap="round" strokeLinejoin="round" />
    </g>
  );
}
