import fc from "fast-check";
import { expect, test } from "vitest";
import { withManualRolls } from "@/lib/battle/manual-rolls";
import { blacksOdds } from "@/lib/chance/bag";
import { seededChance } from "@/lib/chance/seeded";
import { meleeOdds, shootingOdds } from "@/lib/rulesets/time-conquistadors/combat";
import { fight, planMelee } from "@/lib/rulesets/time-conquistadors/melee";
import { planShot, shoot } from "@/lib/rulesets/time-conquistadors/shooting";
import { isRefusal } from "@/lib/util/refusal";
import { percent } from "@/lib/util/words";
import { expectToAgree } from "../../support/agreement";
import { accepted } from "../../support/club";
import { SHOOTING, table } from "../../support/table";

test("TC-2 the odds of a draw equal a count of every possible handful", () => {
  const small = fc.integer({ min: 0, max: 6 });
  const ones = (bits: number) => bits.toString(2).replaceAll("0", "").length;
  fc.assert(
    fc.property(small, small, small, (white, black, wanted) => {
      const count = Math.min(wanted, white + black);
      const handfuls = Array.from({ length: 2 ** (white + black) }, (_, bits) => bits).filter(
        (bits) => ones(bits) === count,
      );
      for (let blacks = 0; blacks <= count; blacks++) {
        const share = handfuls.filter((bits) => ones(bits >> white) === blacks).length / handfuls.length;
        expect(blacksOdds({ white, black }, wanted).get(blacks) ?? 0).toBeCloseTo(share, 12);
      }
    }),
    { seed: 1938 },
  );
});

test("the odds of the largest bag and draw still add up", () => {
  const chances = [...blacksOdds({ white: 3000, black: 1000 }, 30).values()];
  expect(chances.reduce((a, b) => a + b)).toBeCloseTo(1, 12);
});

test("seeded shots agree with the odds shown, shock and cover included", () => {
  const { battle } = table({}, SHOOTING);
  const shot = {
    firers: [
      { unitId: "gun", fire: 4 },
      { unitId: "tank", fire: 3 },
    ],
    targetId: "aux",
    cover: true,
  };
  const plan = accepted(planShot(battle, shot));
  const chance = seededChance(1);
  expectToAgree(
    shootingOdds(plan.bag, plan.count, 2),
    () => accepted(shoot(battle, shot, chance)).find((event) => event.type === "shot")?.effect,
  );
});

test("seeded melees agree with the odds shown, shock and flank included", () => {
  const t = table();
  t.charge("tank", "cohort", true);
  t.goTo("melee");
  const [contact] = t.battle.contacts;
  const { attacker, defender } = planMelee(t.battle, contact);
  const chance = seededChance(2);
  expectToAgree(meleeOdds(attacker, defender), () => {
    const fought = accepted(fight(t.battle, contact, chance)).find((event) => event.type === "meleeFought");
    return fought && fought.attacker.score - fought.defender.score;
  });
});

test.each([
  [[2], null],
  [[3], "cannot hold 3 black: it holds 1 to 2"],
  [[0], "cannot hold 0 black"],
  [[], "Say how many blacks"],
  [[1, 1], "More draws were stated"],
])("a real draw of 4 from 3 white and 2 black, stated as %o: %s", (stated, fault) => {
  const draw = withManualRolls({ drawn: stated }, (chance) => chance.draw({ white: 3, black: 2 }, 4));
  expect(isRefusal(draw) ? draw.detail : null).toEqual(fault && expect.stringContaining(fault));
});

test("a chance is never rounded to a certainty", () => {
  expect([0, 0.0004, 0.037, 0.5, 0.996, 0.9996, 1].map(percent)).toEqual([
    "0%",
    "under 0.1%",
    "3.7%",
    "50%",
    "99.6%",
    "over 99.9%",
    "100%",
  ]);
});
