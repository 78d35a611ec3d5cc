"use client";

import { omit } from "es-toolkit";
import { type CSSProperties, type HTMLAttributes, memo, type ReactNode, type RefObject, useState } from "react";
import { shocksIn } from "@/lib/battle/summary";
import { isOnTable } from "@/lib/table/field";
import { bearing } from "@/lib/table/geometry";
import type { Base } from "@/lib/table/schemas";
import { type BaseLook, Names, UnitBase } from "./bases";
import { Blows } from "./blows";
import { tableBox, type Viewing } from "./framing";
import { type PointerHandlers, useGestures } from "./gestures";
import { Ground, surroundOf } from "./ground";
import type { Playback } from "./playback";
import { colourOf, scaleOf, type TableModel } from "./table-model";

/** Every base that this page has shown, where it was last. A lost unit leaves from there, and a shot can still point at it. */
function useLastSeen(bases: readonly Base[]): Base[] {
  const [seen, remember] = useState({ bases, all: [...bases] });
  if (seen.bases === bases) return seen.all;
  const all = [...new Map([...seen.all, ...bases].map((base) => [base.id, base])).values()];
  remember({ bases, all });
  return all;
}

const Markings = memo(function Markings({
  model,
  picked,
  turned,
}: {
  model: TableModel;
  picked: string;
  turned: number;
}): ReactNode {
  return model.markings?.(picked ? picked.split("\n") : [], turned);
});

/** How the player's picks show on a base. */
export type PickLook = Pick<BaseLook, "ring" | "dim" | "focusable"> & { aimedAt?: string | null };

interface Props extends Pick<HTMLAttributes<HTMLElement>, "onKeyDown" | "onFocus"> {
  ref: RefObject<HTMLDivElement | null>;
  viewing: Viewing;
  playback: Playback;
  /** They may include moves that the server has yet to confirm, and leave out hidden bases. */
  bases: readonly Base[];
  pickedIds?: readonly string[];
  lookOf?(id: string): PickLook;
  handlers: PointerHandlers;
  /** Drawn on the ground, and over the bases. */
  under?: ReactNode;
  children?: ReactNode;
}

/** Fills its parent, and runs on beneath any panel there. */
export function TableView({
  ref,
  viewing,
  playback,
  bases,
  pickedIds = [],
  lookOf,
  handlers,
  under,
  children,
  ...keys
}: Props): ReactNode {
  const gestures = useGestures(ref, viewing, handlers);
  const seen = useLastSeen(bases);
  const { turned, scale, rem } = viewing;
  const { move } = viewing.camera;
  const { shown: model, report, stage, step } = playback;
  const { screen, tokens } = model;
  const sides = Object.keys(model.sides);
  const shaken = stage === "shock" && report ? shocksIn(report).map(({ side }) => side) : [];

  function unitBase(base: Base): ReactNode {
    const [token, gone, sideIndex] = [
      tokens.find(({ id }) => id === base.id),
      !bases.includes(base),
      sides.indexOf(base.side),
    ];
    // A hidden base beside the table must vanish at once, not fade.
    if (!token || (gone && !isOnTable(screen, base))) return null;
    const { aimedAt, ...look } = (!gone && lookOf?.(base.id)) || {};
    const targetId = aimedAt ?? report?.blows.find(({ from }) => from === base.id)?.to;
    const target = token.miniature.turret ? seen.find(({ id }) => id === targetId) : undefined;
    return (
      <UnitBase
        key={base.id}
        {...{ ...omit(token, ["whyIdle"]), ...base, sideIndex, turned, gone, ...look }}
        ink={colourOf(sideIndex, model.colours).ink}
        scale={scaleOf(model)}
        aim={target && bearing(base, target)}
        isShaken={shaken.includes(base.side)}
      />
    );
  }

  // What changes during a drag has a layer of its own, so that the miniatures are not painted again.
  function layer(content: ReactNode, className = ""): ReactNode {
    const { left, top, right, bottom } = tableBox(model, turned, surroundOf(screen));
    const [width, height] = [right - left, bottom - top];
    return (
      <svg
        viewBox={`${left} ${top} ${width} ${height}`}
        className={`absolute max-w-none ${className}`}
        style={{ left: left * scale, top: top * scale, width: width * scale, height: height * scale }}
      >
        {content}
      </svg>
    );
  }

  return (
    <div ref={ref} role="group" aria-label="The table" tabIndex={0} className="table-view" {...gestures} {...keys}>
      {scale > 0 && (
        <div ref={move} className="table-world" style={{ "--drawn": scale } as CSSProperties}>
          {layer(
            <>
              <g data-ground transform={`rotate(${turned})`}>
                <Ground model={model} />
                <g aria-hidden className="pointer-events-none">
                  {under}
                  <Markings model={model} picked={pickedIds.join("\n")} turned={turned} />
                </g>
                <g strokeLinecap="round" strokeLinejoin="round">
                  {seen.map(unitBase)}
                </g>
              </g>
              <Names key={scale} {...{ model, bases, turned, scale, rem }} screenWidth={viewing.room.width} />
            </>,
          )}
          {layer(
            <g aria-hidden transform={`rotate(${turned})`}>
              <Blows key={step} playback={playback} bases={seen} viewing={viewing} />
              {children}
            </g>,
            "pointer-events-none will-change-transform",
          )}
        </div>
      )}
    </div>
  );
}
