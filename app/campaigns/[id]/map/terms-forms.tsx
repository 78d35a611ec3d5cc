"use client";

import type { ReactNode } from "react";
import { CommandForm } from "@/app/_ui/command-form";
import { changesFrom, useDraft } from "@/app/_ui/draft";
import { Field } from "@/app/_ui/fields";
import { textIn } from "@/app/_ui/form-data";
import { SettingField, settingsIn } from "@/app/_ui/setting-fields";
import { LIMITS } from "@/lib/battle/limits";
import { CAMPAIGN_SETTINGS, type CampaignOptions } from "@/lib/campaign/house-rules";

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
