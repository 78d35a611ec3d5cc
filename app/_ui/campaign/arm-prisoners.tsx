import type { ReactNode } from "react";
import { CommandButton } from "@/app/_ui/common/command-button";
import { openBattle } from "@/lib/campaign/campaign";
import type { Unit } from "@/lib/campaign/schemas";
import type { CampaignVisit } from "./visit";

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
