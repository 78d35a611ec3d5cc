import { createHash } from "node:crypto";
import stringify from "safe-stable-stringify";
import { expect, test } from "vitest";
import type { Computer } from "@/lib/battle/computer";
import type { AnyRuleset } from "@/lib/battle/ruleset";
import { playOut } from "@/lib/battle/self-play";
import { RULESETS } from "@/lib/rulesets/registry";

const PAIRINGS: [Computer["bot"], Computer["bot"]][] = [
  ["standard", "standard"],
  ["standard", "random"],
  ["random", "standard"],
];

/** The winner, the number of steps, and a hash of every action, event and line of the log. */
function record(ruleset: AnyRuleset, scenario: string, seed: number): string {
  const hash = createHash("sha256");
  let steps = 0;
  const recording: AnyRuleset = {
    ...ruleset,
    decide(before, action, chance) {
      const events = ruleset.decide(before, action, chance) as unknown[];
      const { when, headline, lines, tableInstructions: chores, draws, harm, blows } = ruleset.report(before, events);
      hash.update(stringify([action, events, when, headline, lines, chores, draws, harm, blows]));
      steps++;
      return events;
    },
  };
  const [first, second] = PAIRINGS[seed];
  const { state } = playOut(recording, ruleset.screen.scenarios[scenario](), [{ bot: first }, { bot: second }], seed);
  return `${ruleset.screen.winnerOf(state)} in ${steps} steps, ${hash.update(stringify(state)).digest("hex").slice(0, 16)}`;
}

// A change to a rule, a bot or the log's words changes the record. When that is meant, run Vitest with --update.
test("seeded self-play of every scenario goes as recorded", async () => {
  const games = RULESETS.flatMap((ruleset) =>
    Object.keys(ruleset.screen.scenarios).flatMap((scenario) =>
      PAIRINGS.map(
        (bots, seed) => `${ruleset.id} ${scenario}, ${bots.join(" v ")}: ${record(ruleset, scenario, seed)}\n`,
      ),
    ),
  );
  await expect(games.join("")).toMatchFileSnapshot("../fixtures/self-play.txt");
});
