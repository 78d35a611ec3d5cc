import type { ServerModule } from "@/lib/battle/module/server-module";
import type { ServerRuleset } from "@/lib/battle/server-ruleset";
import { openBattle, openEpisode } from "@/lib/campaign/campaign";
import { defaultScenario } from "@/lib/campaign/fights/episode-guests";
import { roleIn } from "@/lib/campaign/fights/playing";
import { suggestedOrders } from "@/lib/campaign/forecast/autoplay";
import type { Chance } from "@/lib/chance/chance";
import { timeConquistadors } from "@/lib/rulesets/time-conquistadors/server";
import { createBattle } from "@/lib/server/games/create";
import { submit } from "@/lib/server/games/pipeline";
import { accepted, club, host, timelineOf } from "../../support/club";
import { battleIn } from "../../support/games";

/** A lone battle, a campaign's battle or an episode, each driven alike through the pipeline. */
function fightOf(
  id: string,
  ruleset: ServerRuleset,
  envelope: object,
  battle: () => unknown,
  seats: Record<string, string>,
) {
  const attempt = (command: object, role: string, chance?: Chance) =>
    submit(host, { role, timeline: timelineOf(id) }, { commandId: crypto.randomUUID(), ...command }, chance);
  /** From the link of whoever plays that side, or the GM's. */
  const offer = (side: string, action: object, stated = {}, chance?: Chance) =>
    attempt({ ...envelope, action, ...stated }, seats[side] ?? side, chance);
  return {
    id,
    ruleset,
    /** Undefined once a campaign has booked it. Tests reach into any game's state. */
    battle: battle as () => ReturnType<typeof JSON.parse>,
    offer,
    act: (...given: Parameters<typeof offer>) => accepted(offer(...given)),
    undo: (side: string) => attempt({ type: "undo" }, seats[side] ?? side),
  };
}

export type Fight = ReturnType<typeof fightOf>;

export function loneFight(ruleset: ServerRuleset, setup: object = {}): Fight {
  const { id } = accepted(createBattle(host, { ruleset: ruleset.id, setup }));
  return fightOf(id, ruleset, { type: "act" }, () => battleIn(id), {});
}

export function campaignFight(orders: object = {}, c = club()): Fight {
  c.send({ type: "startBattle", ...suggestedOrders(c.state()), ...orders });
  return fightOf(
    c.id,
    timeConquistadors,
    { type: "act", battleId: c.battle().id },
    () => openBattle(c.state())?.state,
    {},
  );
}

export function episodeFight(ruleset: ServerModule, terms: object = {}): Fight {
  const c = club();
  c.send({ type: "startEpisode", module: ruleset.id, scenario: defaultScenario(ruleset).id, ...terms });
  const episode = openEpisode(c.state());
  const seats = Object.fromEntries(["republic", "rome"].map((role) => [roleIn(episode, role), role]));
  return fightOf(
    c.id,
    ruleset,
    { type: "actEpisode", episodeId: episode.id },
    () => openEpisode(c.state())?.state,
    seats,
  );
}
