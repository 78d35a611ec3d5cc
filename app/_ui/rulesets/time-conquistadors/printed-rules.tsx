import type { ReactNode } from "react";
import { QuickReference } from "@/app/_ui/battle/quick-reference";
import { Paper } from "@/app/_ui/common/paper";
import { grid } from "@/lib/battle/sheet";
import type { HouseRules } from "@/lib/campaign/house-rules";
import { campaignReference } from "@/lib/campaign/reference";
import { FACTORS, type UnitType } from "@/lib/rulesets/time-conquistadors/unit-types";

export function ConquistadorsReference({
  back,
  rules,
  types,
  tools,
}: {
  back: string;
  rules: HouseRules;
  types: readonly UnitType[];
  tools?: ReactNode;
}): ReactNode {
  const sheets = (["modern", "ancient"] as const).map((era) => {
    const rows = types
      .filter((type) => type.era === era && !type.retired)
      .map(({ id, name, move, range, fire, melee, morale, strength }) => [
        id,
        [name, move, range, fire, melee, morale, strength] as const,
      ]);
    return grid(era === "modern" ? "Units of 1938 *" : "Ancient units *", "", FACTORS, Object.fromEntries(rows));
  });
  return (
    <Paper back={back} title="Time Conquistadors" aside="A game by Vicki. This is an unofficial aid." tools={tools}>
      <QuickReference chapters={campaignReference(rules)} sheets={sheets} />
    </Paper>
  );
}
