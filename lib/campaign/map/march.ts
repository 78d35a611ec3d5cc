import { minBy } from "es-toolkit";
import type { Spending } from "@/lib/battle/schemas";
import { type Campaign, stocksToday, typeOf } from "../campaign";
import type { BattleDetails, March, Town, Unit } from "../schemas";
import { LANDING_TOWN } from "./hispania";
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
  { rules, held }: Campaign,
  { attacker, town }: Pick<BattleDetails, "attacker" | "town">,
): number {
  return attacker === "republic" && held.length === 0 && town === LANDING_TOWN ? rules.headStart : 0;
}

export function vehiclesAmong(campaign: Campaign, units: readonly Unit[]): Unit[] {
  return units.filter((unit) => unit.side === "republic" && typeOf(campaign, unit).arm === "vehicle");
}

export function marchSpending(campaign: Campaign, march: March | null, units: readonly Unit[]): Spending[] {
  if (!march?.fuel) return [];
  return vehiclesAmong(campaign, units).map(({ id }) => ({ unitId: id, stock: "fuel", amount: march.fuel }));
}

/** TC-11: a vehicle must arrive with fuel for a move, or it cannot attack. */
export function mostVehicles(campaign: Campaign, march: March | null): number {
  const spare = stocksToday(campaign).fuel - campaign.rules.fuelPerMove;
  return march?.fuel ? Math.max(0, Math.floor(spare / march.fuel)) : Infinity;
}
