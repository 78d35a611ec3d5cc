import type { ReactNode } from "react";
import { SIDE_TITLES } from "@/app/_time-conquistadors/names";
import { Choice, Select } from "@/app/_ui/fields";
import { byId } from "@/lib/battle/lists";
import { type Campaign, hasBegun } from "@/lib/campaign/campaign";
import { nextAttacker } from "@/lib/campaign/next-battle";
import { LANDING_TOWN, TOWNS } from "@/lib/campaign/towns";
import type { Side } from "@/lib/rulesets/time-conquistadors/sides";

export function OccasionFields({
  campaign,
  onAttacker,
}: {
  campaign: Campaign;
  onAttacker?(side: Side): void;
}): ReactNode {
  const towns = TOWNS.toSorted((a, b) => a.name.localeCompare(b.name)).map(
    ({ name, today, recruit }): [string, string] => [name, `${name} (${today}): ${byId(campaign.types, recruit).name}`],
  );
  return (
    <>
      <Choice
        legend="The attacker, who goes first"
        name="attacker"
        options={SIDE_TITLES}
        initial={nextAttacker(campaign)}
        onChoose={onAttacker}
      />
      <Select
        label="Town"
        hint="and who joins if the Republic wins"
        name="town"
        options={new Map([["", "Open country: any local troops"], ...towns])}
        defaultValue={hasBegun(campaign) ? "" : LANDING_TOWN}
      />
    </>
  );
}
