import { MODULES } from "@/lib/rulesets/registry";
import { byId } from "@/lib/util/lists";
import { evolveBooks } from "../books";
import type { Campaign, Opening } from "../campaign";
import type { BookEvent, CampaignEvent, Revision } from "../events";
import { begin } from "../opening";
import { evolveBattle } from "../resolved-battle";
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
    case "battleStepped":
    case "battleAbandoned":
      return onTheTable({ battle: evolveBattle(battle, event) });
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
