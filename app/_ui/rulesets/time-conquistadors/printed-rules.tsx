import type { ReactNode } from "react";
import { QuickReference } from "@/app/_ui/battle/rules-reference";
import { Paper } from "@/app/_ui/common/paper";
import { grid } from "@/lib/battle/sheet";
import type { HouseRules } from "@/lib/campaign/schemas";
import { HOUSE_RULES } from "@/lib/campaign/template/house-rules";
import { campaignReference } from "@/lib/campaign/template/reference";
import { FACTORS } from "@/lib/rulesets/time-conquistadors/profiles";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { UNIT_TYPES } from "@/lib/rulesets/time-conquistadors/unit-types";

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
  const columns = Object.fromEntries(FACTORS.fields.map(({ path, type }) => [path, type]));
  const sheets = (["modern", "ancient"] as const).map((era) => {
    const rows = types
      .filter((type) => type.era === era && !type.retired)
      .map(({ id, name, move, range, fire, melee, morale, strength }) => [
        id,
        [name, move, range, fire, melee, morale, strength] as const,
      ]);
    return grid(era === "modern" ? "Units of 1938 *" : "Ancient units *", "", columns, Object.fromEntries(rows));
  });
  return (
    <Paper back={back} title="Time Conquistadors" aside="A game by Vicki. This is an unofficial aid." tools={tools}>
      <QuickReference chapters={campaignReference(rules)} sheets={sheets} />
    </Paper>
  );
}

export function StandardRules(): ReactNode {
  return <ConquistadorsReference back="/games/time-conquistadors" rules={HOUSE_RULES} types={UNIT_TYPES} />;
}
