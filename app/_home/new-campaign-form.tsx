"use client";

import type { ReactNode } from "react";
import { LIMITS } from "@/lib/battle/limits";
import { HOUSE_RULES } from "@/lib/campaign/house-rules";
import { UNIT_TYPES } from "@/lib/rulesets/time-conquistadors/unit-types";
import { FoldedRules } from "../_time-conquistadors/rule-fields";
import { CreateForm } from "../_ui/create-form";
import { Field } from "../_ui/fields";
import { textIn } from "../_ui/form-data";
import { HouseRuleFields, houseRulesIn } from "../campaigns/_parts/house-rule-fields";

export function NewCampaignForm({ needsKey }: { needsKey: boolean }): ReactNode {
  return (
    <CreateForm
      url="/api/v1/campaigns"
      submit="Land the ship"
      needsKey={needsKey}
      read={(form) => ({ name: textIn(form, "name"), rules: houseRulesIn(form) })}
      extras={
        <FoldedRules>
          <HouseRuleFields rules={HOUSE_RULES} types={UNIT_TYPES} />
        </FoldedRules>
      }
    >
      <Field label="Campaign name" name="name" placeholder="Thursday club" maxLength={LIMITS.name} required />
    </CreateForm>
  );
}
