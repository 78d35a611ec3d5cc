"use client";

import { type ChangeEvent, type ReactNode, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { CommandButton } from "@/app/_ui/common/buttons";
import { CommandForm } from "@/app/_ui/common/command-form";
import { useCommands } from "@/app/_ui/common/commands";
import { type Answer, post } from "@/app/_ui/common/connection";
import { changesFrom, type Draft, useDraft } from "@/app/_ui/common/draft";
import { Checkbox, FileField, TextArea } from "@/app/_ui/common/fields";
import { Problem } from "@/app/_ui/common/page-parts";
import type { ChronicleNote } from "@/lib/campaign/schemas";
import { LIMITS } from "@/lib/util/limits";
import { Photo } from "./photo";

const MOST_MEGABYTES = LIMITS.photoBytes / 1024 ** 2;

function NoteFields({ note }: { note?: ChronicleNote }): ReactNode {
  return (
    <>
      <TextArea label="Your words" name="text" rows={5} maxLength={LIMITS.notes} defaultValue={note?.text} />
      <Checkbox name="private" defaultChecked={note?.private}>
        Private: only the GM sees it, and it is left out of the published chronicle
      </Checkbox>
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
  const { api } = useCommands().seat;
  const draft = useNewNoteDraft(battleId);
  const photo = draft.field<string | undefined>("photoId", undefined);
  const photoId = photo.value;
  const [upload, setUpload] = useState<Answer<{ photoId: string }> | "sending" | null>(null);

  async function send({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    // Holds the form back, or the note would be saved without its photo.
    target.setCustomValidity(file ? "Wait a moment for the photo." : "");
    setUpload(file ? "sending" : null);
    const answer = file && (await post<{ photoId: string }>(`${api}/photos`, file));
    if (!answer || target.files?.[0] !== file) return;
    target.setCustomValidity("");
    if (!answer.ok) target.value = "";
    else photo.set(answer.body.photoId);
    setUpload(answer);
  }

  return (
    <CommandForm
      draft={draft}
      submit="Add it to the chronicle"
      read={(form) => ({ type: "addNote", battleId, photoId, ...noteIn(form) })}
      options={{ anyVersion: true }}
    >
      <NoteFields />
      <FileField
        label="A photo"
        hint={`optional; JPEG, PNG or WebP, up to ${MOST_MEGABYTES} MB`}
        accept="image/jpeg,image/png,image/webp"
        onChange={send}
      />
      {upload === "sending" ? (
        <p role="status">Sending the photo…</p>
      ) : (
        <Problem>{upload?.ok === false && upload.detail}</Problem>
      )}
      {photoId && (
        <div className="flex items-end gap-2">
          <Photo api={api} photoId={photoId} className="max-h-40 min-w-0" />
          <button type="button" className="button button-quiet shrink-0" onClick={() => photo.set(undefined)}>
            Leave it out
          </button>
        </div>
      )}
    </CommandForm>
  );
}

export function EditNoteForm({ note }: { note: ChronicleNote }): ReactNode {
  const { showToast } = useCommands();
  const draft = useDraft(`note ${note.id}`, { editing: true });
  const newNote = useNewNoteDraft(note.battleId);
  const remove = useRef<HTMLButtonElement>(null);

  const moveToNewNote = useEffectEvent(() => {
    const [typed, waiting] = [draft.field("text", note.text), newNote.field("text", "")];
    if (!typed.edited) return;
    waiting.set([waiting.value, typed.value].filter(Boolean).join("\n\n"));
    if (draft.field("private", note.private).value) newNote.field("private", false).set(true);
    draft.forget();
    showToast("That note has been removed. Your words are kept under “Add a note or photo”.");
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
      read={(form) => ({ type: "editNote", noteId: note.id, ...changesFrom(note, noteIn(form)) })}
    >
      <NoteFields note={note} />
      <CommandButton ref={remove} className="button-quiet -ml-2" sends={{ type: "removeNote", noteId: note.id }}>
        Remove it from the chronicle
      </CommandButton>
    </CommandForm>
  );
}
