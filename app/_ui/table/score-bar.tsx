import { sumBy } from "es-toolkit";
import { type ReactNode, useState } from "react";
import { BagCount } from "@/app/_ui/battle/counters";
import { shocksIn } from "@/lib/battle/summary";
import type { Bag } from "@/lib/chance/schemas";
import { capitalised } from "@/lib/util/words";
import { PAINT } from "./figures";
import { hasReached, type Playback } from "./playback";
import { colourOf } from "./table-model";

/** An army with this share of blacks is as good as beaten, so its bag is quite black. */
const DARKEST_SHARE = 0.55;
const MOST_DROPPED = 6;

/** It darkens with its share of blacks, and each one that is added is seen to drop in. */
function MoraleBag({ bag: { white, black } }: { bag: Bag }): ReactNode {
  const [last, remember] = useState({ black, added: 0 });
  if (last.black !== black) remember({ black, added: Math.max(0, black - last.black) });
  const sack = "M14 13C5 19 2 27 3 32q1 6 17 6t17-6c1-5-2-13-11-19l4-8q-10 3-20 0z";
  return (
    <svg aria-hidden viewBox="0 0 40 40" className="size-8 shrink-0 overflow-visible lg:size-11">
      {Array.from({ length: Math.min(last.added, MOST_DROPPED) }, (_, place) => (
        <circle
          key={`${black} ${place}`}
          cx={20}
          cy={18}
          r={7}
          fill={PAINT.ink}
          stroke={PAINT.cream}
          className="bag-drop"
          style={{ animationDelay: `calc(${place * 200}ms * var(--pace))` }}
        />
      ))}
      <path d={sack} fill="#fffdf6" />
      <path
        d={sack}
        fill={PAINT.ink}
        className="bag-shade"
        style={{ opacity: Math.min(1, black / (white + black) / DARKEST_SHARE) }}
      />
      <path d={sack} fill="none" className="stroke-ink" strokeWidth={1.6} strokeLinejoin="round" />
      <path d="M12 13h16m-6 0l5 7" fill="none" stroke={PAINT.gold} strokeWidth={2.6} strokeLinecap="round" />
    </svg>
  );
}

/** A shock's blacks go in before the draw, while the rest of the table still waits for it. */
function bagShown(playback: Playback, side: string): Bag | undefined {
  const bag = playback.shown.bagOf?.(side);
  if (!bag || !hasReached(playback, "shock") || hasReached(playback, "outcome")) return bag;
  const shocks = playback.report ? shocksIn(playback.report).filter((shock) => shock.side === side) : [];
  return { ...bag, black: bag.black + sumBy(shocks, ({ blacks }) => blacks) };
}

/** How each side stands. `you` is the one side that this person plays. */
export function ScoreBar({
  playback,
  you,
  className = "",
}: {
  playback: Playback;
  you?: string;
  className?: string;
}): ReactNode {
  const { sides, colours, standing } = playback.shown;
  return (
    <div
      role="group"
      aria-label="The score"
      className={`grid grid-cols-2 gap-x-2 bg-card px-2 py-0.5 text-ink lg:gap-x-8 lg:px-4 ${className}`}
    >
      {Object.entries(sides).map(([side, title], sideIndex) => {
        const bag = bagShown(playback, side);
        return (
          <div key={side} role="group" aria-label={title} className="flex min-w-0 items-center gap-1 lg:gap-2">
            {bag && <MoraleBag bag={bag} />}
            <div className="min-w-0 grow text-xs leading-none lg:text-sm lg:leading-tight">
              <p className="flex items-center gap-x-1.5 lg:gap-x-3 max-lg:[&>.figure]:text-base max-lg:[&>.figure]:leading-none max-lg:[&>.figure>*]:size-3">
                <b className={`truncate py-0.5 font-semibold ${colourOf(sideIndex, colours).lettering}`}>
                  <span
                    aria-hidden
                    className={`inline-block size-2.5 bg-current ${sideIndex === 0 ? "" : "rounded-full"}`}
                  />{" "}
                  {capitalised(title.replace(/^The /, ""))}
                </b>{" "}
                {bag && <BagCount bag={bag} />}
              </p>{" "}
              <p className="text-muted">
                {side === you && <b className="font-semibold text-ink">You. </b>}
                {standing(side)}
              </p>
            </div>
          </div>
        );
      })}
    </div>
  );
}
