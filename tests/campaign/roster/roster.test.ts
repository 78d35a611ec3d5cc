import { describe, expect, test } from "vitest";
import { club, ELEPHANTS, GUN, replayed, TANK } from "../../support/club";

describe("the roster", () => {
  test("any casualty of a closed battle can be changed", () => {
    const c = club();
    c.record("rome", { units: c.fates("eliminated", TANK) });
    const edit = { type: "editUnit", unitId: c.idOf(TANK), status: "ready" };
    expect(() => c.send(edit)).toThrow("Lower its hits");
    c.send({ ...edit, hits: 2 });
    c.send({ type: "editUnit", unitId: c.idOf(GUN), status: "eliminated" });
    expect([c.unit(TANK), c.unit(GUN)]).toMatchObject([{ status: "ready", hits: 2 }, { status: "eliminated" }]);
    expect(c.history(TANK)?.at(-1)).toBe("The GM marked it ready and set it to 2 hits.");
  });

  test("the GM adds a type, raises it, and retires both", () => {
    const c = club();
    c.send({ type: "addUnitType", profile: ELEPHANTS });
    expect(() => c.send({ type: "addUnitType", profile: { ...ELEPHANTS, name: "ELEPHANTS" } })).toThrow(
      "already a unit type",
    );
    const unitType = c.state().types.at(-1)?.id;
    c.send({ type: "addUnit", side: "rome", unitType });
    c.send({ type: "editUnitType", unitType, retired: true });
    expect(() => c.send({ type: "addUnit", side: "rome", unitType })).toThrow("retired type");
    c.send({ type: "editUnit", unitId: c.idOf("Elephants I"), status: "retired" });
    expect(() => c.start({ unitIds: [c.idOf("Elephants I")] })).toThrow("has been retired");
  });

  test("Rome never gets the weapons of 1938, by any route", () => {
    const c = club();
    const routes = [
      { type: "addUnit", side: "rome", unitType: "tank" },
      { type: "editUnit", unitId: c.idOf(TANK), side: "rome" },
      { type: "editUnit", unitId: c.idOf("Cohors I"), unitType: "tank" },
      { type: "editUnitType", unitType: "cohort", profile: { ...ELEPHANTS, era: "modern", weapon: "rifle" } },
      { type: "editUnitType", unitType: "cohort", profile: { ...ELEPHANTS, weapon: "rifle" } },
      { type: "recordBattle", winner: "rome", raised: [{ unitType: "rifles" }] },
    ];
    for (const command of routes) expect(() => c.send(command)).toThrow("1938 weapon");
  });

  test("a unit on the table can be renamed, in its log too, but not edited", () => {
    const c = club();
    c.start();
    c.act({ type: "endPhase", moved: [c.idOf(TANK)] });
    expect(() => c.send({ type: "editUnit", unitId: c.idOf(TANK), hits: 1 })).toThrow("is on the table");
    c.send({ type: "renameUnit", unitId: c.idOf(TANK), name: "  Durruti " }, "republic");
    const story = replayed(c.state(), c.events(), c.battle().id);
    expect(story?.log[0].lines[0]).toBe("Durruti moves.");
    expect(story?.battle).toEqual(c.battle().state);
  });
});
