import { cookies } from "next/headers";
import { notFound } from "next/navigation";
import type { Role } from "@/lib/battle/battle";
import type { AnyCommand, Decider } from "@/lib/battle/decider";
import { isRefusal } from "@/lib/util/refusal";
import { type Access, accessesOf, BROWSER_COOKIE, checkAccess } from "../access/seats";
import { apiPathOf, collectionOf, pagePathOf } from "../games/deciders";
import { whyCannotUndo } from "../games/pipeline";
import { headlineOf } from "../games/timeline";
import { theHost } from "../host";
import { orStorageFault } from "../storage-faults";

/** What a page's controls need in order to send commands. */
export interface Seat {
  page: string;
  api: string;
  role: Role;
  /** Whether this is a GM who is playing as a side, and may go back. */
  gmAsSide: boolean;
  version: number;
  undo: { summary: string } | { whyNot: string };
  /** Whether the next step needs no person, and whether the last one was an undo. */
  nextIsAutomatic: boolean;
  justUndone: boolean;
  /** This seat's commands that still stand, of those after a version. A page learns from it what landed and what was undone. */
  recent: { after: number; commandIds: string[] };
}

export interface GameVisit<State, Event, Opening> {
  id: string;
  seat: Seat;
  state: State;
  opening: Opening;
  /** The events of each command not undone. */
  steps: Event[][];
}

async function thisBrowser(): Promise<string | undefined> {
  return (await cookies()).get(BROWSER_COOKIE)?.value;
}

/** Of an error on the server, only the digest reaches `app/error.tsx`, so a storage fault's words go in that. */
function explained<T>(read: () => T): T {
  const answer = orStorageFault(read);
  if (isRefusal(answer)) throw Object.assign(new Error(answer.detail), { digest: answer.detail });
  return answer;
}

export async function visitGame<State, Command extends AnyCommand, Event, Opening>(
  decider: Decider<State, Command, Event, Opening>,
  id: string,
): Promise<GameVisit<State, Event, Opening>> {
  const browser = await thisBrowser();
  return explained(() => {
    const visit = checkAccess(theHost(), collectionOf(decider.id), id, { browser });
    if (isRefusal(visit) || visit.timeline.decider.id !== decider.id) notFound();
    return forPage(visit);
  });
}

const RECENT_COMMANDS = 30;

function forPage<State, Event, Opening>({ role, timeline, gmAsSide }: Access): GameVisit<State, Event, Opening> {
  const { id, decider } = timeline;
  const whyNot = whyCannotUndo(timeline, role)?.detail;
  const undo = whyNot ? { whyNot } : { summary: timeline.activeRows.at(-1)?.summary ?? "" };
  return {
    id,
    seat: {
      page: pagePathOf(decider.id, id),
      api: apiPathOf(decider.id, id),
      role,
      gmAsSide: gmAsSide ?? false,
      version: timeline.version,
      undo,
      nextIsAutomatic: timeline.decider.nextAutomaticCommand(timeline.state) !== null,
      justUndone: timeline.version !== (timeline.activeRows.at(-1)?.version ?? 0),
      recent: {
        after: timeline.activeRows.at(-RECENT_COMMANDS - 1)?.version ?? 0,
        commandIds: timeline.activeRows
          .slice(-RECENT_COMMANDS)
          .filter((step) => step.role === role)
          .map((step) => step.commandId),
      },
    },
    state: timeline.state as State,
    opening: timeline.opening as Opening,
    steps: timeline.activeRows.map((entry) => entry.events as Event[]),
  };
}

export interface GameListing {
  page: string;
  name: string;
  progress: string;
  role: Role;
  isCampaign: boolean;
  api: string;
  deleted: boolean;
  addedAt: number;
  /** Why it cannot be opened, if it cannot. */
  fault?: string;
}

function listing({ role, timeline }: Access): GameListing {
  const { id, decider, deleted } = timeline;
  return {
    page: pagePathOf(decider.id, id),
    api: apiPathOf(decider.id, id),
    deleted,
    addedAt: theHost().events.label(id)?.createdAt ?? 0,
    ...headlineOf(timeline),
    role,
    isCampaign: collectionOf(decider.id) === "campaigns",
  };
}

export async function gamesOfThisBrowser(): Promise<GameListing[]> {
  const browser = await thisBrowser();
  return explained(() => accessesOf(theHost(), browser).map(listing));
}
