import { memo, type ReactNode } from "react";
import { type Side, SIDE_TITLES } from "@/lib/rulesets/time-conquistadors/constants";
import type { Profile } from "@/lib/rulesets/time-conquistadors/schemas";
import { moraleOf } from "@/lib/rulesets/time-conquistadors/traits";
import { figuresOf, specialRulesOf } from "@/lib/rulesets/time-conquistadors/unit-card";
import { type Drawn, symbolOf } from "./symbols";

export const SIDE_FILLS: Record<Side, string> = { republic: "bg-republic", rome: "bg-rome" };

// The sides differ in lettering as well as colour.
const LETTERING: Record<Side, string> = {
  republic: "text-republic font-semibold",
  rome: "text-rome font-roman font-bold",
};

export function UnitName({ unit }: { unit: { side: Side; name: string } }): ReactNode {
  return <span className={LETTERING[unit.side]}>{unit.name}</span>;
}

export function SideName({ side }: { side: Side }): ReactNode {
  return <UnitName unit={{ side, name: SIDE_TITLES[side] }} />;
}

/** A type's symbol in its side's frame: square-cornered for the Republic, rounded for Rome. */
export const UnitSymbol = memo(function UnitSymbol({ side, profile }: { side: Side; profile: Drawn }): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="-63 -45.5 126 91"
      className={`h-6.5 w-9 shrink-0 ${side === "rome" ? "text-rome" : "text-republic"}`}
    >
      <rect
        x="-61"
        y="-43"
        width="122"
        height="86"
        rx={side === "rome" ? 28 : 0}
        fill="none"
        stroke="currentColor"
        strokeWidth="4"
      />
      {symbolOf(profile)}
    </svg>
  );
});

/** `today` strikes out each figure that the stocks have cut. */
export function ProfileTable({ profile, today = profile }: { profile: Profile; today?: Profile }): ReactNode {
  const cut = new Map(figuresOf(today));
  return (
    <dl className="grid grid-cols-5 text-center">
      {figuresOf(profile).map(([label, value]) => (
        <div key={label}>
          <dt className="text-xs text-muted">{label}</dt>
          <dd className="figure text-xl">
            {cut.get(label) !== value && <s className="mr-1 text-base text-muted">{value}</s>}
            {cut.get(label)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function summariseProfile(profile: Profile): string {
  const { fire, range, melee } = profile;
  return [...(fire > 0 ? [`Fire ${fire} at ${range}″`] : []), `Melee ${melee}`, `Morale ${moraleOf(profile)}`].join(
    " · ",
  );
}

export function SpecialRules({ profile, className = "text-sm" }: { profile: Profile; className?: string }): ReactNode {
  return specialRulesOf(profile).map(([name, rule]) => (
    <span key={name} className={`block leading-tight wrap-anywhere ${className}`}>
      {name ? (
        <>
          <b className="font-semibold">{name}</b>: {rule}.
        </>
      ) : (
        <i>{rule}</i>
      )}
    </span>
  ));
}
