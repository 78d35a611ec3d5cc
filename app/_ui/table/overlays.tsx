import { memo, type ReactNode, type SVGProps, useId } from "react";
import { baseOf, radiusOf, shapeOf } from "@/lib/table/field";
import { INCH, middleOf, offset } from "@/lib/table/geometry";
import { afterMove } from "@/lib/table/moves";
import { reachOf } from "@/lib/table/routes";
import type { Base, Move, Point } from "@/lib/table/schemas";
import { shadowsFrom } from "@/lib/table/sight";
import { isRefusal } from "@/lib/util/refusal";
import type { Viewing } from "./framing";
import { movableMembers, turnableBases } from "./move-plan";
import { widthOf } from "./names";
import { type Orders, useLiveOrders } from "./orders";
import { type Hint, scaleOf, type TableModel } from "./table-model";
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
          <g opacity={0.22} fill="#211b17" clipPath={`url(#${clip}-range)`}>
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
function Ghosts({ model, moves, legal }: { model: TableModel; moves: readonly Move[]; legal: boolean }): ReactNode {
  const [{ screen }, scale] = [model, scaleOf(model)];
  const ends = moves.map((move) => shapeOf(afterMove(baseOf(screen, move.unitId), move)).corners);
  const ways = moves.map(({ unitId, path }) => outline([baseOf(screen, unitId), ...path]).slice(0, -1));
  const ink = legal ? "#211b17" : "#d0021b";
  return (
    <g stroke={ink} fill="none">
      <path d={ways.join("")} strokeWidth={30 * scale} strokeDasharray={`${90 * scale} ${70 * scale}`} />
      <path
        data-outline
        d={ends.map(outline).join("")}
        fill={legal ? "#ffe28ab0" : "#d0021b60"}
        strokeWidth={35 * scale}
      />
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

function TurnKnob({ x, y, scale }: Point & { scale: number }): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`} stroke="#211b17" strokeWidth={30} fill="none">
      <circle r={KNOB_RADIUS} fill="white" />
      <path d="M-100 30A105 105 0 1 1 20 103M-150-30l50 75 70-55" />
    </g>
  );
}

/** A few words over a base. They keep their size as the table zooms. */
export function Caption({
  at,
  viewing: { turned, scale, rem },
  isStamped,
  children,
}: {
  at: Base;
  viewing: Viewing;
  isStamped?: boolean;
  children: string;
}): ReactNode {
  const width = widthOf(children.toUpperCase()) * 1.06;
  const above = (radiusOf(at) * scale * 0.8) / rem + 0.7;
  return (
    <g
      transform={`translate(${at.x} ${at.y}) rotate(${-turned}) scale(${rem / scale / 100}) translate(0 ${-100 * above})`}
    >
      <g className={isStamped ? "table-stamp" : undefined}>
        <rect
          x={-50 * width - 35}
          y={-68}
          width={100 * width + 70}
          height={136}
          fill="#211b17"
          stroke="#f5eedd"
          strokeWidth={8}
        />
        <text y={35} fontSize={100} textAnchor="middle" textLength={100 * width} fill="#ffe28a" className="display">
          {children}
        </text>
      </g>
    </g>
  );
}

function TemplateArea({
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

function Lasso({ from, to }: { from: Point; to: Point }): ReactNode {
  return (
    <path
      d={outline([from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }])}
      fill="#ffe28a50"
      stroke="#211b17"
      strokeWidth={25}
    />
  );
}

/** So that a player can see whether a move brings an enemy into range. */
function RangeFromThere({ model, moves: [move, ...others] }: { model: TableModel; moves: readonly Move[] }): ReactNode {
  const { range = 0 } = model.tokens.find(({ id }) => id === move?.unitId) ?? {};
  if (!move || others.length > 0 || range === 0 || range === Infinity) return null;
  const base = afterMove(baseOf(model.screen, move.unitId), move);
  return <DistanceOutline base={base} by={range} fill="none" stroke="#8c1d12" strokeWidth={45 * scaleOf(model)} />;
}

/** What the player's orders, or the computer's advice, would do. */
export function OrdersOverlay({
  model,
  orders: given,
  hint,
  viewing,
}: {
  model: TableModel;
  orders: Orders;
  hint: Hint | null;
  viewing: Viewing;
}): ReactNode {
  const { screen, activity } = model;
  const orders = useLiveOrders(given);
  const { plan, engagement, aimedAt, lasso, area } = orders;
  const scale = scaleOf(model);
  const attack = engagement && !isRefusal(engagement) ? engagement : null;
  const handle = activity === "moving" && !plan && !attack && turnKnobOf(turnableBases(model, orders), scale);
  const sights =
    attack && aimedAt && !attack.moves
      ? orders.pickedIds.map((id) => outline([baseOf(screen, id), baseOf(screen, aimedAt)]).slice(0, -1))
      : [];
  return (
    <>
      <Ghosts model={model} moves={attack?.moves ?? plan?.moves ?? hint?.moves ?? []} legal={plan?.legal ?? true} />
      <path
        d={sights.join("")}
        stroke="#8c1d12"
        strokeWidth={36 * scale}
        strokeDasharray={`${130 * scale} ${110 * scale}`}
      />
      {plan?.legal && <RangeFromThere model={model} moves={plan.moves} />}
      {area && <TemplateArea corners={area} legal={attack !== null} scale={scale} />}
      {attack && aimedAt && (attack.moves || !orders.targetId) && (
        <Caption at={baseOf(screen, aimedAt)} viewing={viewing}>
          {attack.moves ? attack.label : attack.summary}
        </Caption>
      )}
      {handle && <TurnKnob {...handle.knob} scale={scale} />}
      {lasso && <Lasso {...lasso} />}
    </>
  );
}
