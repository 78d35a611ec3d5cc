import { difference } from "es-toolkit";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import { exactPoints } from "@/lib/rulesets/time-conquistadors/points";
import { currentProfile, type Supply, whyUnsupplied } from "@/lib/rulesets/time-conquistadors/supply";
import { typeToRaise } from "@/lib/rulesets/time-conquistadors/unit-types";
import { isRefusal } from "@/lib/util/refusal";
import { type Campaign, currentStocks, isUnrevealed, isWaiting, typeOf } from "../campaign";
import { nextAttacker } from "../fights/next-battle";
import { currentPlan, marchTo, mostVehicles, nextTown, vehiclesAmong } from "../map/march";
import { missionFor } from "../missions/choose";
import type { Mission } from "../missions/schemas";
import type { Status, Unit } from "../schemas";
import { countOf, withMiniatures } from "./collection";
import { type Engagement, romanArmyFor } from "./roman-army";

export const WHY_NOT_READY: Record<Status, string | null> = {
  ready: null,
  prisoner: "Prisoners: they fight only once they are armed.",
  eliminated: "It has been eliminated.",
  retired: "It has been retired.",
};

/** LK-5 */
export function whyElsewhere({ otherTables }: Campaign, unit: Unit): string | null {
  return otherTables?.unitIds.includes(unit.id) ? "It is at another table." : null;
}

/** BB-1 */
export function whyAway(campaign: Campaign, unit: Unit): string | null {
  const cause = campaign.recentEffects.find(({ effects }) => effects.absent?.unitId === unit.id);
  return cause ? `It misses this battle, because of “${cause.source}”.` : whyElsewhere(campaign, unit);
}

/** By the stores as they stand, unless a supply is given. */
export function whyUnavailable(campaign: Campaign, unit: Unit, defending: boolean, given?: Supply): string | null {
  const { rules, stockList, weaponClasses } = campaign;
  const supply = given ?? { rules, stockList, weaponClasses, stocks: currentStocks(campaign) };
  return (
    WHY_NOT_READY[unit.status] ?? whyAway(campaign, unit) ?? whyUnsupplied(typeOf(campaign, unit), supply, defending)
  );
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

/** Survivors serve before new units are raised. A hidden unit takes the field only if the GM picks it. */
export function selectRomans(campaign: Campaign, wanted: readonly string[]): ArmySelection {
  const loyal = fightingUnits(campaign, "rome").filter(
    (unit) => !isWavering(campaign, unit.id) && !isUnrevealed(campaign, unit),
  );
  const selection: ArmySelection = { unitIds: [], raise: [] };
  for (const type of campaign.types.map(({ id }) => id).filter((id) => wanted.includes(id))) {
    const serving = loyal.filter((unit) => unit.type === type).slice(0, countOf(wanted, type));
    selection.unitIds.push(...serving.map((unit) => unit.id));
    if (isRefusal(typeToRaise(campaign.types, type, "rome"))) continue;
    selection.raise.push(...Array<string>(countOf(wanted, type) - serving.length).fill(type));
  }
  return selection;
}

/** Its points as its hits and the stores leave it. */
function worthToday(campaign: Campaign, unit: Unit): number {
  const today = currentProfile(typeOf(campaign, unit), campaign);
  return exactPoints(campaign.pointsFormula, { ...today, strength: today.strength - unit.hits });
}

function strongestOf(campaign: Campaign, units: readonly Unit[]): Unit[] {
  return withMiniatures(campaign, units, (unit) => worthToday(campaign, unit));
}

/** Those that are fit to attack, and that the club has miniatures for. */
export function vehiclesToMarch(campaign: Campaign): Unit[] {
  return vehiclesAmong(campaign, strongestOf(campaign, fightingUnits(campaign, "republic")));
}

/** TC-20: of those, the ones that the player has not chosen to leave, as far as the fuel would bring them. */
export function vehiclesGoing(campaign: Campaign, town: string | null): Unit[] {
  const plan = currentPlan(campaign);
  const left = plan?.town === town ? plan.leftBehind : [];
  return vehiclesToMarch(campaign)
    .filter(({ id }) => !left.includes(id))
    .slice(0, mostVehicles(campaign, marchTo(campaign, town)));
}

function suggestedRepublicans(campaign: Campaign, town: string | null, attacker: Side): Unit[] {
  if (attacker === "rome") return strongestOf(campaign, fightingUnits(campaign, "republic", true));
  const fit = fightingUnits(campaign, "republic");
  const staying = difference(vehiclesAmong(campaign, fit), vehiclesGoing(campaign, town));
  return strongestOf(campaign, difference(fit, staying));
}

/** MS-6 */
export function suggestedMission(
  campaign: Campaign,
  town = nextTown(campaign),
  attacker = nextAttacker(campaign),
): Mission {
  const units = [...suggestedRepublicans(campaign, town, attacker), ...fightingUnits(campaign, "rome")];
  return missionFor(campaign, { attacker, town }, units);
}

function romansAgainst(
  campaign: Campaign,
  town: string | null,
  republicans: readonly Unit[],
  battle: Engagement,
): ArmySelection {
  return selectRomans(
    campaign,
    romanArmyFor(campaign, { town, republicans: republicans.map(({ type }) => type) }, battle),
  );
}

export function suggestedRomans(campaign: Campaign, town = nextTown(campaign)): ArmySelection {
  const attacker = nextAttacker(campaign);
  const mission = suggestedMission(campaign, town);
  return romansAgainst(campaign, town, suggestedRepublicans(campaign, town, attacker), { mission, attacker });
}

export function suggestedArmies(
  campaign: Campaign,
  town = nextTown(campaign),
  attacker = nextAttacker(campaign),
  mission = suggestedMission(campaign, town, attacker),
): ArmySelection {
  const republicans = suggestedRepublicans(campaign, town, attacker);
  const romans = romansAgainst(campaign, town, republicans, { mission, attacker });
  return { unitIds: [...republicans.map((unit) => unit.id), ...romans.unitIds], raise: romans.raise };
}
