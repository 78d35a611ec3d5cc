import { byId } from "@/lib/battle/lists";
import { MODULES } from "@/lib/rulesets/registry";
import { begin as beginBattle } from "@/lib/rulesets/time-conquistadors/battle";
import { after } from "@/lib/rulesets/time-conquistadors/events";
import { evolveBooks } from "../books";
import type { Campaign, Opening } from "../campaign";
import type { BookEvent, CampaignEvent, Revision } from "../events";
import { begin } from "../opening";
import { entriesOf, type History } from "./history";

export function beginHistory(opening: Opening): History {
  return { campaign: begin(opening), opening, journal: null };
}

function entered({ campaign, opening, journal }: History, entry: BookEvent): History {
  return { campaign: evolveBooks(campaign, entry), opening, journal: { earlier: journal, entry } };
}

function revised(history: History, revisions: readonly Revision[]): History {
  const replacements = new Map(revisions.map(({ at, events }) => [at, events]));
  return entriesOf(history)
    .flatMap((entry, at) => replacements.get(at) ?? entry)
    .reduce(entered, beginHistory(history.opening));
}

export function evolve(history: History, event: CampaignEvent): History {
  const { battle, episode } = history.campaign;
  const onTheTable = (table: Partial<Campaign>): History => ({
    ...history,
    campaign: { ...history.campaign, ...table },
  });
  switch (event.type) {
    case "battleBegan":
      return onTheTable({ battle: { ...event.battle, state: beginBattle(event.setup) } });
    case "battleStepped":
      return onTheTable({ battle: battle && { ...battle, state: after(battle.state, event.events) } });
    case "battleAbandoned":
      return onTheTable({ battle: null });
    case "episodeBegan":
      return onTheTable({ episode: { ...event.episode, state: event.setup } });
    case "episodeStepped": {
      const state = episode && event.events.reduce(byId(MODULES, episode.moduleId).evolve, episode.state);
      return onTheTable({ episode: state && { ...episode, state } });
    }
    case "episodeAbandoned":
      return onTheTable({ episode: null });
    case "journalRevised":
      return revised(history, event.revisions);
    default:
      return entered(history, event);
  }
}
