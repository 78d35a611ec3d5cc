"use client";

import type { ReactNode } from "react";
import { CommandForm } from "@/app/_ui/common/command-form";
import { changesFrom, useDraft } from "@/app/_ui/common/draft";
import { Field } from "@/app/_ui/common/fields";
import { textIn } from "@/app/_ui/common/form-data";
import { SettingField, settingsIn } from "@/app/_ui/common/setting-fields";
import { CAMPAIGN_SETTINGS, type CampaignOptions } from "@/lib/campaign/house-rules";
import { LIMITS } from "@/lib/util/limits";

type Terms = Pick<CampaignOptions, "battles" | "townsToWin" | "map">;

const { battles, townsToWin, map } = CAMPAIGN_SETTINGS;
const TERMS = { battles, townsToWin, map };

export function TermsForm({ rules }: { rules: Terms }): ReactNode {
  const draft = useDraft("terms", { editing: true });
  return (
    <CommandForm
      draft={draft}
      submit="Save"
      read={(form) => ({ type: "changeRules", rules: changesFrom(rules, settingsIn<Terms>(form, TERMS)) })}
    >
      <p>The verdict follows these terms at once, so changing them can end the campaign, or change who has won it.</p>
      {(Object.keys(TERMS) as (keyof Terms)[]).map((name) => (
        <SettingField key={name} name={name} setting={TERMS[name]} value={rules[name]} />
      ))}
    </CommandForm>
  );
}

export function GeneralForm({ name }: { name: string }): ReactNode {
  const draft = useDraft("general", { editing: true });
  return (
    <CommandForm draft={draft} submit="Rename" read={(form) => ({ type: "nameGeneral", name: textIn(form, "name") })}>
      <Field label="His name" name="name" defaultValue={name} maxLength={LIMITS.name} required />
    </CommandForm>
  );
}
