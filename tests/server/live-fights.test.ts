import { immutableJSONPatch } from "immutable-json-patch";
import { describe, expect, test } from "vitest";
import { showFight } from "@/app/_ui/battle/shown-fight";
import { phaseKeyOf } from "@/lib/battle/play";
import { STEPS_IN_VIEW } from "@/lib/battle/report";
import { seededChance } from "@/lib/chance/seeded";
import { RULESETS } from "@/lib/rulesets/registry";
import { ruleset as conquistadors } from "@/lib/rulesets/time-conquistadors/ruleset";
import { checkAccess, join } from "@/lib/server/access/seats";
import { createBattle } from "@/lib/server/games/create";
import { fightViewOf } from "@/lib/server/games/fight-view";
import { follower } from "@/lib/server/games/live";
import { isRefusal } from "@/lib/util/refusal";
import { resultOf } from "@/lib/util/slices";
import { accepted, club, GUN, host, replayed, TANK, timelineOf } from "../support/club";
import { battleIn, nextByItself, send } from "../support/games";
import { seatPlayer } from "../support/players";

const asJson = (value: unknown) => JSON.parse(JSON.stringify(value));

/** What a page holds: a view, patched with each update. `wire` is all that it was sent. */
function page(collection, id: string, credentials: object, fightId = "") {
  const access = () => accepted(checkAccess(host, collection, id, credentials));
  const nextUpdate = follower(host, access(), credentials, { fightId });
  const self = {
    view: null,
    wire: "",
    fresh: () => asJson(fightViewOf(access(), fightId)),
    hear() {
      const update = asJson(nextUpdate() ?? null);
      self.wire += JSON.stringify(update);
      self.view = update && (update.whole ?? immutableJSONPatch(self.view, update.patch));
      return update;
    },
  };
  self.hear();
  return self;
}

describe("what a page is sent", () => {
  test.each(RULESETS)("in $name, each seat's patches add up to its view, through undo and redo", (ruleset) => {
    const seats = Object.keys(ruleset.sides).filter((side) => side !== ruleset.screen.selfRun);
    const onScreen = { computer: Object.fromEntries(seats.map((side) => [side, { bot: "standard" }])) };
    const { id, tokens } = accepted(createBattle(host, { ruleset: ruleset.id, setup: { onScreen } }));
    const pages = Object.values(tokens).map((bearer) => page("battles", id, { bearer }));
    const chance = seededChance(1);
    for (let step = 1; step <= 24 && !battleIn(id).outcome; step++) {
      send(id, { 7: { type: "undo" }, 0: { type: "redo" } }[step % 8] ?? resultOf(nextByItself(id, chance)));
      for (const one of pages) expect((one.hear(), one.view)).toEqual(one.fresh());
    }
    expect(timelineOf(id).version).toBeGreaterThan(8);
  });

  test("in a campaign too, with ticks and a new name, and its log is the end of the whole log", () => {
    const c = club();
    const [ana] = ["Ana", "Joan"].map((name) => seatPlayer(c, name));
    c.start();
    const { id } = c.battle();
    const phone = page("campaigns", c.id, { bearer: ana.token }, id);
    const steps = [
      () => ana.act({ type: "endPhase" }),
      ...Array(50).fill(() => {
        const unitId = c.idOf(TANK);
        const { moved } = c.battle().state.units.find((unit) => unit.id === unitId);
        ana.act(moved ? { type: "takeBackMove", unitId } : { type: "move", unitIds: [unitId] });
      }),
      () => c.send({ type: "renameUnit", unitId: c.idOf(TANK), name: "Lenin" }),
      () => c.send({ type: "undo" }),
      () => c.send({ type: "undo" }),
    ];
    const sizes = steps.map((step) => {
      step();
      const size = JSON.stringify(phone.hear()).length;
      expect(phone.view).toEqual(phone.fresh());
      expect(Object.values(phone.view.log)).toEqual(replayed(c.state(), c.events(), id).log.slice(-STEPS_IN_VIEW));
      return size;
    });
    expect(sizes[50]).toBeLessThan(JSON.stringify(phone.view).length / 4);
    c.act({ type: "declare", winner: "rome" });
    expect(phone.hear()).toBeNull();
  });

  test("holds no secret of the campaign's", () => {
    const c = club();
    const ana = seatPlayer(c, "Ana");
    c.start();
    const pages = [ana.token, c.tokens.republic, c.tokens.spectator].map((bearer) =>
      page("campaigns", c.id, { bearer }, c.battle().id),
    );
    for (const command of [
      { type: "saveNotes", notes: "SECRET plans" },
      { type: "addUnit", side: "rome", unitType: "veterans", name: "SECRET legion", commander: "SECRET", hidden: true },
      { type: "addNote", text: "SECRET", private: true },
      c.step({ type: "endPhase" }),
    ]) {
      c.send(command);
      for (const one of pages) one.hear();
    }
    const secrets = ["SECRET", c.idOf("SECRET legion"), ...Object.values(c.tokens), ana.token];
    expect(secrets.filter((secret) => pages.some(({ wire }) => wire.includes(secret)))).toEqual([]);
    expect(pages[0].wire).toContain("attackerShoots");
  });

  test("the termites are sent the same wherever the ants hide, and a GM who takes their seat gets only that", () => {
    const wires = [2, 3].map((foot) => {
      const { id, tokens } = accepted(createBattle(host, { ruleset: "ants", setup: { scenario: "ambush" } }));
      join(host, id, tokens.gm);
      const [termites, gm] = [page("battles", id, { bearer: tokens.termites }), page("battles", id, { browser: id })];
      const baseIds = battleIn(id).units.flatMap((base) => (base.side === "ants" ? base.id : []));
      for (const action of [{ type: "mark", baseIds, edge: "left", foot }, { type: "endPhase" }]) {
        send(id, { type: "act", action });
        for (const one of [termites, gm]) one.hear();
      }
      const known = JSON.stringify(gm.view.table);
      host.tokens.seat(id, tokens.termites, Date.now() + 1000);
      expect(gm.hear().whole.table).toEqual(termites.view.table);
      return { known, told: termites.wire.replaceAll(id, "") };
    });
    expect(wires[0].known).not.toBe(wires[1].known);
    expect(wires[0].told).toBe(wires[1].told);
  });
});

