import { partition, sum, uniq } from "es-toolkit";
import type { CSSProperties, ReactNode } from "react";
import { Counter } from "@/app/_ui/battle/counters";
import { RolledDice } from "@/app/_ui/battle/dice";
import type { Report } from "@/lib/battle/report";
import { describeShocks, shocksIn } from "@/lib/battle/summary";
import { describeBag, whitesIn } from "@/lib/chance/bag";
import type { Draw } from "@/lib/chance/schemas";
import { findBase } from "@/lib/table/field";
import { listed } from "@/lib/util/words";
import { diceOf, drawingMs, hasReached, type Playback } from "./playback";

const MOST_ROLLS = 2;

/** A draw is stored as totals, so its blacks are spread evenly through it. The last counter is black, if any is. */
function coloursOf({ count, blacks }: Draw): ("black" | "white")[] {
  const blacksBy = (drawn: number): number => Math.floor((drawn * blacks) / count);
  return Array.from({ length: count }, (_, place) => (blacksBy(place + 1) > blacksBy(place) ? "black" : "white"));
}

function Draws({ report, isRead }: { report: Report; isRead: boolean }): ReactNode {
  const { draws } = report;
  const each = drawingMs(report) / sum(draws.map(({ count }) => count + 1));
  return draws.map((draw, order) => {
    const earlier = sum(draws.slice(0, order).map(({ count }) => count + 1));
    return (
      <div key={order} className="flex items-center gap-x-2 lg:flex-wrap">
        <span
          role="img"
          aria-label={`Drew ${describeBag({ white: whitesIn(draw), black: draw.blacks })}`}
          className="flex max-w-3/4 shrink-0 flex-wrap gap-1 lg:max-w-none"
        >
          {coloursOf(draw).map((colour, place) => (
            <span
              key={place}
              className="table-drawn flex"
              style={{ "--after": `${(earlier + place) * each}ms` } as CSSProperties}
            >
              <Counter
                colour={colour}
                className={`border-2 ${draws.length > 1 ? "size-5 lg:size-8" : "size-7 lg:size-11"}`}
              />
            </span>
          ))}
        </span>
        <span className="text-xs leading-none text-muted lg:text-sm">
          {isRead ? draw.meaning : `from ${draw.from}`}
        </span>
      </div>
    );
  });
}

/** Whether the step has anything to show but a move. */
export function isWorthShowing({ report, stage }: Playback): boolean {
  return (
    stage !== "done" &&
    report !== undefined &&
    (stage === "verdict" || report.headline !== null || report.blows.length > 0 || shocksIn(report).length > 0)
  );
}

/** Who strikes at whom. */
function strikersOf({ report, before }: Playback): string {
  const { blows = [], when = "" } = report ?? {};
  const [first] = blows;
  if (!first) return when;
  const sideOf = (id: string): string | undefined => findBase(before.screen, id)?.side;
  const [from, to] = [uniq(blows.map((blow) => blow.from)), uniq(blows.map((blow) => blow.to))];
  const parties =
    first.melee && blows.length > 1
      ? partition(uniq([...from, ...to]), (id) => sideOf(id) === sideOf(first.from))
      : [from, to];
  return parties
    .map((ids) => ids.map((id) => before.tokens.find((token) => token.id === id)?.name ?? ""))
    .map((names) => (names.length > 2 ? `${names[0]} and ${names.length - 1} more` : listed(names)))
    .join(first.melee ? " against " : " at ");
}

interface StepProps {
  playback: Playback;
  verdict?: string;
}

/** The step that is being played: its shock, its counters or dice one by one, and then what they mean. */
export function StepInPlay({ playback, verdict }: StepProps): ReactNode {
  const { report, stage } = playback;
  if (!report) return null;
  if (stage === "verdict") return <p className="display drawn py-1 text-center text-4xl leading-none">{verdict}</p>;
  const isRead = hasReached(playback, "outcome");
  const showsShock =
    stage === "shock" || (isRead && report.blows.length === 0 && !report.headline && shocksIn(report).length > 0);
  const headline = showsShock ? describeShocks(shocksIn(report)) : (isRead && report.headline) || strikersOf(playback);
  return (
    <div role="group" aria-label="The draw" className="space-y-1 lg:space-y-2">
      <p
        className={`display leading-none ${isRead || showsShock ? "text-xl lg:text-3xl" : "lg:text-xl"} ${showsShock ? "text-rome" : ""}`}
      >
        {headline}
      </p>
      {hasReached(playback, "draw") && (
        <>
          <Draws report={report} isRead={isRead} />
          {diceOf(report)
            .slice(0, MOST_ROLLS)
            .map((roll, order) => (
              <p key={order} className="text-xs leading-none lg:text-sm">
                <RolledDice roll={roll} className="drawn size-5 lg:size-7" />
              </p>
            ))}
        </>
      )}
    </div>
  );
}

/** The lasting summary. The latest comes first. */
export function Summary({ lines }: { lines: readonly string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <div role="group" aria-label="What just happened">
      <ul className="text-[0.85rem] leading-[1.2] *:first:font-semibold lg:space-y-1 lg:text-base lg:leading-tight">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
