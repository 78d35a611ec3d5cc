"use client";

import { type ChangeEvent, type ReactNode, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { CommandButton } from "@/app/_ui/common/buttons";
import { CommandForm } from "@/app/_ui/common/command-form";
import { useCommands } from "@/app/_ui/common/commands";
import { post } from "@/app/_ui/common/connection";
import { changesFrom, type Draft, useDraft } from "@/app/_ui/common/draft";
import { Checkbox, FileField, TextArea } from "@/app/_ui/common/fields";
import { Problem } from "@/app/_ui/common/page-parts";
import { GM } from "@/lib/battle/battle";
import type { ChronicleNote } from "@/lib/campaign/chronicle/schemas";
import { LIMITS } from "@/lib/util/limits";
import { Photo } from "./photo";

const MOST_MEGABYTES = LIMITS.photoBytes / 1024 ** 2;
const TOO_MANY = { ok: false, detail: `Add ${LIMITS.photosAtOnce} photos at most at a time.` } as const;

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
  const { api } = useCommands().seat;
  const draft = useNewNoteDraft(battleId);
  const photos = draft.field<string[]>("photoIds", []);
  const [progress, setProgress] = useState<string | null>(null);
  const [problems, setProblems] = useState<string[]>([]);

  async function send({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const files = [...(target.files ?? [])];
    const [sent, refused] = [new Set(photos.value), [] as string[]];
    for (const [place, file] of files.entries()) {
      setProgress(files.length > 1 ? `Sending photo ${place + 1} of ${files.length}…` : "Sending the photo…");
      const answer =
        sent.size < LIMITS.photosAtOnce ? await post<{ photoId: string }>(`${api}/photos`, file) : TOO_MANY;
      if (answer.ok) photos.set([...sent.add(answer.body.photoId)]);
      else refused.push(`${file.name}: ${answer.detail}`);
    }
    target.value = "";
    setProblems(refused);
    setProgress(null);
  }

  return (
    <CommandForm
      draft={draft}
      submit="Add it to the chronicle"
      read={(form) => ({ type: "addNote", battleId, photoIds: photos.value, ...noteIn(form) })}
      options={{ anyVersion: true }}
      isWaiting={progress !== null}
    >
      <NoteFields />
      <FileField
        label="Photos"
        hint={`optional; JPEG, PNG or WebP, up to ${MOST_MEGABYTES} MB each`}
        accept="image/jpeg,image/png,image/webp"
        multiple
        disabled={progress !== null}
        onChange={send}
      />
      {progress ? <p role="status">{progress}</p> : <Problem>{problems.join("\n")}</Problem>}
      <ul className="flex flex-wrap gap-2 empty:hidden">
        {photos.value.map((photoId) => (
          <li key={photoId} className="flex flex-col items-center">
            <Photo api={api} photoId={photoId} className="h-24 max-w-36 object-cover" />
            <button
              type="button"
              className="button button-quiet text-sm"
              disabled={progress !== null}
              onClick={() => photos.set(photos.value.filter((id) => id !== photoId))}
            >
              Leave it out
            </button>
          </li>
        ))}
      </ul>
    </CommandForm>
  );
}

export function EditNoteForm({ note }: { note: ChronicleNote }): ReactNode {
  const { seat, showToast } = useCommands();
  const draft = useDraft(`note ${note.id}`, { editing: true });
  const newNote = useNewNoteDraft(note.battleId);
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
      read={(form) => ({ type: "editNote", noteId: note.id, ...changesFrom(note, noteIn(form)) })}
    >
      <NoteFields note={note} />
      <CommandButton ref={remove} className="button-quiet -ml-2" sends={{ type: "removeNote", noteId: note.id }}>
        Remove it from the chronicle
      </CommandButton>
    </CommandForm>
  );
}