describe("taps from two devices", () => {
  function table() {
    const c = club();
    c.start();
    const seen = () => ({ expectedVersion: c.timeline().version, phaseKey: c.view().underWay[0].phaseKey });
    return { c, seen };
  }

  test("both land when they do not conflict, and the second is told when they do", () => {
    const { c, seen } = table();
    c.act({ type: "endPhase" });
    const then = seen();
    const tap = (firer: string, blacks: number) =>
      c.attempt({ ...c.step(c.shot(firer, 3, "Auxilia I"), [blacks]), ...then }, "republic");
    expect([tap(GUN, 0), tap(GUN, 0), tap(TANK, 3), tap("1st Platoon", 0)].map((answer) => answer.detail)).toEqual([
      undefined,
      expect.stringContaining(`Someone else has just entered the shot for ${GUN}`),
      undefined,
      expect.stringContaining("Auxilia I cannot be shot at: it has routed"),
    ]);
  });

  test("one device's two hits are two, and the same hit from another device is not a third", () => {
    const { c, seen } = table();
    c.act({ type: "setTally", tally: true });
    const hit = (name: string) => ({ ...c.step({ type: "tallyHit", unitId: c.idOf(name) }), ...then });
    const then = seen();
    const first = c.send(hit("Cohors I"), "republic");
    c.send({ ...hit("Cohors I"), ownVersions: [first.version] }, "republic");
    expect(c.attempt(hit("Cohors I"), "rome").refused).toBe("stale");
    c.send(hit("Cohors II"), "rome");
    expect(c.battle().state.units.flatMap(({ hits }) => hits || [])).toEqual([2, 1]);
  });

  test.each([
    ["the next phase", { turn: 1, phase: "attackerShoots" }],
    ["the other side's", { turn: 1, phase: "defenderMoves" }],
    ["the same phase a turn later", { turn: 2, phase: "attackerMoves" }],
  ])("a tap is not applied to %s", (_, phase) => {
    const { c, seen } = table();
    const late = { ...c.step({ type: "endPhase" }), ...seen() };
    const { version } = c.act({ type: "setPhase", ...phase });
    expect(c.attempt(late, "republic")).toMatchObject({
      refused: "stale",
      detail: expect.stringContaining("came too late"),
    });
    expect(c.timeline().version).toBe(version);
  });

  test("an undo waits behind its own device's step, but not behind another's", () => {
    const { c, seen } = table();
    const { expectedVersion } = seen();
    const undo = (...ownVersions: number[]) => c.attempt({ type: "undo", expectedVersion, ownVersions });
    const own = c.act({ type: "move", unitIds: [c.idOf(TANK)] }).version;
    expect([undo(), undo(own)].map(isRefusal)).toEqual([true, false]);
  });
});

test("a page shows its own taps as the server will, and leaves the app's draws to it", () => {
  const c = club();
  c.start();
  const view = () => fightViewOf({ role: "gm", timeline: c.timeline() }, c.battle().id);
  const [before, pending] = [view(), []];
  function tap(command: object) {
    const { battle } = showFight(conquistadors, before, pending).table;
    pending.push({ command, phaseKey: "action" in command ? phaseKeyOf(conquistadors, battle) : undefined });
    c.send(command);
  }
  tap(c.step({ type: "move", unitIds: [c.idOf(TANK)] }));
  tap({ type: "undo" });
  tap(c.step({ type: "endPhase" }));
  tap(c.step(c.shot(GUN, 4, "Auxilia I"), [3]));
  const { table, log } = view();
  tap(c.step(c.shot(TANK, 3, "Cohors I")));
  expect(showFight(conquistadors, before, pending)).toMatchObject({
    table: { battle: table.battle },
    latest: Object.values(log).at(-1),
    awaited: [pending.at(-1).command],
  });
});
