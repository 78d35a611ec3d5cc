import type { ReactNode } from "react";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import type { Arm } from "@/lib/rulesets/time-conquistadors/profiles";
import type { Profile } from "@/lib/rulesets/time-conquistadors/schemas";

const MARKS: Record<Arm, ReactNode> = {
  foot: <path d="M8 6l20 14M28 6L8 20" />,
  cavalry: <path d="M28 6L8 20" />,
  skirmisher: <path d="M10 15h.1M18 10h.1M26 15h.1" strokeWidth="4.5" />,
  gun: <path d="M18 13h.1" strokeWidth="9" />,
  vehicle: <rect x="8" y="8" width="20" height="10" rx="5" />,
};

/** A map symbol: square-cornered for the Republic, shield-shaped for Rome. */
export function UnitSymbol({ side, profile }: { side: Side; profile: Profile }): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="0 0 36 26"
      className={`h-6.5 w-9 shrink-0 ${side === "rome" ? "text-rome" : "text-republic"}`}
      fill="none"
      stroke="currentColor"
      strokeWidth="2"
      strokeLinecap="round"
    >
      <rect x="1" y="1" width="34" height="24" rx={side === "rome" ? 9 : 0} />
      {MARKS[profile.arm]}
    </svg>
  );
}
