"use client";

import { type ReactNode, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { CommandButton } from "@/app/_ui/common/buttons";
import { CommandForm } from "@/app/_ui/common/command-form";
import { useCommands } from "@/app/_ui/common/commands";
import { changesFrom, type Draft, useDraft } from "@/app/_ui/common/draft";
import { Checkbox, TextArea } from "@/app/_ui/common/fields";
import { GM } from "@/lib/battle/battle";
import type { ChronicleNote } from "@/lib/campaign/chronicle/schemas";
import { LIMITS } from "@/lib/util/limits";
import { PhotosField } from "./photos-field";

function NoteFields({ note }: { note?: ChronicleNote }): ReactNode {
  const isGm = useCommands().seat.role === GM;
  return (
    <>
      <TextArea
        label="Your words"
        hint={isGm ? undefined : "both sides can read them"}
        name="text"
        rows={5}
        maxLength={LIMITS.notes}
        defaultValue={note?.text}
      />
      {isGm && (
        <Checkbox name="private" defaultChecked={note?.private}>
          Private: only the GM sees it, and it is left out of the published chronicle
        </Checkbox>
      )}
    </>
  );
}

function noteIn(form: FormData): object {
  return { text: form.get("text"), private: form.has("private") };
}

function useNewNoteDraft(battleId: string | null | undefined): Draft {
  return useDraft(`note on ${battleId ?? "the campaign"}`);
}

export function NewNoteForm({ battleId }: { battleId?: string }): ReactNode {
  const { showToast } = useCommands();
  const draft = useNewNoteDraft(battleId);
  const photos = draft.field<string[]>("photoIds", []);
  const [isSending, setSending] = useState(false);
  return (
    <CommandForm
      draft={draft}
      submit="Add it to the chronicle"
      read={(form) => ({ type: "addNote", battleId, photoIds: photos.value, ...noteIn(form) })}
      options={{ anyVersion: true, onDone: () => showToast("Added to the chronicle.") }}
      isWaiting={isSending}
    >
      <NoteFields />
      <PhotosField photos={photos} onSending={setSending} />
    </CommandForm>
  );
}

export function EditNoteForm({ note }: { note: ChronicleNote }): ReactNode {
  const { seat, showToast } = useCommands();
  const draft = useDraft(`note ${note.id}`, { editing: true });
  const newNote = useNewNoteDraft(note.battleId);
  const photos = draft.field("photoIds", note.photoIds);
  const [isSending, setSending] = useState(false);
  const remove = useRef<HTMLButtonElement>(null);

  const moveToNewNote = useEffectEvent(() => {
    const [typed, waiting] = [draft.field("text", note.text), newNote.field("text", "")];
    if (!typed.edited) return;
    waiting.set([waiting.value, typed.value].filter(Boolean).join("\n\n"));
    if (draft.field("private", note.private).value) newNote.field("private", false).set(true);
    draft.forget();
    showToast(
      `That note has been removed. Your words are kept under “${seat.role === GM ? "Add a note or photo" : "Add your report or photos"}”.`,
    );
  });
  // If the dialog unmounts while open on the same page, someone else has removed its note.
  useLayoutEffect(() => {
    const [dialog, path] = [remove.current?.closest("dialog"), location.pathname];
    return () => void (dialog?.open && location.pathname === path && moveToNewNote());
  }, []);

  return (
    <CommandForm
      draft={draft}
      submit="Save the note"
      read={(form) => ({
        type: "editNote",
        noteId: note.id,
        ...changesFrom(note, { ...noteIn(form), photoIds: photos.value }),
      })}
      isWaiting={isSending}
    >
      <NoteFields note={note} />
      <PhotosField photos={photos} onSending={setSending} />
      <CommandButton ref={remove} className="button-quiet -ml-2" sends={{ type: "removeNote", noteId: note.id }}>
        Remove it from the chronicle
      </CommandButton>
    </CommandForm>
  );
}
