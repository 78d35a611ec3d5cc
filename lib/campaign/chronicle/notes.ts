import { uniq } from "es-toolkit";
import { GM, type Role } from "@/lib/battle/battle";
import type { Context } from "@/lib/battle/decider";
import { SIDE_NAMES, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { LIMITS } from "@/lib/util/limits";
import { type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { formatNumber } from "@/lib/util/words";
import type { Campaign } from "../campaign";
import type { CommandOf } from "../commands";
import { realDayAt } from "../evenings/real-dates";
import { fightsOf } from "../fights/fights";
import type { JournalEvent } from "../schemas";
import type { Author, ChronicleNote } from "./schemas";

// What people write in the chronicle.

/** The GM's day may be one ahead of the server's. */
const DAY_MS = 24 * 60 * 60 * 1000;

export function mayChangeNote({ author, private: isPrivate }: ChronicleNote, role: Role, playerId?: string): boolean {
  return role === GM || (!isPrivate && author?.side === role && author.playerId === playerId);
}

/** To a player, a private note is not found. */
function findNote(
  { chronicleNotes }: Campaign,
  noteId: string,
  { role = GM, playerId }: Context,
): ChronicleNote | Refusal {
  const note = chronicleNotes.find((one) => one.id === noteId && (role === GM || !one.private));
  if (!note) return refuse("The chronicle has no such note.", "notFound");
  return mayChangeNote(note, role, playerId)
    ? note
    : refuse("Only its writer or the GM can change that note.", "forbidden");
}

function whyNoSuchFight(campaign: Campaign, battleId: string): Refusal | null {
  return fightsOf(campaign).some(({ id }) => id === battleId)
    ? null
    : refuse("This campaign has no such battle.", "notFound");
}

function whyNotPrivate(command: { private?: boolean }, { role = GM }: Context): Refusal | null {
  return command.private && role !== GM ? refuse("Only the GM can keep a note private.", "forbidden") : null;
}

function written(note: ChronicleNote): Decision<JournalEvent> {
  return note.text || note.photoIds.length > 0
    ? [{ type: "noteWritten", note }]
    : refuse("Write something, or add a photo.");
}

function authorIn({ players }: Campaign, { role, playerId }: Context): Author | undefined {
  const [side, player] = [SIDES.find((one) => one === role), players.find(({ id }) => id === playerId)];
  return side && { side, ...(player && { playerId, name: player.name }) };
}

export function addNote(campaign: Campaign, command: CommandOf<"addNote">, context: Context): Decision<JournalEvent> {
  const { battleId = null, text = "", photoId, photoIds = [] } = command;
  const author = authorIn(campaign, context);
  if (campaign.chronicleNotes.length >= LIMITS.chronicleNotes)
    return refuse(`A chronicle holds ${formatNumber(LIMITS.chronicleNotes)} notes at most.`);
  const photos = uniq([...(photoId ? [photoId] : []), ...photoIds]);
  const note = { id: context.newId(), battleId, text, private: command.private ?? false, photoIds: photos };
  return (
    whyNotPrivate(command, context) ??
    (battleId ? whyNoSuchFight(campaign, battleId) : null) ??
    written({ ...note, ...(author && { author }) })
  );
}

export function editNote(campaign: Campaign, command: CommandOf<"editNote">, context: Context): Decision<JournalEvent> {
  const note = whyNotPrivate(command, context) ?? findNote(campaign, command.noteId, context);
  if (isRefusal(note)) return note;
  const { text = note.text, private: isPrivate = note.private, photoIds = note.photoIds } = command;
  const lastHand = note.author && text !== note.text && { editedByGm: !authorIn(campaign, context) };
  return written({ ...note, text, private: isPrivate, photoIds: uniq(photoIds), ...lastHand });
}

export function removeNote(
  campaign: Campaign,
  { noteId }: CommandOf<"removeNote">,
  context: Context,
): Decision<JournalEvent> {
  const note = findNote(campaign, noteId, context);
  return isRefusal(note) ? note : [{ type: "noteRemoved", noteId }];
}

export function editReport(
  campaign: Campaign,
  command: CommandOf<"editReport">,
  { now }: Context,
): Decision<JournalEvent> {
  const { battleId, text, playedOn } = command;
  if (text === undefined && playedOn === undefined) return refuse("Give a new text, or the day that it was played.");
  if (playedOn && now !== undefined && playedOn > realDayAt(campaign, now + DAY_MS))
    return refuse("That day has not come yet. Check the month and the year.");
  const report = text ? { text, correctionsBefore: campaign.corrections.length } : null;
  return (
    whyNoSuchFight(campaign, battleId) ?? [
      ...(text === undefined ? [] : [{ type: "reportRewritten", battleId, report } as const]),
      ...(playedOn === undefined ? [] : [{ type: "fightDated", battleId, playedOn } as const]),
    ]
  );
}

/** With no battle named: the notes on the whole campaign, and those whose battle has since been taken out. */
export function notesOn(campaign: Campaign, battleId?: string): ChronicleNote[] {
  if (battleId) return campaign.chronicleNotes.filter((note) => note.battleId === battleId);
  const fought = new Set(fightsOf(campaign).map(({ id }) => id));
  return campaign.chronicleNotes.filter((note) => !fought.has(note.battleId ?? ""));
}

/** Such as “Ana, for the Republic”. Null for the GM's own. */
export function bylineOf({ players }: Campaign, { author, editedByGm }: ChronicleNote): string | null {
  if (!author) return null;
  const name = players.find(({ id }) => id === author.playerId)?.name ?? author.name ?? "A player";
  return `${name}, for ${SIDE_NAMES[author.side]}${editedByGm ? " (edited by the GM)" : ""}`;
}

export const PHOTO_ALT = "A photo of the table";
