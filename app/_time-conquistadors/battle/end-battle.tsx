"use client";

import type { ReactNode } from "react";
import { CommandForm } from "@/app/_ui/command-form";
import { useCommands } from "@/app/_ui/commands";
import { Dialog } from "@/app/_ui/dialog";
import { Choice } from "@/app/_ui/fields";
import { textIn } from "@/app/_ui/form-data";
import { GM } from "@/lib/battle/game";
import { SIDES, VERDICTS } from "@/lib/rulesets/time-conquistadors/sides";
import { SIDE_TITLES } from "../names";
import type { HandProps } from "./by-hand";

/** `children` are the campaign's own ways out, such as abandoning the battle. */
export function EndBattle({ command, children }: Pick<HandProps, "command"> & { children?: ReactNode }): ReactNode {
  const { role } = useCommands().seat;
  const concessions = SIDES.filter((side) => role === GM || role === side).map((side) => ({
    words: `${SIDE_TITLES[side]} concedes`,
    action: { type: "concede", side },
  }));
  const declarations = Object.entries(role === GM ? VERDICTS : {}).map(([winner, words]) => ({
    words: `Declare: ${words}`,
    action: { type: "declare", winner },
  }));
  const endings = new Map<string | undefined, object>(
    [...concessions, ...declarations].map(({ words, action }) => [words, action]),
  );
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
