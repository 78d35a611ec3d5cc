import { uniq } from "es-toolkit";
import type { Context } from "@/lib/battle/decider";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { servesSide, typeToRaise } from "@/lib/rulesets/time-conquistadors/unit-types";
import { LIMITS } from "@/lib/util/limits";
import { byId } from "@/lib/util/lists";
import { nameKey } from "@/lib/util/names";
import { allOrRefusal, type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import { type Campaign, findUnit, isLiving, isOnTheTable } from "../campaign";
import type { CommandOf } from "../commands";
import type { JournalEvent, Unit, UnitChanges } from "../schemas";
import { commanderNamer, newNameFor, unitNames, whyNoRoom } from "./new-units";
import { lapseOffers } from "./recruitment";

function findType(campaign: Pick<Campaign, "types">, id: string): UnitType | Refusal {
  return campaign.types.find((type) => type.id === id) ?? refuse(`There is no unit type “${id}”.`, "notFound");
}

function whyUnitIsInvalid(unit: Pick<Unit, "name" | "side" | "status" | "hits">, type: UnitType): Refusal | null {
  if (!isLiving(unit)) return null;
  if (!servesSide(type, unit.side))
    return refuse(`${unit.name} would be Roman, and only the ship’s force has 1938 weapons.`);
  if (unit.hits < type.strength) return null;
  return refuse(
    `${counted(unit.hits, "hit")} at a strength of ${type.strength} would eliminate ${unit.name}. Lower its hits, or mark it eliminated.`,
  );
}

export type NewUnit = CommandOf<"addUnits">["units"][number];

export function whyNotAdded({ types }: Campaign, wanted: NewUnit): Refusal | null {
  const { unitType, side, name = "The unit", status = "ready", hits = 0 } = wanted;
  // The dead and the retired may be of a type that can no longer be raised.
  const type = isLiving({ status }) ? typeToRaise(types, unitType, side) : findType({ types }, unitType);
  return isRefusal(type) ? type : whyUnitIsInvalid({ name, side, status, hits }, type);
}

/** The units under the names that they would join with: all of them, or none. */
export function checkAndNameUnits(
  campaign: Campaign,
  wanted: readonly NewUnit[],
): (NewUnit & { name: string })[] | Refusal {
  const living = wanted.filter(({ status = "ready" }) => isLiving({ status })).length;
  const fault = wanted.map((unit) => whyNotAdded(campaign, unit)).find(isRefusal) ?? whyNoRoom(campaign, living);
  if (fault) return fault;
  const names = unitNames(
    campaign,
    wanted.map(({ name, unitType, side, hidden }) => ({
      name,
      stem: byId(campaign.types, unitType).unitName,
      secret: hidden && side === "rome",
    })),
  );
  const spelt = commanderNamer(campaign);
  return wanted.map((unit, index) => ({
    ...unit,
    name: names[index] as string,
    commander: unit.commander && spelt(unit.commander),
  }));
}

export function addUnits(campaign: Campaign, wanted: readonly NewUnit[], { newId }: Context): Decision<JournalEvent> {
  const units = checkAndNameUnits(campaign, wanted);
  if (isRefusal(units)) return units;
  return units.map(({ side, unitType: type, name, status = "ready", hits = 0, commander, hidden }) => {
    const unit: Unit = { id: newId(), name, side, type, origin: "gm", status, hits, commander, hidden };
    return { type: "unitJoined", unit };
  });
}

export function assignCommander(
  campaign: Campaign,
  { unitIds, commander }: CommandOf<"assignCommander">,
): Decision<JournalEvent> {
  const units = allOrRefusal(uniq(unitIds).map((id) => findUnit(campaign, id)));
  if (isRefusal(units)) return units;
  const changes = { commander: commander && commanderNamer(campaign, unitIds)(commander) };
  return units.map(({ id }) => ({ type: "unitChanged", unitId: id, changes }));
}

function changesTo(unit: Unit, wanted: UnitChanges): UnitChanges {
  const changed = Object.entries(wanted).filter(
    ([key, value]) => value !== undefined && value !== unit[key as keyof Unit],
  );
  return Object.fromEntries(changed);
}

export function editUnit(
  campaign: Campaign,
  { unitId, name, side, unitType, status, hits, hidden }: CommandOf<"editUnit">,
): Decision<JournalEvent> {
  const unit = findUnit(campaign, unitId);
  if (isRefusal(unit)) return unit;
  const changes = changesTo(
    { ...unit, hidden: unit.hidden ?? false },
    { name: name && newNameFor(campaign, unit, name), side, type: unitType, status, hits, hidden },
  );
  if (isOnTheTable(campaign, unitId) && Object.keys(changes).some((key) => key !== "name")) {
    return refuse(`${unit.name} is on the table. Set its hits in the battle, or edit it afterwards.`);
  }
  return changeUnit(campaign, unit, changes);
}

export function changeUnit(campaign: Campaign, unit: Unit, changes: UnitChanges): Decision<JournalEvent> {
  const { id: unitId } = unit;
  const edited = { ...unit, ...changes };
  const type = findType(campaign, edited.type);
  if (isRefusal(type)) return type;
  const leavesRome = edited.side !== "rome" || edited.status !== "ready";
  return (
    whyUnitIsInvalid(edited, type) ?? [
      { type: "unitChanged", unitId, changes },
      ...lapseOffers(campaign, leavesRome ? [unitId] : []),
    ]
  );
}

export function renameUnit(campaign: Campaign, { unitId, name }: CommandOf<"renameUnit">): Decision<JournalEvent> {
  const unit = findUnit(campaign, unitId);
  if (isRefusal(unit)) return unit;
  return [{ type: "unitChanged", unitId, changes: changesTo(unit, { name: newNameFor(campaign, unit, name) }) }];
}

/** TC-16: the player's choice. */
export function armPrisoners(campaign: Campaign, { unitId }: CommandOf<"armPrisoners">): Decision<JournalEvent> {
  const unit = findUnit(campaign, unitId);
  if (isRefusal(unit)) return unit;
  if (unit.status !== "prisoner") return refuse(`${unit.name} is not under guard, so there is nobody to arm.`);
  return [{ type: "prisonersArmed", unitId }];
}

export function whyTypeDoesNotFit({ units }: Campaign, unitType: UnitType): Refusal | undefined {
  return units
    .filter((unit) => unit.type === unitType.id)
    .map((unit) => whyUnitIsInvalid(unit, unitType))
    .find(isRefusal);
}

function saveType(campaign: Campaign, unitType: UnitType): Decision<JournalEvent> {
  const namesake = campaign.types.find(
    ({ id, name }) => id !== unitType.id && nameKey(name) === nameKey(unitType.name),
  );
  if (namesake) return refuse(`There is already a unit type called ${namesake.name}.`);
  if (unitType.era === "ancient" && (unitType.weapon || unitType.arm === "vehicle")) {
    return refuse("An ancient unit can be neither a vehicle nor armed with a 1938 weapon.");
  }
  return whyTypeDoesNotFit(campaign, unitType) ?? [{ type: "unitTypeSaved", unitType }];
}

export function addUnitType(
  campaign: Campaign,
  { profile }: CommandOf<"addUnitType">,
  { newId }: Context,
): Decision<JournalEvent> {
  if (campaign.types.length >= LIMITS.unitTypes)
    return refuse(`A campaign holds ${LIMITS.unitTypes} unit types at most.`);
  return saveType(campaign, { ...profile, id: newId(), unitName: profile.name, retired: false });
}

export function editUnitType(
  campaign: Campaign,
  { unitType, profile, retired }: CommandOf<"editUnitType">,
): Decision<JournalEvent> {
  const type = findType(campaign, unitType);
  if (isRefusal(type)) return type;
  const fighting = campaign.units.find((unit) => unit.type === type.id && isOnTheTable(campaign, unit.id));
  // It could come home alive with more hits than its type then allows.
  if (fighting && profile && profile.strength < type.strength) {
    return refuse(`${fighting.name} is on the table with this type’s strength. Lower it once the fighting is over.`);
  }
  const unitName = profile && profile.name !== type.name ? profile.name : type.unitName;
  return saveType(campaign, { ...type, ...profile, unitName, retired: retired ?? type.retired });
}
