import type { Bag } from "@/lib/chance/schemas";
import type { Campaign } from "../campaign";
import { effectEvents } from "../effects/apply-effects";
import { effectsAtStake } from "../effects/describe-effects";
import { campaignAfter } from "../evolve";
import { holderOf } from "../map/towns";
import { lapseOffers, localOffers, wavererOffers } from "../roster/recruitment";
import type { Episode, FightInput, JournalEvent, Result } from "../schemas";

/** TC-20: the town is the winner's. */
function townCaptureEvents(campaign: Campaign, { town, winner }: Result): JournalEvent[] {
  const changesHands = town && winner !== "draw" && holderOf(campaign, town) !== winner;
  return changesHands ? [{ type: "townTaken", town, side: winner }] : [];
}

/** MS-1 */
function missionEvents(
  campaign: Campaign,
  result: Result,
  mission: FightInput["mission"],
  closing: JournalEvent[],
): JournalEvent[] {
  const effects = mission ? effectsAtStake(mission, result.winner) : {};
  if (!mission || Object.keys(effects).length === 0) return [];
  return effectEvents(campaignAfter(campaign, closing), { ...result, name: mission.name }, effects, "mission");
}

/** TC-17 to TC-20 */
export function closeBattle(
  campaign: Campaign,
  result: Result,
  romeBag: Bag,
  { play, mission }: FightInput,
): JournalEvent[] {
  const closing: JournalEvent[] = [
    ...lapseOffers(
      campaign,
      result.units.map((unit) => unit.unitId),
    ),
    { type: "battleClosed", result },
    ...townCaptureEvents(campaign, result),
  ];
  closing.push(...missionEvents(campaign, result, mission, closing));
  if (result.winner !== "republic") return closing;
  const { rules, fielded } = play ?? { rules: campaign.rules, fielded: {} };
  const offers = [
    ...localOffers(campaign, result, rules),
    ...wavererOffers(campaign, result, { rules, fielded }, romeBag),
  ];
  return [...closing, { type: "offersMade", offers }];
}

/** LK-2: for an episode that counts as a battle. Its losses and spending stay with the episode's own result. */
function battleEvents(campaign: Campaign, result: Result): JournalEvent[] {
  return [
    { type: "battleClosed", result: { ...result, units: [], spending: [], weaponsUsed: [] } },
    ...townCaptureEvents(campaign, result),
  ];
}

export function closeEpisode(campaign: Campaign, result: Result, episode: Episode): JournalEvent[] {
  const { day, town, winner, turns, units, spending } = result;
  const place = { number: campaign.episodes.length + 1, battlesBefore: campaign.results.length, day, town };
  const played = { ...episode, ...place, winner, turns: turns ?? 0, units, spending };
  const closing: JournalEvent[] = [
    { type: "episodeClosed", result: played },
    ...(episode.stakes.countsAsBattle ? battleEvents(campaign, result) : []),
  ];
  return [
    ...closing,
    ...effectEvents(campaignAfter(campaign, closing), played, effectsAtStake(episode.stakes, winner)),
  ];
}
