"use client";

import type { ReactNode } from "react";
import { fillInPreset, HouseRuleFields, houseRulesIn } from "@/app/_ui/campaign/house-rule-fields";
import { CreateForm } from "@/app/_ui/common/create-form";
import { useDraft } from "@/app/_ui/common/draft";
import { Choice, Field, FileField, textIn } from "@/app/_ui/common/fields";
import { FoldedRules } from "@/app/_ui/rulesets/time-conquistadors/rule-fields";
import { HOUSE_RULES, type Preset, PRESETS } from "@/lib/campaign/template/house-rules";
import { UNIT_TYPES } from "@/lib/rulesets/time-conquistadors/unit-types";
import { LIMITS } from "@/lib/util/limits";
import { recordOf } from "@/lib/util/lists";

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

export function ImportForm({ needsKey }: { needsKey: boolean }): ReactNode {
  return (
    <CreateForm
      url="/api/v1/import"
      submit="Import it"
      main={false}
      needsKey={needsKey}
      read={(form) => form.get("file") as File}
    >
      <FileField label="An exported campaign or battle" name="file" accept=".json" required />
    </CreateForm>
  );
}
