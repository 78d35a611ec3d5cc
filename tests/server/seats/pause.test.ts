import { expect, test } from "vitest";
import { playOut } from "@/lib/battle/bots";
import { replayBattle } from "@/lib/battle/report";
import { sidesOf } from "@/lib/battle/ruleset";
import { MODULES, RULESETS } from "@/lib/rulesets/registry";
import { timeConquistadors } from "@/lib/rulesets/time-conquistadors/server";
import { playAutomaticSteps } from "@/lib/server/http/game-routes";
import { host, timelineOf } from "../../support/club";
import { campaignFight, episodeFight, loneFight } from "./fights";

const STANDARD = { bot: "standard" } as const;
const byComputer = ({ sides, screen }) => ({
  onScreen: {
    computer: Object.fromEntries(
      Object.keys(sides).flatMap((side) => (side === screen.selfRun ? [] : [[side, STANDARD]])),
    ),
  },
});

test.each([
  ...RULESETS.map((ruleset) => ({ name: ruleset.name, begin: () => loneFight(ruleset, byComputer(ruleset)) })),
  { name: "an episode", begin: () => episodeFight(MODULES[0], byComputer(MODULES[0])) },
  { name: "a campaign's battle", begin: () => campaignFight(byComputer(timeConquistadors)) },
])("a pause stops the computer for whoever asks, in $name", async ({ begin }) => {
  const fight = begin();
  const rush = playAutomaticSteps(host, fight.id, { steps: 500 });
  fight.act("gm", { type: "pause" });
  expect(await rush).toMatchObject({ played: 1 });
  expect(await playAutomaticSteps(host, fight.id, {})).toMatchObject({ played: 0 });
  expect(fight.offer("spectator", { type: "resume" })).toMatchObject({ refused: "forbidden" });
  fight.act(sidesOf(fight.ruleset)[0], { type: "resume" });
  expect(await playAutomaticSteps(host, fight.id, {})).toMatchObject({ played: 1 });
});

test("a pause leaves the latest step on show, and does not stop a forecast", async () => {
  const [ruleset] = RULESETS;
  const fight = loneFight(ruleset, byComputer(ruleset));
  await playAutomaticSteps(host, fight.id, {});
  fight.act("gm", { type: "pause" });
  const { opening, activeRows } = timelineOf(fight.id);
  const { log } = replayBattle(ruleset, { setup: opening["setup"], steps: activeRows.map(({ events }) => events) });
  expect(log.map(({ lines }) => lines)).toEqual([["Rome: deployed."]]);
  expect(playOut(ruleset, fight.battle(), [STANDARD, STANDARD], 1).finished).toBe(true);
});
