import { storageError } from "@/db/faults";
import { EVENT_FORMAT } from "@/db/schema";

/** An event of an older format, of which today's types know nothing. */
type OldEvent = Record<string, unknown> & { type: string };

/** Takes what a game stored in one format to the next. `kind` is "campaign", or a ruleset's id. */
interface Step {
  opening?(kind: string, opening: unknown): unknown;
  event?(kind: string, event: OldEvent): OldEvent;
}

function withRulesetId(episode: unknown): object {
  const { moduleId, ...rest } = episode as { moduleId: string };
  return { ...rest, rulesetId: moduleId };
}

/** Format 2 has one set of events for battles and episodes, and every fight names its ruleset. */
function withOneKindOfFight(event: OldEvent): OldEvent {
  const each = (events: unknown): OldEvent[] => (events as OldEvent[]).map(withOneKindOfFight);
  switch (event.type) {
    case "battleBegan": {
      const fight = { ...(event.battle as object), rulesetId: "time-conquistadors", side: "republic" };
      return { type: "fightBegan", fight, setup: event.setup };
    }
    case "episodeBegan":
      return { type: "fightBegan", fight: withRulesetId(event.episode), setup: event.setup };
    case "battleStepped":
    case "episodeStepped":
      return { type: "fightStepped", fightId: event.battleId ?? event.episodeId, events: event.events };
    case "battleAbandoned":
    case "episodeAbandoned":
      return { type: "fightAbandoned", fightId: event.battleId ?? event.episodeId };
    case "episodeClosed":
      return { ...event, result: withRulesetId(event.result) };
    case "fightBooked": {
      const account = event.account as { episode?: object };
      if (!account.episode) return event;
      return { ...event, account: { ...account, episode: withRulesetId(account.episode) }, events: each(event.events) };
    }
    case "journalRevised": {
      const revisions = event.revisions as { events: unknown }[];
      return { ...event, revisions: revisions.map((revision) => ({ ...revision, events: each(revision.events) })) };
    }
    default:
      return event;
  }
}

/** By the format that each starts from. A released step never changes, and uses none of today's rules or defaults. */
const STEPS: Readonly<Record<number, Step>> = {
  1: { event: (kind, event) => (kind === "campaign" ? withOneKindOfFight(event) : event) },
};

/** A game's first row, which has its opening, or a later one, which has a command's events. */
interface StoredRow {
  eventFormat: number;
  opening?: unknown;
  events?: unknown[];
}

/**
 * A row of the database or of an export, in today's format. Every read and import passes through here, so nothing else
 * knows of older formats. It goes a row at a time, since a game that was played on after an update has rows of both.
 */
export function upgrade<Row extends StoredRow>(kind: string, row: Row): Row {
  const { eventFormat, opening, events } = row;
  if (eventFormat === EVENT_FORMAT) return row;
  if (eventFormat > EVENT_FORMAT) throw storageError("TC_NEWER", `A row is in format ${eventFormat}`);
  const step = STEPS[eventFormat];
  if (!step) throw new Error(`There is no format ${eventFormat}`);
  return upgrade(kind, {
    ...row,
    eventFormat: eventFormat + 1,
    ...(opening !== undefined && step.opening && { opening: step.opening(kind, opening) }),
    ...(events && step.event && { events: events.map((event) => step.event?.(kind, event as OldEvent)) }),
  });
}
