import { whyUnplayable } from "@/lib/rulesets/time-conquistadors/missions/check";
import { turnLimitOf } from "@/lib/rulesets/time-conquistadors/missions/objectives";
import { PITCHED } from "@/lib/rulesets/time-conquistadors/missions/standard";
import { LIMITS } from "@/lib/util/limits";
import { nameKey } from "@/lib/util/names";
import { type Decision, refuse } from "@/lib/util/refusal";
import type { Campaign } from "../campaign";
import type { CommandOf } from "../commands";
import { unknownNamesIn } from "../effects/check-effects";
import { whyACardNeeds } from "../interval/change-cards";
import type { JournalEvent } from "../schemas";
import type { Mission } from "./schemas";
import { STANDARD_MISSIONS } from "./standard";

/** A campaign, or a template in the same shape. A template gives no `rules`, which may have changed since it had the mission. */
type Names = Pick<Campaign, "stockList" | "types" | "missions"> & Partial<Pick<Campaign, "rules">>;

/** A sentence for each reason that a campaign cannot have this mission. The editor, the command and a template all ask this. */
export function missionFaults(campaign: Names, mission: Mission): string[] {
  const hasNamesake = campaign.missions.some(
    ({ id, name }) => id !== mission.id && nameKey(name) === nameKey(mission.name),
  );
  const missionIds = [PITCHED, mission, ...campaign.missions].map(({ id }) => id);
  return [
    ...(hasNamesake ? [`Another mission is called “${mission.name}”.`] : []),
    ...whyUnplayable({
      ...mission,
      turnLimit: campaign.rules ? turnLimitOf({ rules: campaign.rules, mission }) : mission.turnLimit,
    }),
    ...[mission.win, mission.loss].flatMap((effects) => unknownNamesIn(campaign, missionIds, effects)),
  ];
}

const FULL = refuse(`A campaign holds ${LIMITS.missions} missions at most.`);

/** It replaces the mission with the same id, if there is one. A battle under way keeps its own copy. */
export function saveMission(campaign: Campaign, { mission }: CommandOf<"saveMission">): Decision<JournalEvent> {
  if (campaign.missions.filter(({ id }) => id !== mission.id).length >= LIMITS.missions) return FULL;
  const faults = missionFaults(campaign, mission);
  return faults.length > 0 ? refuse(faults.join(" ")) : [{ type: "missionSaved", mission }];
}

export function removeMission(campaign: Campaign, { missionId }: CommandOf<"removeMission">): Decision<JournalEvent> {
  const { missions } = campaign;
  const mission = missions.find(({ id }) => id === missionId);
  if (!mission) return refuse("This campaign has no such mission.", "notFound");
  const before = missions.find(
    ({ id, win, loss }) => id !== missionId && [win.mission, loss.mission].includes(missionId),
  );
  return before
    ? refuse(`“${before.name}” leads to “${mission.name}”. Change that first.`)
    : (whyACardNeeds(campaign, `“${mission.name}”`, { missions: missions.filter((one) => one !== mission) }) ?? [
        { type: "missionRemoved", missionId },
      ]);
}

/** The standard missions that a campaign has neither by id nor by name. */
export function missionsToAdopt({ missions }: Campaign): Mission[] {
  return STANDARD_MISSIONS.filter(
    (standard) => !missions.some(({ id, name }) => id === standard.id || nameKey(name) === nameKey(standard.name)),
  );
}

export function adoptMissions(campaign: Campaign): Decision<JournalEvent> {
  const missions = missionsToAdopt(campaign);
  if (missions.length === 0) return refuse("This campaign has all the standard missions already.");
  if (missions.length + campaign.missions.length > LIMITS.missions) return FULL;
  return missions.map((mission) => ({ type: "missionSaved", mission }));
}
