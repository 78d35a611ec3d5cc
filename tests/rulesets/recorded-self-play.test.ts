import { createHash } from "node:crypto";
import stringify from "safe-stable-stringify";
import { expect, test } from "vitest";
import { playOut } from "@/lib/battle/bots";
import { replayStep } from "@/lib/battle/report";
import type { Computer } from "@/lib/battle/schemas";
import type { ServerRuleset } from "@/lib/battle/server-ruleset";
import { RULESETS } from "@/lib/rulesets/registry";

const PAIRINGS: [Computer["bot"], Computer["bot"]][] = [
  ["standard", "standard"],
  ["standard", "random"],
  ["random", "standard"],
];

/** The winner, the number of steps, and a hash of every action, event and line of the log. */
function record(ruleset: ServerRuleset, scenario: string, seed: number): string {
  const hash = createHash("sha256");
  let steps = 0;
  const [first, second] = PAIRINGS[seed];
  const start = ruleset.readyBattles[scenario]();
  const { state } = playOut(ruleset, start, [{ bot: first }, { bot: second }], seed, (before, action, events) => {
    const { when, headline, lines, tableInstructions, draws, harm, blows, news } = replayStep(
      ruleset,
      before,
      events,
    ).report;
    hash.update(stringify([action, events, when, headline, lines, tableInstructions, draws, harm, blows, news]));
    steps++;
  });
  return `${state.outcome.winner} in ${steps} steps, ${hash.update(stringify(state)).digest("hex").slice(0, 16)}`;
}

// A change to a rule, a bot or the log's words changes the record. When that is meant, run Vitest with --update.
test("seeded self-play of every scenario goes as recorded", async () => {
  const games = RULESETS.flatMap((ruleset) =>
    Object.keys(ruleset.readyBattles).flatMap((scenario) =>
      PAIRINGS.map(
        (bots, seed) => `${ruleset.id} ${scenario}, ${bots.join(" v ")}: ${record(ruleset, scenario, seed)}\n`,
      ),
    ),
  );
  await expect(games.join("")).toMatchFileSnapshot("../fixtures/self-play.txt");
});
