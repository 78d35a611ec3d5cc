import { describe, expect, test } from "vitest";
import { nextAutomaticAction } from "@/lib/battle/bots";
import { actors } from "@/lib/battle/play";
import { sidesOf } from "@/lib/battle/ruleset";
import { seededChance } from "@/lib/chance/seeded";
import { findModule, RULESETS } from "@/lib/rulesets/registry";
import { sidesInPlay } from "@/lib/rulesets/time-conquistadors/ruleset";
import { host, timelineOf } from "../../support/club";
import { randomPlayer } from "../../support/random-play";
import { campaignFight, episodeFight, type Fight, loneFight } from "./fights";

const MOST_STEPS = 5000;

/** Whom the pages ask, and so the only seats that are tried. */
function askedIn({ ruleset, battle }: Fight): readonly string[] {
  return findModule(ruleset.id)?.inPlay(battle()) ?? sidesInPlay(battle());
}

/** On screen the bots think for the players, and the server plays only what has nothing to decide. */
function nextOnScreen({ id, ruleset, battle }: Fight, dice) {
  const { decider: kind, state } = timelineOf(id);
  const forced = kind.nextAutomaticCommand(state)?.(dice);
  if (forced) return { action: forced["action"], forced: true };
  const computer = Object.fromEntries(sidesOf(ruleset).map((side) => [side, { bot: "standard" }]));
  return { action: nextAutomaticAction(ruleset, { ...battle(), screen: { ...battle().screen, computer } })?.(dice) };
}

/** Plays a fight out with no GM: every choice is sent from the link of a player who may make it. */
function playFromPlayersLinks(fight: Fight, seed = 1) {
  const { ruleset, battle } = fight;
  const [player, chance] = [randomPlayer(ruleset, seed), seededChance(seed)];
  const isOver = () => !battle() || battle().outcome !== null;
  host.events.transaction(() => {
    for (let steps = 0; !isOver() && steps < MOST_STEPS; steps++) {
      const next = battle().screen ? nextOnScreen(fight, chance) : player.next(battle());
      const where = `${ruleset.words.progress(battle())}: ${JSON.stringify(next?.action)}`;
      expect(next?.action, where).toBeDefined();
      const allowed = actors(ruleset, battle(), next.action).filter(
        (side) => side !== (battle().screen && ruleset.screen.selfRun),
      );
      // An evade is offered to a side out of its turn.
      const side = "forced" in next ? "gm" : (allowed.find((one) => askedIn(fight).includes(one)) ?? allowed[0]);
      expect(side, where).toBeDefined();
      fight.act(side, next.action, {}, chance);
    }
  });
  expect(isOver()).toBe(true);
}

const scenarios = RULESETS.flatMap((ruleset) =>
  Object.keys(ruleset.readyBattles).map((scenario) => ({ game: ruleset.id, ruleset, scenario })),
);
const isRipple = ({ game, scenario }) => findModule(game)?.scenarios.find(({ id }) => id === scenario).episodeOnly;
const battles = scenarios.filter((one) => !isRipple(one));
const episodes = scenarios.filter(isRipple).flatMap(({ game, scenario }) => {
  const ruleset = findModule(game);
  return ruleset.republicSides.map((side) => ({ game, ruleset, scenario, side }));
});

describe.each([
  { where: "at a real table", onScreen: undefined },
  { where: "on screen", onScreen: {} },
])("$where, the players alone finish", { timeout: 60_000 }, ({ onScreen }) => {
  test.each(battles)("$game: $scenario", ({ ruleset, scenario }) =>
    playFromPlayersLinks(loneFight(ruleset, { scenario, onScreen })),
  );
  test.each(episodes)("the episode $game: $scenario, with the Republic as $side", ({ ruleset, scenario, side }) =>
    playFromPlayersLinks(episodeFight(ruleset, { scenario, side, onScreen })),
  );
  test("a campaign's battle", () => playFromPlayersLinks(campaignFight({ onScreen })));
});
