"use client";

import { type ComponentProps, type ReactNode, useState } from "react";
import { CommandForm } from "@/app/_ui/command-form";
import { Field } from "@/app/_ui/fields";
import { textIn } from "@/app/_ui/form-data";
import { LIMITS } from "@/lib/battle/limits";
import { HOUSE_RULES } from "@/lib/campaign/house-rules";
import { HouseRuleFields, houseRulesIn } from "../../../_parts/house-rule-fields";

export function HouseRulesForm({ rules, types, cargoFixed }: ComponentProps<typeof HouseRuleFields>): ReactNode {
  const [refills, setRefills] = useState(0);
  const standard = { ...HOUSE_RULES, stocks: cargoFixed ? rules.stocks : HOUSE_RULES.stocks };
  const shown = refills > 0 ? standard : rules;
  return (
    <CommandForm
      submit="Save the house rules"
      done="Saved."
      sticky
      read={(form) => ({ type: "changeRules", rules: houseRulesIn(form) })}
      options={{ onDone: () => setRefills(0) }}
    >
      {/* The fields start afresh when the rules themselves change, as on an undo, and at no other change. */}
      <div key={refills + JSON.stringify(shown)} className="gap-10 md:columns-2 xl:columns-3">
        <HouseRuleFields rules={shown} types={types} cargoFixed={cargoFixed} />
      </div>
      <button type="button" className="button button-quiet" onClick={() => setRefills(refills + 1)}>
        Fill in the standard numbers
      </button>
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
