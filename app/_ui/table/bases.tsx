import { memo, type ReactNode, useState } from "react";
import { turnBetween } from "@/lib/table/geometry";
import type { Base } from "@/lib/table/schemas";
import { BASE_WIDTH, PAINT, REAR_STRIP } from "./figures";
import { cornersOf, type Viewing } from "./framing";
import { type Named, placeNames } from "./names";
import { colourOf, type TableModel, type Token } from "./table-model";
import { boxAround } from "./view";

export interface BaseLook {
  sideIndex: number;
  ink: string;
  /** How far the table is turned on the screen, so that lettering can stay upright. */
  turned: number;
  scale: number;
  /** It is in hand, or can be attacked, or is waiting to act. */
  ring?: "picked" | "target" | "ready";
  /** It has had its turn. */
  dim?: boolean;
  gone?: boolean;
  focusable?: boolean;
  /** The bearing of what it last shot at. */
  aim?: number;
  isShaken?: boolean;
}

/** The first side's pips are square, like its bases, and the second's round. */
function Pips({
  token: { hitsLeft, hitsInAll },
  y,
  isRound,
}: {
  token: Pick<Token, "hitsLeft" | "hitsInAll">;
  y: number;
  isRound: boolean;
}): ReactNode {
  if (hitsInAll < 2) return null;
  const step = Math.min(64, (BASE_WIDTH - 150) / hitsInAll);
  const row = (from: number, to: number): string =>
    Array.from(
      { length: to - from },
      (_, pip) => `M${Math.round((from + pip + 0.5 - hitsInAll / 2) * step)} ${y}h.1`,
    ).join("");
  return (
    <g strokeWidth={step * 0.68} strokeLinecap={isRound ? "round" : "square"}>
      <path d={row(0, hitsLeft)} stroke={PAINT.cream} />
      <path d={row(hitsLeft, hitsInAll)} stroke="#00000080" />
    </g>
  );
}

function Badge({ text, isAlarm, transform }: { text: string; isAlarm?: boolean; transform: string }): ReactNode {
  const width = 170 + 105 * text.length;
  return (
    <g transform={transform}>
      <rect
        x={-width / 2}
        y={-140}
        width={width}
        height={280}
        rx={140}
        fill={isAlarm ? "#b8241d" : "#ffe28a"}
        stroke={PAINT.ink}
        strokeWidth={18}
      />
      <text y={82} fontSize={235} textAnchor="middle" fill={isAlarm ? "white" : PAINT.ink} className="figure">
        {text}
      </text>
    </g>
  );
}

/** Turns the short way round, where a bare bearing would spin from 350° back to 10°. */
function useShortestTurn(bearing: number): number {
  const [shown, show] = useState(bearing);
  const next = shown + turnBetween(shown, bearing);
  if (next !== shown) show(next);
  return next;
}

/** A turret stays as it was last trained, against its hull. */
function Turret({ turn, children }: { turn?: number; children: ReactNode }): ReactNode {
  const [last, remember] = useState(0);
  if (turn !== undefined && turn !== last) remember(turn);
  return (
    <g className="table-turret" style={{ rotate: `${useShortestTurn(turn ?? last)}deg` }}>
      {children}
    </g>
  );
}

/** Each step makes new tokens, so their fields are given one by one, and only a base that has changed is drawn again. */
type UnitProps = Base & Omit<Token, "whyIdle"> & BaseLook;

