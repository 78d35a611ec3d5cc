import { memo, type ReactNode, type SVGProps, useId } from "react";
import { baseOf, shapeOf } from "@/lib/table/field";
import { INCH, middleOf, offset } from "@/lib/table/geometry";
import { afterMove } from "@/lib/table/moves";
import { reachOf } from "@/lib/table/routes";
import type { Base, Move, Point } from "@/lib/table/schemas";
import { shadowsFrom } from "@/lib/table/sight";
import { movableMembers } from "./move-plan";
import { scaleOf, type TableModel } from "./table-model";
import { outline } from "./terrain";

/** The outline of everything within `by` of a base's edge. */
export function DistanceOutline({
  base,
  by,
  ...paint
}: { base: Base; by: number } & SVGProps<SVGRectElement>): ReactNode {
  const [width, height] = [base.width + 2 * by, base.depth + 2 * by];
  const transform = `translate(${base.x} ${base.y}) rotate(${base.facing})`;
  return <rect transform={transform} x={-width / 2} y={-height / 2} width={width} height={height} rx={by} {...paint} />;
}

/** For one picked base: how far it may go, its range, and the ground that it cannot see. */
export const Reach = memo(function Reach({
  model,
  id,
  templateRange,
}: {
  model: TableModel;
  id: string;
  /** A template's range. */ templateRange?: number;
}): ReactNode {
  const clip = useId();
  const { screen } = model;
  const base = baseOf(screen, id);
  const [member] =
    model.activity === "moving" && templateRange === undefined && screen.deploying.length === 0
      ? movableMembers(model, [id])
      : [];
  const token = model.tokens.find((one) => one.id === id);
  const [range, scale] = [templateRange ?? token?.range ?? 0, scaleOf(model)];
  return (
    <g aria-hidden clipPath={`url(#${clip})`} className="pointer-events-none">
      <clipPath id={clip}>
        <rect width={screen.width} height={screen.depth} />
      </clipPath>
      {range > 0 && range < Infinity && (
        <>
          <clipPath id={`${clip}-range`}>
            <DistanceOutline base={base} by={range} />
          </clipPath>
          <g opacity={0.3} fill="#211b17" clipPath={`url(#${clip}-range)`}>
            {model.unseenFrom
              ? model.unseenFrom(id)
              : templateRange === undefined &&
                !token?.indirect &&
                shadowsFrom(screen, base).map(({ behind, caster }, index) => (
                  <path key={index} d={outline(behind) + outline(caster)} fillRule="evenodd" />
                ))}
          </g>
          <g fill="none" stroke="#8c1d12" strokeWidth={45 * scale} strokeDasharray={`${220 * scale} ${160 * scale}`}>
            <DistanceOutline base={base} by={range} />
            {token?.leastRange ? <DistanceOutline base={base} by={token.leastRange} /> : null}
          </g>
        </>
      )}
      {member && (
        <path
          d={outline(reachOf(screen, base, member.mover))}
          fill="#ffffff70"
          stroke="#211b17"
          strokeWidth={25 * scale}
        />
      )}
    </g>
  );
});

/** Where the bases would end, and the way there. */
export function Ghosts({
  model,
  moves,
  legal,
}: {
  model: TableModel;
  moves: readonly Move[];
  legal: boolean;
}): ReactNode {
  const [{ screen }, scale] = [model, scaleOf(model)];
  const ends = moves.map((move) => shapeOf(afterMove(baseOf(screen, move.unitId), move)).corners);
  const ways = moves.map(({ unitId, path }) => outline([baseOf(screen, unitId), ...path]).slice(0, -1));
  const ink = legal ? "#211b17" : "#d0021b";
  return (
    <g stroke={ink} fill="none">
      <path d={ways.join("")} strokeWidth={30 * scale} strokeDasharray={`${90 * scale} ${70 * scale}`} />
      <path d={ends.map(outline).join("")} fill={legal ? "#ffe28ab0" : "#d0021b60"} strokeWidth={35 * scale} />
      {!model.allRound && (
        <path d={ends.map((corners) => outline(corners.slice(0, 2))).join("")} strokeWidth={100 * scale} />
      )}
    </g>
  );
}

/** The knob that turns the picked bases, out in front of them. */
export function turnKnobOf(
  bases: readonly Base[],
  scale: number,
): { pivot: Point; knob: Point; facing: number } | null {
  const [first] = bases;
  if (!first) return null;
  const [pivot, { facing }] = [middleOf(bases), first];
  const ahead = ({ x, y }: Point): number =>
    (x - pivot.x) * Math.sin((facing * Math.PI) / 180) - (y - pivot.y) * Math.cos((facing * Math.PI) / 180);
  return {
    pivot,
    facing,
    knob: offset(pivot, facing, Math.max(...bases.map(ahead)) + first.depth / 2 + 2.6 * INCH * scale),
  };
}

export const KNOB_RADIUS = 0.8 * INCH;

export function TurnKnob({ x, y, scale }: Point & { scale: number }): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`} stroke="#211b17" strokeWidth={30} fill="none">
      <circle r={KNOB_RADIUS} fill="white" />
      <path d="M-100 30A105 105 0 1 1 20 103M-150-30l50 75 70-55" />
    </g>
  );
}

export function Caption({
  at,
  turned,
  zoom,
  across,
  scale,
  children,
}: {
  at: Point;
  turned: number;
  zoom: number;
  across: number;
  scale: number;
  children: string;
}): ReactNode {
  const size = across / 30 / zoom;
  return (
    <text
      transform={`translate(${at.x} ${at.y}) rotate(${-turned})`}
      y={-2.2 * INCH * scale}
      fontSize={size}
      textAnchor="middle"
      fill="#211b17"
      className="display table-lettering"
    >
      {children}
    </text>
  );
}

export function TemplateArea({
  corners,
  legal,
  scale,
}: {
  corners: readonly Point[];
  legal: boolean;
  scale: number;
}): ReactNode {
  const ink = legal ? "#211b17" : "#d0021b";
  return <path d={outline(corners)} fill={legal ? "#f2b01e90" : "#d0021b50"} stroke={ink} strokeWidth={45 * scale} />;
}

export function Lasso({ from, to }: { from: Point; to: Point }): ReactNode {
  return (
    <path
      d={outline([from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }])}
      fill="#ffe28a50"
      stroke="#211b17"
      strokeWidth={25}
    />
  );
}
