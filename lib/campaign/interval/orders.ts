import { omit } from "es-toolkit";
import type { Context } from "@/lib/battle/decider";
import type { Stocks } from "@/lib/battle/schemas";
import { amountIn, cappedAt, lessAmounts, mapStocks } from "@/lib/battle/stocks";
import type { Chance } from "@/lib/chance/chance";
import { enemyOf, type Side, SIDE_NAMES, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { againstRule, type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { capitalised, counted, listed } from "@/lib/util/words";
import { type Campaign, currentStocks, type Interval } from "../campaign";
import type { CommandOf } from "../commands";
import { effectEvents } from "../effects/apply-effects";
import type { Effects } from "../effects/schemas";
import { campaignAfter } from "../evolve";
import { nextBags } from "../fights/next-battle";
import type { EventOf, JournalEntry, JournalEvent } from "../schemas";
import { bestTarget, computersChoices, computersOrders } from "./computer";
import { latestInterval, openInterval, ordersDue } from "./interval";
import { choiceOf, effectsOfOrder, owesAnOrder, whyNotOn } from "./order-choices";
import type { GivenOrder, RevealedOrder } from "./schemas";
import { targetKey, targetName } from "./targets";

// BB-2: giving the secret orders, and turning them over.

function intervalForOrders(campaign: Campaign): Interval | Refusal {
  if (!campaign.rules.secretOrders) return refuse("This campaign is played without secret orders.");
  const why = latestInterval(campaign)?.revealed
    ? "The orders have been revealed. The next are given after the next battle."
    : "No orders are due. They are given after each battle, once every table has finished.";
  return openInterval(campaign) ?? againstRule("BB-2", why);
}

function whyNoMoreOrders(campaign: Campaign, interval: Interval, side: Side, orderId: string): Refusal | null {
  const [given, due] = [interval.given[side], ordersDue(campaign, interval, side)];
  const same = given.find(({ order }) => order.id === orderId);
  if (same) return againstRule("BB-2", `“${same.order.name}” has been given already.`);
  if (given.length < due) return null;
  return againstRule("BB-2", `${capitalised(SIDE_NAMES[side])} has ${counted(due, "order")} to give, and no more.`);
}

function orderAskedFor(campaign: Campaign, command: CommandOf<"giveOrder">): GivenOrder | Refusal {
  const order = campaign.orders.find(({ id }) => id === command.order);
  if (order?.side !== command.side) {
    const own = campaign.orders.filter(({ side }) => side === command.side).map(({ id }) => id);
    return refuse(
      `“${command.order.slice(0, 40)}” is not one of ${SIDE_NAMES[command.side]}’s orders: ${listed(own)}.`,
    );
  }
  const { targets, whyNot } = choiceOf(campaign, order);
  if (whyNot) return refuse(`“${order.name}” cannot be given now. ${whyNot}`);
  if (command.target === undefined) return { order, target: bestTarget(campaign, order, targets) };
  const target = targets.find((one) => one && targetKey(one) === command.target);
  const names = listed(targets.map((one) => targetName(campaign, order.about, one)));
  return target
    ? { order, target }
    : refuse(`“${order.name}” can be aimed ${names ? `only at ${names}` : "at nothing"}.`);
}

/** Whatever completes both sides' orders also turns them over. */
function withReveal(campaign: Campaign, events: JournalEntry[], chance: Chance): JournalEntry[] {
  const after = campaignAfter(campaign, events);
  const isLast = !SIDES.some((side) => owesAnOrder(after, side));
  return isLast ? [...events, ...revealEvents(after, chance)] : events;
}

export function giveOrder(
  campaign: Campaign,
  command: CommandOf<"giveOrder">,
  context: Context,
): Decision<JournalEntry> {
  const interval = intervalForOrders(campaign);
  if (isRefusal(interval)) return interval;
  const given = whyNoMoreOrders(campaign, interval, command.side, command.order) ?? orderAskedFor(campaign, command);
  if (isRefusal(given)) return given;
  return withReveal(campaign, [{ type: "orderGiven", intervalId: interval.id, given }], context.chance);
}

/** For one interval: its orders, its honour and any event. */
export function leaveToComputer(
  campaign: Campaign,
  { side }: CommandOf<"leaveToComputer">,
  { chance }: Context,
): Decision<JournalEntry> {
  const interval = intervalForOrders(campaign);
  if (isRefusal(interval)) return interval;
  if (interval.computer.includes(side)) return refuse(`The computer is choosing for ${SIDE_NAMES[side]} already.`);
  const left: JournalEvent = { type: "leftToComputer", intervalId: interval.id, side };
  return withReveal(campaign, [left, ...computersChoices(campaign, side)], chance);
}

export function withdrawOrder(campaign: Campaign, { side, order }: CommandOf<"withdrawOrder">): Decision<JournalEvent> {
  const interval = intervalForOrders(campaign);
  if (isRefusal(interval)) return interval;
  return interval.given[side].some((given) => given.order.id === order)
    ? [{ type: "orderWithdrawn", intervalId: interval.id, side, orderId: order }]
    : refuse(`${capitalised(SIDE_NAMES[side])} has given no such order.`);
}

export function revealOrders(campaign: Campaign, _: unknown, { chance }: Context): Decision<JournalEntry> {
  const interval = intervalForOrders(campaign);
  return isRefusal(interval) ? interval : revealEvents(campaign, chance);
}

function carriedOut(campaign: Campaign, given: GivenOrder, all: readonly GivenOrder[], chance: Chance): RevealedOrder {
  const { order } = given;
  const misfit = whyNotOn(campaign, given);
  if (misfit) return { ...given, outcome: "void", effects: {}, misfit };
  if (all.some((other) => other.order.id === order.foiledBy && other.order.side === enemyOf(order.side)))
    return { ...given, outcome: "foiled", effects: effectsOfOrder(campaign, given, order.ifFoiled ?? {}) };
  if (!order.draw) return { ...given, outcome: "done", effects: effectsOfOrder(campaign, given) };
  const draw = chance.draw(nextBags(campaign)[order.side], order.draw.count);
  return draw.blacks > order.draw.mostBlacks
    ? { ...given, outcome: "failed", draw, effects: effectsOfOrder(campaign, given, {}) }
    : { ...given, outcome: "done", draw, effects: effectsOfOrder(campaign, given) };
}

export function orderSourceId(intervalId: string, { order }: GivenOrder): string {
  return `${intervalId}.${order.id}`;
}

function whyMisfit(
  campaign: Campaign,
  interval: Interval,
  orders: readonly RevealedOrder[],
  one: RevealedOrder,
): string | null {
  const { side } = one.order;
  const due = ordersDue({ ...campaign, rules: { ...campaign.rules, secretOrders: true } }, interval, side);
  if (due === 0) return "The battle that it followed has been struck out.";
  const isExtra = orders.filter(({ order }) => order.side === side).indexOf(one) >= due;
  return isExtra
    ? `${capitalised(SIDE_NAMES[side])} was not beaten, so had only one order to give.`
    : whyNotOn(campaign, one);
}

/** The one way from revealed orders to their entry, new or corrected. Each keeps its outcome. */
export function revealedEntry(
  campaign: Campaign,
  interval: Interval,
  revealed: readonly RevealedOrder[],
): EventOf<"ordersRevealed"> {
  const orders = revealed.map((one) => {
    const misfit = one.outcome === "void" ? one.misfit : whyMisfit(campaign, interval, revealed, one);
    return { ...omit(one, ["misfit"]), ...(misfit && { misfit }) };
  });
  const events: JournalEvent[] = [];
  for (const one of orders.filter(({ effects }) => Object.keys(effects).length > 0)) {
    const town = one.order.about === "town" ? (one.target?.id ?? null) : null;
    const source = { id: orderSourceId(interval.id, one), name: one.order.name, town };
    events.push(...effectEvents(campaignAfter(campaign, events), source, one.effects));
  }
  return { type: "ordersRevealed", intervalId: interval.id, orders, events };
}

/** For orders that are revealed by a battle, which they must not stop. */
interface RevealTerms {
  /** Sides that the computer is about to play. */
  computer?: readonly Side[];
  /** Stores that no order may take. */
  needed?: Partial<Stocks>;
  /** Whether no unit may be kept away. */
  needsAllUnits?: boolean;
}

function sparing(campaign: Campaign, orders: RevealedOrder[], { needed, needsAllUnits }: RevealTerms): RevealedOrder[] {
  const stocks = currentStocks(campaign);
  let spare = mapStocks(campaign, (stock) => Math.max(0, amountIn(stocks, stock) - amountIn(needed, stock)));
  return orders.map((one) => {
    const effects: Effects = needsAllUnits ? omit(one.effects, ["absent"]) : one.effects;
    if (!effects.stocksLost || !(needed || campaign.openFights.length > 0)) return { ...one, effects };
    const lost = cappedAt(campaign, effects.stocksLost, spare);
    spare = lessAmounts(campaign, spare, lost);
    return { ...one, effects: { ...effects, stocksLost: lost } };
  });
}

/** Nothing if no orders are secret. The computer chooses without sight of the other side's. */
export function revealEvents(campaign: Campaign, chance: Chance, terms: RevealTerms = {}): JournalEntry[] {
  const interval = openInterval(campaign);
  if (!interval) return [];
  const byComputer = [...interval.computer, ...(terms.computer ?? [])];
  const given = SIDES.flatMap((side) => [
    ...interval.given[side],
    ...(byComputer.includes(side) ? computersOrders(campaign, side, chance) : []),
  ]);
  const orders = given.map((one) => carriedOut(campaign, one, given, chance));
  return [revealedEntry(campaign, interval, sparing(campaign, orders, terms))];
}
