import { compact } from "es-toolkit";
import type { Context } from "@/lib/battle/decider";
import { STANDARD_TYPE_NAMES } from "@/lib/battle/module/guests";
import type { Profile, UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { isReadyType } from "@/lib/rulesets/time-conquistadors/unit-types";
import { whyUnknownWeapon } from "@/lib/rulesets/time-conquistadors/weapons";
import { LIMITS } from "@/lib/util/limits";
import { nameKey } from "@/lib/util/names";
import { type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { type Campaign, isEpisode, isInAFight, offeredTypes, startingForce } from "../campaign";
import type { CommandOf } from "../commands";
import { campaignAfter } from "../evolve";
import { whyACardNeeds } from "../interval/change-cards";
import type { JournalEvent } from "../schemas";
import { changeCollection } from "../template/change-collection";
import { findType, whyNotRemovable, whyUnitIsInvalid } from "./roster";

export function whyTypeDoesNotFit({ units }: Campaign, unitType: UnitType): Refusal | undefined {
  return units
    .filter((unit) => unit.type === unitType.id)
    .map((unit) => whyUnitIsInvalid(unit, unitType))
    .find(isRefusal);
}

export function whyAnachronistic({ era, weapon, arm }: Profile): string | null {
  return era === "ancient" && (weapon || arm === "vehicle")
    ? "An ancient unit can be neither a vehicle nor armed with a 1938 weapon."
    : null;
}

/** One of the campaign's, or the copy in a battle under way. */
function missionOffering({ missions, openFights }: Campaign, typeId: string): { name: string } | undefined {
  const copies = openFights.flatMap((fight) => (isEpisode(fight) ? [] : (fight.mission ?? [])));
  return [...missions, ...copies].find(({ win, loss }) => [win.recruit, loss.recruit].includes(typeId));
}

/** What still names a type, in words that follow the type's name. */
export function whyTypeIsNeeded(campaign: Campaign, typeId: string): string | null {
  const { units, towns, effects } = campaign;
  const unit = [...units, ...startingForce(campaign)].find(({ type }) => type === typeId);
  if (unit) return `is the type of ${unit.name}`;
  const town = towns.find(({ recruit }) => recruit === typeId);
  if (town) return `is what ${town.name} offers`;
  const mission = missionOffering(campaign, typeId);
  if (mission) return `is what “${mission.name}” offers`;
  const offered = [...offeredTypes(campaign), ...effects.map((applied) => applied.effects.recruit)];
  if (offered.includes(typeId)) return "has been offered as a recruit";
  return Object.hasOwn(STANDARD_TYPE_NAMES, typeId) ? "is one of the standard types" : null;
}

/** A ready type that the club neither owns nor has used makes way for the GM's own of the same name. */
function saveType(campaign: Campaign, unitType: UnitType): Decision<JournalEvent> {
  const namesake = campaign.types.find(
    ({ id, name }) => id !== unitType.id && nameKey(name) === nameKey(unitType.name),
  );
  if (
    namesake &&
    (!isReadyType(namesake.id) || campaign.collection?.[namesake.id] || whyTypeIsNeeded(campaign, namesake.id))
  )
    return refuse(`There is already a unit type called ${namesake.name}.`);
  const anachronism = whyAnachronistic(unitType);
  if (anachronism) return refuse(anachronism);
  return (
    whyUnknownWeapon(campaign, compact([unitType.weapon])) ??
    whyTypeDoesNotFit(campaign, unitType) ?? [
      ...(namesake ? [{ type: "unitTypeRemoved", unitType: namesake.id } as const] : []),
      { type: "unitTypeSaved", unitType },
    ]
  );
}

export function addUnitType(
  campaign: Campaign,
  { profile, owned }: CommandOf<"addUnitType">,
  { newId }: Context,
): Decision<JournalEvent> {
  if (campaign.types.length >= LIMITS.unitTypes)
    return refuse(`A campaign holds ${LIMITS.unitTypes} unit types at most.`);
  const id = newId();
  const saved = saveType(campaign, { ...profile, id, unitName: profile.name, retired: false });
  if (isRefusal(saved) || !owned || !campaign.collection) return saved;
  const counted = changeCollection(campaignAfter(campaign, saved), { counts: { [id]: owned } }, { newId });
  return isRefusal(counted) ? counted : [...saved, ...counted];
}

export function editUnitType(
  campaign: Campaign,
  { unitType, profile, retired }: CommandOf<"editUnitType">,
): Decision<JournalEvent> {
  const type = findType(campaign, unitType);
  if (isRefusal(type)) return type;
  const fighting = campaign.units.find((unit) => unit.type === type.id && isInAFight(campaign, unit.id));
  // It could come home alive with more hits than its type then allows.
  if (fighting && profile && profile.strength < type.strength) {
    return refuse(`${fighting.name} is on the table with this type’s strength. Lower it once the fighting is over.`);
  }
  const mission = profile?.era === "modern" && missionOffering(campaign, type.id);
  if (mission) return refuse(`“${mission.name}” offers ${type.name} as a recruit, so the type must stay ancient.`);
  const unitName = profile && profile.name !== type.name ? profile.name : type.unitName;
  return saveType(campaign, { ...type, ...profile, unitName, retired: retired ?? type.retired });
}

/** For a type that was entered by mistake. Those of its units that never fought go with it. */
export function removeUnitType(
  campaign: Campaign,
  { unitType }: Pick<CommandOf<"removeUnitType">, "unitType">,
): Decision<JournalEvent> {
  const type = findType(campaign, unitType);
  if (isRefusal(type)) return type;
  const unitIds = campaign.units
    .filter((unit) => unit.type === type.id && !whyNotRemovable(campaign, unit.id))
    .map(({ id }) => id);
  const dismissed: JournalEvent = { type: "unitsDismissed", unitIds };
  const why = whyTypeIsNeeded(campaignAfter(campaign, [dismissed]), type.id);
  return why
    ? refuse(`${type.name} ${why}, so it cannot be removed.`)
    : (whyACardNeeds(campaign, type.name, { types: campaign.types.filter(({ id }) => id !== type.id) }) ?? [
        dismissed,
        { type: "unitTypeRemoved", unitType },
      ]);
}
