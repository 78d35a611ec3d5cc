import type { ReactNode } from "react";
import { Dialog } from "@/app/_ui/common/dialog";
import type { ChronicleNote } from "@/lib/campaign/schemas";
import type { CampaignVisit } from "../visit";
import { EditNoteForm, NewNoteForm } from "./note-forms";
import { Photo } from "./photo";

export const SMALL_LINK = "button-quiet text-sm";

export function Notes({ visit, notes }: { visit: CampaignVisit; notes: readonly ChronicleNote[] }): ReactNode {
  return notes.map((note) => (
    <div
      key={note.id}
      className={`space-y-1 border-l-4 pl-3 ${note.private ? "border-dashed border-muted" : "border-attention"}`}
    >
      {note.photoId && <Photo api={visit.seat.api} photoId={note.photoId} className="max-h-[32rem]" />}
      <p className="whitespace-pre-line">
        {note.private && <b className="font-semibold">Private. </b>}
        {note.text}
      </p>
      {visit.isGm && (
        <Dialog opener="Change this note" title="Change the note" className={`${SMALL_LINK} -ml-2`}>
          <EditNoteForm note={note} />
        </Dialog>
      )}
    </div>
  ));
}

export function AddNote({ battleId, about }: { battleId?: string; about: string }): ReactNode {
  return (
    <Dialog opener="Add a note or photo" title={`A note on ${about}`} className={SMALL_LINK}>
      <NewNoteForm battleId={battleId} />
    </Dialog>
  );
}
