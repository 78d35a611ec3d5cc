"use client";

import type { ReactNode } from "react";
import { LIMITS } from "@/lib/battle/limits";
import { recordOf } from "@/lib/battle/lists";
import { HOUSE_RULES } from "@/lib/campaign/house-rules";
import { type Preset, PRESETS } from "@/lib/campaign/presets";
import { UNIT_TYPES } from "@/lib/rulesets/time-conquistadors/unit-types";
import { FoldedRules } from "../_time-conquistadors/rule-fields";
import { CreateForm } from "../_ui/create-form";
import { useDraft } from "../_ui/draft";
import { Choice, Field } from "../_ui/fields";
import { textIn } from "../_ui/form-data";
import { HouseRuleFields, houseRulesIn } from "../campaigns/_parts/house-rule-fields";
import { fillInPreset } from "../campaigns/_parts/preset-rule-fields";

const DIFFICULTIES = recordOf(Object.keys(PRESETS) as Preset[], (preset) => PRESETS[preset].name);

export function NewCampaignForm({ needsKey }: { needsKey: boolean }): ReactNode {
  const draft = useDraft("new campaign");
  return (
    <CreateForm
      draft={draft}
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
      <Choice
        legend="For the Republic"
        name="preset"
        options={DIFFICULTIES}
        initial="standard"
        onChoose={(preset) => fillInPreset(draft, HOUSE_RULES, preset)}
      />
    </CreateForm>
  );
}
