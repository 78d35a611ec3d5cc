"use client";

import { uniqBy } from "es-toolkit";
import type { ReactNode } from "react";
import { CommandForm } from "@/app/_ui/common/command-form";
import { useDraft } from "@/app/_ui/common/draft";
import { Checkbox, Field, textIn } from "@/app/_ui/common/fields";
import type { Unit } from "@/lib/campaign/schemas";
import { LIMITS } from "@/lib/util/limits";
import { nameKey } from "@/lib/util/names";

export type Led = Pick<Unit, "id" | "name" | "commander">;

export function CommanderForm({ units, players }: { units: readonly Led[]; players: readonly string[] }): ReactNode {
  const names = uniqBy([...players, ...units.flatMap(({ commander }) => commander ?? [])], nameKey);
  const draft = useDraft(`commander of ${units[0]?.id}`);
  const read = (form: FormData): object => ({
    type: "assignCommander",
    commander: textIn(form, "commander") ?? null,
    unitIds: form.getAll("unitId"),
  });
  return (
    <CommandForm draft={draft} submit="Give them the units" read={read}>
      <Field
        label="Commander"
        hint="a player’s name, or blank for nobody"
        name="commander"
        list="commanders"
        maxLength={LIMITS.name}
      />
      <datalist id="commanders">
        {names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <div>
        {units.map(({ id, name, commander }) => (
          <Checkbox key={id} name="unitId" value={id}>
            {name} <span className="hint">{commander}</span>
          </Checkbox>
        ))}
      </div>
    </CommandForm>
  );
}
