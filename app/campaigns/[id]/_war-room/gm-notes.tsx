"use client";

import type { ReactNode } from "react";
import { CommandForm } from "@/app/_ui/command-form";
import { Dialog } from "@/app/_ui/dialog";
import { LIMITS } from "@/lib/battle/limits";

/** Behind a button, since the GM's screen is often in sight of the players. */
export function GmNotes({ notes }: { notes: string }): ReactNode {
  return (
    <Dialog
      opener={notes ? "Read your private notes" : "Write private notes"}
      title="The GM’s notes"
      className="button-quiet mt-1 -ml-2 text-sm"
    >
      <CommandForm
        submit="Save the notes"
        read={(form) => ({ type: "saveNotes", notes: form.get("notes") })}
        options={{ anyVersion: true }}
      >
        <label className="block text-sm font-semibold">
          No other seat is ever sent these
          <textarea
            name="notes"
            rows={10}
            maxLength={LIMITS.notes}
            defaultValue={notes}
            className="input mt-1 py-2 font-normal"
          />
        </label>
      </CommandForm>
    </Dialog>
  );
}
