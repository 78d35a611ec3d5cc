import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Paper } from "@/app/_ui/common/paper";
import { CASTES, type Side, SIDES } from "@/lib/rulesets/ants/castes";
import { AMBUSH_BASES, AMBUSH_YOUNG } from "@/lib/rulesets/ants/scenarios";
import { BaseCounter, YoungCounter } from "./counter";

export const metadata: Metadata = { title: "ANTS counters" };

/** Two across and three down fit both A4 and Letter. */
const TO_A_PAGE = 6;
const YOUNG_TO_A_SQUARE = 9;

function youngSquares(): ReactNode[] {
  return Array.from({ length: Math.ceil(AMBUSH_YOUNG / YOUNG_TO_A_SQUARE) }, (_, square) => (
    <div key={square} className="grid size-[3in] grid-cols-3 content-start">
      {Array.from({ length: Math.min(YOUNG_TO_A_SQUARE, AMBUSH_YOUNG - square * YOUNG_TO_A_SQUARE) }, (_, young) => (
        <YoungCounter key={young} />
      ))}
    </div>
  ));
}

/** AN-17: all that Ambush needs, numbered as the app names the bases. */
export default function AntCounters(): ReactNode {
  const bases = (Object.keys(SIDES) as Side[]).flatMap((side) =>
    CASTES.flatMap((caste) =>
      Array.from({ length: AMBUSH_BASES[side][caste] }, (_, index) => (
        <BaseCounter key={`${side} ${caste} ${index}`} side={side} caste={caste} number={index + 1} />
      )),
    ),
  );
  const squares = [...bases, ...youngSquares()];
  return (
    <Paper
      back="/games/ants"
      title="ANTS counters"
      tools={<p className="hint">Print at 100%, not “fit to page”. Each base is 3″ square.</p>}
    >
      {Array.from({ length: Math.ceil(squares.length / TO_A_PAGE) }, (_, page) => (
        <div key={page} className="mx-auto mb-2 w-[6in] break-inside-avoid not-last:break-after-page">
          <div className="grid grid-cols-2">{squares.slice(page * TO_A_PAGE, (page + 1) * TO_A_PAGE)}</div>
          <p className="mt-2 border-x border-b border-ink text-center text-[8pt]">
            This line is one move: 6″. ANTS is a game by Gareth Thorne, and these counters are ours.
          </p>
        </div>
      ))}
    </Paper>
  );
}
