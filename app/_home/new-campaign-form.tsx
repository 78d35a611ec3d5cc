"use client";

import { type ReactNode, useState } from "react";
import { LIMITS } from "@/lib/battle/limits";
import { recordOf } from "@/lib/battle/lists";
import { type Preset, PRESETS, presetRules } from "@/lib/campaign/presets";
import { UNIT_TYPES } from "@/lib/rulesets/time-conquistadors/unit-types";
import { FoldedRules } from "../_time-conquistadors/rule-fields";
import { CreateForm } from "../_ui/create-form";
import { Choice, Field } from "../_ui/fields";
import { textIn } from "../_ui/form-data";
import { HouseRuleFields, houseRulesIn } from "../campaigns/_parts/house-rule-fields";

const DIFFICULTIES = recordOf(Object.keys(PRESETS) as Preset[], (preset) => PRESETS[preset].name);

export function NewCampaignForm({ needsKey }: { needsKey: boolean }): ReactNode {
  const [preset, setPreset] = useState<Preset>("standard");
  return (
    <CreateForm
      url="/api/v1/campaigns"
      submit="Land the ship"
      needsKey={needsKey}
      read={(form) => ({ name: textIn(form, "name"), rules: houseRulesIn(form) })}
      extras={
        <FoldedRules>
          <HouseRuleFields key={preset} rules={presetRules(preset)} types={UNIT_TYPES} />
        </FoldedRules>
      }
    >
      <Field label="Campaign name" name="name" placeholder="Thursday club" maxLength={LIMITS.name} required />
      <Choice legend="For the Republic" name="preset" options={DIFFICULTIES} initial="standard" onChoose={setPreset} />
    </CreateForm>
  );
}
