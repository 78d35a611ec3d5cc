"use client";

import type { ReactNode } from "react";
import { CommandForm } from "@/app/_ui/common/command-form";
import { changesFrom, useDraft } from "@/app/_ui/common/draft";
import { Checkbox, Field, Select, textIn } from "@/app/_ui/common/fields";
import { cellsIn, SheetInputs } from "@/app/_ui/common/sheet-fields";
import { stockName } from "@/lib/battle/stocks";
import { AMMUNITION, WEAPON_NAMES, WEAPONS } from "@/lib/rulesets/time-conquistadors/constants";
import { ARM_NAMES, FACTORS } from "@/lib/rulesets/time-conquistadors/profiles";
import type { Profile, UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { LIMITS } from "@/lib/util/limits";
import { recordOf } from "@/lib/util/lists";
import { capitalised } from "@/lib/util/words";

const BLANK: Profile = {
  name: "",
  era: "ancient",
  arm: "foot",
  weapon: null,
  ...FACTORS.standard,
};

const WEAPON_OPTIONS = {
  "": "None: any fire is free",
  ...recordOf(WEAPONS, (weapon) => `${capitalised(WEAPON_NAMES[weapon])}, firing ${stockName(AMMUNITION[weapon])}`),
};

export function UnitTypeForm({ type }: { type?: UnitType }): ReactNode {
  const shown = type ?? BLANK;
  const draft = useDraft(`unit type ${type?.id ?? "new"}`, { editing: type !== undefined });

  function read(form: FormData): object {
    const nature = {
      name: textIn(form, "name"),
      era: textIn(form, "era"),
      arm: textIn(form, "arm"),
      weapon: textIn(form, "weapon") ?? null,
    };
    const profile = { ...nature, ...cellsIn(form, FACTORS) };
    if (!type) return { type: "addUnitType", profile };
    const retired = changesFrom({ retired: Boolean(type.retired) }, { retired: form.has("retired") });
    const changed = Object.keys(changesFrom(type, profile)).length > 0;
    return { type: "editUnitType", unitType: type.id, ...(changed && { profile }), ...retired };
  }

  return (
    <CommandForm draft={draft} submit="Save the type" read={read}>
      <Field label="Name" name="name" defaultValue={shown.name} maxLength={LIMITS.name} required />
      <div className="grid grid-cols-2 gap-3">
        <Select label="Period" name="era" options={{ ancient: "63 BC", modern: "1938" }} defaultValue={shown.era} />
        <Select label="Kind" name="arm" options={ARM_NAMES} defaultValue={shown.arm} />
      </div>
      <Select label="1938 weapon" name="weapon" options={WEAPON_OPTIONS} defaultValue={shown.weapon ?? ""} />
      <div className="grid grid-cols-3 gap-3">
        <SheetInputs sheet={FACTORS} values={shown} />
      </div>
      {type && (
        <Checkbox name="retired" defaultChecked={type.retired}>
          Retired <span className="hint">(its units stay, but no more are raised)</span>
        </Checkbox>
      )}
    </CommandForm>
  );
}
