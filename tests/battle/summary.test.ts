import { expect, test } from "vitest";
import { playOut } from "@/lib/battle/bots";
import { replayStep } from "@/lib/battle/report";
import { deeds, type News, summarise } from "@/lib/battle/summary";
import { RULESETS } from "@/lib/rulesets/registry";

const units = [
  ...["Riflemen", "The girl"].map((name) => ({ id: name, name, side: "humans" })),
  ...[1, 2, 3, 4, 5].map((number) => ({ id: `a${number}`, name: `Ant ${number}`, side: "ants" })),
];
const harm = (unitId: string, state: string): News => ({ kind: "harm", unitId, state });
const bite = (from: string, to: string, ...news: News[]) => ({ blows: [{ from, to, melee: true as const }], news });
const shot = (from: string, to: string, ...news: News[]) => ({ blows: [{ from, to }], news });
const only = (...news: News[]) => ({ blows: [], news });

test("it says who hit whom, what did no harm and what arrived, the latest first", () => {
  const steps = [
    only(...deeds(["Riflemen"], "moved")),
    shot("Riflemen", "a1"),
    only(...deeds(["a1", "a2", "a3", "a4"], "closed in")),
    bite("a1", "Riflemen", harm("Riflemen", "1 hit")),
    bite("a2", "The girl"),
    bite("a3", "Riflemen", harm("Riflemen", "killed")),
    only({ kind: "arrival", unitId: "a5" }),
  ];
  expect(summarise(steps, units, "humans")).toEqual([
    "Ant 5 arrived.",
    "Ant 1 and Ant 3 hit your Riflemen: killed.",
    "Ant 2 did no harm to the girl.",
    "Your Riflemen did no harm to Ant 1.",
    "Ant 1, Ant 2 and 2 more closed in.",
  ]);
  expect(summarise(steps, units)).toContain("Riflemen moved.");
});

test("a charger that loses its melee was hit by the defender, and a shooter never by its target", () => {
  expect(summarise([bite("a1", "Riflemen", harm("a1", "killed"))], units)).toEqual(["Riflemen hit Ant 1: killed."]);
  expect(summarise([shot("Riflemen", "a1", harm("a1", "killed"), harm("Riflemen", "1 hit"))], units)).toEqual([
    "Riflemen hit Ant 1: killed.",
    "That also hit Riflemen: 1 hit.",
  ]);
});

test("several shocks to one bag make one line", () => {
  const shock = (cause: string) => only({ kind: "shock", side: "ants", blacks: 2, cause, bag: "their bag" });
  expect(summarise([shock("Shock of the tanks")], units)).toEqual(["Shock of the tanks: 2 black into their bag."]);
  expect(summarise([shock("Shock of the tanks"), shock("Terror")], units)).toEqual([
    "Several shocks: 4 black into their bag.",
  ]);
});

test.each(RULESETS)("in $name, every unit that a step hurts is in that step's summary", (ruleset) => {
  let hurt = 0;
  for (const start of Object.values(ruleset.readyBattles).slice(0, 3))
    playOut(ruleset, start(), [{ bot: "standard" }, { bot: "standard" }], 1, (before, _, events) => {
      const { report, battle } = replayStep(ruleset, before, events);
      const told = summarise([report], battle.units).join(" ");
      expect(told).not.toMatch(/undefined|null|: \.|^ /);
      for (const unit of battle.units) {
        const [was, now] = [before.units.find(({ id }) => id === unit.id), ruleset.condition(unit)];
        // Riding, leaving and being carried change a unit's condition too.
        if (
          !was ||
          !now ||
          now === ruleset.condition(was) ||
          /Riding|Off the table|on the ground/.test(now + ruleset.condition(was))
        )
          continue;
        hurt++;
        expect(report.news, `${unit.name} is now ${now}`).toContainEqual(
          expect.objectContaining({ kind: "harm", unitId: unit.id }),
        );
      }
    });
  expect(hurt).toBeGreaterThan(3);
});

test("“your” is left off a name that has its own article", () => {
  const own = ["A small band", "A Company"].map((name) => ({ id: name, name, side: "humans" }));
  const told = own.map(({ id }) => summarise([only({ kind: "arrival", unitId: id })], own, "humans"));
  expect(told).toEqual([["A small band arrived."], ["Your A Company arrived."]]);
});
