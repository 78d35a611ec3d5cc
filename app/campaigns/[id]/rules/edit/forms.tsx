"use client";

import type { ComponentProps, ReactNode } from "react";
import { houseRuleChangesIn, PresetRuleFields } from "@/app/_ui/campaign/house-rule-fields";
import { CommandForm } from "@/app/_ui/common/command-form";
import { useDraft } from "@/app/_ui/common/draft";
import { Field, textIn } from "@/app/_ui/common/fields";
import { LIMITS } from "@/lib/util/limits";

export function HouseRulesForm(fields: ComponentProps<typeof PresetRuleFields>): ReactNode {
  const draft = useDraft("house rules", { editing: true });
  return (
    <CommandForm
      draft={draft}
      submit="Save the house rules"
      done="Saved."
      sticky
      read={(form) => ({ type: "changeRules", rules: houseRuleChangesIn(form, fields.rules) })}
    >
      <PresetRuleFields {...fields} />
    </CommandForm>
  );
}

export function RenameCampaignForm({ name }: { name: string }): ReactNode {
  const draft = useDraft("name", { editing: true });
  return (
    <CommandForm
      draft={draft}
      submit="Rename"
      read={(form) => ({ type: "renameCampaign", name: textIn(form, "name") })}
    >
      <Field label="Campaign name" name="name" defaultValue={name} maxLength={LIMITS.name} required />
    </CommandForm>
  );
}
