"use client";

import type { ReactNode } from "react";
import { CommandForm } from "@/app/_ui/common/command-form";
import { Dialog } from "@/app/_ui/common/dialog";
import { Choice } from "@/app/_ui/common/fields";
import { textIn } from "@/app/_ui/common/form-data";
import { GM } from "@/lib/battle/battle";

interface Props {
  role: string;
  /** The words for each side's concession, and for each result that the GM can declare. */
  concessions: Readonly<Record<string, string>>;
  verdicts: Readonly<Record<string, string>>;
  command(action: object): object;
  /** The campaign's own ways out, such as abandoning the battle. */
  children?: ReactNode;
}

export function EndBattle({ role, concessions, verdicts, command, children }: Props): ReactNode {
  const endings = new Map<string | undefined, object>();
  for (const [side, words] of Object.entries(concessions)) {
    if (role === GM || role === side) endings.set(words, { type: "concede", side });
  }
  for (const [winner, words] of Object.entries(role === GM ? verdicts : {})) {
    endings.set(`Declare: ${words}`, { type: "declare", winner });
  }
  if (endings.size === 0) return null;
  const options = Object.fromEntries([...endings.keys()].map((words) => [words, words]));
  return (
    <Dialog opener="End the battle" title="End the battle now" className="button-quiet">
      <CommandForm submit="Confirm the result" read={(form) => command(endings.get(textIn(form, "ending")) ?? {})}>
        <Choice legend="How it ends" name="ending" options={options} />
      </CommandForm>
      {children}
    </Dialog>
  );
}
