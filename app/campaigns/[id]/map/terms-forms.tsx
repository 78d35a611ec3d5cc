"use client";

import type { ReactNode } from "react";
import { CommandForm } from "@/app/_ui/common/command-form";
import { changesFrom, useDraft } from "@/app/_ui/common/draft";
import { Field } from "@/app/_ui/common/fields";
import { textIn } from "@/app/_ui/common/form-data";
import { cellsIn, SheetInputs } from "@/app/_ui/common/sheet-fields";
import type { Sheet } from "@/lib/battle/sheet";
import type { HouseRules } from "@/lib/campaign/schemas";
import { CAMPAIGN_OPTIONS } from "@/lib/campaign/template/options";
import { LIMITS } from "@/lib/util/limits";

type Terms = Pick<HouseRules, "battles" | "townsToWin" | "map">;

const TERMS: Sheet = {
  ...CAMPAIGN_OPTIONS,
  fields: ["battles", "townsToWin", "map"].flatMap((term) =>
    CAMPAIGN_OPTIONS.fields.filter(({ path }) => path === term),
  ),
};

export function TermsForm({ rules }: { rules: Terms }): ReactNode {
  const draft = useDraft("terms", { editing: true });
  return (
    <CommandForm
      draft={draft}
      submit="Save"
      read={(form) => ({ type: "changeRules", rules: changesFrom(rules, cellsIn(form, TERMS)) })}
    >
      <p>The verdict follows these terms at once, so changing them can end the campaign, or change who has won it.</p>
      <SheetInputs sheet={TERMS} values={rules} />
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
