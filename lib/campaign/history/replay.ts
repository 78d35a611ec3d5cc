import type { Stock, Stocks } from "@/lib/battle/schemas";
import { amountOf, stockName, STOCKS, totalSpent } from "@/lib/battle/stocks";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { campaignAfter } from "../books";
import { type Campaign, isWaiting, rosterOf } from "../campaign";
import { fightTitle } from "../fights/fights";
import { testedBy } from "../roster/recruitment";
import { changeUnit, misfitOfType } from "../roster/roster";
import type { EventOf, FightEntry, FightInput, JournalEntry } from "../schemas";
import { spendingIn } from "./account";
import { eventsFor } from "./booking";
import { fightIn } from "./chapters";
import { whyAbsent } from "./footing";
import type { WayOut } from "./ways-out";

/** Why a correction cannot stand, and what would let it. */
export interface Obstacle extends Refusal {
  waysOut: WayOut[];
}

type Replayed = JournalEntry[] | Obstacle;

export interface Leeway {
  taken: readonly WayOut[];
  /** Filled in on the way: the recruits whose offers the correction has taken away. */
  turnedAway: Set<string>;
  /** Filled in on the way: what needs a way out that was not taken. The replay goes on, to find them all. */
  obstacles: Obstacle[];
}

export function obstacle({ detail, refused }: Refusal, waysOut: WayOut[] = []): Obstacle {
  return { refused, detail, waysOut };
}

function makingUp(
  campaign: Campaign,
  needed: Partial<Stocks>,
  what: string,
  { taken, obstacles }: Leeway,
): JournalEntry[] {
  const lacking = (stock: Stock): number => (needed[stock] ?? 0) - campaign.stocks[stock];
  const short = STOCKS.filter((stock) => lacking(stock) > 0);
  const [first] = short;
  if (first && !taken.includes("makeUpStocks")) {
    const why = `${what} takes ${amountOf(first, needed[first] ?? 0)}, and the stores would hold only ${campaign.stocks[first]} by then.`;
    obstacles.push(obstacle(refuse(why), ["makeUpStocks"]));
  }
  const reason = "made up, so that a corrected battle could stand";
  return short.map((stock) => ({ type: "stockCorrected", stock, change: lacking(stock), reason }));
}

/** What they spent stays spent. */
function without(account: FightInput, unitIds: readonly string[]): FightInput {
  const { record, recruits } = account;
  const spending = spendingIn({ ...record, marchFuel: 0 });
  const units = record.units?.filter(({ unitId }) => !unitIds.includes(unitId));
  return {
    ...account,
    record: { ...record, units, spent: isRefusal(spending) ? record.spent : totalSpent(spending) },
    recruits: recruits && { ...recruits, defectorIds: recruits.defectorIds.filter((id) => !unitIds.includes(id)) },
  };
}

function withThosePresent(campaign: Campaign, booking: FightEntry, leeway: Leeway): FightInput {
  const { account, began } = booking;
  const roster = rosterOf(campaign);
  const absent = began.units.filter(
    ({ id, side }) => whyAbsent(roster.get(id), side) && account.record.units?.some(({ unitId }) => unitId === id),
  );
  for (const { id, name, side } of leeway.taken.includes("leaveOut") ? [] : absent) {
    const unit = roster.get(id);
    const why = `${fightTitle(fightIn(booking))} is in the way: ${unit?.name ?? name} fought there, and with this correction it ${whyAbsent(unit, side)}.`;
    leeway.obstacles.push(
      obstacle(refuse(why), leeway.turnedAway.has(id) ? ["keepRecruits", "leaveOut"] : ["leaveOut"]),
    );
  }
  const absentIds = absent.map(({ id }) => id);
  return absentIds.length > 0 ? without(account, absentIds) : account;
}

/** Its account stands, and what follows from it is worked out again. */
function rebooked(campaign: Campaign, booking: FightEntry, leeway: Leeway): Replayed {
  const account = withThosePresent(campaign, booking, leeway);
  const fight = fightIn(booking);
  const madeUp = makingUp(campaign, totalSpent(fight.spending), `${fightTitle(fight)} is in the way: it`, leeway);
  const events = eventsFor(campaignAfter(campaign, madeUp), account);
  if (isRefusal(events)) return obstacle(refuse(`${fightTitle(fight)} is in the way. ${events.detail}`));
  return [...madeUp, { ...booking, account, events }];
}

function recorrected(campaign: Campaign, event: EventOf<"stockCorrected">, leeway: Leeway): Replayed {
  const what = `The GM’s correction to the ${stockName(event.stock)} after battle ${campaign.results.length} is in the way: it`;
  const madeUp = makingUp(campaign, { [event.stock]: -event.change }, what, leeway);
  return [...madeUp, event];
}

function editInTheWay({ results }: Campaign, fault: Refusal): Obstacle {
  return obstacle(
    refuse(`The GM’s change to the roster after battle ${results.length} is in the way. ${fault.detail}`),
  );
}

function reedited(campaign: Campaign, event: EventOf<"unitChanged">): Replayed {
  const unit = campaign.units.find(({ id }) => id === event.unitId);
  const events = unit ? changeUnit(campaign, unit, event.changes) : [];
  return isRefusal(events) ? editInTheWay(campaign, events) : events;
}

function rejoined(campaign: Campaign, event: EventOf<"localsEnlisted" | "unitDefected">, leeway: Leeway): Replayed {
  const isLocal = event.type === "localsEnlisted";
  const unitId = isLocal ? event.unit.id : event.unitId;
  const unit = campaign.units.find(({ id }) => id === unitId);
  if (isLocal ? unit : unit?.side !== "rome" || unit.status !== "ready") return [];
  const offer = campaign.offers.find(({ id }) => id === event.offerId);
  const asOffered = offer?.kind !== "locals" || (isLocal && offer.types.includes(event.unit.type));
  if (event.kept || (offer?.status === "open" && asOffered)) return [event];
  if (leeway.taken.includes("keepRecruits")) return [{ ...event, kept: true }];
  leeway.turnedAway.add(unitId);
  return [];
}

/** An entry that came after the corrected fight, as it reads in the corrected books. */
export function replayed(campaign: Campaign, entry: JournalEntry, leeway: Leeway): Replayed {
  switch (entry.type) {
    case "fightBooked":
      return rebooked(campaign, entry, leeway);
    case "stockCorrected":
      return recorrected(campaign, entry, leeway);
    case "unitChanged":
      return reedited(campaign, entry);
    case "prisonersArmed":
      return campaign.units.some(({ id, status }) => id === entry.unitId && status === "prisoner") ? [entry] : [];
    case "unitTypeSaved": {
      const fault = misfitOfType(campaign, entry.unitType);
      return fault ? editInTheWay(campaign, fault) : [entry];
    }
    case "defectionTested": {
      const offer = campaign.offers.find(({ id }) => id === entry.offerId);
      return offer?.kind === "waverer" && offer.status === "untested" ? testedBy(campaign, offer, entry.draw) : [];
    }
    case "offerSettled": {
      // An offer that lapses or is spared is settled afresh by whatever causes that.
      const waiting = campaign.offers.some((offer) => offer.id === entry.offerId && isWaiting(offer));
      return waiting && entry.status === "declined" ? [entry] : [];
    }
    case "localsEnlisted":
    case "unitDefected":
      return rejoined(campaign, entry, leeway);
    default:
      return [entry];
  }
}
