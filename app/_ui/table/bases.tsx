import { memo, type ReactNode, useState } from "react";
import type { Base, Size } from "@/lib/table/schemas";
import type { Token } from "./table-model";

const PIP = 62;

function Pips({ token: { hitsLeft, hitsInAll }, base }: { token: Token; base: Size }): ReactNode {
  if (hitsInAll < 2) return null;
  const step = Math.min(2 * PIP, (base.width - 90) / hitsInAll);
  return Array.from({ length: hitsInAll }, (_, pip) => (
    <rect
      key={pip}
      x={(pip - hitsInAll / 2) * step + step * 0.12}
      y={base.depth / 2 - 115}
      width={step * 0.76}
      height={72}
      fill={pip < hitsLeft ? "white" : "#00000070"}
    />
  ));
}

export interface BaseLook {
  sideIndex: number;
  ink: string;
  /** How far the table is turned on the screen, so that lettering can stay upright. */
  turned: number;
  scale: number;
  /** No edge is its front. */
  allRound?: boolean;
  picked?: boolean;
  /** Ringed as a target, or as one that would be harmed. */
  marked?: boolean;
  /** It has had its turn. */
  dim?: boolean;
  gone?: boolean;
  focusable?: boolean;
}

/** Turns the short way round, where a bare bearing would spin from 350° back to 10°. */
function useShortestTurn(facing: number): number {
  const [shown, show] = useState(facing);
  const next = shown + ((((facing - shown) % 360) + 540) % 360) - 180;
  if (next !== shown) show(next);
  return next;
}

/** The first side's bases are square-cornered and the second's rounded. The bright edge is the front. */
export const UnitBase = memo(function BaseShown({
  base,
  token,
  ...look
}: { base: Base; token: Token } & BaseLook): ReactNode {
  const { x, y } = base;
  const [width, depth] = [base.width / look.scale, base.depth / look.scale];
  const { sideIndex, ink, turned, scale, allRound, picked, marked, dim, gone, focusable } = look;
  // A square base with no front may as well be drawn the right way up.
  const drawnUpright = allRound && width === depth && !token.bare;
  const facing = useShortestTurn(drawnUpright ? (base.facing % 90) - turned : base.facing);
  const box = {
    x: -width / 2,
    y: -depth / 2,
    width,
    height: depth,
    rx: token.bare ? width / 2 : sideIndex === 0 ? 0 : 110,
  };
  const badgeWidth = 220 + 110 * (token.badge?.length ?? 0);
  const upright = `rotate(${-facing - turned})`;
  return (
    <g
      data-unit={gone ? undefined : base.id}
      role={focusable ? "button" : "img"}
      tabIndex={focusable ? 0 : undefined}
      aria-hidden={gone}
      aria-pressed={focusable ? picked : undefined}
      aria-label={`${token.name}, ${token.state ?? `${token.hitsLeft} of ${token.hitsInAll} left`}`}
      className={`table-base ${gone ? "table-gone" : ""}`}
      style={{ transform: `translate(${x}px, ${y}px) rotate(${facing}deg) scale(${scale})` }}
    >
      <rect
        {...box}
        className="table-halo"
        stroke={picked ? "#211b17" : marked ? "#f2b01e" : "transparent"}
        strokeWidth={170}
        fill="none"
      />
      {picked && <rect {...box} stroke="#ffe28a" strokeWidth={110} fill="none" />}
      <g opacity={dim ? 0.6 : 1}>
        <rect {...box} fill={token.bare ? "transparent" : ink} />
        {!allRound && (
          <path d={`M${box.x + box.rx / 2} ${box.y + 22}H${-box.x - box.rx / 2}`} stroke="#ffe28a" strokeWidth={44} />
        )}
        {token.bare ? (
          <g color={ink} transform={`scale(${width / 100})`}>
            {token.symbol}
          </g>
        ) : (
          <g
            color="white"
            className={!allRound && Math.cos(((facing + turned) * Math.PI) / 180) < 0 ? "upside-down" : undefined}
            transform={`translate(0 -32) ${allRound ? upright : ""} scale(${Math.min(width - 60, (depth - 170) * 1.35, 540) / 100})`}
          >
            {token.symbol}
          </g>
        )}
        <Pips token={token} base={{ width, depth }} />
      </g>
      {token.badge && (
        <g transform={`translate(${width / 2 - 130} ${-depth / 2 + 170}) ${upright}`}>
          <rect
            x={-badgeWidth / 2}
            y={-165}
            width={badgeWidth}
            height={330}
            rx={165}
            fill="#ffe28a"
            stroke="#211b17"
            strokeWidth={18}
          />
          <text y={85} fontSize={250} textAnchor="middle" fill="#211b17" className="figure">
            {token.badge}
          </text>
        </g>
      )}
      {token.tag && (
        <text
          transform={`translate(0 ${token.tagOnBase ? depth / 2 - 235 : depth / 2 + 130}) ${upright}`}
          y={70}
          fontSize={token.tagOnBase ? 290 : 215}
          textAnchor="middle"
          fill={token.tagOnBase ? "white" : ink}
          style={token.tagOnBase ? { stroke: ink } : undefined}
          className="figure table-lettering"
        >
          {token.tag}
        </text>
      )}
      <title>{token.name}</title>
    </g>
  );
});
