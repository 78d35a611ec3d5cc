import { countBy, mapValues, pickBy, uniq } from "es-toolkit";
import type { Context } from "@/lib/battle/decider";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { servesSide, typeToRaise } from "@/lib/rulesets/time-conquistadors/unit-types";
import { LIMITS } from "@/lib/util/limits";
import { byId } from "@/lib/util/lists";
import { allOrRefusal, type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import { type Campaign, findUnit, isInAFight, isLiving, republicanUnits } from "../campaign";
import type { CommandOf } from "../commands";
import { fightsOf } from "../fights/fights";
import type { JournalEvent, Unit, UnitChanges } from "../schemas";
import { commanderNamer, newNameFor, unitNames, whyRosterIsFull } from "./new-units";
import { lapseOffers } from "./recruitment";

export function findType(campaign: Pick<Campaign, "types">, id: string): UnitType | Refusal {
  return campaign.types.find((type) => type.id === id) ?? refuse(`There is no unit type “${id}”.`, "notFound");
}

export function whyUnitIsInvalid(
  unit: Pick<Unit, "name" | "side" | "status" | "hits">,
  type: UnitType,
): Refusal | null {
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
  const fault = wanted.map((unit) => whyNotAdded(campaign, unit)).find(isRefusal) ?? whyRosterIsFull(campaign, living);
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

/** CO-1: a GM who adds a unit has its miniatures. A hidden one is left out, since every seat sees the collection. */
function miniatureEvents({ collection, units }: Campaign, added: readonly Unit[]): JournalEvent[] {
  if (!collection) return [];
  const shown = added.filter((unit) => isLiving(unit) && !(unit.hidden && unit.side === "rome"));
  const needed = countBy([...republicanUnits(units), ...shown], ({ type }) => type);
  const more = pickBy(needed, (count, id) => count > (collection[id] ?? 0) && shown.some(({ type }) => type === id));
  const counts = mapValues(more, (count = 0) => Math.min(count, LIMITS.army));
  return Object.keys(more).length > 0 ? [{ type: "collectionChanged", collection: { ...collection, ...counts } }] : [];
}

export function addUnits(campaign: Campaign, wanted: readonly NewUnit[], { newId }: Context): Decision<JournalEvent> {
  const named = checkAndNameUnits(campaign, wanted);
  if (isRefusal(named)) return named;
  const units = named.map(({ side, unitType: type, name, status = "ready", hits = 0, commander, hidden }): Unit => ({
    id: newId(),
    name,
    side,
    type,
    origin: "gm",
    status,
    hits,
    commander,
    hidden,
  }));
  return [...units.map((unit) => ({ type: "unitJoined", unit }) as const), ...miniatureEvents(campaign, units)];
}

/** Why the campaign's story could not be told without this unit, in words that follow its name. */
export function whyNotRemovable(campaign: Campaign, unitId: string): string | null {
  if (isInAFight(campaign, unitId)) return "is on the table";
  const names = (items: readonly { unitId: string | null }[]): boolean => items.some((item) => item.unitId === unitId);
  if (fightsOf(campaign).some(({ units }) => names(units))) return "has fought";
  const healed = [...campaign.results, ...campaign.effects].some(({ recovered }) => names(recovered));
  return healed || names(campaign.offers) ? "is part of a battle’s aftermath" : null;
}

/** For a unit that was entered by mistake. It leaves no trace. */
export function removeUnit(campaign: Campaign, { unitId }: CommandOf<"removeUnit">): Decision<JournalEvent> {
  const unit = findUnit(campaign, unitId);
  if (isRefusal(unit)) return unit;
  const why = whyNotRemovable(campaign, unitId);
  return why
    ? refuse(`${unit.name} ${why}, so it cannot be removed. Retire it instead.`)
    : [{ type: "unitsDismissed", unitIds: [unitId] }];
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
  if (isInAFight(campaign, unitId) && Object.keys(changes).some((key) => key !== "name")) {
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
