import type { Context } from "@/lib/battle/decider";
import { LIMITS } from "@/lib/util/limits";
import { type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { formatNumber } from "@/lib/util/words";
import type { Campaign } from "../campaign";
import type { CommandOf } from "../commands";
import { fightsOf } from "../fights/fights";
import type { ChronicleNote, JournalEvent } from "../schemas";

function findNote({ chronicleNotes }: Campaign, noteId: string): ChronicleNote | Refusal {
  return chronicleNotes.find(({ id }) => id === noteId) ?? refuse("The chronicle has no such note.", "notFound");
}

function written(note: ChronicleNote): Decision<JournalEvent> {
  return note.text || note.photoId ? [{ type: "noteWritten", note }] : refuse("Write something, or add a photo.");
}

export function addNote(campaign: Campaign, command: CommandOf<"addNote">, { newId }: Context): Decision<JournalEvent> {
  const { battleId = null, text = "", photoId = null } = command;
  if (battleId && !fightsOf(campaign).some(({ id }) => id === battleId)) {
    return refuse("This campaign has no such battle.", "notFound");
  }
  if (campaign.chronicleNotes.length >= LIMITS.chronicleNotes) {
    return refuse(`A chronicle holds ${formatNumber(LIMITS.chronicleNotes)} notes at most.`);
  }
  return written({ id: newId(), battleId, text, private: command.private ?? false, photoId });
}

export function editNote(campaign: Campaign, command: CommandOf<"editNote">): Decision<JournalEvent> {
  const note = findNote(campaign, command.noteId);
  if (isRefusal(note)) return note;
  return written({ ...note, text: command.text ?? note.text, private: command.private ?? note.private });
}

export function removeNote(campaign: Campaign, { noteId }: CommandOf<"removeNote">): Decision<JournalEvent> {
  const note = findNote(campaign, noteId);
  return isRefusal(note) ? note : [{ type: "noteRemoved", noteId }];
}

/** With no battle named: the notes on the whole campaign, and those whose battle has since been taken out. */
export function notesOn(campaign: Campaign, battleId?: string): ChronicleNote[] {
  if (battleId) return campaign.chronicleNotes.filter((note) => note.battleId === battleId);
  const fought = new Set(fightsOf(campaign).map(({ id }) => id));
  return campaign.chronicleNotes.filter((note) => !fought.has(note.battleId ?? ""));
}

export const PHOTO_ALT = "A photo of the table";
