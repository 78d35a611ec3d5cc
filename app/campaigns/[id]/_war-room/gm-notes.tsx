"use client";

import type { ReactNode } from "react";
import { CommandForm } from "@/app/_ui/common/command-form";
import { Dialog } from "@/app/_ui/common/dialog";
import { useDraft } from "@/app/_ui/common/draft";
import { TextArea } from "@/app/_ui/common/fields";
import { LIMITS } from "@/lib/util/limits";

function NotesForm({ notes }: { notes: string }): ReactNode {
  const draft = useDraft("notes", { editing: true });
  return (
    <CommandForm
      draft={draft}
      submit="Save the notes"
      read={(form) => ({ type: "saveNotes", notes: form.get("notes") })}
    >
      <TextArea
        label="No other seat is ever sent these"
        name="notes"
        rows={10}
        maxLength={LIMITS.notes}
        defaultValue={notes}
      />
    </CommandForm>
  );
}

/** Behind a button, since the GM's screen is often in sight of the players. */
export function GmNotes({ notes }: { notes: string }): ReactNode {
  return (
    <Dialog
      opener={notes ? "Read your private notes" : "Write private notes"}
      title="The GM’s notes"
      className="button-quiet mt-1 -ml-2 text-sm"
    >
      <NotesForm notes={notes} />
    </Dialog>
  );
}
