import { compact } from "es-toolkit";
import { whyUnknownStock } from "@/lib/battle/stocks";
import { whyUnknownWeapon } from "@/lib/rulesets/time-conquistadors/weapons";
import { againstRule, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { type Campaign, notRecruitable, recruitableTypes, republicanUnit } from "../campaign";
import { townNamed } from "../map/towns";
import { findMission } from "../missions/choose";
import type { Effects } from "./schemas";

/** A campaign, or a template in the same shape. */
type Names = Pick<Campaign, "stockList" | "types">;

/**
 * A sentence for each recruit, mission or stock that a card or a mission names and the campaign lacks.
 * The recruit's type may be retired, since another then stands in.
 */
export function unknownNamesIn(
  names: Names,
  missionIds: readonly string[],
  { recruit, mission, stocksLost = {} }: Effects,
): string[] {
  const isRecruit = names.types.some(({ id, era }) => id === recruit && era === "ancient");
  return compact([
    recruit !== undefined && !isRecruit && notRecruitable(recruit),
    mission !== undefined && !missionIds.includes(mission) && `There is no mission “${mission}” to come next.`,
    whyUnknownStock(names, Object.keys(stocksLost))?.detail,
  ]);
}

/** Why these effects could never apply to this campaign. */
export function whyEffectsAreInvalid(campaign: Campaign, effects: Effects): Refusal | null {
  const { recruit, hitsTaken, hitsMended, absent, trait, stocksLost = {}, town, mission, studied, fortified } = effects;
  const next = mission === undefined ? null : findMission(campaign, mission);
  if (isRefusal(next)) return next;
  if (recruit !== undefined && !recruitableTypes(campaign.types).some(({ id }) => id === recruit))
    return againstRule("LK-2", notRecruitable(recruit));
  if ([hitsTaken, hitsMended, absent, trait].some((effect) => effect && !republicanUnit(campaign, effect)))
    return againstRule(
      "BB-1",
      "Hits, an absence or a trait can be at stake only for one of the Republic’s living units.",
    );
  const unknown = [town?.name, fortified?.town].find((name) => name && !townNamed(campaign, name));
  if (unknown) return refuse(`“${unknown}” is not one of the campaign’s towns.`);
  return (
    whyUnknownWeapon(campaign, studied ? [studied.weapon] : []) ?? whyUnknownStock(campaign, Object.keys(stocksLost))
  );
}
