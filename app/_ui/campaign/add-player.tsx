"use client";

import type { ReactNode } from "react";
import { CommandForm } from "@/app/_ui/common/command-form";
import { Choice, Field, textIn } from "@/app/_ui/common/fields";
import { type Side, SIDE_TITLES } from "@/lib/rulesets/time-conquistadors/constants";
import { LIMITS } from "@/lib/util/limits";

/** With no `side`, it asks which. */
export function AddPlayerForm({ side, label }: { side?: Side; label: string }): ReactNode {
  const read = (form: FormData): object => ({
    type: "addPlayer",
    name: textIn(form, "name"),
    side: side ?? textIn(form, "side"),
  });
  return (
    <CommandForm submit={label} read={read} options={{ anyVersion: true }} className="space-y-2">
      <Field label={side ? "Your name, if it is not here" : "Name"} name="name" required maxLength={LIMITS.name} />
      {!side && <Choice legend="Side" name="side" options={SIDE_TITLES} initial="republic" />}
    </CommandForm>
  );
}
