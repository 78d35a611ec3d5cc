import { uniq } from "es-toolkit";
import { SPECTATOR } from "@/lib/battle/battle";
import { type Side, SIDE_NAMES, SIDES, VERDICTS, type Winner } from "@/lib/rulesets/time-conquistadors/constants";
import { counted, formatNumber, inSentence, listed } from "@/lib/util/words";
import { type Campaign, hasBegun } from "../campaign";
import { shortList } from "../chronicle/phrasing";
import { type Fight, fightsOf, fightTitle, fightVerdict, foughtBeside } from "../fights/fights";
import { areAllBattlesFought, nextNumber } from "../fights/next-battle";
import { fightSnapshots, type History } from "../history/history";
import { verdictHeadline, verdictOf } from "../map/verdict";
import type { Player } from "../schemas";
import { pastSeenBy, seenBy } from "../secrets";
import { type Gauge, gaugesOf } from "../stores/stores";
import { decisionsOwed, playersAwaitedIn } from "../waiting";
import { comingEvening, eveningInWords } from "./real-dates";
import type { Evening } from "./schemas";

/** Such as “the Republic (Ana and Ben)”. */
export function sideAndPlayers(players: readonly Player[], side: Side): string {
  const names = players.filter((player) => player.side === side && !player.away).map(({ name }) => name);
  return names.length > 0 ? `${SIDE_NAMES[side]} (${shortList(names)})` : SIDE_NAMES[side];
}

interface Wait {
  side: Side;
  who: string;
  what: string;
  /** Those of its decisions. */
  keys: string[];
}

/** The campaign in brief, for the club's chat. All of it is what a spectator may see. */
export interface Dispatch {
  campaign: Campaign;
  progress: string;
  /** What the headline is about. */
  subject: string;
  headline: string;
  winner: Winner | null;
  stores: Gauge[];
  waits: Wait[];
  /** The keys of the decisions and of the evening that it tells of. */
  keys: string[];
  /** Said when nobody is waited for. */
  otherwise: string;
  evening: { when: string; place?: string } | null;
}

export function progressOf(campaign: Campaign): string {
  if (areAllBattlesFought(campaign)) return `${counted(campaign.results.length, "battle")} fought`;
  const battle = `Battle ${nextNumber(campaign)} of ${campaign.rules.battles}`;
  return campaign.openFights.length > 0 ? battle : `Next: ${inSentence(battle)}`;
}

type News = Pick<Dispatch, "subject" | "headline" | "winner">;

function newsOfTables(fights: Fight[]): News {
  const subject = fights
    .map((fight) => `${fightVerdict(fight)} ${fight.town ? `at ${fight.town}` : "in open country"}`)
    .join(". ");
  const [winner, ...otherWinners] = uniq(fights.map((fight) => fight.winner));
  return winner && otherWinners.length === 0
    ? { subject, headline: `${VERDICTS[winner]} at every table`, winner }
    : { subject, headline: "Mixed fortunes", winner: "draw" };
}

function newsOf(campaign: Campaign, fight: Fight | undefined, others: Fight[]): News {
  const verdict = campaign.openFights.length === 0 && verdictOf(campaign);
  const subject = fight ? fightTitle(fight) : "Hispania Citerior, 63 BC";
  if (verdict)
    return {
      subject: fight ? `${subject}: ${fightVerdict(fight)}` : subject,
      headline: verdictHeadline(verdict),
      winner: verdict.winner,
    };
  if (fight && others.length > 0) return newsOfTables([...others, fight]);
  if (fight) return { subject, headline: fightVerdict(fight), winner: fight.winner };
  return { subject, headline: hasBegun(campaign) ? "The first fight is on" : "The ship has landed", winner: null };
}

function waitsOn(campaign: Campaign, side: Side): Wait[] {
  const owed = decisionsOwed(campaign, side);
  const moves = campaign.openFights.flatMap((fight) => {
    const players = playersAwaitedIn(campaign, fight, side);
    return players ? { players, noun: `a move in ${fightTitle(fight)}` } : [];
  });
  const nouns = [...moves, ...owed].map(({ noun }) => noun);
  if (nouns.length === 0) return [];
  const players = moves.length > 0 ? uniq(moves.flatMap((move) => move.players)) : campaign.players;
  return [{ side, who: sideAndPlayers(players, side), what: listed(nouns), keys: owed.map(({ key }) => key) }];
}

export const EVENING_KEY = "evening ";

/** It holds the evening itself, so that a later notice can say what has changed. */
export function eveningKey(evening: Evening | null): string {
  return EVENING_KEY + JSON.stringify(evening && { startsAt: new Date(evening.startsAt), place: evening.place });
}

/**
 * The news is of the last fight, and any that were fought beside it. With `fightId` it is of that fight alone, and if
 * another has ended since, so are the map and the stores.
 */
export function dispatchOf(history: History, now: number, fightId?: string): Dispatch {
  const today = seenBy(history.campaign, SPECTATOR);
  const fights = fightsOf(today);
  const fight = fights.find(({ id }) => id === fightId) ?? fights.at(-1);
  const then = fight !== fights.at(-1) && fightSnapshots(history).find((one) => one.fightEntry.account.id === fightId);
  const campaign = then ? { ...pastSeenBy(then.closed, history.campaign, SPECTATOR), name: today.name } : today;
  const evening = comingEvening(today, now);
  const waits = then ? [] : SIDES.flatMap((side) => waitsOn(campaign, side));
  return {
    campaign,
    progress: progressOf(campaign),
    ...newsOf(campaign, fight, fight && !fightId ? foughtBeside(today, fight.id) : []),
    stores: gaugesOf(campaign),
    waits,
    keys: [...waits.flatMap(({ keys }) => keys), eveningKey(evening)],
    otherwise: then ? "Later news follows." : (verdictOf(campaign)?.why ?? "Nobody owes a decision."),
    evening: evening && { when: eveningInWords(today, evening), place: evening.place },
  };
}

/** Plain text. Whoever posts it must see that the names in it are not read as markup. */
export function dispatchLines({ campaign, subject, headline, stores, waits, otherwise, evening }: Dispatch): string[] {
  const left = stores.map(
    ({ name, held, isLow }) => `${inSentence(name)} ${formatNumber(held)}${isLow ? " (low)" : ""}`,
  );
  const towns = campaign.held.length > 0 ? shortList(campaign.held) : "no town";
  return [
    `Dispatch from “${campaign.name}”`,
    `${subject}. ${headline}.`,
    ...(evening ? [`Next evening: ${evening.when}${evening.place ? `, at ${evening.place}` : ""}.`] : []),
    ...(waits.length > 0 ? waits.map(({ who, what }) => `Waiting for ${who}: ${what}.`) : [otherwise]),
    ...(campaign.rules.map ? [`The Republic holds ${towns}.`] : []),
    ...(left.length > 0 ? [`Stores: ${left.join(", ")}.`] : []),
  ];
}

/** Each chat has its own markup and no two escape it alike, so these become their full-width twins. An email address is spared. */
const CHAT_MARKUP = /[*_~`|<>[\]\\]|(?<!\w)@|@(?=everyone|here)/g;
const TO_FULL_WIDTH = 0xfee0;

/** For pasting into any chat. */
export function dispatchText(dispatch: Dispatch): string {
  return dispatchLines(dispatch)
    .join("\n")
    .replace(CHAT_MARKUP, (sign) => String.fromCharCode(sign.charCodeAt(0) + TO_FULL_WIDTH));
}
