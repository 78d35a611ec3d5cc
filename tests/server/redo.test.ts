import { expect, test } from "vitest";
import { historyIn } from "@/lib/server/games/deciders";
import { accepted, club, GUN, host, TANK, timelineOf } from "../support/club";
import { fileOf } from "../support/games";
import { importNow } from "../support/imports";

const [UNDO, REDO] = [{ type: "undo" }, { type: "redo" }];

function shooting() {
  const c = club();
  c.start();
  c.act({ type: "endPhase" });
  return c;
}

test("redo restores the same draws, step by step, after a reload and in an import too", () => {
  const c = shooting();
  const states = [GUN, TANK, "1st Platoon"].map((name) => (c.act(c.shot(name, 3, "Cohors I")), c.state()));
  for (const command of [UNDO, UNDO, UNDO, REDO]) c.send(command);
  expect(c.state()).toEqual(states[0]);
  host.timelines.clear();
  for (const command of [REDO, UNDO, REDO, REDO]) c.send(command);
  expect(c.state()).toEqual(states[2]);
  expect(c.attempt(REDO).detail).toBe("There is nothing to redo.");
  expect(historyIn(timelineOf(accepted(importNow(host, fileOf(c.id))).id)).campaign).toEqual(states[2]);
});

test("a new step ends the chance to redo", () => {
  const c = shooting();
  c.act(c.shot(GUN, 3, "Cohors I"));
  c.send(UNDO);
  c.act({ type: "endPhase" });
  c.send(UNDO);
  c.send(REDO);
  expect([c.battle().state.phase, c.attempt(REDO).detail]).toEqual(["defenderMoves", "There is nothing to redo."]);
});

test("a player redoes only what they undid, and a redone draw is still not theirs to undo", () => {
  const c = shooting();
  c.act(c.shot(GUN, 3, "Cohors I"), undefined, "republic");
  c.send(UNDO);
  for (const role of ["republic", "rome", "spectator"]) expect(c.attempt(REDO, role).refused).toBe("forbidden");
  c.send(REDO);
  expect(c.attempt(UNDO, "republic").refused).toBe("forbidden");
  c.act({ type: "endPhase" }, undefined, "republic");
  for (const command of [UNDO, REDO]) c.send(command, "republic");
  expect(c.battle().state.phase).toBe("defenderMoves");
});

function twoTables() {
  const c = club();
  c.record("republic");
  c.send({ type: "startEpisode", module: "warmaster", unitIds: [], allotment: {} });
  c.send({ type: "startBattle" });
  const [episode, battle] = c.state().openFights.map(({ id }) => id);
  const inEpisode = () => c.send({ type: "actEpisode", episodeId: episode, action: { type: "nextPhase" } });
  return { c, battle, inEpisode };
}

test("play at another table does not end it", () => {
  const { c, battle, inEpisode } = twoTables();
  c.act({ type: "endPhase" });
  const ended = c.battle().state;
  c.send({ ...UNDO, fightId: battle });
  inEpisode();
  c.send({ ...REDO, fightId: battle });
  expect(c.battle().state).toEqual(ended);
});

test("a step cannot be redone without an earlier change that was undone after it", () => {
  const { c, battle } = twoTables();
  c.send({ type: "renameUnit", unitId: c.idOf(TANK), name: "Lenin" });
  c.act({ type: "endPhase" });
  for (const command of [UNDO, UNDO]) c.send(command);
  expect(c.attempt({ ...REDO, fightId: battle }).detail).toContain("depends on the renaming");
});

test("a battle cannot be redone once play has gone on in the one that had to end before it", () => {
  const c = shooting();
  c.act({ type: "declare", winner: "republic" });
  c.send({ type: "startBattle" });
  for (const command of [UNDO, UNDO]) c.send(command);
  c.act({ type: "endPhase" });
  expect(c.attempt(REDO).detail).toBe("There is nothing to redo.");
  expect(c.state().openFights).toHaveLength(1);
});
