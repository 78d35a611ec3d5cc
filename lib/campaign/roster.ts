import type { Context } from "@/lib/battle/game";
import { LIMITS } from "@/lib/battle/limits";
import { type Decision, isRefusal, type Refusal, refuse } from "@/lib/battle/refusal";
import { counted } from "@/lib/battle/words";
import { servesSide, type UnitType } from "@/lib/rulesets/time-conquistadors/unit-types";
import { type Campaign, findUnit, isLiving, isOnTheTable, type Unit } from "./campaign";
import type { CommandOf } from "./commands";
import type { CampaignEvent, UnitChanges } from "./events";
import { raise } from "./muster";
import { lapsing } from "./recruitment";

function findType(campaign: Campaign, id: string): UnitType | Refusal {
  return campaign.types.find((type) => type.id === id) ?? refuse(`There is no unit type “${id}”.`, "notFound");
}

function misfit(unit: Unit, type: UnitType): Refusal | null {
  if (!isLiving(unit)) return null;
  if (!servesSide(type, unit.side))
    return refuse(`${unit.name} would be Roman, and only the ship’s force has 1938 weapons.`);
  if (unit.hits < type.strength) return null;
  return refuse(
    `${counted(unit.hits, "hit")} at a strength of ${type.strength} would eliminate ${unit.name}. Lower its hits, or mark it eliminated.`,
  );
}

export function addUnit(
  campaign: Campaign,
  { side, unitType, name }: CommandOf<"addUnit">,
  { newId }: Context,
): Decision<CampaignEvent> {
  const units = raise(campaign, side, "gm", [{ unitType, name }], newId);
  return isRefusal(units) ? units : units.map((unit) => ({ type: "unitJoined", unit }));
}

function changesTo(unit: Unit, wanted: UnitChanges): UnitChanges {
  const changed = Object.entries(wanted).filter(
    ([key, value]) => value !== undefined && value !== unit[key as keyof Unit],
  );
  return Object.fromEntries(changed);
}

export function editUnit(
  campaign: Campaign,
  { unitId, name, side, unitType, status, hits }: CommandOf<"editUnit">,
): Decision<CampaignEvent> {
  const unit = findUnit(campaign, unitId);
  if (isRefusal(unit)) return unit;
  const changes = changesTo(unit, { name, side, type: unitType, status, hits });
  if (isOnTheTable(campaign, unitId) && Object.keys(changes).some((key) => key !== "name")) {
    return refuse(`${unit.name} is on the table. Set its hits in the battle, or edit it afterwards.`);
  }
  const edited = { ...unit, ...changes };
  const type = findType(campaign, edited.type);
  if (isRefusal(type)) return type;
  const leavesRome = edited.side !== "rome" || edited.status !== "ready";
  return (
    misfit(edited, type) ?? [{ type: "unitChanged", unitId, changes }, ...lapsing(campaign, leavesRome ? [unitId] : [])]
  );
}

export function renameUnit(campaign: Campaign, { unitId, name }: CommandOf<"renameUnit">): Decision<CampaignEvent> {
  const unit = findUnit(campaign, unitId);
  return isRefusal(unit) ? unit : [{ type: "unitChanged", unitId, changes: changesTo(unit, { name }) }];
}

/** TC-16: the player's choice. */
export function armPrisoners(campaign: Campaign, { unitId }: CommandOf<"armPrisoners">): Decision<CampaignEvent> {
  const unit = findUnit(campaign, unitId);
  if (isRefusal(unit)) return unit;
  if (unit.status !== "prisoner") return refuse(`${unit.name} is not under guard, so there is nobody to arm.`);
  return [{ type: "prisonersArmed", unitId }];
}

function saveType(campaign: Campaign, unitType: UnitType): Decision<CampaignEvent> {
  const namesake = campaign.types.find(
    ({ id, name }) => id !== unitType.id && name.toLowerCase() === unitType.name.toLowerCase(),
  );
  if (namesake) return refuse(`There is already a unit type called ${namesake.name}.`);
  if (unitType.era === "ancient" && (unitType.weapon || unitType.arm === "vehicle")) {
    return refuse("An ancient unit can be neither a vehicle nor armed with a 1938 weapon.");
  }
  const misfits = campaign.units.filter((unit) => unit.type === unitType.id).map((unit) => misfit(unit, unitType));
  return misfits.find(isRefusal) ?? [{ type: "unitTypeSaved", unitType }];
}

export function addUnitType(
  campaign: Campaign,
  { profile }: CommandOf<"addUnitType">,
  { newId }: Context,
): Decision<CampaignEvent> {
  if (campaign.types.length >= LIMITS.unitTypes)
    return refuse(`A campaign holds ${LIMITS.unitTypes} unit types at most.`);
  return saveType(campaign, { ...profile, id: newId(), unitName: profile.name, retired: false });
}

export function editUnitType(
  campaign: Campaign,
  { unitType, profile, retired }: CommandOf<"editUnitType">,
): Decision<CampaignEvent> {
  const type = findType(campaign, unitType);
  if (isRefusal(type)) return type;
  const unitName = profile && profile.name !== type.name ? profile.name : type.unitName;
  return saveType(campaign, { ...type, ...profile, unitName, retired: retired ?? type.retired });
}
