import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { withManualRolls } from "@/lib/battle/manual-rolls";
import { serverModule } from "@/lib/battle/module/server-module";
import { decide, evolveAll } from "@/lib/battle/play";
import { reportStep } from "@/lib/battle/report";
import { actionSchemaOf } from "@/lib/battle/requests";
import { idSchema } from "@/lib/util/schemas";
import { accepted, folder } from "../support/club";

test("the game in docs/adding-a-game.md plays to a result", async () => {
  const [, source] = readFileSync("docs/adding-a-game.md", "utf8").split(/```(?:ts)?\n/);
  const file = join(folder, "duel.ts");
  writeFileSync(file, source);
  const duel = serverModule((await import(file)).game, [actionSchemaOf("shoot", { targetId: idSchema })], {});

  let battle = accepted(duel.setUp({}));
  for (const [targetId, face] of [
    ["south-1", 4],
    ["north-1", 5],
  ] as const) {
    const action = duel.action.parse({ type: "shoot", targetId });
    const events = accepted(withManualRolls({ rolled: [[face]] }, (chance) => decide(duel, battle, action, chance)));
    expect(reportStep(duel, battle, events).lines).toContain(face < 5 ? "A miss." : "A duellist falls.");
    battle = evolveAll(duel, battle, events);
  }
  expect(duel.words.progress(battle)).toBe("Duel, Victory: South");
});
