import { minBy, uniq } from "es-toolkit";
import { enemyOf } from "@/lib/rulesets/time-conquistadors/sides";
import type { Campaign } from "../campaign";
import { isFinalAssault, nextAttacker } from "../fights/next-battle";
import type { MarchPlan, Town } from "../schemas";
import { CAPITALS, LANDING_TOWN } from "./hispania";
import { marchTo } from "./march";
import { frontier, kmBetween, townNamed } from "./towns";

export function capitalsHeld({ held }: Campaign): string[] {
  return held.filter((town) => CAPITALS.includes(town));
}

/** TC-20: the towns that the next attacker may pick from. */
export function targets(campaign: Campaign): string[] {
  if (!campaign.rules.map) return [];
  if (campaign.held.length === 0) return [LANDING_TOWN];
  if (isFinalAssault(campaign) && capitalsHeld(campaign).length > 0) return capitalsHeld(campaign);
  const attacker = nextAttacker(campaign);
  const inReach = uniq(frontier(campaign).map((road) => road[enemyOf(attacker)]));
  // With no town left to start from, Rome comes by sea.
  return inReach.length === 0 && attacker === "rome" ? [...campaign.held] : inReach;
}

/** A correction or the GM may have changed the map since it was made. */
export function currentPlan(campaign: Campaign): MarchPlan | null {
  const { plan } = campaign;
  return plan && targets(campaign).includes(plan.town) ? plan : null;
}

/** A capital if it can reach one, or else the town that it lost last. */
function romesPick(campaign: Campaign, open: readonly string[]): string | undefined {
  return [...campaign.held, ...capitalsHeld(campaign)].findLast((town) => open.includes(town));
}

/** Towards a capital until it has one, and then the shortest march. */
function republicsPick(campaign: Campaign, open: readonly string[]): string | undefined {
  if (capitalsHeld(campaign).length > 0) return minBy(open, (town) => marchTo(campaign, town)?.km ?? 0);
  const at = (name: string): Town => townNamed(campaign, name) as Town;
  return minBy(open, (town) => Math.min(...CAPITALS.map((capital) => kmBetween(at(town), at(capital)))));
}

/** Where the next battle will be, unless the GM says otherwise. Null is open country. */
export function nextTown(campaign: Campaign): string | null {
  const pick = nextAttacker(campaign) === "rome" ? romesPick : republicsPick;
  return currentPlan(campaign)?.town ?? pick(campaign, targets(campaign)) ?? null;
}

/** The next town, once it is more than a suggestion. Rome acts by itself unless its player steps in. */
export function decidedTown(campaign: Campaign): string | null {
  const undecided = nextAttacker(campaign) === "republic" && !currentPlan(campaign) && targets(campaign).length > 1;
  return undecided ? null : nextTown(campaign);
}
