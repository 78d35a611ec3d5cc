import { describe, expect, test } from "vitest";
import { withManualRolls } from "@/lib/battle/manual-rolls";
import { actors, decide } from "@/lib/battle/play";
import { replayStep } from "@/lib/battle/report";
import { chanceFrom } from "@/lib/chance/chance";
import { seededChance } from "@/lib/chance/seeded";
import { MODULES } from "@/lib/rulesets/registry";
import { club, timelineOf } from "../../support/club";
import { randomPlayer } from "../../support/random-play";
import { campaignFight, type Fight, loneFight } from "./fights";

/** Every die shows 2. */
const twos = chanceFrom((limit) => Math.min(1, limit - 1));
const d6 = (count: number) => ({ count, sides: 6, purpose: "A test", rule: "XX-1" });
const threeThrows = (rolled) =>
  withManualRolls({ rolled }, (dice) => [3, 1, 2].map((count) => dice.roll(d6(count))), twos);

test.each([
  { rolled: [[6, 6, 1], null], faces: [[6, 6, 1], [2], [2, 2]] },
  { rolled: [null, [5], [4, 3]], faces: [[2, 2, 2], [5], [4, 3]] },
  { rolled: [[6, null, 1], null, [null, 3], null], faces: [[6, 2, 1], [2], [2, 3]] },
])("the app rolls only the nulls of $rolled", ({ rolled, faces }) => {
  expect(threeThrows(rolled)).toEqual(faces);
});

test.each([
  { rolled: [[6, 6, 1]], detail: "A test: say what the 1d6 showed. See rule XX-1." },
  { rolled: [null, [5]], detail: "A test: say what the 2d6 showed. See rule XX-1." },
  { rolled: [[6, null], null], detail: "A test: that takes 3 dice, not 2. See rule XX-1." },
  { rolled: [[7, null, 1], null], detail: "A test: a d6 shows 1 to 6, not 7. See rule XX-1." },
  { rolled: [null, null, null, [1], null], detail: "More throws were stated (4) than this takes (3). See rule XX-1." },
])("$rolled is refused", ({ rolled, detail }) => {
  expect(threeThrows(rolled)).toMatchObject({ detail });
});

const lastEvents = ({ id }: Fight) => timelineOf(id).activeRows.at(-1).events;
const rollsIn = (events) => events.filter(({ type }) => type === "rolled").map(({ roll }) => roll);

test.each(MODULES)("in $name a typed throw stands and is marked, and the app rolls the rest", (ruleset) => {
  let fight = loneFight(ruleset);
  const player = randomPlayer(ruleset, 1);
  const chance = seededChance(1);
  let next = player.next(fight.battle());
  const withTwosAfter = (faces) =>
    withManualRolls({ rolled: [faces, null] }, (dice) => decide(ruleset, fight.battle(), next.action, dice), twos);
  const takesTwoThrows = () =>
    rollsIn(next.events).length > 1 && rollsIn(withTwosAfter(rollsIn(next.events)[0].faces)).length > 1;
  while (!takesTwoThrows()) {
    fight.act("gm", next.action, {}, chance);
    if (fight.battle().outcome) fight = loneFight(ruleset);
    next = player.next(fight.battle());
  }
  const { faces } = rollsIn(next.events)[0];
  fight.act(actors(ruleset, fight.battle(), next.action)[0], next.action, { rolled: [faces, null] }, twos);
  const [typed, ...rest] = rollsIn(lastEvents(fight));
  expect(typed).toMatchObject({ faces, stated: true });
  expect(rest.length).toBeGreaterThan(0);
  expect(rest.filter((roll) => roll.stated || roll.faces.some((face) => face !== 2))).toEqual([]);
});

describe("a melee's two draws", () => {
  test.each([
    { drawn: [0, null], stated: [true, undefined] },
    { drawn: [null, 0], stated: [undefined, true] },
  ])("can be $drawn, and the log marks the stated one", ({ drawn, stated }) => {
    const c = club();
    const fight = campaignFight({}, c);
    const pair = { attackerId: c.idOf("1st Platoon"), defenderId: c.idOf("Cohors I") };
    fight.act("republic", { type: "charge", ...pair });
    fight.act("gm", { type: "setPhase", turn: 1, phase: "melee" });
    const before = fight.battle();
    fight.act(
      "rome",
      { type: "fight", ...pair },
      { drawn },
      chanceFrom(() => 0),
    );
    const { draws } = replayStep(fight.ruleset, before, lastEvents(fight)[0]["events"]).report;
    expect(draws.map((draw) => draw.stated)).toEqual(stated);
    expect(draws.map((draw) => draw.blacks > 0)).toEqual(drawn.map((blacks) => blacks === null));
  });
});
