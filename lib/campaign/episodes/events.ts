import { byId, recordOf } from "@/lib/battle/lists";
import type { Cells } from "@/lib/battle/sheet";
import type { ModuleBattle } from "@/lib/rulesets/module/battle";
import type { Typed } from "@/lib/rulesets/module/game";
import { MODULES } from "@/lib/rulesets/registry";
import { SIDES } from "@/lib/rulesets/time-conquistadors/sides";
import { afterSpending, STOCKS } from "@/lib/rulesets/time-conquistadors/stocks";
import type { Campaign, Unit } from "../campaign";
import { afterFighting, type CampaignEvent, evolveBooks } from "../events";
import type { Episode, PlayedEpisode } from "./episode";

export type EpisodeEvent =
  | { type: "tablesChanged"; moduleId: string; changes: Cells }
  | { type: "episodeBegan"; episode: Episode; setup: ModuleBattle }
  | { type: "episodeStepped"; episodeId: string; events: Typed[] }
  | { type: "episodeAbandoned"; episodeId: string }
  | { type: "episodeClosed"; result: PlayedEpisode };

function homeAgain(before: Unit, result: PlayedEpisode): Unit {
  const unit = afterFighting(before, result);
  return { ...unit, hits: unit.hits - (result.recovered.find(({ unitId }) => unitId === unit.id)?.hits ?? 0) };
}

function episodeClosed(campaign: Campaign, result: PlayedEpisode): Campaign {
  const left = afterSpending(campaign.stocks, result.spending);
  const counters = recordOf(SIDES, (side) =>
    recordOf(["white", "black"] as const, (colour) => campaign.counters[side][colour] + result.counters[side][colour]),
  );
  return {
    ...campaign,
    units: campaign.units.map((unit) => homeAgain(unit, result)),
    stocks: recordOf(STOCKS, (stock) => left[stock] - result.stocksLost[stock]),
    counters,
    episodes: [...campaign.episodes, result],
    episode: null,
  };
}

/** Kept apart from the books' own fold, so that a page which needs only that loads no module. */
export function evolve(campaign: Campaign, event: CampaignEvent): Campaign {
  const { episode } = campaign;
  switch (event.type) {
    case "tablesChanged":
      return { ...campaign, tables: { ...campaign.tables, [event.moduleId]: event.changes } };
    case "episodeBegan":
      return { ...campaign, episode: { ...event.episode, state: event.setup } };
    case "episodeStepped": {
      const state = episode && event.events.reduce(byId(MODULES, episode.moduleId).evolve, episode.state);
      return { ...campaign, episode: state && { ...episode, state } };
    }
    case "episodeAbandoned":
      return { ...campaign, episode: null };
    case "episodeClosed":
      return episodeClosed(campaign, event.result);
    default:
      return evolveBooks(campaign, event);
  }
}
