import { cookies } from "next/headers";
import { notFound } from "next/navigation";
import { type AnyCommand, type GameKind, type Role } from "@/lib/battle/game";
import { isRefusal } from "@/lib/battle/refusal";
import { admit, BROWSER_COOKIE, visitsOf } from "./access";
import { theHost } from "./host";
import { apiOf, collectionOf, pageOf } from "./kinds";
import { whyCannotUndo } from "./pipeline";

/** What a page's controls need in order to send commands. */
export interface Seat {
  page: string;
  api: string;
  role: Role;
  version: number;
  undo: { summary: string } | { whyNot: string };
  /** Whether the next step needs no person, and whether the last one was an undo. */
  byItself: boolean;
  justUndone: boolean;
}

export interface GameVisit<State, Event, Opening> {
  id: string;
  seat: Seat;
  state: State;
  opening: Opening;
  /** The events of each command still standing. */
  steps: Event[][];
}

async function thisBrowser(): Promise<string | undefined> {
  return (await cookies()).get(BROWSER_COOKIE)?.value;
}

export async function visitGame<State, Command extends AnyCommand, Event, Opening>(
  kind: GameKind<State, Command, Event, Opening>,
  id: string,
): Promise<GameVisit<State, Event, Opening>> {
  const collection = collectionOf(kind.id);
  const browser = await thisBrowser();
  const visit = admit(theHost(), collection, id, { browser });
  if (isRefusal(visit) || visit.timeline.kind.id !== kind.id) notFound();
  const { role, timeline } = visit;
  const whyNot = whyCannotUndo(timeline, role)?.detail;
  const undo = whyNot ? { whyNot } : { summary: timeline.standing.at(-1)?.summary ?? "" };
  return {
    id,
    seat: {
      page: pageOf(kind.id, id),
      api: apiOf(kind.id, id),
      role,
      version: timeline.version,
      undo,
      byItself: timeline.kind.byItself(timeline.state) !== null,
      justUndone: timeline.version !== (timeline.standing.at(-1)?.version ?? 0),
    },
    state: timeline.state as State,
    opening: timeline.opening as Opening,
    steps: timeline.standing.map((entry) => entry.events as Event[]),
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
}

export async function gamesOfThisBrowser(): Promise<GameListing[]> {
  const browser = await thisBrowser();
  return visitsOf(theHost(), browser).map(({ role, timeline: { id, kind, state, deleted } }) => ({
    page: pageOf(kind.id, id),
    api: apiOf(kind.id, id),
    deleted,
    ...kind.headline(state),
    role,
    isCampaign: collectionOf(kind.id) === "campaigns",
  }));
}
