import { describe, expect, test } from "vitest";
import type { OpenBattle } from "@/lib/campaign/campaign";
import { chronicleEntries } from "@/lib/campaign/chronicle/chronicle";
import { dispatchLines, dispatchOf } from "@/lib/campaign/evenings/dispatch";
import { seatingOf } from "@/lib/campaign/fights/playing";
import { currentReadiness } from "@/lib/campaign/roster/current-readiness";
import { pointsOfArmy } from "@/lib/campaign/roster/roman-army";
import { freeStocks } from "@/lib/campaign/stores/shares";
import { exportGame } from "@/lib/server/formats/game-file";
import { historyIn } from "@/lib/server/games/deciders";
import { playAutomaticSteps } from "@/lib/server/http/game-routes";
import { byId } from "@/lib/util/lists";
import { accepted, club, GUN, host, replayed, TANK, timelineOf } from "../../support/club";
import { importNow } from "../../support/imports";
import { intervalClub, landed } from "../../support/interval";
import { seatPlayer } from "../../support/players";
import { expectStocksConserved } from "../../support/sound-books";

const [OTHER_TANK, OTHER_GUN] = ["T-26 “Pasionaria”", "Field gun “Turia”"];
const SHARES = [
  { fuel: 60, smallArms: 200, artilleryShells: 150 },
  { fuel: 20, smallArms: 100, artilleryShells: 6 },
];
const because = (words: string) => ({ refused: "againstRules", detail: expect.stringContaining(words) });

function tablesFor(c, more = [{}, {}]) {
  const armies = [
    [TANK, GUN, "1st Platoon", "2nd Platoon", "Maxim section"],
    [OTHER_TANK, OTHER_GUN, "3rd Platoon"],
  ];
  return ["Ildum", "Valentia"].map((town, place) => ({
    town,
    unitIds: armies[place].map(c.idOf),
    allotment: SHARES[place],
    ...more[place],
  }));
}

/** Battles at Ildum and at Valentia, whose marches burn 3 and 1 fuel. */
function split(c = landed({ romanArmy: "budget" }), more?: object[]) {
  c.send({ type: "splitArmy", tables: tablesFor(c, more) });
  const [north, south] = c.state().openFights.map(({ id }) => id);
  const stepping = (battleId: string, action: object, more = {}) => ({ type: "act", battleId, action, ...more });
  const at = (id: string) => byId(c.state().openFights, id) as OpenBattle;
  return Object.assign(c, {
    north,
    south,
    at,
    stepping,
    tap: (id: string, action: object = { type: "endPhase" }, role = "gm") => c.send(stepping(id, action), role),
    end: (id: string, winner: string) => c.send(stepping(id, { type: "declare", winner })),
    shelling: (id: string, gun: string, fire: number) => {
      const targetId = at(id).state.units.find(({ side, fixture }) => side === "rome" && !fixture).id;
      return stepping(id, { type: "shoot", firers: [{ unitId: c.idOf(gun), fire }], targetId }, { drawn: [0] });
    },
  });
}