/** The first side's bases are square-cornered and the second's rounded. The figures face its front. */
export const UnitBase = memo(function UnitBase(unit: UnitProps): ReactNode {
  const { sideIndex, ink, turned, scale, ring, dim, gone, focusable, aim, isShaken } = unit;
  const { miniature, stand, badge, alarm, hitsLeft, hitsInAll } = unit;
  const size = unit.width / BASE_WIDTH;
  const depth = unit.depth / size;
  const facing = useShortestTurn(unit.facing);
  const outline = (grow: number): Record<"x" | "y" | "width" | "height" | "rx", number> => ({
    x: -BASE_WIDTH / 2 - grow,
    y: -depth / 2 - grow,
    width: BASE_WIDTH + 2 * grow,
    height: depth + 2 * grow,
    rx: stand ? BASE_WIDTH : sideIndex === 0 ? 0 : 90 + grow,
  });
  const ringed = outline(stand === "none" ? 130 : 10);
  const corner = (side: number): string =>
    `translate(${side * (BASE_WIDTH / 2 - 90)} ${30 - depth / 2}) rotate(${-facing - turned}) scale(${scale / size})`;
  return (
    <g
      data-unit={gone ? undefined : unit.id}
      data-ring={ring}
      data-leaves={gone ? (unit.leaves ?? "falling") : undefined}
      role={focusable ? "button" : "img"}
      tabIndex={focusable ? 0 : undefined}
      aria-hidden={gone}
      aria-pressed={focusable ? ring === "picked" : undefined}
      aria-label={`${unit.name}, ${unit.state ?? `${hitsLeft} of ${hitsInAll} left`}`}
      className="table-base"
      style={{ transform: `translate(${unit.x}px, ${unit.y}px) rotate(${facing}deg) scale(${size})` }}
    >
      <g opacity={dim ? 0.62 : undefined} className={isShaken ? "table-shaken" : undefined}>
        <g className="table-stand">
          <rect {...outline(0)} fill={stand === "none" ? "transparent" : ink} />
          {stand !== "none" && (
            <rect
              {...outline(-20)}
              height={depth - 20 - (hitsInAll > 1 && !stand ? REAR_STRIP : 20)}
              fill={unit.ground ?? "#00000038"}
            />
          )}
          <Pips token={unit} y={depth / 2 - (stand ? 90 : REAR_STRIP / 2)} isRound={sideIndex > 0} />
        </g>
        <g className="table-figures" color={ink}>
          {miniature.figures(depth, { left: hitsLeft, all: hitsInAll })}
          {miniature.turret && (
            <Turret turn={aim === undefined ? undefined : aim - unit.facing}>{miniature.turret}</Turret>
          )}
        </g>
      </g>
      <g className="table-ring">
        <rect {...ringed} />
        <rect {...ringed} />
      </g>
      {badge && !gone && <Badge text={badge} transform={corner(1)} />}
      {alarm && !gone && <Badge text={alarm} transform={corner(-1)} isAlarm />}
      <title>{unit.name}</title>
    </g>
  );
});

/** The height of a name, in rem: on a small base, and on a large one. */
const NAME_REMS = [0.72, 0.92] as const;

/** The names of the units and the landmarks, in upright coordinates. They keep their size as the table zooms. */
export const Names = memo(function Names({
  model,
  bases,
  turned,
  scale,
  rem,
  screenWidth,
}: { model: TableModel; bases: readonly Base[]; screenWidth: number } & Pick<
  Viewing,
  "turned" | "scale" | "rem"
>): ReactNode {
  const sides = Object.keys(model.sides);
  const [least, most] = NAME_REMS;
  const size = Math.max(least * rem, Math.min(most * rem, ((bases[0]?.width ?? 0) * scale) / 4.4)) / scale;
  const tokenOf = (base: Base): Token | undefined => model.tokens.find(({ id }) => id === base.id);
  const units = bases.map((base): Named & { ink: string } => ({
    id: base.id,
    name: tokenOf(base)?.name ?? "",
    // The legs of a figure with no stand reach beyond its base.
    box: boxAround(cornersOf([base]), turned, tokenOf(base)?.stand === "none" ? base.width / 5 : 0),
    prefersAbove: Math.cos(((base.facing + turned) * Math.PI) / 180) < -0.1,
    ink: colourOf(sides.indexOf(base.side), model.colours).ink,
  }));
  const landmarks = (model.landmarks ?? []).flatMap(({ name, ...at }, place) =>
    name ? { id: `landmark ${place}`, name, box: boxAround([at], turned, size), ink: PAINT.ink } : [],
  );
  const all = [...landmarks, ...units];
  return (
    <g aria-hidden fontSize={size} textAnchor="middle" className="figure table-lettering pointer-events-none">
      {placeNames(all, size, screenWidth / scale).map(({ id, x, y, lines }) => (
        <g
          key={id}
          data-name={id}
          className="table-name"
          style={{ transform: `translate(${x}px, ${y}px)` }}
          fill={all.find((one) => one.id === id)?.ink}
        >
          {lines.map(({ text, width }, row) => (
            <text
              key={row}
              y={(row + 0.82 - lines.length / 2) * size}
              textLength={width}
              lengthAdjust="spacingAndGlyphs"
            >
              {text}
            </text>
          ))}
        </g>
      ))}
    </g>
  );
});
