import { expect, test } from "vitest";
import { retell } from "@/lib/battle/ruleset";
import { playOn } from "@/lib/battle/self-play";
import { MODULES, RULESETS } from "@/lib/rulesets/registry";
import { ENGINE } from "@/lib/rulesets/time-conquistadors/engine";
import { playAutomaticSteps } from "@/lib/server/computer-route";
import { host, timelineOf } from "../support/club";
import { campaignFight, episodeFight, loneFight } from "./fights";

const STANDARD = { bot: "standard" } as const;
const byComputer = ({ sides, screen }) => ({
  onScreen: {
    computer: Object.fromEntries(sides.flatMap((side) => (side === screen.selfRun ? [] : [[side, STANDARD]]))),
  },
});

test.each([
  ...RULESETS.map((ruleset) => ({ name: ruleset.name, begin: () => loneFight(ruleset, byComputer(ruleset)) })),
  { name: "an episode", begin: () => episodeFight(MODULES[0], byComputer(MODULES[0])) },
  { name: "a campaign's battle", begin: () => campaignFight(byComputer(ENGINE)) },
])("a pause stops the computer for whoever asks, in $name", async ({ begin }) => {
  const fight = begin();
  const rush = playAutomaticSteps(host, fight.id, { steps: 500 });
  fight.act("gm", { type: "pause" });
  expect(await rush).toMatchObject({ played: 1 });
  expect(await playAutomaticSteps(host, fight.id, {})).toMatchObject({ played: 0 });
  expect(fight.offer("spectator", { type: "resume" })).toMatchObject({ refused: "forbidden" });
  fight.act(fight.ruleset.sides[0], { type: "resume" });
  expect(await playAutomaticSteps(host, fight.id, {})).toMatchObject({ played: 1 });
});

test("a pause leaves the latest step on show, and does not stop a forecast", async () => {
  const [ruleset] = RULESETS;
  const fight = loneFight(ruleset, byComputer(ruleset));
  await playAutomaticSteps(host, fight.id, {});
  fight.act("gm", { type: "pause" });
  const { opening, standing } = timelineOf(fight.id);
  const { log } = retell(
    ruleset,
    opening["setup"],
    standing.map(({ events }) => events),
  );
  expect(log.map(({ lines }) => lines)).toEqual([["Rome: deployed."]]);
  expect(playOn(ENGINE, fight.battle(), [STANDARD, STANDARD], 1).finished).toBe(true);
});
