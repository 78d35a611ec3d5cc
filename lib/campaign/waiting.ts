import type { Role } from "@/lib/battle/battle";
import { isWaitingFor } from "@/lib/battle/players";
import { type Side, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { keysOf } from "@/lib/util/lists";
import { type Campaign, isWaiting, type OpenFight } from "./campaign";
import { nextAttacker } from "./fights/next-battle";
import { roleIn, rulesetOf, seatingOf } from "./fights/playing";
import { waitingEvents } from "./interval/interval";
import { owesAnOrder } from "./interval/order-choices";
import { currentPlan } from "./map/march";
import { hasMoreToFight, openTowns } from "./map/verdict";
import type { Player } from "./schemas";

// What the campaign waits for from each seat.

export function isAwaitedIn(campaign: Campaign, fight: OpenFight, role: Role, playerId?: string): boolean {
  return isWaitingFor(rulesetOf(fight), seatingOf(campaign, fight), roleIn(fight, role), playerId);
}

/** What waits for these sides on the page for the time between battles, as a button says it. */
export function intervalStep(campaign: Campaign, sides: readonly Side[]): string | null {
  if (sides.some((side) => owesAnOrder(campaign, side)))
    return sides.length === 1 ? DECISIONS.orders.prompt : "Give the orders";
  return waitingEvents(campaign).some(({ event }) => sides.includes(event.side)) ? DECISIONS.event.prompt : null;
}

export function picksTheTown(campaign: Campaign, side: Side): boolean {
  return side === nextAttacker(campaign) && campaign.held.length > 0 && openTowns(campaign).length > 0;
}

export function owesATown(campaign: Campaign, side: Side): boolean {
  return (
    picksTheTown(campaign, side) && !currentPlan(campaign) && (side === "republic" || openTowns(campaign).length > 1)
  );
}

export function owesAnAnswer(campaign: Campaign, side: Side): boolean {
  return side === "republic" && campaign.offers.some(isWaiting) && hasMoreToFight(campaign);
}

const DECISIONS = {
  orders: { prompt: "Give your orders", noun: "orders" },
  event: { prompt: "Answer the event", noun: "the event" },
  offers: { prompt: "Answer the offers", noun: "recruits" },
  town: { prompt: "Pick the next town", noun: "the next town" },
};

/** A decision that a side owes between fights. */
export interface OwedDecision {
  kind: keyof typeof DECISIONS;
  /** The same for as long as it waits, and no other wait's. */
  key: string;
  prompt: string;
  noun: string;
}

export function decisionsOwed(campaign: Campaign, side: Side): OwedDecision[] {
  if (campaign.openFights.length > 0 || !hasMoreToFight(campaign)) return [];
  const lastBattle = campaign.results.at(-1)?.id ?? "landing";
  const causes = {
    orders: owesAnOrder(campaign, side) && lastBattle,
    event: waitingEvents(campaign).findLast(({ event }) => event.side === side)?.id,
    offers: owesAnAnswer(campaign, side) && campaign.offers.at(-1)?.battleId,
    town: owesATown(campaign, side) && lastBattle,
  };
  return keysOf(DECISIONS)
    .filter((kind) => causes[kind])
    .map((kind) => ({ kind, key: `${side} ${kind} ${causes[kind]}`, ...DECISIONS[kind] }));
}

/** In a few words, or null if nothing waits. Between battles the GM sets the pace, so nothing waits for them. */
export function waitingFor(campaign: Campaign, role: Role, playerId?: string): string | null {
  if (campaign.openFights.some((fight) => isAwaitedIn(campaign, fight, role, playerId))) return "Your move";
  const side = SIDES.find((one) => one === role);
  return (side && decisionsOwed(campaign, side)[0]?.prompt) ?? null;
}

/** The named players of a side whom a fight waits for: none if it has none at that table, and null if it is not waited for. */
export function playersAwaitedIn(campaign: Campaign, fight: OpenFight, side: Side): Player[] | null {
  const seated = seatingOf(campaign, fight).players.map(({ id }) => id);
  const players = campaign.players.filter((player) => player.side === side && seated.includes(player.id));
  const awaited = players.filter(({ id }) => isAwaitedIn(campaign, fight, side, id));
  return awaited.length > 0 || (players.length === 0 && isAwaitedIn(campaign, fight, side)) ? awaited : null;
}
