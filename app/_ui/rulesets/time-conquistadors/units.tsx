import type { ReactNode } from "react";
import { type Side, SIDE_TITLES } from "@/lib/rulesets/time-conquistadors/constants";
import type { Arm } from "@/lib/rulesets/time-conquistadors/profiles";
import type { Profile, UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { moraleOf, TRAIT_DETAILS } from "@/lib/rulesets/time-conquistadors/traits";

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

const MARKS: Record<Arm, ReactNode> = {
  foot: <path d="M8 6l20 14M28 6L8 20" />,
  cavalry: <path d="M28 6L8 20" />,
  skirmisher: <path d="M10 15h.1M18 10h.1M26 15h.1" strokeWidth="4.5" />,
  gun: <path d="M18 13h.1" strokeWidth="9" />,
  vehicle: <rect x="8" y="8" width="20" height="10" rx="5" />,
};

/** A map symbol: square-cornered for the Republic, shield-shaped for Rome. */
export function UnitSymbol({ side, profile }: { side: Side; profile: UnitType }): ReactNode {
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

const inches = (value: number): string => (value === 0 ? "–" : `${value}″`);

function cells(profile: Profile): [string, string][] {
  const { move, range, fire, melee } = profile;
  return [
    ["Move", inches(move)],
    ["Range", inches(range)],
    ["Fire", fire === 0 ? "–" : String(fire)],
    ["Melee", String(melee)],
    ["Morale", String(moraleOf(profile))],
  ];
}

/** `today` strikes out each figure that the stocks have cut. */
export function ProfileTable({ profile, today = profile }: { profile: Profile; today?: Profile }): ReactNode {
  const cut = new Map(cells(today));
  return (
    <dl className="grid grid-cols-5 text-center">
      {cells(profile).map(([label, value]) => (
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

/** CO-4: each trait's name and rule, and then the GM's own line, which has no name. */
export function specialRulesOf({ traits = [], special }: Profile): [name: string | null, rule: string][] {
  const named = traits.map((trait): [string, string] => [TRAIT_DETAILS[trait].name, TRAIT_DETAILS[trait].rule]);
  return special ? [...named, [null, special]] : named;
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
