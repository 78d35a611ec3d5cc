"use client";

import type { ReactNode } from "react";
import { SIDE_NAMES, SIDE_TITLES, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { PIECE_NAMES, TABLE } from "@/lib/rulesets/time-conquistadors/missions/constants";
import {
  describePlace,
  describeSize,
  exitArea,
  scaledPlan,
  type TableSize,
} from "@/lib/rulesets/time-conquistadors/missions/measure";
import { roleOf, sideIn } from "@/lib/rulesets/time-conquistadors/missions/objectives";
import { footprintOf } from "@/lib/rulesets/time-conquistadors/missions/plan";
import type { Area } from "@/lib/rulesets/time-conquistadors/missions/schemas";
import { capitalised } from "@/lib/util/words";
import { markerLetter, PlanDrawing, type PlanProps } from "./plan-drawing";
import { TableChoiceFields, useRealTable } from "./table-choice";

interface KeyLine {
  mark?: string;
  name: string;
  /** A flag's has no size. */
  area: Area;
}

function keyLines({ plan, attacker }: PlanProps, size: TableSize): KeyLine[] {
  const { terrain, markers, objective } = plan;
  return [
    ...terrain.map((piece, place) => ({ mark: String(place + 1), name: PIECE_NAMES[piece.kind], area: piece })),
    ...markers.map((marker, place) => ({
      mark: markerLetter(place),
      name: marker.name,
      area: marker.kind === "flag" ? { ...marker, width: 0, depth: 0 } : footprintOf(plan, marker),
    })),
    ...SIDES.flatMap((side) =>
      plan[roleOf({ attacker }, side)].zones.map((area) => ({ name: `${SIDE_TITLES[side]} deploys`, area })),
    ),
    ...(objective?.kind === "exit"
      ? [
          {
            name: `Way off for ${SIDE_NAMES[sideIn({ attacker }, objective.by)]}`,
            area: exitArea(objective.edge, size),
          },
        ]
      : []),
  ];
}

/** A mission's plan with its measurements, for whichever real table this browser's user plays on. */
export function TablePlan({ plan, attacker }: PlanProps): ReactNode {
  const { size, unit } = useRealTable();
  const isScaled = size.width !== TABLE.width || size.depth !== TABLE.depth;
  return (
    <div className="@container space-y-2">
      <TableChoiceFields />
      <div className="grid items-start gap-x-8 gap-y-2 @4xl:grid-cols-2">
        <PlanDrawing
          plan={plan}
          attacker={attacker}
          size={size}
          labelled
          className="mx-auto max-h-[36rem] w-full print:max-h-[115mm]"
        />
        <div className="space-y-1 text-sm leading-tight print:text-[8.5pt]">
          <table className="w-full text-left [&_tr>*]:py-1 [&_tr>*]:align-baseline print:[&_tr>*]:py-0.5">
            <thead>
              <tr className="border-b border-ink *:font-semibold">
                <th colSpan={2}>On a table {describeSize(size, unit)}</th>
                <th className="px-2">Size</th>
                <th>Place</th>
              </tr>
            </thead>
            <tbody>
              {keyLines({ plan: scaledPlan(plan, size), attacker }, size).map(({ mark, name, area }, line) => (
                <tr key={line} className="border-b border-line">
                  <td className="figure w-5">{mark}</td>
                  <th scope="row" className="font-normal wrap-anywhere!">
                    {name}
                  </th>
                  <td className="px-2">{area.width > 0 ? describeSize(area, unit) : "Marker"}</td>
                  <td>{capitalised(describePlace(area, size, unit))}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <p className="text-muted">
            Sizes are west to east, then north to south. Measure from the table’s edge to the near side of each piece.
            {isScaled && " Only places and sizes are scaled: moves and ranges stay as they are."}
          </p>
        </div>
      </div>
    </div>
  );
}
