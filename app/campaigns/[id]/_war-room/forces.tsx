import type { ReactNode } from "react";
import { UnitSymbol } from "@/app/_time-conquistadors/unit-symbol";
import { Section } from "@/app/_ui/page-parts";
import { listed } from "@/lib/battle/words";
import { type Campaign, isLiving, typeOf } from "@/lib/campaign/campaign";
import { fightingUnits } from "@/lib/campaign/muster";
import { ERAS } from "@/lib/rulesets/time-conquistadors/unit-types";
import { strengthInWords } from "../../_parts/strength";

export function Forces({ campaign }: { campaign: Campaign }): ReactNode {
  const fit = fightingUnits(campaign, "republic");
  const idle = campaign.units.filter((unit) => unit.side === "republic" && isLiving(unit) && !fit.includes(unit));
  return (
    <Section title="The Republic’s force" aside={strengthInWords(campaign, "republic")}>
      <div className="space-y-2">
        {ERAS.map((era) => {
          const units = fit.filter((unit) => typeOf(campaign, unit).era === era);
          return (
            <div key={era}>
              <p>
                <span className="figure text-xl">{units.length}</span>{" "}
                {era === "modern" ? "from 1938" : "won over in Hispania"}
              </p>
              <div className="flex flex-wrap gap-1">
                {units.map((unit) => (
                  <span key={unit.id} title={unit.name}>
                    <UnitSymbol side="republic" profile={typeOf(campaign, unit)} />
                  </span>
                ))}
              </div>
            </div>
          );
        })}
        {idle.length > 0 && (
          <p className="hint">Not fit to attack: {listed(idle.map((unit) => unit.name))}. The roster says why.</p>
        )}
      </div>
    </Section>
  );
}
