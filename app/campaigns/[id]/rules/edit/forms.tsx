"use client";

import type { ComponentProps, ReactNode } from "react";
import { CommandForm } from "@/app/_ui/command-form";
import { Field } from "@/app/_ui/fields";
import { textIn } from "@/app/_ui/form-data";
import { LIMITS } from "@/lib/battle/limits";
import { houseRulesIn } from "../../../_parts/house-rule-fields";
import { PresetRuleFields } from "../../../_parts/preset-rule-fields";

export function HouseRulesForm(fields: ComponentProps<typeof PresetRuleFields>): ReactNode {
  return (
    <CommandForm
      submit="Save the house rules"
      done="Saved."
      sticky
      read={(form) => ({ type: "changeRules", rules: houseRulesIn(form) })}
    >
      <PresetRuleFields {...fields} />
    </CommandForm>
  );
}

export function RenameCampaignForm({ name }: { name: string }): ReactNode {
  return (
    <CommandForm
      submit="Rename"
      read={(form) => ({ type: "renameCampaign", name: textIn(form, "name") })}
      options={{ anyVersion: true }}
    >
      <Field label="Campaign name" name="name" defaultValue={name} maxLength={LIMITS.name} required />
    </CommandForm>
  );
}
