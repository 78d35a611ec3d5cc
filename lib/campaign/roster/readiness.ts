import { compact, sortBy } from "es-toolkit";
import { roleOf } from "@/lib/rulesets/time-conquistadors/missions/objectives";
import type { DeployedUnit, Profile, UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { costsInWords, currentProfile, supplyNotes } from "@/lib/rulesets/time-conquistadors/supply";
import { edgeOf } from "@/lib/rulesets/time-conquistadors/waves";
import { byId } from "@/lib/util/lists";
import { counted, formatNumber } from "@/lib/util/words";
import { type Campaign, isLiving, openBattle, rosterOf, typeOf } from "../campaign";
import type { Deployment } from "../fights/deployment";
import { currentPlan, mostVehicles } from "../map/march";
import type { Unit } from "../schemas";
import { isWavering, whyUnavailable } from "./armies";
import { NO_MINIATURES, owned, whyLeftInCamp } from "./collection";

/** What a unit can do in a battle, and why not. */
export interface Readiness {
  /** Its type's figures, or those that it took onto the table. */
  profile: UnitType;
  /** The same, as the stocks let it fire and move. */
  today: Profile;
  hits: number;
  /** Whether it is in the army. */
  fielded: boolean;
  inReserve: boolean;
  /** Whether it is left out for want of miniatures, or of room on the table. The GM may still field it. */
  inCamp: boolean;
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

/** The Republic's first, as it has first call on the miniatures. */
function alikeOnTable({ units }: Deployment, { type }: Unit): DeployedUnit[] {
  const alike = units.filter(({ profile, reserve }) => profile.id === type && !reserve);
  return sortBy(alike, [({ side }) => Number(side === "rome")]);
}

/** CO-1: for a unit that is not in the army. */
function whyInCamp(campaign: Campaign, deployment: Deployment, unit: Unit): string | null {
  if (unit.side === "rome") {
    // Fresh units do not count: they are raised only in place of one that is left out for another reason.
    const serving = alikeOnTable(deployment, unit).filter(({ id }) => rosterOf(campaign).has(id));
    return serving.length < owned(campaign, unit.type) || isWavering(campaign, unit.id) ? null : NO_MINIATURES;
  }
  const army = deployment.units.filter(({ side }) => side === "republic").map(({ profile }) => profile.id);
  return whyLeftInCamp(campaign, army, unit.type);
}

/** CO-3, MS-1: for a unit in reserve. It reads after "comes on". */
export function whenItComesOn(
  deployment: Deployment,
  { side, dueTurn }: Pick<DeployedUnit, "side" | "dueTurn">,
): string {
  if (dueTurn) return `at the ${edgeOf(deployment, side)} edge on turn ${dueTurn}`;
  return side === "rome" && deployment.orders.waves && !deployment.mission?.[roleOf(deployment, side)].mostUnits
    ? "when a lost unit frees its miniatures"
    : "when a lost unit makes room for it";
}

/** MS-4: for a unit whose weapon would reach further by day. */
export function nightNotes(campaign: Campaign, { mission }: Deployment, unit: Unit, { today }: Readiness): string[] {
  const isCut = mission?.night && today.fire > 0 && today.range < typeOf(campaign, unit).range;
  return isCut
    ? [
        `“${mission.name}” is fought in the dark, so its range is ${today.range}″, not ${typeOf(campaign, unit).range}″.`,
      ]
    : [];
}

/** CO-1, CO-3: for a unit that is in the army. */
function miniaturesNote(campaign: Campaign, deployment: Deployment, unit: Unit): string | null {
  const place = alikeOnTable(deployment, unit).findIndex(({ id }) => id === unit.id);
  if (place < 0) return `In reserve: it comes on ${whenItComesOn(deployment, byId(deployment.units, unit.id))}.`;
  // In a battle under way, lost units have freed theirs.
  const isSurplus = place >= owned(campaign, unit.type) && !openBattle(campaign);
  return isSurplus ? "Needs a stand-in: the club has no miniatures to spare for it." : null;
}

export function readinessIn(campaign: Campaign, deployment: Deployment, unit: Unit): Readiness {
  const deployed = deployment.units.find(({ id }) => id === unit.id);
  const { profile = typeOf(campaign, unit), hits } = { ...unit, ...deployed };
  const fielded = deployed !== undefined;
  const isVehicle = profile.arm === "vehicle";
  const whyNot = fielded
    ? null
    : (whyUnavailable(campaign, unit, unit.side !== deployment.attacker, deployment) ??
      (isVehicle ? whyNotMarching(campaign, deployment) : null));
  if (!isLiving(unit))
    return { profile, today: profile, hits, fielded, inReserve: false, inCamp: false, whyNot, notes: [], costs: "" };
  const today = currentProfile(profile, deployment);
  // The war room shows the fuel before the march, so a move that the march slows needs explaining.
  const explained = isVehicle && (!fielded || today.move !== profile.move);
  const camp = fielded || whyNot ? null : whyInCamp(campaign, deployment, unit);
  const notes = whyNot
    ? []
    : [
        ...(explained ? marchNotes(campaign, deployment, unit, fielded) : []),
        ...compact([fielded ? miniaturesNote(campaign, deployment, unit) : camp]),
        ...supplyNotes(profile, deployment, fielded && openBattle(campaign) !== null),
      ];
  return {
    profile,
    today,
    hits,
    fielded,
    inReserve: deployed?.reserve ?? false,
    inCamp: camp !== null,
    whyNot,
    notes,
    costs: costsInWords(profile, deployment),
  };
}
