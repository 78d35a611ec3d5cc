"use client";

import { type ReactNode, type SVGProps, useEffect, useRef, useState } from "react";
import type { Report } from "@/lib/battle/report";
import { isOnTable } from "@/lib/table/field";
import type { Base } from "@/lib/table/schemas";
import { type BaseLook, UnitBase } from "./bases";
import { type Camera, type PointerHandlers, useCamera, useGestures } from "./camera-and-gestures";
import { colourOf, scaleOf, type TableModel } from "./table-model";
import { Terrain } from "./terrain";

/** Every base that this page has shown, where it was last. A lost unit fades there, and a shot can still point at it. */
function useLastSeen(bases: readonly Base[]): Base[] {
  const [seen, remember] = useState({ bases, all: [...bases] });
  if (seen.bases === bases) return seen.all;
  const all = [...new Map([...seen.all, ...bases].map((base) => [base.id, base])).values()];
  remember({ bases, all });
  return all;
}

function Blows({ report, bases, scale }: { report: Report; bases: readonly Base[]; scale: number }): ReactNode {
  return report.blows.map(({ from, to }, index) => {
    const [one, other] = [from, to].map((id) => bases.find((base) => base.id === id));
    return (
      one &&
      other && (
        <g key={index} className="table-blow" stroke="#211b17" fill="none">
          <path
            d={`M${one.x} ${one.y}L${other.x} ${other.y}`}
            strokeWidth={50 * scale}
            strokeDasharray={`${160 * scale} ${130 * scale}`}
          />
          <circle cx={other.x} cy={other.y} r={560 * scale} stroke="#f2b01e" strokeWidth={110 * scale} />
        </g>
      )
    );
  });
}

function Zones({ model: { screen, sides, colours } }: { model: TableModel }): ReactNode {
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
  model: TableModel;
  camera: Camera;
  /** The one side that this person plays. */
  you?: string;
  /** They may include moves that the server has yet to confirm, and leave out hidden bases. */
  bases: readonly Base[];
  latest?: Report;
  /** Changes with each step, to play its animation once. */
  step: number;
  /** Changes when the panel's buttons do. */
  refocusOn?: string;
  pickedIds?: readonly string[];
  lookOf?(id: string): Partial<BaseLook>;
  handlers?: PointerHandlers;
  /** Drawn on the ground, and over the bases. */
  under?: ReactNode;
  children?: ReactNode;
}

const ZOOM_STEP = 1.5;

export function TableView({
  model,
  camera,
  you,
  bases,
  latest,
  step,
  refocusOn,
  pickedIds = [],
  lookOf,
  handlers = {},
  under,
  children,
  ...keys
}: Props): ReactNode {
  const [view, table] = [useRef<SVGSVGElement>(null), useRef<SVGGElement>(null)];
  const gestures = useGestures(view, table, camera, handlers);
  const seen = useLastSeen(bases);
  const heading = useRef<HTMLDivElement>(null);
  const playing = refocusOn !== undefined;
  // On a phone, the table fits above the panel only once the masthead has scrolled away.
  useEffect(() => {
    if (camera.narrow && playing) heading.current?.scrollIntoView();
  }, [camera.narrow, playing]);
  const focusedFor = useRef(refocusOn);
  // Focus returns to the table when the focused button in the panel is unmounted.
  useEffect(() => {
    if (focusedFor.current !== refocusOn && document.activeElement === document.body)
      view.current?.focus({ preventScroll: true });
    focusedFor.current = refocusOn;
  }, [refocusOn, view]);
  const { screen, tokens } = model;
  const [sides, scale] = [Object.keys(model.sides), scaleOf(model)];
  return (
    <>
      <div ref={heading} className="mb-1 grid grid-cols-[1fr_auto_1fr] items-center gap-x-2 text-sm leading-tight">
        {sides.map((side, sideIndex) => (
          <p
            key={side}
            className={`flex flex-wrap items-center gap-x-2 ${sideIndex === 0 ? "" : "order-last justify-end text-right"}`}
          >
            <b className={`font-semibold ${colourOf(sideIndex, model.colours).lettering}`}>
              <span aria-hidden className={`inline-block size-3 bg-current ${sideIndex === 0 ? "" : "rounded-sm"}`} />{" "}
              {model.sides[side]}
              {side === you && " (you)"}
            </b>{" "}
            {model.standing(side)}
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
        // A browser does not scroll to a focused base that the panel covers.
        onFocus={({ target }) => camera.narrow && target.matches(":focus-visible") && heading.current?.scrollIntoView()}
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
            <Terrain terrain={screen.terrain} scale={scale} effectsOf={model.effectsOf} />
            <Zones model={model} />
            {under}
            <g aria-hidden className="pointer-events-none">
              {model.markings?.(pickedIds, camera.turned)}
            </g>
            {seen.map((base) => {
              const token = tokens.find(({ id }) => id === base.id);
              const gone = !bases.includes(base);
              // A hidden base beside the table must vanish at once, not fade.
              if (gone && !isOnTable(screen, base)) return null;
              return (
                token && (
                  <UnitBase
                    key={base.id}
                    base={base}
                    token={token}
                    sideIndex={sides.indexOf(base.side)}
                    ink={colourOf(sides.indexOf(base.side), model.colours).ink}
                    turned={camera.turned}
                    scale={scale}
                    allRound={model.allRound}
                    gone={gone}
                    {...(!gone && lookOf?.(base.id))}
                  />
                )
              );
            })}
            <g aria-hidden className="pointer-events-none">
              {latest && <Blows key={step} report={latest} bases={seen} scale={scale} />}
              {children}
            </g>
          </g>
        </svg>
      </div>
      {model.offTable}
    </>
  );
}

/** A read-only table, for results and replays. */
export function StillTable({ model, latest, step }: { model: TableModel; latest?: Report; step: number }): ReactNode {
  const camera = useCamera(model);
  return <TableView model={model} camera={camera} bases={model.screen.bases} latest={latest} step={step} />;
}
