import { sum } from "es-toolkit";
import { expect, test } from "vitest";
import { timeConquistadors as ruleset } from "@/lib/rulesets/time-conquistadors/server";
import { playMatch } from "@/scripts/play-match";

test("the veteran wins most of its games against the standard bot, with no refused move", () => {
  const matches = ["raid", "rearguard", "convoy"].map((scenario) =>
    playMatch(ruleset, ruleset.readyBattles[scenario](), [{ bot: "veteran" }, { bot: "standard" }], 6, 1),
  );
  const total = (count: (match: (typeof matches)[0]) => number) => sum(matches.map(count));
  expect([total(({ finished }) => finished), total(({ refused }) => refused)]).toEqual([18, 0]);
  expect(total(({ wins }) => wins[0])).toBeGreaterThan(total(({ wins }) => wins[1]));
}, 240_000);
