import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { loneBattle } from "@/lib/battle/lone-battle";
import { withManualRolls } from "@/lib/battle/manual-rolls";
import { decide, evolveAll } from "@/lib/battle/play";
import { replayStep } from "@/lib/battle/report";
import { accepted } from "../support/club";

test("the game in docs/developers/adding-a-game.md plays to a result, and stores what its schemas allow", async () => {
  // Inside the checkout, where its imports can be found.
  mkdirSync("test-results", { recursive: true });
  const folder = mkdtempSync(join(process.cwd(), "test-results", "duel-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [, name, source] of readFileSync("docs/developers/adding-a-game.md", "utf8").matchAll(
    /^`(\w+\.ts)` .*?```ts\n(.*?)```/gms,
  ))
    writeFileSync(join(folder, name), source);
  const { duel } = await import(join(folder, "server.ts"));

  const setup = accepted(duel.setUp({}));
  let battle = duel.begin(setup);
  const stored = [];
  for (const [targetId, face] of [
    ["south-1", 4],
    ["north-1", 5],
  ] as const) {
    const action = duel.action.parse({ type: "shoot", targetId });
    const events = accepted(withManualRolls({ rolled: [[face]] }, (chance) => decide(duel, battle, action, chance)));
    expect(replayStep(duel, battle, events).report.lines).toContain(face < 5 ? "A miss." : "A duellist falls.");
    battle = evolveAll(duel, battle, events);
    stored.push(...events);
  }
  expect(duel.words.progress(battle)).toBe("Duel, Victory: South");
  expect(loneBattle(duel).isWellShaped({ name: "At dawn", setup }, stored)).toBe(true);
  expect(loneBattle(duel).isWellShaped({ name: "At dawn", setup }, [{ type: "fell", dead: "very" }])).toBe(false);
});
