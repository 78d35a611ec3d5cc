import { omit, union } from "es-toolkit";
import type { BattleState } from "@/lib/battle/battle";
import type { ModuleBattle } from "@/lib/battle/module/schemas";
import { evolveAll } from "@/lib/battle/play";
import type { Ruleset } from "@/lib/battle/ruleset";
import type { Stock } from "@/lib/battle/schemas";
import { adjustStock, amountIn } from "@/lib/battle/stocks";
import { allUnits, type Battle } from "@/lib/rulesets/time-conquistadors/battle";
import { type Campaign, countsAsBattle, isEpisode, type OpenEpisode, type OpenFight } from "../campaign";
import type { CampaignEvent, EventOf, FightEvent } from "../schemas";

export function isFightEvent(event: CampaignEvent): event is FightEvent {
  return ["fightBegan", "fightStepped", "readyChanged", "fightAbandoned", "shareChanged"].includes(event.type);
}

/** The fights that these events finish. */
export function finishedFightIds(events: readonly CampaignEvent[]): string[] {
  return events.flatMap((event) => (event.type === "fightBooked" ? event.account.id : []));
}

/** BB-9: fights count in the order that they end, so an open one has the number that it would get if none overtook it. */
export function renumbered(campaign: Campaign): Campaign {
  if (campaign.openFights.length === 0) return campaign;
  let [battles, episodes] = [campaign.results.length, campaign.episodes.length];
  const openFights = campaign.openFights.map((fight): OpenFight => {
    const battlesBefore = battles;
    battles += Number(countsAsBattle(fight));
    return isEpisode(fight) ? { ...fight, number: ++episodes, battlesBefore } : { ...fight, number: battles };
  });
  return { ...campaign, openFights };
}

export function withFightEnded(openFights: readonly OpenFight[], fightId: string): OpenFight[] {
  return openFights
    .filter(({ id }) => id !== fightId)
    .map((fight) => ({ ...fight, endedBeside: union(fight.endedBeside, [fightId]) }));
}

/** A share never falls below nothing. */
export function withShareChanged(episode: OpenEpisode, stock: Stock, change: number): OpenEpisode {
  const { stores } = episode.state;
  if (!stores) return episode;
  const stocks = adjustStock(stores.stocks, stock, Math.max(change, -amountIn(stores.stocks, stock)));
  return { ...episode, state: { ...episode.state, stores: { ...stores, stocks } } };
}

/** BB-9: one-battle effects go to the first battle begun. */
export function unclaimedEffects({ openFights, recentEffects }: Campaign): Campaign["recentEffects"] {
  return openFights.every(isEpisode) ? recentEffects : [];
}

function begun(campaign: Campaign, { fight }: EventOf<"fightBegan">, state: BattleState): OpenFight {
  const endedBeside = campaign.openFights[0]?.endedBeside ?? [];
  if (isEpisode(fight)) return { ...fight, endedBeside, state: state as ModuleBattle };
  const battle = state as Battle;
  const began = {
    bags: battle.bags,
    winners: campaign.results.map(({ winner }) => ({ winner })),
    effects: unclaimedEffects(campaign).map((applied) => omit(applied, ["recovered"])),
    hits: Object.fromEntries(allUnits(battle).map(({ id, hits }) => [id, hits])),
    ...(battle.screen && { screen: { computer: battle.screen.computer } }),
  };
  return { ...fight, endedBeside, began, state: battle };
}

/** The caller finds each fight's ruleset, so that a forecast's workers need load no other game. */
export type RulesetFinder = (fight: { rulesetId: string }) => Ruleset;

export function evolveOpenFights(campaign: Campaign, event: FightEvent, rulesetOf: RulesetFinder): Campaign {
  const { openFights } = campaign;
  switch (event.type) {
    case "fightBegan": {
      const fight = begun(campaign, event, rulesetOf(event.fight).begin(event.setup));
      return renumbered({ ...campaign, openFights: [...openFights, fight] });
    }
    case "fightStepped": {
      const stepped = <Fight extends OpenFight>(fight: Fight): Fight =>
        fight.id === event.fightId
          ? { ...fight, state: evolveAll(rulesetOf(fight), fight.state, event.events) }
          : fight;
      return { ...campaign, openFights: openFights.map(stepped) };
    }
    case "readyChanged": {
      const ticked = (fight: OpenFight): OpenFight =>
        fight.id === event.fightId ? { ...fight, ready: event.ready } : fight;
      return { ...campaign, openFights: openFights.map(ticked) };
    }
    case "fightAbandoned":
      return renumbered({ ...campaign, openFights: openFights.filter(({ id }) => id !== event.fightId) });
    case "shareChanged": {
      const changed = (fight: OpenFight): OpenFight =>
        fight.id === event.fightId && isEpisode(fight) ? withShareChanged(fight, event.stock, event.change) : fight;
      return { ...campaign, openFights: openFights.map(changed) };
    }
  }
}

export function wasFoughtOnScreen(log: readonly CampaignEvent[], fightId: string | undefined): boolean {
  return log.some(
    (event) => event.type === "fightBegan" && event.fight.id === fightId && (event.setup as BattleState).screen,
  );
}
