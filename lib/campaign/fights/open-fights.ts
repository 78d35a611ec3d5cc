import type { BattleState } from "@/lib/battle/battle";
import { evolveAll } from "@/lib/battle/play";
import type { Ruleset } from "@/lib/battle/ruleset";
import type { Campaign, OpenFight } from "../campaign";
import type { CampaignEvent, FightEvent } from "../schemas";

export function isFightEvent(event: CampaignEvent): event is FightEvent {
  return event.type === "fightBegan" || event.type === "fightStepped" || event.type === "fightAbandoned";
}

/** The caller finds each fight's ruleset, so that a forecast's workers need load no other game. */
export function evolveOpenFights(
  campaign: Campaign,
  event: FightEvent,
  rulesetOf: (fight: { rulesetId: string }) => Ruleset,
): Campaign {
  const { openFights } = campaign;
  switch (event.type) {
    case "fightBegan": {
      const begun = { ...event.fight, state: rulesetOf(event.fight).begin(event.setup) } as OpenFight;
      return { ...campaign, openFights: [...openFights, begun] };
    }
    case "fightStepped": {
      const stepped = <Fight extends OpenFight>(fight: Fight): Fight =>
        fight.id === event.fightId
          ? { ...fight, state: evolveAll(rulesetOf(fight), fight.state, event.events) }
          : fight;
      return { ...campaign, openFights: openFights.map(stepped) };
    }
    case "fightAbandoned":
      return { ...campaign, openFights: openFights.filter(({ id }) => id !== event.fightId) };
  }
}

export function wasFoughtOnScreen(log: readonly CampaignEvent[], fightId: string | undefined): boolean {
  return log.some(
    (event) => event.type === "fightBegan" && event.fight.id === fightId && (event.setup as BattleState).screen,
  );
}
