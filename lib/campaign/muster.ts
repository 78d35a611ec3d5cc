import type { Context } from "@/lib/battle/game";
import { LIMITS } from "@/lib/battle/limits";
import { allOrRefusal, isRefusal, type Refusal, refuse } from "@/lib/battle/refusal";
import { figure } from "@/lib/battle/words";
import { namer, ROMAN_TYPES } from "@/lib/rulesets/time-conquistadors/forces";
import type { Side } from "@/lib/rulesets/time-conquistadors/sides";
import { whyUnsupplied } from "@/lib/rulesets/time-conquistadors/supply";
import { typeToRaise } from "@/lib/rulesets/time-conquistadors/unit-types";
import {
  type Campaign,
  isLiving,
  isWaiting,
  type Origin,
  type Status,
  stocksToday,
  typeOf,
  type Unit,
} from "./campaign";
import { nextAttacker } from "./next-battle";

export const WHY_NOT_READY: Record<Status, string | null> = {
  ready: null,
  prisoner: "Prisoners: they fight only once they are armed.",
  eliminated: "It has been eliminated.",
  retired: "It has been retired.",
};

export function whyUnavailable(campaign: Campaign, unit: Unit, defending: boolean): string | null {
  const supply = { rules: campaign.rules, stocks: stocksToday(campaign) };
  return WHY_NOT_READY[unit.status] ?? whyUnsupplied(typeOf(campaign, unit), supply, defending);
}

/** Prisoners, the dead, dry tanks and silent guns are left out. */
export function fightingUnits(campaign: Campaign, side: Side, defending = false): Unit[] {
  return campaign.units.filter((unit) => unit.side === side && !whyUnavailable(campaign, unit, defending));
}

export interface Levy {
  unitType: string;
  name?: string;
  /** Replaces the type's own name for a new unit. */
  stem?: string;
}

export function whyNoRoom({ units }: Campaign, more: number): Refusal | null {
  if (units.filter(isLiving).length + more <= LIMITS.roster) return null;
  return refuse(`A roster holds ${figure(LIMITS.roster)} living units at most. Retire some first.`);
}

export function raise(
  campaign: Campaign,
  side: Side,
  origin: Origin,
  levies: readonly Levy[],
  newId: Context["newId"],
): Unit[] | Refusal {
  if (levies.length === 0) return [];
  const full = whyNoRoom(campaign, levies.length);
  if (full) return full;
  const nameFor = namer(campaign.units.map((unit) => unit.name));
  return allOrRefusal(
    levies.map((levy): Unit | Refusal => {
      const type = typeToRaise(campaign.types, levy.unitType, side);
      if (isRefusal(type)) return type;
      const name = levy.name ?? nameFor(levy.stem ?? type.unitName);
      return { id: newId(), name, side, type: type.id, origin, status: "ready", hits: 0 };
    }),
  );
}

export function isWavering({ offers }: Campaign, unitId: string): boolean {
  return offers.some((offer) => offer.unitId === unitId && isWaiting(offer));
}

export interface Muster {
  unitIds: string[];
  /** A unit type for each Roman unit to be raised. */
  raise: string[];
}

/** Rome's army grows evenly from its first to its last. Survivors serve before new units are raised. */
export function suggestedRomans(campaign: Campaign): Muster {
  const { firstRomanArmy, lastRomanArmy, battles } = campaign.rules;
  const growth = Math.min(1, campaign.results.length / Math.max(1, battles - 1));
  const loyal = fightingUnits(campaign, "rome").filter((unit) => !isWavering(campaign, unit.id));
  const muster: Muster = { unitIds: [], raise: [] };
  for (const type of ROMAN_TYPES) {
    const wanted = Math.round(firstRomanArmy[type] + growth * (lastRomanArmy[type] - firstRomanArmy[type]));
    const serving = loyal.filter((unit) => unit.type === type).slice(0, wanted);
    muster.unitIds.push(...serving.map((unit) => unit.id));
    if (isRefusal(typeToRaise(campaign.types, type, "rome"))) continue;
    muster.raise.push(...Array<string>(wanted - serving.length).fill(type));
  }
  return muster;
}

export function suggestedArmies(campaign: Campaign): Muster {
  const republicans = fightingUnits(campaign, "republic", nextAttacker(campaign) === "rome");
  const romans = suggestedRomans(campaign);
  return { unitIds: [...republicans.map((unit) => unit.id), ...romans.unitIds], raise: romans.raise };
}
