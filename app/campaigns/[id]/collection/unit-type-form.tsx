"use client";

import type { ReactNode } from "react";
import { CommandButton } from "@/app/_ui/common/buttons";
import { CommandForm } from "@/app/_ui/common/command-form";
import { changesFrom, useDraft } from "@/app/_ui/common/draft";
import { Checkbox, Field, NumberField, numberIn, optionsOf, Select, textIn } from "@/app/_ui/common/fields";
import { cellsIn, SheetInputs } from "@/app/_ui/common/sheet-fields";
import { stockName } from "@/lib/battle/stocks";
import type { Campaign } from "@/lib/campaign/campaign";
import { removeUnitType } from "@/lib/campaign/roster/edit-types";
import { ARM_NAMES, FACTORS } from "@/lib/rulesets/time-conquistadors/profiles";
import type { Profile, UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { hasTrait, TRAIT_DETAILS, TRAITS } from "@/lib/rulesets/time-conquistadors/traits";
import { isReadyType, UNIT_TYPES } from "@/lib/rulesets/time-conquistadors/unit-types";
import { LIMITS } from "@/lib/util/limits";
import { isRefusal } from "@/lib/util/refusal";

const BLANK: Profile = {
  name: "",
  era: "ancient",
  arm: "foot",
  weapon: null,
  ...FACTORS.standard,
};

const PERIODS = { roman: "63 BC, for Rome", local: "63 BC, Iberian", modern: "1938" };

function periodOf({ era, local }: Partial<UnitType>): keyof typeof PERIODS {
  return era === "modern" ? era : local ? "local" : "roman";
}

function weaponOptions(campaign: Campaign): Map<string, string> {
  const classes = campaign.weaponClasses.map(
    ({ id, name, stock }) => [id, `${name}, firing ${stockName(campaign, stock)}`] as const,
  );
  return new Map([["", "None: any fire is free"], ...classes]);
}

export function UnitTypeForm({ campaign, type }: { campaign: Campaign; type?: UnitType }): ReactNode {
  const shown: Profile & Partial<UnitType> = type ?? BLANK;
  const draft = useDraft(`unit type ${type?.id ?? "new"}`, { editing: type !== undefined });

  const period = draft.field("period", periodOf(shown)).value;
  const isCounted = !type && campaign.collection !== null;
  const removable = type && !isRefusal(removeUnitType(campaign, { unitType: type.id }));

  function read(form: FormData): object {
    const nature = {
      name: textIn(form, "name"),
      era: period === "modern" ? period : "ancient",
      local: period === "local",
      traits: form.getAll("traits"),
      special: textIn(form, "special")?.trim() ?? "",
      symbol: textIn(form, "symbol"),
      arm: textIn(form, "arm"),
      weapon: textIn(form, "weapon") ?? null,
    };
    const profile = { ...nature, ...cellsIn(form, FACTORS) };
    if (!type) return { type: "addUnitType", profile, owned: numberIn(form, "owned") };
    const retired = changesFrom(
      { retired: Boolean(type.retired) },
      { retired: removable ? type.retired : form.has("retired") },
    );
    const changed = Object.keys(changesFrom({ local: false, traits: [], special: "", ...type }, profile)).length > 0;
    return { type: "editUnitType", unitType: type.id, ...(changed && { profile }), ...retired };
  }

  return (
    <CommandForm
      draft={draft}
      submit="Save the type"
      read={read}
      beside={
        removable && (
          <CommandButton className="button-quiet" sends={{ type: "removeUnitType", unitType: type.id }}>
            Remove it
          </CommandButton>
        )
      }
    >
      <div className="grid grid-cols-2 items-end gap-3">
        <div className={isCounted ? "" : "col-span-full"}>
          <Field label="Name" name="name" defaultValue={shown.name} maxLength={LIMITS.name} required />
        </div>
        {isCounted && (
          <NumberField
            label="Units that you own"
            hint="0 for a surprise"
            name="owned"
            max={LIMITS.army}
            defaultValue={1}
          />
        )}
        <Select label="Period" name="period" options={PERIODS} defaultValue={periodOf(shown)} />
        <Select label="Kind" name="arm" options={ARM_NAMES} defaultValue={shown.arm} />
      </div>
      {period === "modern" && (
        <Select label="1938 weapon" name="weapon" options={weaponOptions(campaign)} defaultValue={shown.weapon ?? ""} />
      )}
      <div className="grid grid-cols-3 gap-3">
        <SheetInputs sheet={FACTORS} values={shown} />
      </div>
      <fieldset className="min-w-0">
        <legend className="text-sm font-semibold">Traits</legend>
        {TRAITS.map((trait) => (
          <Checkbox key={trait} name="traits" value={trait} defaultChecked={hasTrait(shown, trait)}>
            {TRAIT_DETAILS[trait].name}{" "}
            <span className="hint">
              ({trait === "steady" ? "1 is added to the morale above" : TRAIT_DETAILS[trait].rule})
            </span>
          </Checkbox>
        ))}
      </fieldset>
      <Field
        label="A rule of your own"
        hint="shown with the unit, for the players to apply"
        name="special"
        defaultValue={shown.special}
        maxLength={LIMITS.specialRule}
      />
      {!isReadyType(type?.id ?? "") && (
        <Select
          label="Symbol"
          name="symbol"
          options={new Map([...(shown.symbol ? [] : [["", "Plain"] as const]), ...optionsOf(UNIT_TYPES)])}
          defaultValue={shown.symbol ?? ""}
        />
      )}
      {type && !removable && (
        <Checkbox name="retired" defaultChecked={type.retired}>
          Retired <span className="hint">(its units stay, but no more are raised)</span>
        </Checkbox>
      )}
    </CommandForm>
  );
}
