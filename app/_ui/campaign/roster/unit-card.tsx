import type { ReactNode } from "react";
import { CommandButton } from "@/app/_ui/common/buttons";
import { Warning } from "@/app/_ui/common/page-parts";
import { ProfileTable, SpecialRules, UnitSymbol } from "@/app/_ui/rulesets/time-conquistadors/units";
import { openBattle } from "@/lib/campaign/campaign";
import type { Readiness } from "@/lib/campaign/roster/readiness";
import type { Unit } from "@/lib/campaign/schemas";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import type { CampaignVisit } from "../visit";

export function ArmPrisoners({
  unit,
  visit: { campaign, seat, isGm },
}: {
  unit: Unit;
  visit: CampaignVisit;
}): ReactNode {
  return (
    <div className="space-y-2">
      <p className="hint">
        Armed, they fight like any other unit, but mistrust puts {campaign.rules.mistrust} black in the Republic’s bag
        in each battle that they join. {openBattle(campaign) && "They cannot join the one under way. "}Left alone, they
        stay under guard.
      </p>
      {(isGm || seat.role === unit.side) && (
        <CommandButton sends={{ type: "armPrisoners", unitId: unit.id }} options={{ anyVersion: true }}>
          Arm the prisoners
        </CommandButton>
      )}
    </div>
  );
}

interface CardTopProps extends Pick<Readiness, "profile" | "today" | "costs"> {
  side: Side;
  limits: readonly string[];
}

/** What all the units on a card have in common. */
export function CardTop({ side, profile, today, costs, limits }: CardTopProps): ReactNode {
  return (
    <div className="space-y-1.5 pb-2">
      <div className="flex items-center gap-2.5">
        <UnitSymbol side={side} profile={profile} />
        <h3 className="display text-lg leading-tight tracking-wide">{profile.name}</h3>
      </div>
      <ProfileTable profile={profile} today={today} />
      <SpecialRules profile={profile} />
      {costs && <p className="hint leading-tight">{costs}</p>}
      {limits.length > 0 && <Warning>{limits.join(" ")}</Warning>}
    </div>
  );
}
