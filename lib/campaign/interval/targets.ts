import { isUndefined, omitBy, uniq } from "es-toolkit";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { weaponName } from "@/lib/rulesets/time-conquistadors/weapons";
import { type Campaign, isMistrusted, republicanUnits, rosterOf, typeOf } from "../campaign";
import type { Effects } from "../effects/schemas";
import { romanTownsInReach } from "../map/march";
import { localTypes, townNamed } from "../map/towns";
import type { Unit } from "../schemas";
import { DONOR, TARGET, type TargetKind } from "./constants";
import type { Target } from "./schemas";

// What an order or a story event can be aimed at.

export function isMachine({ arm, era }: UnitType): boolean {
  return era === "modern" && (arm === "vehicle" || arm === "gun");
}

function readyUnits(campaign: Campaign, fits: (type: UnitType) => boolean): Unit[] {
  return republicanUnits(campaign.units).filter((unit) => unit.status === "ready" && fits(typeOf(campaign, unit)));
}

function machinePairs(campaign: Campaign): Target[] {
  const machines = readyUnits(campaign, isMachine);
  return machines
    .filter(({ hits }) => hits > 0)
    .flatMap(({ id }) => machines.filter((donor) => donor.id !== id).map((donor) => ({ id, donorId: donor.id })));
}

const FINDERS: Record<TargetKind, (campaign: Campaign) => readonly { id: string; donorId?: string }[]> = {
  infantry: (campaign) => readyUnits(campaign, ({ era, arm }) => era === "modern" && arm === "foot"),
  crew: (campaign) => readyUnits(campaign, ({ id }) => id === "crew"),
  prisoners: ({ units }) => republicanUnits(units).filter(isMistrusted),
  vehicle: (campaign) => readyUnits(campaign, ({ arm }) => arm === "vehicle"),
  gun: (campaign) => readyUnits(campaign, ({ era, arm }) => era === "modern" && arm === "gun"),
  ally: (campaign) => readyUnits(campaign, ({ era }) => era === "ancient"),
  machines: machinePairs,
  town: (campaign) => romanTownsInReach(campaign).map((id) => ({ id })),
  weapon: (campaign) =>
    uniq(republicanUnits(campaign.units).flatMap((unit) => typeOf(campaign, unit).weapon ?? [])).map((id) => ({ id })),
};

/** A card that is about nothing has the one target, null. */
export function targetsOfKind(campaign: Campaign, kind: TargetKind | undefined): (Target | null)[] {
  return kind ? FINDERS[kind](campaign).map(({ id, donorId }) => ({ id, ...(donorId && { donorId }) })) : [null];
}

/** As a command names it. */
export function targetKey(target: Target | null): string {
  return [target?.id, target?.donorId].filter(Boolean).join("+");
}

export function targetName(campaign: Campaign, kind: TargetKind | undefined, target: Target | null): string {
  if (!target || kind === "town") return target?.id ?? "";
  if (kind === "weapon") {
    const isKnown = campaign.weaponClasses.some(({ id }) => id === target.id);
    return isKnown ? weaponName(campaign, target.id) : "a weapon";
  }
  const nameOf = (id: string): string => rosterOf(campaign).get(id)?.name ?? "a unit";
  return target.donorId ? `${nameOf(target.id)}, from ${nameOf(target.donorId)}` : nameOf(target.id);
}

/** The troops of the town, or failing that of the Republic's newest town. */
function localRecruit(campaign: Campaign, target: Target | null): string | undefined {
  const town = townNamed(campaign, target?.id) ?? townNamed(campaign, campaign.held.at(-1));
  return town?.recruit ?? localTypes(campaign)[0];
}

/** A card's effects, with its target written in. */
export function aimedAt(campaign: Campaign, effects: Effects, target: Target | null): Effects {
  const named = (id: string): string => ({ [TARGET]: target?.id, [DONOR]: target?.donorId })[id] ?? id;
  const onUnit = <Effect extends { unitId: string }>(effect: Effect | undefined): Effect | undefined =>
    effect && { ...effect, unitId: named(effect.unitId) };
  const { recruit, hitsTaken, hitsMended, absent, trait, studied, fortified } = effects;
  const aimed: Effects = {
    ...effects,
    recruit: recruit === TARGET ? localRecruit(campaign, target) : recruit,
    hitsTaken: onUnit(hitsTaken),
    hitsMended: onUnit(hitsMended),
    absent: onUnit(absent),
    trait: onUnit(trait),
    studied: studied && { ...studied, weapon: named(studied.weapon) },
    fortified: fortified && { ...fortified, town: named(fortified.town) },
  };
  return omitBy(aimed, isUndefined);
}
