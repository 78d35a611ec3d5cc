"use client";

import { type ReactNode, type SVGProps, useEffect, useRef, useState } from "react";
import type { Report } from "@/lib/battle/report";
import { isOnTable } from "@/lib/table/field";
import type { Base } from "@/lib/table/schemas";
import { type BaseLook, BaseShown } from "./bases";
import type { Camera } from "./camera";
import { colourOf } from "./colours";
import { type PointerHandlers, useGestures } from "./gestures";
import { penOf, type TableGame } from "./table-game";
import { Terrain } from "./terrain";

/** Every base that this page has shown, where it was last. A lost unit fades there, and a shot can still point at it. */
function useLastSeen(bases: readonly Base[]): Base[] {
  const [seen, remember] = useState({ bases, all: [...bases] });
  if (seen.bases === bases) return seen.all;
  const all = [...new Map([...seen.all, ...bases].map((base) => [base.id, base])).values()];
  remember({ bases, all });
  return all;
}

function Blows({ report, bases, pen }: { report: Report; bases: readonly Base[]; pen: number }): ReactNode {
  return report.blows.map(({ from, to }, index) => {
    const [one, other] = [from, to].map((id) => bases.find((base) => base.id === id));
    return (
      one &&
      other && (
        <g key={index} className="table-blow" stroke="#211b17" fill="none">
          <path
            d={`M${one.x} ${one.y}L${other.x} ${other.y}`}
            strokeWidth={50 * pen}
            strokeDasharray={`${160 * pen} ${130 * pen}`}
          />
          <circle cx={other.x} cy={other.y} r={560 * pen} stroke="#f2b01e" strokeWidth={110 * pen} />
        </g>
      )
    );
  });
}

function Zones({ game: { screen, sides, colours } }: { game: TableGame }): ReactNode {
  const { zones, deploying } = screen;
  const [side = ""] = deploying;
  return zones[side]?.map(({ x, y, width, depth }, index) => (
    <rect
      key={index}
      x={x}
      y={y}
      width={width}
      height={depth}
      fill="#fffaee50"
      stroke={colourOf(Object.keys(sides).indexOf(side), colours).ink}
      strokeWidth={40}
      strokeDasharray="200 140"
    />
  ));
}

interface Props extends Pick<SVGProps<SVGSVGElement>, "onKeyDown" | "onFocus"> {
  game: TableGame;
  camera: Camera;
  /** The one side that this person plays. */
  you?: string;
  /** Those to show, which may be ahead of the server's or leave some out. */
  bases: readonly Base[];
  latest?: Report;
  /** Changes with each step, to play its animation once. */
  step: number;
  /** Changes when the panel's buttons do. */
  refocusOn?: string;
  pickedIds?: readonly string[];
  lookOf?(id: string): Partial<BaseLook>;
  hands?: PointerHandlers;
  /** Drawn on the ground, and over the bases. */
  under?: ReactNode;
  children?: ReactNode;
}

const ZOOM_STEP = 1.5;

export function TableView({
  game,
  camera,
  you,
  bases,
  latest,
  step,
  refocusOn,
  pickedIds = [],
  lookOf,
  hands = {},
  under,
  children,
  ...keys
}: Props): ReactNode {
  const [view, table] = [useRef<SVGSVGElement>(null), useRef<SVGGElement>(null)];
  const gestures = useGestures(view, table, camera, hands);
  const seen = useLastSeen(bases);
  const heading = useRef<HTMLDivElement>(null);
  const playing = refocusOn !== undefined;
  // On a phone, the table fits above the panel only once the masthead has scrolled away.
  useEffect(() => {
    if (camera.narrow && playing) heading.current?.scrollIntoView();
  }, [camera.narrow, playing]);
  const focusedFor = useRef(refocusOn);
  // The panel's buttons come and go, and would take the keyboard's focus with them.
  useEffect(() => {
    if (focusedFor.current !== refocusOn && document.activeElement === document.body)
      view.current?.focus({ preventScroll: true });
    focusedFor.current = refocusOn;
  }, [refocusOn, view]);
  const { screen, tokens } = game;
  const [sides, pen] = [Object.keys(game.sides), penOf(game)];
  return (
    <>
      <div ref={heading} className="mb-1 grid grid-cols-[1fr_auto_1fr] items-center gap-x-2 text-sm leading-tight">
        {sides.map((side, seat) => (
          <p
            key={side}
            className={`flex flex-wrap items-center gap-x-2 ${seat === 0 ? "" : "order-last justify-end text-right"}`}
          >
            <b className={`font-semibold ${colourOf(seat, game.colours).lettering}`}>
              <span aria-hidden className={`inline-block size-3 bg-current ${seat === 0 ? "" : "rounded-sm"}`} />{" "}
              {game.sides[side]}
              {side === you && " (you)"}
            </b>{" "}
            {game.standing(side)}
          </p>
        ))}
        <div className="flex">
          <button
            type="button"
            className="chip border-0 text-2xl"
            aria-label="Zoom out"
            onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
          >
            −
          </button>
          <button
            type="button"
            className="chip border-0 text-2xl"
            aria-label="Zoom in"
            onClick={() => camera.zoomBy(ZOOM_STEP)}
          >
            +
          </button>
        </div>
      </div>
      <div
        className="relative mx-auto max-h-[max(22rem,100dvh-15rem)] w-full max-sm:max-h-[62dvh]"
        style={{ aspectRatio: camera.shape }}
      >
        <svg
          ref={view}
          role="group"
          aria-label="The table"
          tabIndex={0}
          viewBox={camera.viewBox}
          className="absolute inset-0 size-full touch-none bg-[#3a3128] select-none"
          {...gestures}
          {...keys}
        >
          <g ref={table} transform={camera.transform}>
            <rect width={screen.width} height={screen.depth} fill="#d8d3a2" />
            <Terrain terrain={screen.terrain} pen={pen} effectsOf={game.effectsOf} />
            <Zones game={game} />
            {under}
            <g aria-hidden className="pointer-events-none">
              {game.markings?.(pickedIds, camera.turned)}
            </g>
            {seen.map((base) => {
              const token = tokens.find(({ id }) => id === base.id);
              const gone = !bases.includes(base);
              // One that waits beside the table is a secret, and must not linger.
              if (gone && !isOnTable(screen, base)) return null;
              return (
                token && (
                  <BaseShown
                    key={base.id}
                    base={base}
                    token={token}
                    seat={sides.indexOf(base.side)}
                    ink={colourOf(sides.indexOf(base.side), game.colours).ink}
                    turned={camera.turned}
                    pen={pen}
                    allRound={game.allRound}
                    gone={gone}
                    {...(!gone && lookOf?.(base.id))}
                  />
                )
              );
            })}
            <g aria-hidden className="pointer-events-none">
              {latest && <Blows key={step} report={latest} bases={seen} pen={pen} />}
              {children}
            </g>
          </g>
        </svg>
      </div>
    </>
  );
}
