import type { ReactNode } from "react";
import { Grub, Insect } from "@/app/_ui/rulesets/ants/insect";
import { type Caste, KIND_NAMES, MOVE_INCHES, profileOf, type Side } from "@/lib/rulesets/ants/castes";
import { biteOf, savingFaces } from "@/lib/rulesets/ants/combat";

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
      <g transform="translate(50 40)">
        <Grub />
      </g>
      <text x="50" y="82" fontSize="18" textAnchor="middle" fill="black" stroke="none" className="display">
        Young
      </text>
    </svg>
  );
}
