import { minBy, uniq } from "es-toolkit";
import type { Spending } from "@/lib/battle/schemas";
import { amountIn } from "@/lib/battle/stocks";
import { enemyOf } from "@/lib/rulesets/time-conquistadors/constants";
import { type Campaign, currentStocks, typeOf } from "../campaign";
import { isFinalAssault, nextAttacker } from "../fights/next-battle";
import type { BattleDetails, March, MarchPlan, Town, Unit } from "../schemas";
import { frontier, holderOf, kmBetween, townNamed } from "./towns";

function waysTo(campaign: Campaign, to: Town): Omit<March, "fuel">[] {
  const roads = frontier(campaign).filter(({ rome }) => rome === to.name);
  if (roads.length > 0) return roads.map(({ republic, km }) => ({ from: republic, km }));
  // The GM may send the army anywhere, and it then goes across country.
  return campaign.held.map((from) => ({ from, km: kmBetween(townNamed(campaign, from) as Town, to) }));
}

/** TC-20: the Republic's way to a Roman town. There is none from the ship. */
export function marchTo(campaign: Campaign, town: string | null): March | null {
  const to = townNamed(campaign, town);
  if (!to || !campaign.rules.map || holderOf(campaign, to.name) === "republic") return null;
  const way = minBy(waysTo(campaign, to), ({ km }) => km);
  return way ? { ...way, fuel: Math.ceil(way.km / campaign.rules.kmPerFuel) } : null;
}

/** Only the Republic's marches cost anything. */
export function marchFor(
  campaign: Campaign,
  { attacker, town }: Pick<BattleDetails, "attacker" | "town">,
): March | null {
  return attacker === "republic" ? marchTo(campaign, town) : null;
}

/** TC-20: a landing is met on the beach, so Rome deploys this many inches further forward. */
export function headStartAt(
  { rules, held, landingTown }: Campaign,
  { attacker, town }: Pick<BattleDetails, "attacker" | "town">,
): number {
  return attacker === "republic" && held.length === 0 && town === landingTown ? rules.headStart : 0;
}

export function vehiclesAmong(campaign: Campaign, units: readonly Unit[]): Unit[] {
  return units.filter((unit) => unit.side === "republic" && typeOf(campaign, unit).arm === "vehicle");
}

/** CO-5: what the units use of each stock that a march draws on, for as far as it goes. */
function rationsFor(campaign: Campaign, march: March | null, units: readonly Unit[]): Spending[] {
  const marching = march ? units.filter(({ side }) => side === "republic") : [];
  return campaign.stockList.flatMap(({ id: stock, perMarch = 0 }) =>
    marching
      .map(({ id }, place) => ({
        unitId: id,
        stock,
        amount: Math.min(perMarch, amountIn(campaign.stocks, stock) - place * perMarch),
      }))
      .filter(({ amount }) => amount > 0),
  );
}

/** CO-5: the blacks for marching short of such a stock. */
export function hungerOn({ stockList, stocks, rules }: Campaign, march: March | null, units: readonly Unit[]): number {
  const marching = march ? units.filter(({ side }) => side === "republic").length : 0;
  return stockList.some(({ id, perMarch = 0 }) => perMarch * marching > amountIn(stocks, id)) ? rules.hunger : 0;
}

export function marchSpending(campaign: Campaign, march: March | null, units: readonly Unit[]): Spending[] {
  const fuel = march?.fuel
    ? vehiclesAmong(campaign, units).map(({ id }) => ({ unitId: id, stock: "fuel", amount: march.fuel }))
    : [];
  return [...fuel, ...rationsFor(campaign, march, units)];
}

/** TC-11: a vehicle must arrive with fuel for a move, or it cannot attack. */
export function mostVehicles(campaign: Campaign, march: March | null): number {
  const spare = currentStocks(campaign).fuel - campaign.rules.fuelPerMove;
  return march?.fuel ? Math.max(0, Math.floor(spare / march.fuel)) : Infinity;
}

export function capitalsHeld({ held, capitals }: Campaign): string[] {
  return held.filter((town) => capitals.includes(town));
}

/** TC-20: the towns that the next attacker may pick from. */
export function targets(campaign: Campaign): string[] {
  if (!campaign.rules.map) return [];
  if (campaign.held.length === 0) return [campaign.landingTown];
  if (isFinalAssault(campaign) && capitalsHeld(campaign).length > 0) return capitalsHeld(campaign);
  const attacker = nextAttacker(campaign);
  const inReach = uniq(frontier(campaign).map((road) => road[enemyOf(attacker)]));
  // With no town left to start from, Rome comes by sea.
  return inReach.length === 0 && attacker === "rome" ? [...campaign.held] : inReach;
}

/** The attacker's plan, unless a correction or the GM has since put its town out of reach. */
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
  return minBy(open, (town) => Math.min(...campaign.capitals.map((capital) => kmBetween(at(town), at(capital)))));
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
