import { chunk, range } from "es-toolkit";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Paper } from "@/app/_ui/common/paper";
import { Grub, Insect } from "@/app/_ui/rulesets/ants/insect";
import { type Caste, casteName, CASTES, MOVE_INCHES, profileOf, type Side, SIDES } from "@/lib/rulesets/ants/castes";
import { biteOf, savingFaces } from "@/lib/rulesets/ants/combat";
import { AMBUSH_BASES, AMBUSH_YOUNG } from "@/lib/rulesets/ants/scenarios";
import { keysOf } from "@/lib/util/lists";

function facesFor(hits: readonly number[], count: number): string {
  const faces = hits.flatMap((scored, index) => (scored === count ? index + 1 : []));
  return faces.length > 0 ? `${faces.join("–")}: ${count === 1 ? "one hit" : "two"}` : "";
}

/** Drawn in hundredths of an inch. Each insect has a ring for each hit, to cross off. */
function BaseCounter({ side, caste, number }: { side: Side; caste: Caste; number: number }): ReactNode {
  const base = { side, kind: caste };
  const { insects, hits, move, range: squirtRange, squirt } = profileOf(base);
  const name = `${casteName(side, caste)} ${number}`;
  const bite = [1, 2].map((count) => facesFor(biteOf(base), count)).filter(Boolean);
  const scale = Math.min(1.7, 5 / insects);
  return (
    <svg role="img" aria-label={name} viewBox="0 0 300 300" textAnchor="middle" className="size-[3in]">
      <rect x="0.5" y="0.5" width="299" height="299" fill="none" stroke="black" />
      <path d="M135 20l15-12 15 12z" />
      {Array.from({ length: insects }, (_, insect) => (
        <g key={insect} transform={`translate(${10 + (280 * (insect + 0.5)) / insects} 110)`}>
          <g transform={`scale(${scale * 0.95})`}>
            <Insect side={side} caste={caste} />
          </g>
          {Array.from({ length: hits }, (_, hit) => (
            <circle key={hit} cx={(hit - (hits - 1) / 2) * 22} cy="78" r="8" fill="none" stroke="black" />
          ))}
        </g>
      ))}
      <text x="150" y="232" fontSize="26" className="display">
        {name}
      </text>
      <text x="150" y="256" fontSize="14">
        Move {move * MOVE_INCHES}″ · saves on {savingFaces(base)[0]}+
        {squirtRange > 0 && ` · ${squirt} squirt ${squirtRange * MOVE_INCHES}″`}
      </text>
      <text x="150" y="276" fontSize="14">
        Bites on {bite.join(" · ")}
      </text>
    </svg>
  );
}

function YoungCounter(): ReactNode {
  return (
    <svg role="img" aria-label="Young" viewBox="0 0 100 100" fill="none" stroke="black" className="size-[1in]">
      <rect x="0.5" y="0.5" width="99" height="99" />
      <g transform="translate(50 40)">
        <Grub />
      </g>
      <text x="50" y="82" fontSize="18" textAnchor="middle" fill="black" stroke="none" className="display">
        Young
      </text>
    </svg>
  );
}

export const metadata: Metadata = { title: "ANTS counters" };

/** Two across and three down fit both A4 and Letter. */
const TO_A_PAGE = 6;
const YOUNG_TO_A_SQUARE = 9;

function youngSquares(): ReactNode[] {
  return chunk(range(AMBUSH_YOUNG), YOUNG_TO_A_SQUARE).map((inSquare, square) => (
    <div key={square} className="grid size-[3in] grid-cols-3 content-start">
      {inSquare.map((young) => (
        <YoungCounter key={young} />
      ))}
    </div>
  ));
}

/** AN-17: all that Ambush needs, numbered as the app names the bases. */
export default function AntCounters(): ReactNode {
  const bases = keysOf(SIDES).flatMap((side) =>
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
      {chunk(squares, TO_A_PAGE).map((onPage, page) => (
        <div key={page} className="mx-auto mb-2 w-[6in] break-inside-avoid not-last:break-after-page">
          <div className="grid grid-cols-2">{onPage}</div>
          <p className="mt-2 border-x border-b border-ink text-center text-[8pt]">
            This line is one move: 6″. ANTS is a game by Gareth Thorne, and these counters are ours.
          </p>
        </div>
      ))}
    </Paper>
  );
}
