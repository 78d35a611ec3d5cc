import { expect, test } from "vitest";
import { table } from "../../support/table";

function inMelee(attacker: string, defender: string, flank = false, rules = {}) {
  const t = table(rules);
  t.charge(attacker, defender, flank);
  t.goTo("melee");
  return t;
}

test.each([
  // Rifles have melee 2, and auxiliaries 3.
  [0, 3, { rifles: 0, aux: 2 }],
  [0, 1, { rifles: 0, aux: 0 }],
  [2, 0, { rifles: 3, aux: 0 }],
])("TC-5 with %i and %i black, the loser takes the difference: %o", (ours, theirs, hits) => {
  const t = inMelee("rifles", "aux");
  const { draws } = t.fight("rifles", "aux", ours, theirs);
  expect(draws.map(({ count, from }) => [count, from])).toEqual([
    [4, "the Republic’s bag"],
    [4, "Rome’s bag"],
  ]);
  expect({ rifles: t.unit("rifles").hits, aux: t.unit("aux").hits }).toEqual(hits);
});

test("TC-5 hits beyond a unit's strength are not kept, and its loss frees the winner", () => {
  const t = inMelee("tank", "slingers");
  t.fight("tank", "slingers", 0, 4);
  expect(t.unit("slingers")).toMatchObject({ hits: 2, fate: "eliminated" });
  expect(t.battle.contacts).toEqual([]);
});

test.each([
  [true, [6, 4]],
  [false, [6, 6]],
])("TC-6 with first round only set to %s, a flank attacker draws %o", (flankFirstRoundOnly, counts) => {
  const t = inMelee("rifles", "cohort", true, { flankFirstRoundOnly });
  const first = t.fight("rifles", "cohort", 0, 0).draws;
  t.goTo("melee", 2);
  const second = t.fight("rifles", "cohort", 0, 0).draws;
  expect([first[0].count, second[0].count]).toEqual(counts);
  expect([first[1].count, second[1].count]).toEqual([4, 4]);
});

test("TC-6 against several attackers each pair fights in turn, once a turn", () => {
  const t = table();
  t.charge("rifles", "aux");
  t.charge("rifles2", "aux");
  t.goTo("melee");
  t.fight("rifles", "aux", 0, 2);
  expect(() => t.fight("rifles", "aux", 0, 2)).toThrow("has been fought");
  expect(() => t.endPhase()).toThrow("1 melee still to fight");
  t.fight("rifles2", "aux", 0, 2);
  expect(t.unit("aux").hits).toBe(2);
});

test("TC-8 a tank's first melee is a use, even when it is the one attacked", () => {
  const t = table({}, { phase: "defenderMoves" });
  t.charge("cohort", "tank");
  t.goTo("melee");
  expect(t.fight("cohort", "tank", 0, 1).draws[0].bag.black).toBe(7);
  t.goTo("attackerShoots", 2);
  expect(t.shoot({ tank2: 3 }, "aux", 0).draws[0].bag.black).toBe(7);
});

test("TC-8 a bayonet charge causes no shock", () => {
  expect(inMelee("rifles", "aux").fight("rifles", "aux", 0, 1).draws[1].bag.black).toBe(4);
});

test("only units in contact fight, and only in the melee phase", () => {
  const t = table();
  t.charge("rifles", "aux");
  expect(() => t.fight("rifles", "aux", 0, 0)).toThrow("end of the turn");
  t.goTo("melee");
  expect(() => t.fight("rifles", "cohort", 0, 0)).toThrow("not in melee with each other");
});
