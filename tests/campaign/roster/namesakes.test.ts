import { describe, expect, test } from "vitest";
import { openEpisode } from "@/lib/campaign/campaign";
import { editUnit } from "@/lib/campaign/roster/roster";
import { seenBy } from "@/lib/campaign/secrets";
import { LIMITS } from "@/lib/util/limits";
import { distinctNamer } from "@/lib/util/names";
import { club } from "../../support/club";

type Club = ReturnType<typeof club>;

const rifles = (name: string, more = {}) => ({ side: "republic", unitType: "rifles", name, ...more });
const cohort = (name: string, more = {}) => ({ side: "rome", unitType: "cohort", name, ...more });
const lastNames = (c: Club, count: number) =>
  c
    .state()
    .units.slice(-count)
    .map(({ name }) => name);

describe("a name in use is numbered", () => {
  test("when units are added, whatever its case or spacing", () => {
    const c = club();
    const units = ["Milicianos", "Milicianos", "MILICIANOS", "Milicianos (2)", "1st  platoon"].map((name) =>
      rifles(name),
    );
    c.send({ type: "addUnits", units });
    expect(lastNames(c, 5)).toEqual([
      "Milicianos",
      "Milicianos (2)",
      "MILICIANOS (3)",
      "Milicianos (4)",
      "1st  platoon (2)",
    ]);
  });

  test.each(["renameUnit", "editUnit"])("by %s, though a unit may change the case of its own", (type) => {
    const c = club();
    const [first, second] = [c.idOf("1st Platoon"), c.idOf("2nd Platoon")];
    c.send({ type, unitId: second, name: "1st Platoon" });
    c.send({ type, unitId: first, name: "1ST PLATOON" });
    expect([c.idOf("1ST PLATOON"), c.idOf("1st Platoon (2)")]).toEqual([first, second]);
  });

  test("when locals enlist", () => {
    const c = club();
    c.record("republic", { town: "Saguntum" });
    c.send({ type: "enlist", offerId: c.offer()?.id, name: "1st Platoon" }, "republic");
    expect(lastNames(c, 1)).toEqual(["1st Platoon (2)"]);
  });

  const TWINS = {
    raised: Array(2).fill({ unitType: "cohort", name: "Gemina" }),
    recruits: { locals: Array(2).fill({ unitType: "scutarii", name: "Gemina" }) },
  };

  test("among the Romans and recruits of a recorded battle, which a correction knows again", () => {
    const c = club();
    c.record("republic", TWINS);
    const { units, results } = c.state();
    expect(lastNames(c, 4)).toEqual(["Gemina", "Gemina (2)", "Gemina (3)", "Gemina (4)"]);
    c.send({ type: "amendBattle", battleId: results[0].id, spent: { fuel: 1 } });
    expect(c.state().units).toEqual(units);
    c.send({ type: "amendBattle", battleId: results[0].id, ...TWINS, spent: { fuel: 2 } });
    expect(c.state().units).toEqual(units);
  });

  test("when a correction adds them, but not when it only changes a unit's type", () => {
    const c = club();
    c.record("republic", { raised: [{ unitType: "veterans", name: "Gemina" }] });
    c.send({ type: "amendBattle", battleId: c.state().results[0].id, ...TWINS });
    expect(lastNames(c, 4)).toEqual(["Gemina", "Gemina (2)", "Gemina (3)", "Gemina (4)"]);
  });

  test("in an episode's own forces, so that a campaign unit keeps its name", () => {
    const c = club();
    const unitId = c.idOf("1st Platoon");
    c.send({ type: "renameUnit", unitId, name: "Legion 1" });
    c.send({ type: "startEpisode", module: "warmaster", unitIds: [unitId] });
    const units = openEpisode(c.state())?.state.units.filter(({ name }) => name.startsWith("Legion 1"));
    expect(units).toMatchObject([{ id: unitId, name: "Legion 1" }, { name: "Legion 1 (2)" }]);
  });

  test("within the longest name allowed", () => {
    const long = "x".repeat(LIMITS.name);
    expect(distinctNamer([long])(long)).toBe(`${"x".repeat(LIMITS.name - 4)} (2)`);
  });
});

test("namesakes that are stored already keep their names through an edit", () => {
  const campaign = club().state();
  const units = campaign.units.map((unit) => ({ ...unit, name: "Milicianos" }));
  const unitId = units[1].id;
  expect(editUnit({ ...campaign, units }, { type: "editUnit", unitId, name: "Milicianos", hits: 1 })).toEqual([
    { type: "unitChanged", unitId, changes: { hits: 1 } },
  ]);
});

describe("a hidden Roman unit", () => {
  const NAME = "Legio X";
  const hiding = () => {
    const c = club();
    c.record("republic", { town: "Saguntum" });
    c.send({ type: "addUnit", ...cohort(NAME, { hidden: true }) });
    return c;
  };
  const seen = (c: Club) =>
    seenBy(c.state(), "republic").units.flatMap(({ name }) => (name.includes(NAME) ? name : []));

  test.each<[string, (c: Club) => object, string]>([
    ["a renaming", (c) => ({ type: "renameUnit", unitId: c.idOf("1st Platoon"), name: NAME }), "republic"],
    ["an enlistment", (c) => ({ type: "enlist", offerId: c.offer()?.id, name: NAME }), "republic"],
    ["a new unit", () => ({ type: "addUnit", ...cohort(NAME) }), "gm"],
    [
      "a recorded battle",
      () => ({ type: "recordBattle", winner: "rome", raised: [{ unitType: "cohort", name: NAME }] }),
      "gm",
    ],
  ])("gives up its name to %s, until that is undone", (_, command, role) => {
    const c = hiding();
    const hiddenId = c.idOf(NAME);
    c.send(command(c), role);
    expect([seen(c), c.idOf(`${NAME} (2)`)]).toEqual([[NAME], hiddenId]);
    c.send({ type: "undo" }, role);
    expect([seen(c), c.idOf(NAME)]).toEqual([[], hiddenId]);
  });

  test("takes the number when it is added along with a namesake", () => {
    const c = club();
    c.send({ type: "addUnits", units: [cohort(NAME, { hidden: true }), cohort(NAME)] });
    expect([lastNames(c, 2), seen(c)]).toEqual([[`${NAME} (2)`, NAME], [NAME]]);
  });
});

test("Ana and ana are one commander, whose name can be respelt for all her units at once", () => {
  const c = club();
  const commanders = () => c.state().units.flatMap(({ commander }) => commander ?? []);
  c.send({ type: "addUnits", units: [rifles("A", { commander: "ana" }), rifles("B", { commander: "ANA" })] });
  c.send({ type: "assignCommander", unitIds: [c.idOf("1st Platoon")], commander: "Ana" }, "republic");
  expect(commanders()).toEqual(["ana", "ana", "ana"]);
  c.send({ type: "assignCommander", unitIds: ["A", "B", "1st Platoon"].map(c.idOf), commander: "Ana" });
  expect(commanders()).toEqual(["Ana", "Ana", "Ana"]);
});
