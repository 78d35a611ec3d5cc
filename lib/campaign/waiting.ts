import type { Role } from "@/lib/battle/battle";
import { isWaitingFor } from "@/lib/battle/players";
import { type Side, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { type Campaign, isWaiting, type OpenFight } from "./campaign";
import { nextAttacker } from "./fights/next-battle";
import { roleIn, rulesetOf, tableOf } from "./fights/playing";
import { waitingEvents } from "./interval/interval";
import { owesAnOrder } from "./interval/order-choices";
import { currentPlan } from "./map/march";
import { hasMoreToFight, openTowns } from "./map/verdict";

// What the campaign waits for from each seat.

export function isAwaitedIn(campaign: Campaign, fight: OpenFight, role: Role, playerId?: string): boolean {
  return isWaitingFor(rulesetOf(fight), tableOf(campaign, fight), roleIn(fight, role), playerId);
}

/** What waits for these sides on the page for the time between battles, as a button says it. */
export function intervalStep(campaign: Campaign, sides: readonly Side[]): string | null {
  if (sides.some((side) => owesAnOrder(campaign, side)))
    return sides.length === 1 ? "Give your orders" : "Give the orders";
  return waitingEvents(campaign).some(({ event }) => sides.includes(event.side)) ? "Answer the event" : null;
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

/** In a few words, or null if nothing waits. Between battles the GM sets the pace, so nothing waits for them. */
export function waitingFor(campaign: Campaign, role: Role, playerId?: string): string | null {
  const { openFights } = campaign;
  if (openFights.length > 0)
    return openFights.some((fight) => isAwaitedIn(campaign, fight, role, playerId)) ? "Your move" : null;
  const side = SIDES.find((one) => one === role);
  if (!side || !hasMoreToFight(campaign)) return null;
  return (
    intervalStep(campaign, [side]) ??
    (owesAnAnswer(campaign, side) ? "Answer the offers" : null) ??
    (owesATown(campaign, side) ? "Pick the next town" : null)
  );
}
