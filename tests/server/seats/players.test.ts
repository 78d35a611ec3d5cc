import { describe, expect, test, vi } from "vitest";
import { chronicleEntries } from "@/lib/campaign/chronicle/chronicle";
import { waitingFor } from "@/lib/campaign/waiting";
import { checkAccess, join, takeSeat } from "@/lib/server/access/seats";
import { historyIn } from "@/lib/server/games/deciders";
import { replaceLink } from "@/lib/server/games/manage";
import { accepted, club, GUN, host, replayed, TANK } from "../../support/club";
import { fileOf } from "../../support/games";
import { importNow } from "../../support/imports";
import { seatPlayer } from "../../support/players";

const END = { type: "endPhase" };

function threePlayers() {
  const c = club();
  const ana = seatPlayer(c, "Ana", "republic", TANK, "1st Platoon");
  const joan = seatPlayer(c, "Joan", "republic", GUN);
  const marc = seatPlayer(c, "Marc", "rome");
  c.start();
  const waiting = () =>
    c.state().players.flatMap(({ id, name, side }) => (waitingFor(c.state(), side, id) ? name : []));
  return { c, ana, joan, marc, waiting, phase: () => c.battle().state.phase };
}

describe("ready ticks", () => {
  test("the phase ends with the last tick, and it is the move of those who have not given theirs", () => {
    const { ana, joan, marc, phase, waiting } = threePlayers();
    expect(waiting()).toEqual(["Ana", "Joan"]);
    ana.act(END);
    ana.act(END);
    expect([phase(), waiting()]).toEqual(["attackerMoves", ["Joan"]]);
    joan.act(END);
    expect([phase(), waiting()]).toEqual(["attackerShoots", ["Ana", "Joan"]]);
    for (const player of [joan, ana]) player.act(END);
    expect(waiting()).toEqual(["Marc"]);
    marc.act(END);
    expect(phase()).toBe("defenderShoots");
  });

  test.each(["gm", "republic"])("the %s link ends it without them, and an undo brings their ticks back", (role) => {
    const { c, ana, phase } = threePlayers();
    ana.act(END);
    c.act(END, undefined, role);
    expect([phase(), c.view().underWay[0].ready]).toEqual(["attackerShoots", []]);
    c.send({ type: "undo" });
    expect(c.view().underWay[0].ready).toEqual([ana.id]);
  });

  test("a player takes their own tick back, by asking or by acting again", () => {
    const { c, ana, joan, waiting } = threePlayers();
    const takeBack = { type: "takeBackReady", fightId: c.battle().id, playerId: ana.id };
    ana.act(END);
    expect(joan.attempt(takeBack)).toMatchObject({ refused: "forbidden" });
    accepted(ana.attempt(takeBack));
    expect(waiting()).toEqual(["Ana", "Joan"]);
    ana.act(END);
    ana.act({ type: "move", unitIds: [c.idOf(TANK)] });
    expect(waiting()).toEqual(["Ana", "Joan"]);
  });

  test("a tick carries no moves, which would be lost", () => {
    const { c, ana } = threePlayers();
    expect(ana.attempt(c.step({ ...END, moved: [c.idOf(TANK)] })).detail).toContain("Joan must be ready first");
  });

  test("nobody waits for a player who is away, or who has nothing left to fire", () => {
    const { c, ana, joan, phase } = threePlayers();
    joan.act({ type: "move", unitIds: [c.idOf(GUN)] });
    for (const player of [ana, joan, ana]) player.act(END);
    expect(phase()).toBe("defenderMoves");
    c.act({ type: "setPhase", turn: 2, phase: "attackerMoves" });
    c.send({ type: "editPlayer", playerId: joan.id, away: true });
    ana.act({ type: "move", unitIds: [c.idOf(GUN)] });
    ana.act(END);
    expect(phase()).toBe("attackerShoots");
  });

  test("an episode waits for them too", () => {
    const c = club();
    const players = ["Marc", "Pere"].map((name) => seatPlayer(c, name, "rome"));
    c.send({ type: "startEpisode", module: "warmaster" });
    const [{ id: episodeId, phaseKey }] = c.view().underWay;
    const keys = players.map((player) => {
      accepted(player.attempt({ type: "actEpisode", episodeId, action: { type: "nextPhase" } }));
      return c.view().underWay[0].phaseKey;
    });
    expect(keys.map((key) => key === phaseKey)).toEqual([true, false]);
  });
});

