import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import { ROMAN_TYPES, type RomanArmy } from "@/lib/rulesets/time-conquistadors/forces";
import { whyUnsupplied } from "@/lib/rulesets/time-conquistadors/supply";
import { typeToRaise } from "@/lib/rulesets/time-conquistadors/unit-types";
import { recordOf } from "@/lib/util/lists";
import { isRefusal } from "@/lib/util/refusal";
import { type Campaign, currentStocks, isUnrevealed, isWaiting, typeOf } from "../campaign";
import { isFinalAssault, nextAttacker } from "../fights/next-battle";
import { currentPlan, marchTo, mostVehicles, nextTown, vehiclesAmong } from "../map/march";
import { armyForTerrain } from "../map/terrain";
import { townNamed } from "../map/towns";
import type { Status, Unit } from "../schemas";
import { MOST_OF_A_ROMAN_TYPE } from "../template/options";

export const WHY_NOT_READY: Record<Status, string | null> = {
  ready: null,
  prisoner: "Prisoners: they fight only once they are armed.",
  eliminated: "It has been eliminated.",
  retired: "It has been retired.",
};

export function whyUnavailable(campaign: Campaign, unit: Unit, defending: boolean): string | null {
  const supply = { rules: campaign.rules, stocks: currentStocks(campaign) };
  return WHY_NOT_READY[unit.status] ?? whyUnsupplied(typeOf(campaign, unit), supply, defending);
}

/** Prisoners, the dead, dry tanks and silent guns are left out. */
export function fightingUnits(campaign: Campaign, side: Side, defending = false): Unit[] {
  return campaign.units.filter((unit) => unit.side === side && !whyUnavailable(campaign, unit, defending));
}

export function isWavering({ offers }: Campaign, unitId: string): boolean {
  return offers.some((offer) => offer.unitId === unitId && isWaiting(offer));
}

export interface ArmySelection {
  unitIds: string[];
  /** A unit type for each Roman unit to be raised. */
  raise: string[];
}

/** TC-17: wins bring Rome troops too, or the Republic could throw a battle away to save its stores. */
export function romanArmyAt(campaign: Campaign, town: string | null): RomanArmy {
  const army = plannedArmyAt(campaign, town);
  const wins = campaign.results.filter(({ winner }) => winner === "rome").length;
  return { ...army, cohort: Math.min(MOST_OF_A_ROMAN_TYPE, army.cohort + wins * campaign.rules.cohortsPerRomanWin) };
}

/** It grows evenly from its first army to its last, and changes one unit to suit the town. */
function plannedArmyAt(campaign: Campaign, town: string | null): RomanArmy {
  const { firstRomanArmy: first, lastRomanArmy: last, battles, map } = campaign.rules;
  if (isFinalAssault(campaign)) return last;
  const growth = Math.min(1, campaign.results.length / Math.max(1, battles - 1));
  const army = recordOf(ROMAN_TYPES, (type) => Math.round(first[type] + growth * (last[type] - first[type])));
  return map ? armyForTerrain(townNamed(campaign, town)?.terrain, army) : army;
}

export function suggestedRomans(campaign: Campaign, town = nextTown(campaign)): ArmySelection {
  return selectRomans(campaign, romanArmyAt(campaign, town));
}

/** Survivors serve before new units are raised. A hidden unit takes the field only if the GM picks it. */
export function selectRomans(campaign: Campaign, wanted: RomanArmy): ArmySelection {
  const loyal = fightingUnits(campaign, "rome").filter(
    (unit) => !isWavering(campaign, unit.id) && !isUnrevealed(campaign, unit),
  );
  const selection: ArmySelection = { unitIds: [], raise: [] };
  for (const type of ROMAN_TYPES) {
    const serving = loyal.filter((unit) => unit.type === type).slice(0, wanted[type]);
    selection.unitIds.push(...serving.map((unit) => unit.id));
    if (isRefusal(typeToRaise(campaign.types, type, "rome"))) continue;
    selection.raise.push(...Array<string>(wanted[type] - serving.length).fill(type));
  }
  return selection;
}

/** TC-20: the vehicles that the player chose to leave, and those that the fuel would not bring. */
export function vehiclesLeftBehind(campaign: Campaign, town: string | null): string[] {
  const plan = currentPlan(campaign);
  const chosen = plan?.town === town ? plan.leftBehind : [];
  const going = vehiclesAmong(campaign, fightingUnits(campaign, "republic")).filter(({ id }) => !chosen.includes(id));
  return [...chosen, ...going.slice(mostVehicles(campaign, marchTo(campaign, town))).map(({ id }) => id)];
}

export function suggestedArmies(
  campaign: Campaign,
  town = nextTown(campaign),
  attacker = nextAttacker(campaign),
): ArmySelection {
  const defending = attacker === "rome";
  const left = defending ? [] : vehiclesLeftBehind(campaign, town);
  const republicans = fightingUnits(campaign, "republic", defending).filter(({ id }) => !left.includes(id));
  const romans = suggestedRomans(campaign, town);
  return { unitIds: [...republicans.map((unit) => unit.id), ...romans.unitIds], raise: romans.raise };
}
