import { describe, expect, test } from "vitest";
import { chronicleEntries } from "@/lib/campaign/chronicle/chronicle";
import { describeEnding } from "@/lib/campaign/chronicle/turning-points";
import type { Mission } from "@/lib/campaign/missions/schemas";
import { currentReadiness } from "@/lib/campaign/roster/current-readiness";
import type { Result } from "@/lib/campaign/schemas";
import { ledger } from "@/lib/campaign/stores/ledger";
import { historyIn } from "@/lib/server/games/deciders";
import { clubFrom, ELEPHANTS, GUN, TANK } from "../support/club";
import { THE_WELL } from "../support/own-mission";

type Club = ReturnType<typeof clubFrom>;

const report = (c: Club, number = 1) =>
  chronicleEntries(historyIn(c.timeline()), c.state(), c.events())[number - 1].paragraphs.join("\n");

function clubWith(changes: Partial<Mission> = {}) {
  const c = clubFrom();
  c.send({ type: "saveMission", mission: { ...THE_WELL, ...changes } });
  return c;
}

describe("the chronicle", () => {
  test("MS-1 tells what was fought for, and what came of it", () => {
    const c = clubWith();
    c.record("rome", { mission: "well", units: c.fates("standing", GUN) });
    expect(report(c)).toContain("The mission was “The well”: the Republic had to hold the well for 2 turns.");
    expect(report(c)).toContain("The stakes: the stores lose 4 fuel.");
  });

  test("says nothing of stakes that came to nothing", () => {
    const c = clubWith();
    c.record("rome", { mission: "well", spent: { fuel: c.state().stocks.fuel } });
    expect(report(c)).not.toContain("stakes");
  });

  test("MS-3 a mission that is won on time is no draw", () => {
    const c = clubWith();
    c.start({ mission: "well" });
    c.act({ type: "setPhase", turn: 5, phase: "melee" });
    c.act({ type: "endPhase" });
    expect(report(c)).toContain("The Romans held out to the end of turn 5, and the Republicans had run out of time.");
    expect(report(c)).not.toMatch(/night|draw/i);
  });

  test.each([
    ["objective", "rome", "In turn 4 the Romans finished their work of destruction."],
    ["objectiveLost", "rome", "By turn 4 the Republicans had too few units left for their task."],
    ["withdrew", "republic", "In turn 4 the Romans withdrew in good order."],
    ["turnLimit", "draw", "Night fell after turn 4 with both armies still on the field."],
    ["declared", "rome", null],
  ])("tells the ending %s", (how, winner, words) => {
    expect(describeEnding([], { how, winner, turns: 4, number: 1 } as Result)).toBe(words);
  });

  test.each([
    [
      { type: "markersHeld", side: "rome", markers: ["The well"] },
      [],
      "stood alone at the well, and the day was theirs",
    ],
    [
      { type: "exited", unitIds: ["a"] },
      [{ name: "Cohors I", exited: true }, { name: "Cohors II" }],
      "were through, with Cohors I safely away",
    ],
  ])("MS-2 tells how the objective was won", (event, units, words) => {
    const result = { how: "objective", winner: "rome", turns: 4, number: 1 } as Result;
    expect(describeEnding([{ event, battle: { units }, turn: 4 }] as never, result)).toBe(
      `In turn 4 the Romans ${words}.`,
    );
  });

  test("MS-4 tells who broke the gate", () => {
    const c = clubWith({ markers: [...THE_WELL.markers, { kind: "gate", name: "The postern", x: 8, y: 24, hits: 1 }] });
    c.start({ mission: "well" });
    c.act({ type: "endPhase" });
    const targetId = c.battle().state.units.find(({ fixture }) => fixture)?.id;
    c.act({ type: "shoot", firers: [{ unitId: c.idOf(GUN), fire: 4 }], targetId });
    c.act({ type: "concede", side: "rome" });
    expect(report(c)).toContain(`In turn 1, ${GUN} blew in the postern.`);
  });

  test("MS-5 tells who was lost in a withdrawal", () => {
    const c = clubWith();
    c.start({ mission: "well" });
    const enemy = c.battle().state.units.find(({ side }) => side === "rome");
    c.act({ type: "charge", attackerId: c.idOf(TANK), defenderId: enemy.id });
    c.act({ type: "setPhase", turn: 3, phase: "defenderMoves" });
    c.act({ type: "concede", side: "rome" });
    expect(report(c)).toContain(`In turn 3 the Romans withdrew, and lost ${enemy.name}, who could not break off.`);
  });

  test("takes no anti-tank gun for a tank", () => {
    const c = clubFrom();
    const profile = { ...ELEPHANTS, name: "Pak", era: "modern", arm: "gun", weapon: "tank", range: 24, fire: 2 };
    c.send({ type: "addUnitType", profile });
    c.send({ type: "addUnit", side: "republic", unitType: c.state().types.at(-1)?.id, name: "Pepa" });
    for (const name of ["Pepa", TANK])
      c.record("rome", { units: [{ unitId: c.idOf(name), spent: { tankShells: 2 } }] });
    expect([1, 2].map((number) => report(c, number).includes("faced a tank"))).toEqual([false, true]);
  });
});

test("BB-1 the ledger has a line for what a mission lost, and adds up", () => {
  const c = clubWith();
  c.record("rome", { mission: "well", town: "Saguntum", spent: { fuel: 3 } });
  const lines = ledger(c.state(), c.entries());
  expect(lines.slice(1).map(({ title, change }) => [title, change.fuel])).toEqual([
    ["Battle 1 at Saguntum", -3],
    ["Battle 1 at Saguntum, the stakes", -4],
  ]);
  expect(lines.at(-1)?.balance).toEqual(c.state().stocks);
});

test("MS-1, MS-4 a unit's card says when it comes on, and why its range is short", () => {
  const c = clubWith({ night: true, attacker: { ...THE_WELL.attacker, reserve: { percent: 50, turn: 3 } } });
  c.start({ mission: "well" });
  const notes = (name: string) => currentReadiness(c.state(), c.unit(name)).notes;
  expect(notes(c.battle().state.reserves[0].name)).toContain("In reserve: it comes on at the south edge on turn 3.");
  expect(notes(GUN)).toEqual(["“The well” is fought in the dark, so its range is 9″, not 48″."]);
});
