import { group } from "d3-array";
import { SPECTATOR } from "@/lib/battle/battle";
import type { Campaign, OpenFight } from "@/lib/campaign/campaign";
import { EVENING_KEY, eveningKey, sideAndPlayers } from "@/lib/campaign/evenings/dispatch";
import { comingEvening, eveningAndPlace } from "@/lib/campaign/evenings/real-dates";
import type { Evening } from "@/lib/campaign/evenings/schemas";
import { fightsOf, fightTitle } from "@/lib/campaign/fights/fights";
import type { Player } from "@/lib/campaign/schemas";
import { decisionsOwed, playersAwaitedIn } from "@/lib/campaign/waiting";
import { type Side, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { isRefusal } from "@/lib/util/refusal";
import { capitalised, listed } from "@/lib/util/words";
import { isSeatOf, seatNameOf, type Sitter } from "../access/seat-names";
import { checkAccess } from "../access/seats";
import { campaignOf } from "../games/deciders";
import { isInFight } from "../games/undo";
import type { Host, LogRow, Timeline } from "../host";

// What the club has yet to be told. It is worked out from the campaign as a spectator sees it, less what was sent.

export type Notice = {
  /** What it tells. Each key is told once. */
  keys: string[];
  /** Set while it is only waiting for its player to leave the page. */
  isHeld?: boolean;
} & ({ text: string } | { dispatch: { fightId?: string; heading?: string } });

/** The dispatch that shows a new webhook to work. */
export const GREETING = "greeting";

const resultKey = ({ id, winner }: { id: string; winner: string }): string => `result ${id} ${winner}`;

/** The keys of results so far, which are not sent to a new webhook. */
export function oldNews(timeline: Timeline): string[] {
  return fightsOf(campaignOf({ timeline, role: SPECTATOR })).map(resultKey);
}

function results(campaign: Campaign, sent: ReadonlySet<string>): Notice[] {
  return fightsOf(campaign)
    .filter((fight) => !sent.has(resultKey(fight)))
    .map((fight) => {
      const isCorrection = [...SIDES, "draw"].some((winner) => sent.has(resultKey({ id: fight.id, winner })));
      return {
        keys: [resultKey(fight), GREETING],
        dispatch: { fightId: fight.id, ...(isCorrection && { heading: "A correction." }) },
      };
    });
}

/** Whether that seat acts for them. A side's own link acts for all its players. */
function actsFor(seatName: string, awaited: Sitter): boolean {
  return awaited.player ? [awaited.role, seatNameOf(awaited)].includes(seatName) : isSeatOf(seatName, awaited.role);
}

/** A wait begins when someone else has played since they last did, and is the same wait until they play again. */
function moveKey(rows: readonly LogRow[], fight: OpenFight, awaited: Sitter): string | null {
  const own = rows.findLast(({ role }) => actsFor(role, awaited));
  return own === rows.at(-1) ? null : `${seatNameOf(awaited)} move ${fight.id} ${own?.version ?? 0}`;
}

function isWatching(host: Host, { id }: Timeline, awaited: Sitter): boolean {
  return [...(host.watchers.get(id) ?? [])].some(({ credentials }) => {
    const access = checkAccess(host, "campaigns", id, credentials);
    return !isRefusal(access) && actsFor(seatNameOf(access), awaited);
  });
}

function yourMove({ name }: Campaign, side: Side, players: readonly Player[], what: string): string {
  return `${capitalised(sideAndPlayers(players, side))}, your move in “${name}”: ${what}.`;
}

function decisions(campaign: Campaign, side: Side, sent: ReadonlySet<string>): Notice[] {
  const owed = decisionsOwed(campaign, side).filter(({ key }) => !sent.has(key));
  const text = yourMove(campaign, side, campaign.players, listed(owed.map(({ noun }) => noun)));
  return owed.length > 0 ? [{ keys: owed.map(({ key }) => key), text }] : [];
}

/** At a real table everyone is in the room, so only a fight on screen calls for a move. */
function moves(host: Host, timeline: Timeline, campaign: Campaign, side: Side, sent: ReadonlySet<string>): Notice[] {
  return campaign.openFights.flatMap((fight) => {
    const named = fight.state.screen && playersAwaitedIn(campaign, fight, side);
    if (!named) return [];
    const rows = timeline.activeRows.filter((row) => isInFight(timeline, row, fight.id));
    const untold = (named.length > 0 ? named : [undefined]).flatMap((player) => {
      const key = moveKey(rows, fight, { role: side, player });
      return key && !sent.has(key) ? { key, player, isHeld: isWatching(host, timeline, { role: side, player }) } : [];
    });
    return [...group(untold, ({ isHeld }) => isHeld)].map(([isHeld, alike]) => ({
      keys: alike.map(({ key }) => key),
      text: yourMove(
        campaign,
        side,
        alike.flatMap(({ player }) => player ?? []),
        `${fightTitle(fight)}, turn ${fight.state.turn}`,
      ),
      isHeld,
    }));
  });
}

/** The evening that the club was last told of, if it is still to come. */
function eveningTold(sent: ReadonlySet<string>, now: number): Evening | null {
  const key = [...sent].find((one) => one.startsWith(EVENING_KEY));
  const evening: Evening | null = key ? JSON.parse(key.slice(EVENING_KEY.length)) : null;
  return evening && Date.parse(evening.startsAt) > now ? evening : null;
}

function eveningNews(campaign: Campaign, told: Evening | null, now: number): Notice[] {
  const evening = comingEvening(campaign, now);
  if (eveningKey(evening) === eveningKey(told)) return [];
  const [is, was] = [evening, told].map((one) => one && eveningAndPlace(campaign, one));
  const news = !is
    ? `is called off. It was to be ${was}`
    : was
      ? `has changed. It is now ${is}, and was ${was}`
      : `is ${is}`;
  return [{ keys: [eveningKey(evening)], text: `The next evening of “${campaign.name}” ${news}.` }];
}

/**
 * In the order to send them. A dispatch also tells of the next evening and of each decision owed, so those wait for it.
 * A change to an evening does not, since the dispatch would not say that it is one.
 */
export function noticesDue(host: Host, timeline: Timeline, now: number): Notice[] {
  const [campaign, sent] = [campaignOf({ timeline, role: SPECTATOR }), host.webhooks.sentKeys(timeline.id)];
  const told = eveningTold(sent, now);
  const [evening, ended] = [eveningNews(campaign, told, now), results(campaign, sent)];
  const dispatches = ended.length > 0 || sent.has(GREETING) ? ended : [{ keys: [GREETING], dispatch: {} }];
  if (dispatches.length > 0) return [...(told ? evening : []), ...dispatches];
  return [
    ...evening,
    ...SIDES.flatMap((side) => [...decisions(campaign, side, sent), ...moves(host, timeline, campaign, side, sent)]),
  ];
}

/** The start of a key whose news can change: the next evening, or who won a fight. */
const SUBJECT = new RegExp(`^(${EVENING_KEY}|result \\S+ )`);

/** Only the latest word on a subject is kept, so that going back to an earlier one is news again. */
export function noteAsTold({ webhooks }: Host, gameId: string, keys: readonly string[]): void {
  const subjects = keys.flatMap((key) => key.match(SUBJECT)?.[0] ?? []);
  const outdated = [...webhooks.sentKeys(gameId)].filter((key) => subjects.some((subject) => key.startsWith(subject)));
  for (const key of outdated) webhooks.markUnsent(gameId, key);
  webhooks.markSent(gameId, keys);
}
