import { describe, expect, test } from "vitest";
import { summarise } from "@/lib/battle/summary";
import { createBattle } from "@/lib/server/games/create";
import { fightViewer, fightViewOf } from "@/lib/server/games/fight-view";
import { submit } from "@/lib/server/games/pipeline";
import { playAutomaticSteps } from "@/lib/server/http/game-routes";
import { INCH } from "@/lib/table/geometry";
import { accepted, club, host, timelineOf } from "../support/club";
import { battleIn } from "../support/games";

const STANDARD = { bot: "standard" };
const [UNDO, REDO] = ["undo", "redo"].map((type) => ({ type, withAutomatic: true }));

function lone(ruleset: string, setup: object, computer: object) {
  const { id } = accepted(createBattle(host, { ruleset, setup: { ...setup, onScreen: { computer } } }));
  const access = (role: string) => ({ role, timeline: timelineOf(id) });
  const attempt = (role: string, command: object) =>
    submit(host, access(role), { commandId: crypto.randomUUID(), ...command });
  return {
    ...{ id, access, attempt },
    act: (role: string, action: object, stated = {}) => accepted(attempt(role, { type: "act", action, ...stated })),
    playOn: async (steps = 100) => accepted(await playAutomaticSteps(host, id, { steps })).played,
    summary: (role: string) => summarise(Object.values(fightViewOf(access(role)).recent), battleIn(id).units, role),
  };
}

/** Both armies are deployed, and the Republic is to move. */
async function pitched(republic: string[], rome: string[]) {
  const game = lone("time-conquistadors", { armies: { republic, rome } }, { rome: STANDARD });
  await game.playOn();
  game.act("republic", { type: "ready" });
  return game;
}

const END = { type: "endPhase" };

describe("an undo with the automatic steps", () => {
  test("takes a player back to their own last decision, and a redo restores all of it", async () => {
    const game = await pitched(["rifles"], ["cohort"]);
    const before = battleIn(game.id);
    game.act("republic", END);
    expect(await game.playOn()).toBeGreaterThan(1);
    const after = battleIn(game.id);
    expect(game.attempt("republic", { type: "undo" })).toMatchObject({
      detail: expect.stringContaining("someone else’s"),
    });
    expect(fightViewOf(game.access("republic")).seat.undo).toEqual({
      summary: "the end of the phase, and all that followed it",
    });

    // The second round shows that steps which were redone still count as automatic.
    for (const round of [1, 2]) {
      const command = { ...UNDO, commandId: `undo ${round}` };
      const answer = game.attempt("republic", command);
      expect([answer, game.attempt("republic", command)]).toEqual(
        Array(2).fill({ version: timelineOf(game.id).version }),
      );
      expect(battleIn(game.id)).toEqual(before);
      accepted(game.attempt("republic", REDO));
      expect(battleIn(game.id)).toEqual(after);
    }
    host.timelines.delete(game.id);
    accepted(game.attempt("republic", UNDO));
    expect(battleIn(game.id)).toEqual(before);
  });

  test("passes over a pause", async () => {
    const game = await pitched(["rifles"], ["cohort"]);
    const before = battleIn(game.id);
    game.act("republic", END);
    await game.playOn(2);
    game.act("republic", { type: "pause" });
    accepted(game.attempt("republic", UNDO));
    expect(battleIn(game.id)).toEqual(before);
  });

  test("is the GM's alone once the computer has drawn, and never takes back the other player's step", async () => {
    const game = await pitched(["lorry"], ["ballista"]);
    game.act("republic", END);
    await game.playOn();
    expect(timelineOf(game.id).activeRows.some(({ drew }) => drew)).toBe(true);
    expect(game.attempt("republic", UNDO)).toMatchObject({
      detail: expect.stringContaining("Only the GM can take back a draw"),
    });
    accepted(game.attempt("gm", UNDO));
    expect(game.attempt("rome", UNDO)).toMatchObject({ detail: expect.stringContaining("someone else’s") });
  });

  test("does not let a player unsee ants that the computer has brought out of hiding", async () => {
    const game = lone("ants", { scenario: "ambush" }, { ants: { bot: "random" } });
    await game.playOn();
    game.act("termites", { type: "ready" });
    const isSeen = () =>
      fightViewOf(game.access("termites")).table.battle.screen.bases.some(({ side }) => side === "ants");
    while (!isSeen()) if ((await game.playOn(1)) === 0) game.act("termites", END);
    expect(game.attempt("termites", UNDO)).toMatchObject({ detail: expect.stringContaining("revealing a secret") });
  });

  test("goes back one step where nobody has decided anything, and leaves a campaign's battle begun", async () => {
    const c = club();
    c.send({ type: "startBattle", onScreen: { computer: { republic: STANDARD, rome: STANDARD } } });
    await playAutomaticSteps(host, c.id, { steps: 4 });
    const { length } = c.timeline().activeRows;
    c.send({ ...UNDO, fightId: c.battle().id });
    expect(c.timeline().activeRows).toHaveLength(length - 1);
  });
});

