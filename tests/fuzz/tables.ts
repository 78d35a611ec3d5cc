import type { LoneBattle } from "@/lib/battle/lone-battle";
import type { AnyRuleset } from "@/lib/battle/ruleset";
import { stocksToday } from "@/lib/campaign/campaign";
import { asItStands } from "@/lib/campaign/episodes/episode";
import { findRuleset } from "@/lib/rulesets/registry";
import { collectionOf, historyIn } from "@/lib/server/kinds";
import type { Timeline } from "@/lib/server/timeline";
import type { Table } from "../support/random-play";

export const CONQUISTADORS = "time-conquistadors";

export interface OpenTable {
  ruleset: AnyRuleset;
  battle: Table;
  /** The command that carries an action to this table. */
  carrying(action: object): object;
}

export const isCampaign = ({ decider: kind }: Timeline) => collectionOf(kind.id) === "campaigns";

/** The battle that is being fought, whether alone, in a campaign or as an episode. */
export function tableIn(timeline: Timeline): OpenTable | null {
  const table = (rulesetId: string, battle: Table, envelope: object) =>
    battle.outcome
      ? null
      : { ruleset: findRuleset(rulesetId), battle, carrying: (action) => ({ ...envelope, action }) };
  if (!isCampaign(timeline))
    return table(timeline.decider.id, (timeline.state as LoneBattle<Table>).battle, { type: "act" });
  const { campaign } = historyIn(timeline);
  const { battle, episode } = campaign;
  if (battle) return table(CONQUISTADORS, battle.state, { type: "act", battleId: battle.id });
  if (!episode) return null;
  const state = asItStands(campaign, episode, stocksToday(campaign));
  return table(episode.moduleId, state, { type: "actEpisode", episodeId: episode.id });
}
