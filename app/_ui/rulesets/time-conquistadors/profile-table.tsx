import type { ReactNode } from "react";
import type { Factors } from "@/lib/rulesets/time-conquistadors/profiles";

const inches = (value: number): string => (value === 0 ? "–" : `${value}″`);

function cells({ move, range, fire, melee, morale }: Factors): [string, string][] {
  return [
    ["Move", inches(move)],
    ["Range", inches(range)],
    ["Fire", fire === 0 ? "–" : String(fire)],
    ["Melee", String(melee)],
    ["Morale", String(morale)],
  ];
}

/** `today` strikes out each figure that the stocks have cut. */
export function ProfileTable({ profile, today = profile }: { profile: Factors; today?: Factors }): ReactNode {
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