describe("BB-9 two tables", () => {
  test("begin in one step, each with its own town, units and share, and Rome's army split between them", () => {
    const c = split();
    expect(c.view().underWay).toMatchObject([
      { kind: "battle", number: 2, town: "Ildum", stocks: { fuel: 57, smallArms: 200, tankShells: 0 } },
      { kind: "battle", number: 3, town: "Valentia", stocks: { fuel: 19, artilleryShells: 6 } },
    ]);
    expect([c.view().battle.id, c.view().stocks.fuel, freeStocks(c.state()).fuel]).toEqual([c.north, 96, 20]);
    const [north, south] = [c.north, c.south].map((id) => c.at(id).state.units.filter(({ side }) => side === "rome"));
    const points = (army) =>
      pointsOfArmy(
        c.state(),
        army.map(({ profile }) => profile.id),
      );
    expect(points(north)).toBeGreaterThan(points(south));
    for (const [type, owned] of Object.entries(c.state().collection))
      expect([...north, ...south].filter(({ profile }) => profile.id === type).length, type).toBeLessThanOrEqual(owned);
  });

  test("neither can spend more than its share, which is low only when the whole stock is", () => {
    const c = split();
    expect(currentReadiness(c.state(), c.unit(OTHER_GUN)).today.fire).toBe(4);
    c.tap(c.south);
    c.send(c.shelling(c.south, OTHER_GUN, 4));
    for (let phase = 0; phase < 5; phase++) c.tap(c.south);
    expect(c.attempt(c.shelling(c.south, OTHER_GUN, 4))).toMatchObject({ refused: "againstRules" });
    expect([c.at(c.north).state.stocks.artilleryShells, c.view().stocks.artilleryShells]).toEqual([150, 196]);
  });

  test.each([
    [
      "shares that exceed the stores",
      () => [{}, { allotment: { fuel: 41 } }],
      "takes 101 fuel, and the stores hold 100",
    ],
    ["a unit in both", (c) => [{}, { unitIds: [c.idOf(TANK)] }], "cannot be in two fights at once"],
    ["one town for both", () => [{}, { town: "Ildum" }], "cannot both be at Ildum"],
  ])("%s are refused, and neither begins", (_, more, words) => {
    const c = landed();
    expect(c.attempt({ type: "splitArmy", tables: tablesFor(c, more(c)) })).toMatchObject(because(words));
    expect(c.state().openFights).toEqual([]);
  });

  test("a second can be added later, with what the first does not hold", () => {
    const c = landed();
    c.send({ type: "startBattle", unitIds: [c.idOf(TANK)], raise: ["cohort"], allotment: { fuel: 30 } });
    const second = { type: "startBattle", raise: ["cohort"] };
    expect(c.attempt({ ...second, unitIds: [c.idOf(TANK)] })).toMatchObject(because("LK-5"));
    expect(c.attempt({ ...second, allotment: { fuel: 71 } })).toMatchObject(
      because("the fights under way leave 70 fuel"),
    );
    c.send({ type: "startBattle" });
    const [first, added] = c.view().underWay;
    expect(added).toMatchObject({ stocks: { smallArms: 320 }, town: expect.not.stringMatching(first.town) });
    expect(freeStocks(c.state()).fuel).toBe(0);
  });

  test.each([
    ["the landing", () => intervalClub()],
    ["the last battle", () => landed({ battles: 2 })],
  ])("%s stands alone", (_, made) => {
    const c = made();
    c.send({ type: "startEpisode", module: "ants", allotment: {} });
    expect(c.attempt({ type: "startBattle" })).toMatchObject(because("stand alone"));
    c.send({ type: "undo" });
    c.send({ type: "startBattle", allotment: { fuel: 50 } });
    expect(c.attempt({ type: "startEpisode", module: "ants" })).toMatchObject(because("stand alone"));
    expect(c.attempt({ type: "recordBattle", winner: "rome" })).toMatchObject(because("stand alone"));
  });

  test("the last battle cannot be the second of two", () => {
    const c = landed({ battles: 3 });
    expect(c.attempt({ type: "splitArmy", tables: tablesFor(c) })).toMatchObject(because("stand alone"));
  });

  test("they count in the order that they end, keep their bags, and one interval follows both", () => {
    const c = split();
    const { bags } = c.at(c.north).state;
    c.end(c.south, "rome");
    expect(c.at(c.north)).toMatchObject({ number: 3, state: { bags } });
    expect([c.next().deployment.bags, c.state().intervals.length, c.orders().rome.choices]).toEqual([bags, 1, []]);
    c.end(c.north, "republic");
    expect(c.view()).toMatchObject({
      battles: [{}, { number: 2, town: "Valentia" }, { number: 3, town: "Ildum" }],
      streak: { side: "republic", wins: 1 },
      stocks: { fuel: 96 },
      nextBattle: { orders: { republic: { due: 2 }, rome: { due: 2 } } },
    });
    expect(c.state().intervals.at(-1).battleIds).toEqual([c.south, c.north]);
    expect(c.state().intervals).toHaveLength(2);
  });

  test("the interval follows just the same if the last of them is abandoned", () => {
    const c = split();
    c.end(c.south, "republic");
    c.send({ type: "abandonBattle", battleId: c.north });
    expect(c.state().intervals.at(-1).battleIds).toEqual([c.south]);
  });

  test("orders go to the first begun, and what the second's result brings waits for the next", () => {
    const before = landed({ romanArmy: "budget" });
    before.give("republic", "guard");
    const c = split(before, [{ town: "Valentia" }, { town: "Ildum", allotment: { fuel: 20, artilleryShells: 9 } }]);
    expect([c.north, c.south].map((id) => c.at(id).state.bags.republic.white)).toEqual([22, 21]);
    expect(c.at(c.south).mission.win).toEqual({ counters: { republic: { white: 1 } } });
    c.end(c.south, "republic");
    c.end(c.north, "draw");
    expect(c.next().bags.republic.white).toBe(21);
  });

  test("a unit heals for a battle that ends beside its own, and keeps the hits that it takes", () => {
    const before = landed({ townYields: false });
    before.hurt("1st Platoon", 2);
    const c = split(before);
    c.tap(c.north, { type: "setUnit", unitId: c.idOf("1st Platoon"), hits: 3 });
    c.end(c.south, "draw");
    c.end(c.north, "draw");
    expect(c.unit("1st Platoon").hits).toBe(1);
  });

  test("an episode can share the evening, and pays from its own share", () => {
    const c = split(undefined, [{}, { module: "antares", town: null, unitIds: [] }]);
    expect(c.view().underWay).toMatchObject([{ kind: "battle" }, { kind: "episode", stocks: SHARES[1] }]);
    c.send({ type: "moveStores", from: c.south, to: c.north, stocks: { smallArms: 30 } });
    expect(c.view().underWay.map(({ stocks }) => stocks.smallArms)).toEqual([230, 70]);
    c.end(c.north, "republic");
    expect(c.state().intervals).toHaveLength(1);
    c.send({ type: "actEpisode", episodeId: c.south, action: { type: "declare", winner: "draw" } });
    expect(c.state().intervals.at(-1).battleIds).toEqual([c.north]);
  });

  test("a result can be recorded meanwhile, from the stores that no table holds", () => {
    const c = split();
    expect(c.attempt({ type: "recordBattle", winner: "rome", spent: { fuel: 21 } })).toMatchObject(
      because("leave 20 fuel"),
    );
    expect(c.attempt({ type: "recordBattle", winner: "rome", units: c.fates("routed", TANK) })).toMatchObject(
      because("LK-5"),
    );
    c.record("rome", { spent: { fuel: 20 }, units: c.fates("routed", "4th Platoon") });
    expect(c.view().underWay.map(({ number }) => number)).toEqual([3, 4]);
    expectStocksConserved(historyIn(c.timeline()));
  });

  test("the GM can move unspent stores, and no more than are there", () => {
    const c = split();
    const moving = (from: string | undefined, fuel: number) => ({
      type: "moveStores",
      from,
      to: c.south,
      stocks: { fuel },
    });
    expect(c.attempt(moving(c.north, 58))).toMatchObject(because("only 57 fuel left"));
    expect(c.attempt(moving(undefined, 21))).toMatchObject(because("leave 20 fuel"));
    c.send(moving(c.north, 50));
    c.send(moving(undefined, 20));
    expect(c.view().underWay.map(({ stocks }) => stocks.fuel)).toEqual([7, 89]);
    expect(currentReadiness(c.state(), c.unit(TANK)).today.move).toBe(9);
    expect(replayed(c.state(), c.events(), c.north).log.at(-1).lines).toEqual([
      "This table’s share of the fuel is now 7.",
    ]);
  });

  test("a loss larger than one share comes out of the others", () => {
    const c = split();
    c.send({ type: "correctStock", stock: "fuel", change: -90, reason: "A fire" });
    expect(c.view().underWay.map(({ stocks }) => stocks.fuel)).toEqual([0, 6]);
  });

  test("a correction waits only if it would change a unit on a table, or take stores already spent", () => {
    const c = split();
    const amending = (changes: object) => ({ type: "amendBattle", battleId: c.state().results[0].id, ...changes });
    expect(c.attempt(amending({ units: c.fates("eliminated", TANK) }))).toMatchObject(
      because(`This would change ${TANK}`),
    );
    expect(c.attempt(amending({ spent: { fuel: 97 } }))).toMatchObject(
      because("less fuel than the fights under way have spent"),
    );
    c.send(amending({ spent: { fuel: 30 }, units: c.fates("eliminated", "4th Platoon") }));
    expect(c.view().underWay.map(({ stocks }) => stocks.fuel)).toEqual([57, 9]);
    c.end(c.north, "republic");
    expectStocksConserved(historyIn(c.timeline()));
  });
});

