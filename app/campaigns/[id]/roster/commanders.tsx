"use client";

import { createContext, type ReactNode, use } from "react";
import { useOwnCommander } from "@/app/_time-conquistadors/battle/commanders";
import { CommandForm } from "@/app/_ui/command-form";
import { Checkbox, Field } from "@/app/_ui/fields";
import { textIn } from "@/app/_ui/form-data";
import { LIMITS } from "@/lib/battle/limits";
import { unique } from "@/lib/battle/lists";
import type { Unit } from "@/lib/campaign/campaign";

type Led = Pick<Unit, "id" | "name" | "commander">;

function commandersOf(units: readonly Led[]): string[] {
  return unique(units.flatMap(({ commander }) => commander ?? []));
}

const Shown = createContext<string | null>(null);

/** A phone remembers whose units it shows. */
export function CommanderFilter({ units, children }: { units: readonly Led[]; children: ReactNode }): ReactNode {
  const [kept, keep] = useOwnCommander();
  const commanders = commandersOf(units);
  const shown = commanders.find((name) => name === kept) ?? null;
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
  return (shown === null || shown === commander) && children;
}

export function CommanderForm({ units }: { units: readonly Led[] }): ReactNode {
  const read = (form: FormData): object => ({
    type: "assignCommander",
    commander: textIn(form, "commander") ?? null,
    unitIds: form.getAll("unitId"),
  });
  return (
    <CommandForm submit="Give them the units" read={read} options={{ anyVersion: true }}>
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
