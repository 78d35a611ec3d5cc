import { cookies } from "next/headers";
import { notFound } from "next/navigation";
import type { Role } from "@/lib/battle/battle";
import type { AnyCommand, Decider } from "@/lib/battle/decider";
import { isRefusal } from "@/lib/util/refusal";
import { type Access, accessesOf, BROWSER_COOKIE, checkAccess } from "../access/seats";
import { apiPathOf, collectionOf, pagePathOf } from "../games/deciders";
import { type FightView, fightViewOf } from "../games/fight-view";
import { type Seat, seatOf } from "../games/seat-view";
import { headlineOf, loadTimeline } from "../games/timeline";
import { theHost } from "../host";
import { type WebhookStatus, webhookStatus } from "../notices/webhook";
import { orStorageFault } from "../storage-faults";

export interface GameVisit<State, Event, Opening> {
  id: string;
  seat: Seat;
  /** The seat on one fight's page, where Undo and the computer keep to that fight. */
  seatIn(fightId: string): Seat;
  /** Null if it is not under way. A lone battle needs no id. */
  viewOfFight(fightId?: string): FightView | null;
  state: State;
  opening: Opening;
  /** The events of each command not undone. */
  steps: Event[][];
  now: number;
}

async function thisBrowser(): Promise<string | undefined> {
  return (await cookies()).get(BROWSER_COOKIE)?.value;
}

/** Of an error on the server, only the digest reaches `app/error.tsx`, so a storage fault's words go in that. */
function withFaultAsDigest<T>(read: () => T): T {
  const answer = orStorageFault(read);
  if (isRefusal(answer)) throw Object.assign(new Error(answer.detail), { digest: answer.detail });
  return answer;
}

export async function visitGame<State, Command extends AnyCommand, Event, Opening>(
  decider: Decider<State, Command, Event, Opening>,
  id: string,
): Promise<GameVisit<State, Event, Opening>> {
  const browser = await thisBrowser();
  return withFaultAsDigest(() => {
    const visit = checkAccess(theHost(), collectionOf(decider.id), id, { browser });
    if (isRefusal(visit) || visit.timeline.decider.id !== decider.id) notFound();
    return forPage(visit);
  });
}

function forPage<State, Event, Opening>(access: Access): GameVisit<State, Event, Opening> {
  const { timeline } = access;
  // A command may land while the page is drawn, and the seat must stay that of the state that it shows.
  const now = {
    ...access,
    timeline: { ...timeline, activeRows: [...timeline.activeRows], scopes: [...timeline.scopes] },
  };
  return {
    id: timeline.id,
    seat: seatOf(now),
    seatIn: (fightId) => seatOf(now, { fightId }),
    viewOfFight: (fightId) => fightViewOf(now, fightId),
    state: timeline.state as State,
    opening: timeline.opening as Opening,
    steps: timeline.activeRows.map((entry) => entry.events as Event[]),
    now: Date.now(),
  };
}

/** For a page that has let the GM in. */
export function noticesOf(id: string): WebhookStatus | undefined {
  const timeline = loadTimeline(theHost(), id);
  return timeline && webhookStatus(theHost(), timeline);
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
  return withFaultAsDigest(() => accessesOf(theHost(), browser).map(listing));
}