describe("BB-9 taps at two tables", () => {
  const phases = (c) => [c.north, c.south].map((id) => c.at(id).state.phase);

  test("never make each other stale, though a tap at the same table does", () => {
    const c = split();
    const { version: expectedVersion } = c.timeline();
    c.tap(c.south);
    c.send({ type: "undo", fightId: c.south });
    c.end(c.south, "republic");
    c.send({ type: "enlist", offerId: c.offer().id });
    const tap = c.stepping(c.north, { type: "endPhase" }, { expectedVersion });
    c.send(tap, "republic");
    expect(c.attempt(tap, "republic")).toMatchObject({ refused: "stale" });
  });

  test("nor do they make a form stale that records a result", () => {
    const c = split();
    const recording = { type: "recordBattle", winner: "rome", expectedVersion: c.timeline().version };
    c.tap(c.south);
    c.send(recording);
    expect(c.attempt(recording)).toMatchObject({ refused: "stale" });
  });

  test("undo acts within its own battle, and a reload and an import agree", () => {
    const c = split();
    c.tap(c.north, undefined, "republic");
    for (let taps = 0; taps < 40; taps++)
      c.tap(c.south, { type: "setBag", side: "rome", bag: { white: 9, black: taps } });
    c.tap(c.south);
    expect(c.attempt({ type: "undo", fightId: c.south }, "republic")).toMatchObject({ refused: "forbidden" });
    c.send({ type: "undo", fightId: c.north }, "republic");
    expect(phases(c)).toEqual(["attackerMoves", "attackerShoots"]);
    c.send({ type: "undo" });
    expect([phases(c), c.at(c.south).state.bags.rome.black]).toEqual([["attackerMoves", "attackerMoves"], 39]);
    const state = c.state();
    host.timelines.delete(c.id);
    const { id } = accepted(importNow(host, JSON.parse(JSON.stringify(exportGame(host, c.timeline())))));
    expect([c.state(), historyIn(timelineOf(id)).campaign]).toEqual([state, state]);
  });

  test("a battle's end can be undone while the other plays on, but not once that has a result", () => {
    const c = split();
    c.end(c.north, "republic");
    c.tap(c.south);
    c.send({ type: "undo", fightId: c.north });
    expect([c.view().battles.length, phases(c)]).toEqual([1, ["attackerMoves", "attackerShoots"]]);
    c.end(c.north, "republic");
    c.end(c.south, "rome");
    expect(c.attempt({ type: "undo", fightId: c.north })).toMatchObject(because("A later change depends on that step"));
  });

  test("nor can stores be taken back that the other table has played on with", () => {
    const c = split();
    c.send({ type: "moveStores", from: c.north, to: c.south, stocks: { fuel: 5 } });
    c.tap(c.south);
    expect(c.attempt({ type: "undo", fightId: c.north })).toMatchObject(because("A later change depends on that step"));
  });

  test("the computer keeps to the fight that it is asked to play", async () => {
    const onScreen = { computer: { republic: { bot: "standard" }, rome: { bot: "standard" } } };
    const c = split(undefined, [{ onScreen }, { onScreen }]);
    const north = c.at(c.north).state;
    expect(await playAutomaticSteps(host, c.id, { steps: 4, fightId: c.south })).toMatchObject({ played: 4 });
    expect([c.at(c.north).state, c.at(c.south).state.screen.deploying]).toEqual([north, []]);
  });
});

