"use client";

import { uniqBy } from "es-toolkit";
import { createContext, type ReactNode, use } from "react";
import { CommandForm } from "@/app/_ui/common/command-form";
import { useDraft } from "@/app/_ui/common/draft";
import { Checkbox, Field, textIn } from "@/app/_ui/common/fields";
import { useOwnCommander } from "@/app/_ui/rulesets/time-conquistadors/own-commander";
import type { Unit } from "@/lib/campaign/schemas";
import { LIMITS } from "@/lib/util/limits";
import { nameKey } from "@/lib/util/names";

type Led = Pick<Unit, "id" | "name" | "commander">;

function isSamePerson(one: string, other: string | null | undefined): boolean {
  return nameKey(one) === nameKey(other ?? "");
}

function commandersOf(units: readonly Led[]): string[] {
  return uniqBy(
    units.flatMap(({ commander }) => commander ?? []),
    nameKey,
  );
}

const Shown = createContext<string | null>(null);

/** A phone remembers whose units it shows. */
export function CommanderFilter({ units, children }: { units: readonly Led[]; children: ReactNode }): ReactNode {
  const [kept, keep] = useOwnCommander();
  const commanders = commandersOf(units);
  const shown = commanders.find((name) => isSamePerson(name, kept)) ?? null;
  return (
    <Shown value={shown}>
      {commanders.length > 0 && (
        <div role="group" aria-label="Whose units" className="mb-3 flex flex-wrap gap-1.5">
          {[null, ...commanders].map((name) => (
            <button key={name} className="chip" aria-pressed={name === shown} onClick={() => keep(name)}>
              {name ?? "All"}
            </button>
          ))}
        </div>
      )}
      {children}
    </Shown>
  );
}

export function IfLedBy({ commander, children }: Pick<Unit, "commander"> & { children: ReactNode }): ReactNode {
  const shown = use(Shown);
  return (shown === null || isSamePerson(shown, commander)) && children;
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
