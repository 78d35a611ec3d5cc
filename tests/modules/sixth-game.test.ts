import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { withManualRolls } from "@/lib/battle/manual-rolls";
import { actionOf, moduleOf } from "@/lib/rulesets/module/ruleset";
import { idSchema } from "@/lib/util/schemas";
import { accepted, folder } from "../support/club";

test("the game in docs/adding-a-game.md plays to a result", async () => {
  const [, source] = readFileSync("docs/adding-a-game.md", "utf8").split(/```(?:ts)?\n/);
  const file = join(folder, "duel.ts");
  writeFileSync(file, source);
  const duel = moduleOf((await import(file)).game, [actionOf("shoot", { targetId: idSchema })], {});

  let battle = accepted(duel.setUp({}));
  for (const [targetId, face] of [
    ["south-1", 4],
    ["north-1", 5],
  ] as const) {
    const action = duel.action.parse({ type: "shoot", targetId });
    const events = accepted(withManualRolls({ rolled: [[face]] }, (chance) => duel.decide(battle, action, chance)));
    expect(duel.report(battle, events).lines).toContain(face < 5 ? "A miss." : "A duellist falls.");
    battle = events.reduce(duel.evolve, battle);
  }
  expect(duel.progress(battle)).toBe("Duel, Victory: South");
});