describe("an evening on two tables", () => {
  test("the GM seats the players, and each orders the units of a comrade who sits elsewhere", () => {
    const before = landed({ romanArmy: "budget" });
    const [ana, ben] = [seatPlayer(before, "Ana", "republic", TANK, OTHER_TANK), seatPlayer(before, "Ben")];
    const cat = seatPlayer(before, "Cat", "rome");
    const stranger = { type: "splitArmy", tables: tablesFor(before, [{ playerIds: ["nobody"] }, {}]) };
    expect(before.attempt(stranger)).toMatchObject({ detail: expect.stringContaining("no such player") });
    const c = split(before, [{ playerIds: [ana.id, cat.id] }, { playerIds: [ben.id, cat.id] }]);
    const seated = (id: string) => seatingOf(c.state(), c.at(id)).players.map(({ name }) => name);
    expect([seated(c.north), seated(c.south)]).toEqual([
      ["Ana", "Cat"],
      ["Ben", "Cat"],
    ]);

    const move = (tank: string) => ({ type: "move", unitIds: [c.idOf(tank)] });
    expect(ben.attempt(c.stepping(c.north, move(TANK)))).toMatchObject({ refused: "forbidden" });
    accepted(ben.attempt(c.stepping(c.south, move(OTHER_TANK))));
    accepted(ben.attempt(c.stepping(c.south, { type: "endPhase" })));
    expect(c.at(c.south).state.phase, "nobody waits for Ana").toBe("attackerShoots");
    expect(c.unit(OTHER_TANK).commander).toBe("Ana");
  });

  test("the dispatch tells of both, and no report says that the other table's tank took no part", () => {
    const c = split();
    c.end(c.north, "rome");
    c.end(c.south, "republic");
    const history = historyIn(c.timeline());
    const news = (fightId?: string) => dispatchLines(dispatchOf(history, 0, fightId))[1];
    expect(news()).toBe("Rome wins at Ildum. The Republic wins at Valentia. Mixed fortunes.");
    expect(news(c.south)).toBe("Battle 3 at Valentia. The Republic wins.");
    const reports = chronicleEntries(history, c.state(), c.events()).flatMap(({ paragraphs }) => paragraphs);
    expect(reports.join()).not.toContain("took no part");
  });

  test("each fights the mission that the GM was shown", () => {
    const c = split(undefined, [{ mission: "pitched" }, { mission: "bridge" }]);
    expect(c.view().underWay.map(({ mission }) => mission.id)).toEqual(["pitched", "bridge"]);
  });

  test("a unit that defects leaves its Roman player", () => {
    const c = club();
    seatPlayer(c, "Cat", "rome", "Cohors I");
    c.record("republic", { units: c.fates("routed", "Cohors I"), recruits: { defectorIds: [c.idOf("Cohors I")] } });
    expect(c.unit("Cohors I")).toMatchObject({ side: "republic", commander: null });
  });
});
