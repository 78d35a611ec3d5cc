import type { ReactNode } from "react";
import { type Caste, profileOf, type Side } from "@/lib/rulesets/ants/castes";

const LEGS = "M-5-6-16-16-20-26M-6 0-20 0-27 6M-5 6-16 14-20 28M5-6 16-16 20-26M6 0 20 0 27 6M5 6 16 14 20 28";

/** Ants are dark with a waist, and termites pale without one. Jaws grow with the profile. */
export function Insect({ side, caste }: { side: Side; caste: Caste }): ReactNode {
  const { jaws } = profileOf({ side, kind: caste });
  const head = 5 + jaws;
  const reach = -(14 + 2 * head + 2 * jaws);
  return (
    <g
      stroke="currentColor"
      strokeWidth={1.5}
      strokeLinecap="round"
      strokeLinejoin="round"
      fill={side === "ants" ? "currentColor" : "white"}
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

export function Grub(): ReactNode {
  return (
    <g fill="none" stroke="currentColor" strokeWidth="2">
      <ellipse rx="26" ry="15" />
      <path d="M-12-13q-5 13 0 26M0-15q-5 15 0 30M12-13q-5 13 0 26" />
    </g>
  );
}
