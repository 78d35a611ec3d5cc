import { z } from "zod";
import type { Entry } from "@/db/event-store";
import { GM, SPECTATOR } from "@/lib/battle/battle";
import type { AnyDecider } from "@/lib/battle/decider";
import { withManualRolls } from "@/lib/battle/manual-rolls";
import { revealsASecret } from "@/lib/battle/secrets";
import type { Chance } from "@/lib/chance/chance";
import { LIMITS } from "@/lib/util/limits";
import { memoizeByObject } from "@/lib/util/memoize";
import { type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { idSchema, intSchema, parse } from "@/lib/util/schemas";
import { formatNumber } from "@/lib/util/words";
import { newId, secureChance } from "../access/random";
import { seatNameOf, type Sitter } from "../access/seat-names";
import { type Access, issueTokens } from "../access/seats";
import type { Host, Timeline } from "../host";
import { type SentCommand, whyPhaseIsOver, whyStale } from "./conflicts";
import { collectionOf } from "./deciders";
import { announce, closeRevokedStreams } from "./live";
import { foldNewRows, loadTimeline } from "./timeline";
import { isAutomatic, LOOK_ONLY, rowsToUndo, type UndoRange, undosToReverse } from "./undo";

interface Envelope extends SentCommand, UndoRange {
  commandId: string;
}

type NewRow = Pick<Entry, "summary" | "events" | "drew" | "undoes">;

const ENVELOPE = {
  commandId: z.string().min(1).max(200).describe("Any text unique to this command. Sending it again applies it once."),
  expectedVersion: intSchema("The expected version", 0, Number.MAX_SAFE_INTEGER).optional(),
  ownVersions: z
    .array(z.int())
    .max(LIMITS.queuedTaps)
    .optional()
    .describe("The sender's own commands since `expectedVersion`, which do not make this one stale"),
  phaseKey: z
    .string()
    .max(200)
    .optional()
    .describe("For a step in a fight: the phase that it is meant for. Other steps in that phase do not make it stale"),
};

export const commandSchema = memoizeByObject((decider: AnyDecider) => {
  const fightId = idSchema.optional().describe("Keeps to that fight, and touches no other");
  const withAutomatic = z
    .boolean()
    .optional()
    .describe("Takes a person's decision together with the computer's steps and the forced ones that followed it");
  const fields = { ...(decider.fights && { fightId }), withAutomatic, ...ENVELOPE };
  const schema: z.ZodType = z.discriminatedUnion("type", [
    z.strictObject({ type: z.literal(["undo", "redo"]), ...fields }),
    ...decider.commands.map((command) => command.extend(ENVELOPE)),
  ]);
  return schema as z.ZodType<Envelope>;
});

/** What an undo or a redo would store: a row for each step. Null for any other command. */
function reversal(timeline: Timeline, sitter: Sitter, command: Envelope): NewRow[] | Refusal | null {
  if (command.type === "undo") {
    const rows = rowsToUndo(timeline, sitter, command);
    return isRefusal(rows)
      ? rows
      : rows.map(({ version }) => ({ summary: "undo", events: [], drew: false, undoes: version }));
  }
  if (command.type !== "redo") return null;
  const undos = undosToReverse(timeline, sitter, command);
  if (isRefusal(undos)) return undos;
  return undos.map(({ row: { summary, events, drew }, undo }) => ({ summary, events, drew, undoes: undo.version }));
}

function authorise(timeline: Timeline, sitter: Sitter, command: Envelope): Refusal | null {
  const { role } = sitter;
  if (role === SPECTATOR) return LOOK_ONLY;
  const reversed = reversal(timeline, sitter, command);
  if (reversed) return isRefusal(reversed) ? reversed : null;
  // This comes first, or a late tap would be told that it is the other side's.
  const late = whyPhaseIsOver(timeline, command);
  if (late) return late;
  const actors = timeline.decider.actors(timeline.state, command);
  if (role === GM) return null;
  const log = (): unknown[] => timeline.activeRows.flatMap((entry) => entry.events);
  if ((command.drawn || command.rolled) && timeline.decider.isOnScreen(timeline.state, command, log))
    return refuse("On screen the app draws and rolls. Only the GM can state a result.", "forbidden");
  if (actors.includes(role)) return null;
  return refuse(
    actors.length > 0 ? "That is for the other side or the GM to do." : "Only the GM can do that.",
    "forbidden",
  );
}

function whyFull({ version }: Timeline, rows: number): Refusal | null {
  return version + rows <= LIMITS.commands
    ? null
    : refuse(`A game holds ${formatNumber(LIMITS.commands)} commands at most.`);
}

function decide(
  timeline: Timeline,
  { role, player }: Sitter,
  command: Envelope,
  ownChance: Chance,
): NewRow[] | Refusal {
  const { decider, state } = timeline;
  let drew = false;
  const seen = <T>(luck: T): T => {
    drew = true;
    return luck;
  };
  const play = ({ draw, roll, wasStated }: Chance): Decision<unknown> => {
    const chance: Chance = {
      draw: (bag, wanted) => seen(draw(bag, wanted)),
      roll: (wanted) => seen(roll(wanted)),
      wasStated,
    };
    return decider.decide(state, command, { chance, newId, role, now: Date.now(), playerId: player?.id });
  };
  const events = command.drawn || command.rolled ? withManualRolls(command, play, ownChance) : play(ownChance);
  if (isRefusal(events)) return events;
  // A player may not undo a command that revealed a secret, just as with a roll.
  drew ||= (role !== GM || isAutomatic(command)) && revealsASecret(decider, state, events);
  return [{ summary: decider.summarise(state, command, events), events, drew, undoes: null }];
}

/** Every change to every game comes through here: check, authorise, decide, append, announce. */
export function submit(
  host: Host,
  access: Access,
  body: unknown,
  chance = secureChance,
): { version: number } | Refusal {
  const seatName = seatNameOf(access);
  const command = parse(commandSchema(access.timeline.decider), body);
  if (isRefusal(command)) return command;

  let landed = false;
  let hasLostAPlayer = false;
  const answer = host.events.transaction(() => {
    // Read again under the lock: another command may have landed while this one's body arrived.
    const timeline = loadTimeline(host, access.timeline.id) ?? access.timeline;
    const first = host.events.entryFor(timeline.id, command.commandId);
    // A retry is answered even when the turn has since passed to the other side.
    const forbidden = first?.role === seatName ? null : authorise(timeline, access, command);
    if (forbidden) return forbidden;
    if (first) return { version: first.version };

    const rows =
      whyStale(timeline, command) ?? reversal(timeline, access, command) ?? decide(timeline, access, command, chance);
    const players = timeline.decider.players?.(timeline.state) ?? [];
    if (isRefusal(rows)) return rows;
    const full = whyFull(timeline, rows.length);
    if (full) return full;
    const version = timeline.version + rows.length;
    for (const [place, row] of rows.entries())
      host.events.append({
        gameId: timeline.id,
        version: timeline.version + place + 1,
        // The last row has the command's own id, so that a retry gets the same answer.
        commandId: place === rows.length - 1 ? command.commandId : newId(),
        role: seatName,
        createdAt: Date.now(),
        ...row,
      });
    // Fold before committing: a stored row that cannot be folded would make the game unreadable.
    foldNewRows(host, timeline);
    const playersNow = timeline.decider.players?.(timeline.state) ?? [];
    if (playersNow.length > players.length) issueTokens(host, timeline.id, timeline.decider, playersNow);
    hasLostAPlayer = playersNow.length < players.length;
    landed = true;
    return { version };
  });
  const { id, decider } = access.timeline;
  if (hasLostAPlayer) closeRevokedStreams(host, collectionOf(decider.id), id);
  if (landed && !isRefusal(answer)) announce(host, id, answer.version);
  return answer;
}
