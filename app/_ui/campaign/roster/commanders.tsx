"use client";

import { uniqBy } from "es-toolkit";
import type { ReactNode } from "react";
import { CommandForm } from "@/app/_ui/common/command-form";
import { useDraft } from "@/app/_ui/common/draft";
import { Checkbox, Field, textIn } from "@/app/_ui/common/fields";
import { useOwnCommander } from "@/app/_ui/rulesets/time-conquistadors/own-commander";
import type { Unit } from "@/lib/campaign/schemas";
import { LIMITS } from "@/lib/util/limits";
import { nameKey } from "@/lib/util/names";

export type Led = Pick<Unit, "id" | "name" | "commander">;

export function isLedBy(name: string, { commander }: Pick<Unit, "commander">): boolean {
  return nameKey(name) === nameKey(commander ?? "");
}

function commandersOf(units: readonly Led[]): string[] {
  return uniqBy(
    units.flatMap(({ commander }) => commander ?? []),
    nameKey,
  );
}

/** A phone remembers whose units it shows. Null for everyone's. */
export function useShownCommander(units: readonly Led[]): string | null {
  const [kept] = useOwnCommander();
  return (kept && commandersOf(units).find((commander) => isLedBy(kept, { commander }))) ?? null;
}

export function CommanderFilter({ units }: { units: readonly Led[] }): ReactNode {
  const [, keep] = useOwnCommander();
  const shown = useShownCommander(units);
  const commanders = commandersOf(units);
  if (commanders.length === 0) return null;
  return (
    <div role="group" aria-label="Whose units" className="mb-3 flex flex-wrap gap-1.5">
      {[null, ...commanders].map((name) => (
        <button key={name} className="chip" aria-pressed={name === shown} onClick={() => keep(name)}>
          {name ?? "All"}
        </button>
      ))}
    </div>
  );
}

export function CommanderForm({ units }: { units: readonly Led[] }): ReactNode {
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
        {commandersOf(units).map((name) => (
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
