import type { ReactNode } from "react";
import { OddsBar } from "@/app/_ui/battle/odds-bar";
import { chanceThat } from "@/lib/chance/distribution";
import { meleeOdds } from "@/lib/rulesets/time-conquistadors/combat";
import { SIDE_TITLES } from "@/lib/rulesets/time-conquistadors/constants";
import { strengthLeft } from "@/lib/rulesets/time-conquistadors/losses";
import type { MeleePlan, MeleeSide } from "@/lib/rulesets/time-conquistadors/melee";
import { percent } from "@/lib/util/words";
import { SIDE_FILLS, UnitName } from "../names";

function Contender({ side, doom, className = "" }: { side: MeleeSide; doom: number; className?: string }): ReactNode {
  return (
    <p className={`leading-tight ${className}`}>
      <UnitName unit={side.unit} />
      <span className="hint block">
        Melee {side.melee}, draws {side.count}
      </span>
      <span className="hint block">
        {doom > 0 ? `${percent(doom)} risk of elimination` : "Cannot be eliminated this round"}
      </span>
    </p>
  );
}

export function MeleeOdds({ plan: { attacker, defender } }: { plan: MeleePlan }): ReactNode {
  const margins = meleeOdds(attacker, defender);
  return (
    <>
      <div className="grid grid-cols-2 gap-2">
        <Contender side={attacker} doom={chanceThat(margins, (margin) => -margin >= strengthLeft(attacker.unit))} />
        <Contender
          side={defender}
          doom={chanceThat(margins, (margin) => margin >= strengthLeft(defender.unit))}
          className="text-right"
        />
      </div>
      <OddsBar
        slices={[
          {
            label: SIDE_TITLES[attacker.unit.side],
            chance: chanceThat(margins, (margin) => margin > 0),
            fill: SIDE_FILLS[attacker.unit.side],
          },
          { label: "Tie", chance: margins.get(0) ?? 0, fill: "bg-well" },
          {
            label: SIDE_TITLES[defender.unit.side],
            chance: chanceThat(margins, (margin) => margin < 0),
            fill: SIDE_FILLS[defender.unit.side],
          },
        ]}
      />
    </>
  );
}
