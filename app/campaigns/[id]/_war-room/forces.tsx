import { group } from "d3-array";
import type { ReactNode } from "react";
import { fitUnits, strengthInWords } from "@/app/_ui/campaign/strength";
import { Section } from "@/app/_ui/common/page-parts";
import { UnitSymbol } from "@/app/_ui/rulesets/time-conquistadors/unit-symbol";
import { type Campaign, isLiving } from "@/lib/campaign/campaign";
import { unitToday } from "@/lib/campaign/roster/unit-today";
import { ERAS } from "@/lib/rulesets/time-conquistadors/profiles";
import { listed } from "@/lib/util/words";

export function Forces({ campaign }: { campaign: Campaign }): ReactNode {
  const fit = fitUnits(campaign, "republic").map((unit) => ({ ...unit, ...unitToday(campaign, unit) }));
  const idle = campaign.units
    .filter((unit) => unit.side === "republic" && isLiving(unit))
    .map((unit) => ({ ...unit, ...unitToday(campaign, unit) }))
    .filter(({ whyNot }) => whyNot);
  return (
    <Section title="The Republic’s force" aside={strengthInWords(campaign, "republic")}>
      <div className="space-y-2">
        {ERAS.map((era) => {
          const units = fit.filter((unit) => unit.profile.era === era);
          return (
            <div key={era}>
              <p>
                <span className="figure text-xl">{units.length}</span>{" "}
                {era === "modern" ? "from 1938" : "won over in Hispania"}
              </p>
              <div className="flex flex-wrap gap-1">
                {units.map((unit) => (
                  <span key={unit.id} title={unit.name}>
                    <UnitSymbol side="republic" profile={unit.profile} />
                  </span>
                ))}
              </div>
            </div>
          );
        })}
        {[...group(idle, ({ whyNot }) => whyNot)].map(([whyNot, units]) => (
          <p key={whyNot} className="hint">
            Not fit: {listed(units.map(({ name }) => name))}. {whyNot}
          </p>
        ))}
      </div>
    </Section>
  );
}
