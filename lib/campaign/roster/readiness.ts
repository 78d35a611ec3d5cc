import { compact } from "es-toolkit";
import type { Profile, UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { costsInWords, currentProfile, supplyNotes, whyUnsupplied } from "@/lib/rulesets/time-conquistadors/supply";
import { counted, formatNumber } from "@/lib/util/words";
import { type Campaign, isLiving, openBattle, typeOf } from "../campaign";
import type { Deployment } from "../fights/deployment";
import { currentPlan, mostVehicles } from "../map/march";
import type { Unit } from "../schemas";
import { WHY_NOT_READY, whyAway } from "./armies";
import { whyLeftInCamp } from "./collection";

/** What a unit can do in a battle, and why not. */
export interface Readiness {
  /** Its type's figures, or those that it took onto the table. */
  profile: UnitType;
  /** The same, as the stocks let it fire and move. */
  today: Profile;
  hits: number;
  /** Whether it is in the army. */
  fielded: boolean;
  /** Why it cannot take the field. */
  whyNot: string | null;
  /** What else limits it, in sentences. */
  notes: string[];
  /** What its shots and moves take from the stores. Empty if it can pay for neither. */
  costs: string;
}

/** TC-20: for a vehicle that is not in the army already. */
function whyNotMarching(campaign: Campaign, { march, marchSpent, town, stocks }: Deployment): string | null {
  const most = mostVehicles(campaign, march);
  if (!march || marchSpent.fuel < most * march.fuel || march.fuel === 0) return null;
  const price = `The march to ${town} burns ${march.fuel} fuel a vehicle`;
  return most === 0
    ? `${price}. With ${formatNumber(stocks.fuel)} in the stores, it cannot arrive able to move.`
    : `${price}, and there is enough to bring only ${counted(most, "vehicle")}.`;
}

function marchNotes(campaign: Campaign, { march, town, stocks }: Deployment, unit: Unit, fielded: boolean): string[] {
  if (!march) return [];
  if (fielded) return [`The march to ${town} leaves ${formatNumber(stocks.fuel)} fuel.`];
  const plan = currentPlan(campaign);
  return plan?.town === town && plan.leftBehind.includes(unit.id) ? ["Ordered to stay behind, to save fuel."] : [];
}

/** CO-1, CO-3 */
function collectionNotes(campaign: Campaign, { units }: Deployment, unit: Unit): string[] {
  const deployed = units.find(({ id }) => id === unit.id);
  if (deployed) return deployed.reserve ? ["In reserve, for a later wave."] : [];
  if (unit.side === "rome") return [];
  const army = units.filter(({ side }) => side === "republic").map(({ profile }) => profile.id);
  return compact([whyLeftInCamp(campaign, army, unit.type)]);
}

export function readinessIn(campaign: Campaign, deployment: Deployment, unit: Unit): Readiness {
  const deployed = deployment.units.find(({ id }) => id === unit.id);
  const { profile = typeOf(campaign, unit), hits } = { ...unit, ...deployed };
  const fielded = deployed !== undefined;
  const isVehicle = profile.arm === "vehicle";
  const whyNot = fielded
    ? null
    : (WHY_NOT_READY[unit.status] ??
      whyAway(campaign, unit) ??
      whyUnsupplied(profile, deployment, unit.side !== deployment.attacker) ??
      (isVehicle ? whyNotMarching(campaign, deployment) : null));
  if (!isLiving(unit)) return { profile, today: profile, hits, fielded, whyNot, notes: [], costs: "" };
  const today = currentProfile(profile, deployment);
  // The war room shows the fuel before the march, so a move that the march slows needs explaining.
  const explained = isVehicle && (!fielded || today.move !== profile.move);
  const notes = whyNot
    ? []
    : [
        ...(explained ? marchNotes(campaign, deployment, unit, fielded) : []),
        ...collectionNotes(campaign, deployment, unit),
        ...supplyNotes(profile, deployment, fielded && openBattle(campaign) !== null),
      ];
  return { profile, today, hits, fielded, whyNot, notes, costs: costsInWords(profile, deployment) };
}
