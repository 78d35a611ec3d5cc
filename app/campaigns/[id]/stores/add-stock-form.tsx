"use client";

import type { ReactNode } from "react";
import { CommandForm } from "@/app/_ui/common/command-form";
import { useDraft } from "@/app/_ui/common/draft";
import { Checkbox, Choice, Field, NumberField, numberIn, textIn } from "@/app/_ui/common/fields";
import type { UnitType, WeaponClass } from "@/lib/rulesets/time-conquistadors/schemas";
import { LIMITS } from "@/lib/util/limits";

const USES = { unitTypes: "Some units’ fire", weapons: "A class of weapon", march: "The march" };

interface Props {
  weaponClasses: readonly WeaponClass[];
  /** Those that could fire it. */
  types: readonly UnitType[];
}

/** CO-5 */
export function AddStockForm({ weaponClasses, types }: Props): ReactNode {
  const draft = useDraft("new stock");
  const use = draft.field<keyof typeof USES>("use", "unitTypes").value;
  const options = use === "weapons" ? weaponClasses : types;
  const anyTicked = options.some(({ id }) => draft.field(`${use} ${id}`, false).value);
  const read = (form: FormData): object => ({
    type: "addStock",
    name: textIn(form, "name"),
    amount: numberIn(form, "amount"),
    ...(use === "march" ? { perMarch: numberIn(form, "perMarch") } : { [use]: form.getAll(use) }),
  });
  return (
    <CommandForm draft={draft} submit="Add the stock" read={read} options={{ anyVersion: true }}>
      <div className="grid grid-cols-[2fr_1fr] gap-3">
        <Field label="Name" name="name" placeholder="Grenades, or Food" maxLength={LIMITS.stockName} required />
        <NumberField label="Aboard" name="amount" min={1} max={LIMITS.stock} />
      </div>
      <Choice legend="What uses it up" name="use" options={USES} initial="unitTypes" />
      {use === "march" ? (
        <>
          <NumberField label="Each unit uses, on each march" name="perMarch" min={1} max={100} defaultValue={1} />
          <p className="hint">An army that marches short of it fights with more black in its bag.</p>
        </>
      ) : (
        <fieldset className="min-w-0">
          <legend className="hint">
            Tick at least one. Each point of their fire comes from this stock, in place of the usual one.
            {use === "unitTypes" && " They become a class of weapon, with a shock of its own."}
          </legend>
          <div className="grid grid-cols-2 gap-x-3">
            {options.map(({ id, name }) => (
              <Checkbox key={id} name={use} value={id} required={!anyTicked}>
                {name}
              </Checkbox>
            ))}
          </div>
        </fieldset>
      )}
    </CommandForm>
  );
}
