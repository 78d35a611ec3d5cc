import { group } from "d3-array";
import type { Context } from "@/lib/battle/decider";
import type { Spending } from "@/lib/battle/schemas";
import { type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { listed } from "@/lib/util/words";
import { campaignAfter } from "../books";
import type { Campaign } from "../campaign";
import type { CommandOf } from "../commands";
import { fightsOf, fightTitle } from "../fights/fights";
import { whyTableIsTaken } from "../fights/taking-the-field";
import type { CampaignEvent, FightEntry, JournalEntry, Revision } from "../schemas";
import { begin } from "../template/opening";
import { amendedAccount } from "./amended-account";
import { eventsFor } from "./booking";
import { changesIn } from "./changes";
import { fightIn } from "./chapters";
import { marksOf, startingStateOf } from "./footing";
import { entriesOf, type History } from "./history";
import { type Leeway, obstacle, type Obstacle, replayed } from "./replay";
import { WAY_OUT_NAMES, WAYS_OUT } from "./ways-out";

export type CorrectionCommand = CommandOf<"amendBattle" | "strikeBattle">;

/** A correction worked through to today, and not yet applied. */
export interface Reworking {
  title: string;
  /** What changes in the fight itself. */
  changes: string[];
  campaign: Campaign;
  /** Every entry from the fight on, changed or not. */
  revisions: Revision[];
  marked: { title: string; marks: string[] }[];
  /** What had to be added to the stores for the later battles to stand. */
  madeUp: Spending[];
}

/** Rome keeps only those of its fresh units that fought again. */
function struckOut(today: Campaign, { account }: FightEntry): JournalEntry[] {
  const others = fightsOf(today).filter(({ id }) => id !== account.id);
  const served = (unitId: string): boolean => others.some(({ units }) => units.some((unit) => unit.unitId === unitId));
  return [
    ...account.raised.filter(({ id }) => served(id)).map((unit) => ({ type: "unitJoined", unit }) as const),
    { type: "unitsDismissed", unitIds: account.resolved?.raisedIds.filter((id) => !served(id)) ?? [] },
  ];
}

function amended(
  before: Campaign,
  today: Campaign,
  booking: FightEntry,
  changes: CommandOf<"amendBattle">,
  context: Context,
): Decision<FightEntry> {
  const account = amendedAccount(before, today, booking.account, changes, context);
  if (isRefusal(account)) return account;
  const events = eventsFor(before, account);
  if (isRefusal(events)) return events;
  const { units, inReach, march } = startingStateOf(before, account);
  const began = {
    ...booking.began,
    units: changes.units ? units : booking.began.units,
    ...(account.record.town !== booking.account.record.town && { inReach, march }),
  };
  return [{ type: "fightBooked", account, began, events }];
}

function carriedThrough(
  from: Campaign,
  entries: readonly JournalEntry[],
  first: number,
  leeway: Leeway,
): Omit<Reworking, "title" | "changes"> | Obstacle {
  const through: Omit<Reworking, "title" | "changes"> = { campaign: from, revisions: [], marked: [], madeUp: [] };
  for (let at = first; at < entries.length; at++) {
    const events = replayed(through.campaign, entries[at] as JournalEntry, leeway);
    if (isRefusal(events)) return events;
    const booking = events.find((event) => event.type === "fightBooked");
    const marks = booking ? marksOf(through.campaign, booking) : [];
    if (booking && marks.length > 0) through.marked.push({ title: fightTitle(fightIn(booking)), marks });
    for (const event of events) {
      if (event.type === "stockCorrected" && event !== entries[at])
        through.madeUp.push({ unitId: null, stock: event.stock, amount: event.change });
    }
    through.revisions.push({ at, events });
    through.campaign = campaignAfter(through.campaign, events);
  }
  return through;
}

/** The first obstacle of each kind, with every way out of them. */
function together(obstacles: readonly Obstacle[]): Obstacle {
  const firsts = [...group(obstacles, ({ waysOut }) => waysOut.join()).values()].flatMap((kind) => kind.slice(0, 1));
  const waysOut = WAYS_OUT.filter((way) => firsts.some((first) => first.waysOut.includes(way)));
  return obstacle(refuse(firsts.map(({ detail }) => detail).join("\n\n")), waysOut);
}

export function rework(history: History, command: CorrectionCommand, context: Context): Reworking | Obstacle {
  const { campaign: today, opening } = history;
  const entries = entriesOf(history);
  const at = entries.findIndex((entry) => entry.type === "fightBooked" && entry.account.id === command.battleId);
  const booking = entries[at];
  const busy = whyTableIsTaken(today);
  if (busy) return obstacle(busy);
  if (booking?.type !== "fightBooked") return obstacle(refuse("This campaign has no such battle.", "notFound"));

  const before = campaignAfter(begin(opening), entries.slice(0, at));
  const events =
    command.type === "strikeBattle" ? struckOut(today, booking) : amended(before, today, booking, command, context);
  if (isRefusal(events)) return obstacle(events);
  const leeway: Leeway = { taken: command.waysOut ?? [], turnedAway: new Set(), obstacles: [] };
  const later = carriedThrough(campaignAfter(before, events), entries, at + 1, leeway);
  if (isRefusal(later)) return together([...leeway.obstacles, later]);
  if (leeway.obstacles.length > 0) return together(leeway.obstacles);
  return {
    ...later,
    title: fightTitle(fightIn(booking)),
    changes: changesIn(command.battleId, today, later.campaign),
    revisions: [{ at, events }, ...later.revisions],
  };
}

function withWaysOut({ detail, refused, waysOut }: Obstacle): Refusal {
  const ways = listed(waysOut.map((way) => `“${way}” (${WAY_OUT_NAMES[way].toLowerCase()})`));
  return refuse(ways ? `${detail} To go ahead, choose “waysOut” from ${ways}.` : detail, refused);
}

export function correct(history: History, command: CorrectionCommand, context: Context): Decision<CampaignEvent> {
  const reworking = rework(history, command, context);
  if (isRefusal(reworking)) return withWaysOut(reworking);
  const { title, changes } = reworking;
  const entries = entriesOf(history);
  const revisions = reworking.revisions.filter(
    ({ at, events }) => JSON.stringify(events) !== JSON.stringify([entries[at]]),
  );
  const correction = { battleId: command.battleId, title, changes, reason: command.reason ?? null };
  return [
    { type: "journalRevised", revisions },
    { type: "correctionLogged", correction },
  ];
}
