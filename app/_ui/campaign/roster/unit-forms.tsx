"use client";

import type { ReactNode } from "react";
import { CommandButton } from "@/app/_ui/common/buttons";
import { CommandForm } from "@/app/_ui/common/command-form";
import { changesFrom, useDraft } from "@/app/_ui/common/draft";
import { Checkbox, Choice, Field, NumberField, numberIn, optionsOf, Select, textIn } from "@/app/_ui/common/fields";
import { raisableTypes } from "@/app/_ui/rulesets/time-conquistadors/army-counts";
import { STATUS_NAMES } from "@/lib/campaign/campaign";
import type { Unit } from "@/lib/campaign/schemas";
import { type Side, SIDE_TITLES } from "@/lib/rulesets/time-conquistadors/constants";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { LIMITS } from "@/lib/util/limits";

const HIDING = "Hide it from the Republic until it first takes the field";

export function AddUnitForm({ types }: { types: readonly UnitType[] }): ReactNode {
  const draft = useDraft("new unit");
  const side = draft.field<Side>("side", "republic").value;
  const read = (form: FormData): object => ({
    type: "addUnit",
    side,
    unitType: textIn(form, "unitType"),
    name: textIn(form, "name"),
    hidden: form.has("hidden"),
  });
  return (
    <CommandForm draft={draft} submit="Add the unit" read={read} options={{ anyVersion: true }}>
      <Choice legend="Side" name="side" options={SIDE_TITLES} initial="republic" />
      <Select label="Type" name="unitType" options={optionsOf(raisableTypes(types, side))} />
      <Field label="Name" hint="leave blank for the next numeral" name="name" maxLength={LIMITS.name} />
      {side === "rome" && <Checkbox name="hidden">{HIDING}</Checkbox>}
    </CommandForm>
  );
}

export function RenameUnitForm({ unit, onTheTable }: { unit: Unit; onTheTable: boolean }): ReactNode {
  const draft = useDraft(`name of ${unit.id}`, { editing: true });
  return (
    <CommandForm
      draft={draft}
      submit="Rename"
      done="Saved."
      read={(form) => ({ type: "renameUnit", unitId: unit.id, name: textIn(form, "name") })}
    >
      <Field label="Name" name="name" defaultValue={unit.name} maxLength={LIMITS.name} required />
      {onTheTable && (
        <p className="hint">This unit is on the table. Set its hits there, or edit it after the battle.</p>
      )}
    </CommandForm>
  );
}

export function EditUnitForm({
  unit,
  types,
  removable,
}: {
  unit: Unit;
  types: readonly UnitType[];
  removable: boolean;
}): ReactNode {
  const draft = useDraft(`unit ${unit.id}`, { editing: true });
  const read = (form: FormData): object => ({
    type: "editUnit",
    unitId: unit.id,
    ...changesFrom(
      { ...unit, unitType: unit.type, hidden: unit.hidden ?? false },
      {
        name: textIn(form, "name"),
        unitType: textIn(form, "unitType"),
        side: textIn(form, "side"),
        status: textIn(form, "status"),
        hits: numberIn(form, "hits"),
        hidden: form.has("hidden"),
      },
    ),
  });
  return (
    <CommandForm
      draft={draft}
      submit="Save the unit"
      done="Saved."
      read={read}
      beside={
        removable && (
          <CommandButton className="button-quiet" sends={{ type: "removeUnit", unitId: unit.id }}>
            Remove it
          </CommandButton>
        )
      }
    >
      <Field label="Name" name="name" defaultValue={unit.name} maxLength={LIMITS.name} required />
      <div className="grid grid-cols-2 gap-3">
        <Select
          label="Type"
          name="unitType"
          options={optionsOf(types.filter((type) => !type.retired || type.id === unit.type))}
          defaultValue={unit.type}
        />
        <Select label="Side" name="side" options={SIDE_TITLES} defaultValue={unit.side} />
        <NumberField label="Hits taken" name="hits" max={LIMITS.factor} defaultValue={unit.hits} />
      </div>
      <Choice legend="Standing" name="status" options={STATUS_NAMES} initial={unit.status} />
      {unit.side === "rome" && (
        <Checkbox name="hidden" defaultChecked={unit.hidden}>
          {HIDING}
        </Checkbox>
      )}
      <p className="hint">
        A retired unit leaves the field but keeps its history, and can be brought back.
        {removable && " One that was a mistake can be removed."}
      </p>
    </CommandForm>
  );
}