describe("their own units", () => {
  test("a player orders their own and nobody's, and another's only to join a shot", () => {
    const { c, ana, joan } = threePlayers();
    expect(joan.attempt(c.step({ type: "move", unitIds: [c.idOf(TANK)] }))).toMatchObject({
      refused: "forbidden",
      detail: expect.stringContaining(`Ana leads ${TANK}`),
    });
    const both = { type: "move", unitIds: [c.idOf(GUN), c.idOf(TANK)] };
    expect(joan.attempt(c.step(both))).toMatchObject({ refused: "forbidden" });
    c.act(END);
    joan.act(c.shot("2nd Platoon", 3, "Cohors I"), [0]);
    const firers = [TANK, GUN].map((name) => ({ unitId: c.idOf(name), fire: 2 }));
    ana.act({ type: "shoot", firers, targetId: c.idOf("Cohors I") }, [0]);
    expect(c.battle().state.units.filter(({ fired }) => fired)).toHaveLength(3);
  });

  test("a player undoes their own step, even past a comrade's tick, and not a comrade's step", () => {
    const { c, ana, joan } = threePlayers();
    ana.act({ type: "move", unitIds: [c.idOf(TANK)] });
    expect(joan.attempt({ type: "undo" })).toMatchObject({ refused: "forbidden" });
    joan.act(END);
    accepted(ana.attempt({ type: "undo" }));
    expect(c.view()).toMatchObject({ stocks: { fuel: 100 }, underWay: [{ ready: [joan.id] }] });
  });

  test("the log and the chronicle name them, even one who left early", () => {
    const { c, ana } = threePlayers();
    const { id } = c.battle();
    ana.act({ type: "move", unitIds: [c.idOf(TANK)] });
    c.send({ type: "editPlayer", playerId: ana.id, away: true });
    c.act({ type: "declare", winner: "rome" });
    expect(replayed(c.state(), c.events(), id).log.map(({ by }) => by)).toEqual(["Ana", undefined]);
    c.send({ type: "removePlayer", playerId: ana.id });
    const [{ paragraphs }] = chronicleEntries(historyIn(c.timeline()), c.state(), c.events());
    expect(paragraphs[0]).toContain("In command: Ana and Joan for the Republic; Marc for Rome.");
  });

  test("their units follow a new name, no two share one, and none leads an enemy", () => {
    const { c, ana } = threePlayers();
    const edit = (changes: object) => c.attempt({ type: "editPlayer", playerId: ana.id, ...changes });
    accepted(edit({ name: "Anna" }));
    expect(c.unit(TANK).commander).toBe("Anna");
    accepted(edit({ unitIds: [c.idOf(GUN)] }));
    expect([TANK, GUN].map((name) => c.unit(name).commander)).toEqual([null, "Anna"]);
    expect(edit({ name: "JOAN" }).detail).toContain("a player called Joan already");
    expect(edit({ unitIds: [c.idOf("Cohors I")] }).detail).toContain("not on Anna’s side");
  });
});

describe("their links", () => {
  const opens = (id: string, credentials: object) => checkAccess(host, "campaigns", id, credentials);

  test("a side's link picks a name of that side, and is shut out when that player's link alone is replaced", () => {
    const { c, ana, joan, marc } = threePlayers();
    const browser = c.id;
    join(host, browser, c.tokens.republic);
    const sit = (name: string) => takeSeat(host, accepted(opens(c.id, { browser })), browser, name);
    expect(sit(marc.seatName)).toMatchObject({ refused: "forbidden" });
    accepted(sit(ana.seatName));
    expect(opens(c.id, { browser })).toMatchObject({ role: "republic", player: { name: "Ana" } });
    for (const other of [joan.seatName, "republic"]) expect(sit(other)).toMatchObject({ refused: "forbidden" });
    replaceLink(host, { role: "gm", timeline: c.timeline() }, ana.seatName);
    expect([{ browser }, { bearer: ana.token }].map((held) => opens(c.id, held).refused)).toEqual([
      "noToken",
      "noToken",
    ]);
    expect([joan.token, c.tokens.republic].map((bearer) => opens(c.id, { bearer }).role)).toEqual([
      "republic",
      "republic",
    ]);
  });

  test("a removed player's link stops working, until that is undone", () => {
    const { c, ana } = threePlayers();
    c.send({ type: "removePlayer", playerId: ana.id });
    expect(opens(c.id, { bearer: ana.token })).toMatchObject({ refused: "noToken" });
    c.send({ type: "undo" });
    expect(ana.access().player.name).toBe("Ana");
  });

  test("the GM takes a player's seat or the spectator's, and goes back", () => {
    const { c, marc } = threePlayers();
    const browser = c.id;
    vi.useFakeTimers();
    join(host, browser, c.tokens.gm);
    const seats = [marc.seatName, "spectator", "gm"].map((name) => {
      vi.advanceTimersByTime(1000);
      takeSeat(host, accepted(opens(c.id, { browser })), browser, name);
      const { role, player } = accepted(opens(c.id, { browser }));
      return player?.name ?? role;
    });
    vi.useRealTimers();
    expect(seats).toEqual(["Marc", "spectator", "gm"]);
  });

  test("an import keeps the players and their ticks, and gives each a new link", () => {
    const { c, ana } = threePlayers();
    ana.act(END);
    const { id, tokens } = accepted(importNow(host, fileOf(c.id)));
    const access = accepted(opens(id, { bearer: tokens[ana.seatName] }));
    expect(tokens[ana.seatName]).not.toBe(ana.token);
    expect(historyIn(access.timeline).campaign).toEqual(c.state());
  });
});
