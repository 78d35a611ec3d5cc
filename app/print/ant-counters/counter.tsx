import type { ReactNode } from "react";
import { type Caste, KIND_NAMES, MOVE_INCHES, profileOf, type Side } from "@/lib/rulesets/ants/castes";
import { biteOf, savingFaces } from "@/lib/rulesets/ants/combat";

const LEGS = "M-5-6-16-16-20-26M-6 0-20 0-27 6M-5 6-16 14-20 28M5-6 16-16 20-26M6 0 20 0 27 6M5 6 16 14 20 28";

/** Ants are dark with a waist, and termites pale without one. Jaws grow with the profile. */
function Insect({ side, caste }: { side: Side; caste: Caste }): ReactNode {
  const { jaws } = profileOf({ side, kind: caste });
  const head = 5 + jaws;
  const reach = -(14 + 2 * head + 2 * jaws);
  return (
    <g
      stroke="black"
      strokeWidth="1.5"
      strokeLinecap="round"
      strokeLinejoin="round"
      fill={side === "ants" ? "black" : "white"}
    >
      <path d={LEGS} fill="none" />
      <path
        d={`M${-head / 2} ${-9 - head * 1.5}Q${-head} ${reach} -1 ${reach}M${head / 2} ${-9 - head * 1.5}Q${head} ${reach} 1 ${reach}`}
        fill="none"
        strokeWidth={1 + jaws / 2}
      />
      {side === "ants" ? <ellipse cy="23" rx="9" ry="13" /> : <ellipse cy="19" rx="9" ry="17" />}
      <ellipse rx={side === "ants" ? 4.5 : 7} ry="10" />
      <circle cy={-9 - head} r={head} />
      {caste === "squirter" && <path d="M0-38v-8M-6-37l-5-7M6-37l5-7" strokeDasharray="1 3" />}
    </g>
  );
}

function facesFor(hits: readonly number[], count: number): string {
  const faces = hits.flatMap((scored, index) => (scored === count ? index + 1 : []));
  return faces.length > 0 ? `${faces.join("–")}: ${count === 1 ? "one hit" : "two"}` : "";
}

/** Drawn in hundredths of an inch. Each insect has a ring for each hit, to cross off. */
export function BaseCounter({ side, caste, number }: { side: Side; caste: Caste; number: number }): ReactNode {
  const base = { side, kind: caste };
  const { insects, hits, move, range, squirt } = profileOf(base);
  const name = `${side === "ants" ? "Ant" : "Termite"} ${KIND_NAMES[caste].toLowerCase()} ${number}`;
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
        {range > 0 && ` · ${squirt} squirt ${range * MOVE_INCHES}″`}
      </text>
      <text x="150" y="276" fontSize="14">
        Bites on {bite.join(" · ")}
      </text>
    </svg>
  );
}

export function YoungCounter(): ReactNode {
  return (
    <svg role="img" aria-label="Young" viewBox="0 0 100 100" fill="none" stroke="black" className="size-[1in]">
      <rect x="0.5" y="0.5" width="99" height="99" />
      <ellipse cx="50" cy="40" rx="26" ry="15" strokeWidth="1.5" />
      <path d="M38 27q-5 13 0 26M50 25q-5 15 0 30M62 27q-5 13 0 26" />
      <text x="50" y="82" fontSize="18" textAnchor="middle" fill="black" stroke="none" className="display">
        Young
      </text>
    </svg>
  );
}
