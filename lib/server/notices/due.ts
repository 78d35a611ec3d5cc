import { SPECTATOR } from "@/lib/battle/battle";
import type { Campaign, OpenFight } from "@/lib/campaign/campaign";
import { eveningKey, sideAndPlayers } from "@/lib/campaign/evenings/dispatch";
import { comingEvening, eveningAndPlace } from "@/lib/campaign/evenings/real-dates";
import { fightsOf, fightTitle } from "@/lib/campaign/fights/fights";
import { decisionsOwed, isAwaitedIn } from "@/lib/campaign/waiting";
import { type Side, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { isRefusal } from "@/lib/util/refusal";
import { capitalised, listed } from "@/lib/util/words";
import { isSeatOf } from "../access/seat-names";
import { checkAccess } from "../access/seats";
import { campaignOf } from "../games/deciders";
import { isInFight } from "../games/undo";
import type { Host, LogRow, Timeline } from "../host";

// What the club has yet to be told. It is worked out from the campaign as a spectator sees it, less what was sent.

export type Notice = {
  /** What it tells. Each key is told once. */
  keys: string[];
  /** Set while it is only waiting for its side to leave the page. */
  isHeld?: boolean;
} & ({ text: string } | { dispatch: { fightId?: string; heading?: string } });

/** The dispatch that shows a new webhook to work. */
export const GREETING = "greeting";

const resultKey = ({ id, winner }: { id: string; winner: string }): string => `result ${id} ${winner}`;

/** What a new webhook is not told. */
export function oldNews(timeline: Timeline): string[] {
  return fightsOf(campaignOf({ timeline, role: SPECTATOR })).map(resultKey);
}

function results(campaign: Campaign, sent: ReadonlySet<string>): Notice[] {
  return fightsOf(campaign)
    .filter((fight) => !sent.has(resultKey(fight)))
    .map((fight) => {
      const isCorrection = [...SIDES, "draw"].some((winner) => sent.has(resultKey({ id: fight.id, winner })));
      return {
        keys: [resultKey(fight)],
        dispatch: { fightId: fight.id, ...(isCorrection && { heading: "A correction." }) },
      };
    });
}

/** A wait begins when someone else has played since this side last did, and is the same wait until it plays again. */
function moveKey(timeline: Timeline, fight: OpenFight, side: Side): string | null {
  const isOwn = (row: LogRow): boolean => isSeatOf(row.role, side);
  const rows = timeline.activeRows.filter((row) => isInFight(timeline, row, fight.id));
  const own = rows.findLast(isOwn);
  return own === rows.at(-1) ? null : `${side} move ${fight.id} ${own?.version ?? 0}`;
}

function isWatching(host: Host, { id }: Timeline, side: Side): boolean {
  return [...(host.watchers.get(id) ?? [])].some(({ credentials }) => {
    const access = checkAccess(host, "campaigns", id, credentials);
    return !isRefusal(access) && access.role === side;
  });
}

/** At a real table everyone is in the room, so only a fight on screen calls for a move. */
function yourMove(host: Host, timeline: Timeline, campaign: Campaign, side: Side, sent: ReadonlySet<string>): Notice[] {
  const call = (what: string): string =>
    `${capitalised(sideAndPlayers(campaign, side))}, your move in “${campaign.name}”: ${what}.`;
  const owed = decisionsOwed(campaign, side).filter(({ key }) => !sent.has(key));
  const moves = campaign.openFights
    .filter((fight) => fight.state.screen && isAwaitedIn(campaign, fight, side))
    .flatMap((fight) => {
      const key = moveKey(timeline, fight, side);
      const text = call(`${fightTitle(fight)}, turn ${fight.state.turn}`);
      return key && !sent.has(key) ? [{ keys: [key], text, isHeld: isWatching(host, timeline, side) }] : [];
    });
  return owed.length > 0
    ? [{ keys: owed.map(({ key }) => key), text: call(listed(owed.map(({ noun }) => noun))) }]
    : moves;
}

/** In the order to send them. A dispatch also tells of the next evening and of each decision owed. */
export function noticesDue(host: Host, timeline: Timeline, now: number): Notice[] {
  const [campaign, sent] = [campaignOf({ timeline, role: SPECTATOR }), host.webhooks.sentKeys(timeline.id)];
  const news = results(campaign, sent);
  if (news.length > 0) return news.map((notice) => ({ ...notice, keys: [...notice.keys, GREETING] }));
  if (!sent.has(GREETING)) return [{ keys: [GREETING], dispatch: {} }];
  const evening = comingEvening(campaign, now);
  return [
    ...(evening && !sent.has(eveningKey(evening))
      ? [
          {
            keys: [eveningKey(evening)],
            text: `The next evening of “${campaign.name}”: ${eveningAndPlace(campaign, evening)}.`,
          },
        ]
      : []),
    ...SIDES.flatMap((side) => yourMove(host, timeline, campaign, side, sent)),
  ];
}
