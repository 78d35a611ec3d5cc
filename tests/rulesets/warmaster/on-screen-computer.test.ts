import { describe, expect, test } from "vitest";
import { playOut } from "@/lib/battle/bots";
import { totalSpent } from "@/lib/battle/stocks";
import { openEpisode } from "@/lib/campaign/campaign";
import { fightingUnits } from "@/lib/campaign/roster/armies";
import { findRuleset } from "@/lib/rulesets/registry";
import { isAlive } from "@/lib/rulesets/warmaster/battle";
import type { Battle } from "@/lib/rulesets/warmaster/schemas";
import { isInContact } from "@/lib/rulesets/warmaster/screen/measuring";
import { isOnTable, shapeOf } from "@/lib/table/field";
import { byId } from "@/lib/util/lists";
import { club } from "../../support/club";

test.each(["pass", "ridge", "muster"])("in %s, foes are in contact, and all who live are on the table", (scenario) => {
  const ruleset = findRuleset("warmaster");
  for (let seed = 1; seed <= 4; seed++) {
    const players = [{ bot: "standard" }, { bot: seed % 2 ? "random" : "standard" }] as const;
    const { finished } = playOut(ruleset, ruleset.readyBattles[scenario](), players, seed, (battle: Battle) => {
      const { units, commanders, screen, pending } = battle;
      const apart = units.filter((unit) => unit.foes.some((id) => !isInContact(battle, unit, byId(units, id))));
      expect(pending?.at === "victory" ? [] : apart).toEqual([]);
      expect(screen.bases.filter((base) => shapeOf(base).corners.every((at) => isOnTable(screen, at)))).toHaveLength(
        units.filter(isAlive).length + commanders.length,
      );
    });
    expect(finished).toBe(true);
  }
});

describe("LK-4 campaign units under the computer", () => {
  const ruleset = findRuleset("warmaster");
  /** Every unit that can fight goes, tanks and guns too. */
  function spent(stocks: object, spending: "freely" | "sparingly") {
    const c = club({ stocks });
    const unitIds = fightingUnits(c.state(), "republic").map(({ id }) => id);
    c.send({ type: "startEpisode", module: "warmaster", scenario: "muster", unitIds, onScreen: {} });
    const games = [1, 2, 3].map((seed) =>
      playOut(ruleset, openEpisode(c.state()).state, [{ bot: "standard" }, { bot: "standard", spending }], seed),
    );
    expect(games.map(({ finished }) => finished)).toEqual([true, true, true]);
    return totalSpent(games.flatMap(({ state }) => (state as Battle).stores.spending));
  }

  test("pay for what they fire and drive, and spend less when told to", () => {
    const freely = spent({}, "freely");
    expect(freely.fuel).toBeGreaterThan(0);
    expect(spent({}, "sparingly").smallArms).toBeLessThan(freely.smallArms);
  });

  test("fight on when the stores run out", () => {
    const { smallArms, fuel } = spent({ smallArms: 4, fuel: 1 }, "freely");
    expect([smallArms <= 3 * 4, fuel]).toEqual([true, 3]);
  });
});