test("the summary keeps the enemy's turn while the player answers it, and drops it after the next", async () => {
  const game = await pitched(["field-gun", "rifles"], ["cohort", "cohort", "cohort"]);
  const [gun, , target] = battleIn(game.id).units;
  const endTurn = async () => {
    for (const { turn } = battleIn(game.id); battleIn(game.id).turn === turn; await game.playOn())
      game.act("republic", END);
  };
  game.act("republic", END);
  game.act("gm", { type: "shoot", firers: [{ unitId: gun.id, fire: 4 }], targetId: target.id }, { drawn: [1] });
  await game.playOn();
  const told = game.summary("republic");
  expect(told[0]).toBe(`Your ${gun.name} hit ${target.name}: 4 of 5 left.`);
  expect(told.at(-1)).toMatch(/^Cohors.* moved\.$/);

  const { x, y } = battleIn(game.id).screen.bases.find(({ id }) => id === gun.id);
  game.act("republic", { type: "place", moves: [{ unitId: gun.id, path: [{ x, y: y + INCH }], facing: 0 }] });
  expect(game.summary("republic")).toEqual([told.at(-1)]);
  await endTurn();
  expect(game.summary("republic").join()).not.toContain("hit");
});

describe("a page that is watching", () => {
  test("is sent the last step of a lone battle once, and a page that was not is sent nothing", async () => {
    const game = await pitched(["rifles"], ["cohort"]);
    const [watching, late] = [fightViewer(), fightViewer()];
    watching(game.access("republic"));
    game.act("republic", { type: "concede", side: "republic" });
    const { table, redrawAfter, seat } = watching(game.access("republic"));
    expect(table.battle).toEqual(battleIn(game.id));
    expect(redrawAfter).toBe(seat.version);
    expect([watching, late].map((viewer) => viewer(game.access("republic")))).toEqual([null, null]);
  });

  test.each([
    ["on screen", { onScreen: {} }, "declare", { winner: "republic" }],
    ["at a real table", {}, "declare", undefined],
    ["abandoned", { onScreen: {} }, "abandon", undefined],
  ])("is sent the end of a campaign's battle only if it was fought out on screen: %s", (_, where, how, outcome) => {
    const c = club();
    c.send({ type: "startBattle", ...where });
    const [battleId, access] = [c.battle().id, () => ({ role: "rome", timeline: c.timeline() })];
    const watching = fightViewer(battleId);
    watching(access());
    c.send(
      how === "abandon"
        ? { type: "abandonBattle", battleId }
        : { type: "act", battleId, action: { type: "declare", winner: "republic" } },
    );
    expect(watching(access())?.table.battle.outcome).toEqual(outcome && expect.objectContaining(outcome));
  });
});
