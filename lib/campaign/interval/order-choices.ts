import { amountIn, describeAmounts, mapStocks, shortStock } from "@/lib/battle/stocks";
import { shockAfter } from "@/lib/rulesets/time-conquistadors/combat";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import { type Campaign, currentStocks } from "../campaign";
import type { Effects } from "../effects/schemas";
import { isFinalAssault, nextShock } from "../fights/next-battle";
import { fortificationOf } from "../map/towns";
import { suggestedMission } from "../roster/armies";
import { openInterval, ordersDue } from "./interval";
import type { GivenOrder, Order, Target } from "./schemas";
import { aimedAt, targetKey, targetsOfKind } from "./targets";

// Which orders a side may give, and why not the others.

/** BB-3: shock may be lifted back to what it had faded to in the last battle, and no further. */
function whyNoMoreShock(campaign: Campaign, more: number): string | null {
  const before = shockAfter(campaign.rules, Math.max(0, campaign.results.length - 1));
  const next = Math.max(...Object.values(nextShock(campaign)));
  return next + more > before ? "Shock has not faded since the last battle, so there is none to win back." : null;
}

function whyNotThatMission(campaign: Campaign, effects: Effects): string | null {
  const recentEffects = [...campaign.recentEffects, { sourceId: "", source: "", effects, recovered: [] }];
  const comes = suggestedMission({ ...campaign, recentEffects }).id === effects.mission;
  return comes
    ? null
    : "That mission cannot come next: it needs the right attacker and units, and never comes twice running.";
}

/** Why these effects, already aimed, would come to nothing. */
function whyPointless(campaign: Campaign, effects: Effects): string | null {
  const { shock = 0, mission, fortified, studied } = effects;
  if (shock > 0) return whyNoMoreShock(campaign, shock);
  if (mission) return whyNotThatMission(campaign, effects);
  if (fortified && isFinalAssault(campaign)) return "Rome attacks in the last battle, and has no more use for walls.";
  if (fortified && fortificationOf(campaign, fortified.town) > 0) return `${fortified.town} is fortified already.`;
  return studied && !nextShock(campaign)[studied.weapon] ? "Those weapons frighten nobody now." : null;
}

function whyUnaffordable(campaign: Campaign, { cost }: Order): string | null {
  if (!shortStock(campaign, cost, currentStocks(campaign))) return null;
  return `It costs ${describeAmounts(campaign, cost ?? {})}, which is more than the stores hold.`;
}

const NOTHING_TO_AIM_AT = {
  machines: "It needs a damaged vehicle or gun, and another to strip.",
  town: "No Roman town is within the Republic’s reach.",
  ally: "The Republic has won no unit over.",
};

/** Why an order cannot be carried out on this target. */
export function whyNotOn(campaign: Campaign, { order, target }: GivenOrder): string | null {
  const isThere = targetsOfKind(campaign, order.about).some((one) => targetKey(one) === targetKey(target));
  if (!isThere) return "What it was aimed at is out of its reach.";
  return whyUnaffordable(campaign, order) ?? whyPointless(campaign, aimedAt(campaign, order.effects, target));
}

/** An order card as its side sees it. With no `targets`, `whyNot` says why. */
export interface OrderChoice {
  order: Order;
  targets: (Target | null)[];
  whyNot: string | null;
}

export function choiceOf(campaign: Campaign, order: Order): OrderChoice {
  const all = targetsOfKind(campaign, order.about);
  const unaffordable = whyUnaffordable(campaign, order);
  const whys = all.map((target) => unaffordable ?? whyPointless(campaign, aimedAt(campaign, order.effects, target)));
  const targets = all.filter((_, place) => !whys[place]);
  const none = Reflect.get(NOTHING_TO_AIM_AT, order.about ?? "") ?? "The Republic has no such unit.";
  return { order, targets, whyNot: targets.length > 0 ? null : (whys[0] ?? none) };
}

/** The cards that a side has not played in this interval, whether or not it can. None once it has given all that are due. */
export function orderChoices(campaign: Campaign, side: Side): OrderChoice[] {
  const interval = openInterval(campaign);
  const given = interval?.given[side] ?? [];
  if (!interval || given.length >= ordersDue(campaign, interval, side)) return [];
  return campaign.orders
    .filter((order) => order.side === side && !given.some((one) => one.order.id === order.id))
    .map((order) => choiceOf(campaign, order));
}

/** Whether a person has still to give an order for this side. The computer gives its own as they are revealed. */
export function owesAnOrder(campaign: Campaign, side: Side): boolean {
  const interval = openInterval(campaign);
  if (!interval || interval.computer.includes(side)) return false;
  if (interval.counts[side] >= ordersDue(campaign, interval, side)) return false;
  return orderChoices(campaign, side).some(({ whyNot }) => !whyNot);
}

/** Whether turning the orders over would change anything. */
export function areOrdersPending(campaign: Campaign): boolean {
  const interval = openInterval(campaign);
  if (!interval) return false;
  const { counts, computer } = interval;
  return counts.republic + counts.rome > 0 || computer.some((side) => ordersDue(campaign, interval, side) > 0);
}

/** What an order does if it works, with its cost. */
export function effectsOfOrder(campaign: Campaign, { order, target }: GivenOrder, effects = order.effects): Effects {
  const aimed = aimedAt(campaign, effects, target);
  if (!order.cost) return aimed;
  const stocksLost = mapStocks(campaign, (stock) => amountIn(order.cost, stock) + amountIn(aimed.stocksLost, stock));
  return { ...aimed, stocksLost };
}
