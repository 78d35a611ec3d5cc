import { describe, expect, test } from "vitest";
import { campaignView } from "@/lib/campaign/api-view";
import { chronicleEntries } from "@/lib/campaign/chronicle/chronicle";
import { betweenBattles } from "@/lib/campaign/forecast/autoplay";
import { STANDARD_ORDERS } from "@/lib/campaign/interval/standard-orders";
import { pointsToSpend } from "@/lib/campaign/roster/choose-army";
import { describeBudget, romanBudget } from "@/lib/campaign/roster/roman-army";
import { seenBy } from "@/lib/campaign/secrets";
import { ledger } from "@/lib/campaign/stores/ledger";
import { AUTHORS_RULES } from "@/lib/campaign/template/house-rules";
import { historyIn } from "@/lib/server/games/deciders";
import { byId } from "@/lib/util/lists";
import { GUN, TANK } from "../../support/club";
import { drawing, intervalClub, landed } from "../../support/interval";
import { expectStocksConserved } from "../../support/sound-books";

const card = (id: string) => byId(STANDARD_ORDERS, id);
const RAID = card("raid").effects.stocksLost;
const because = (words: string, refused = "againstRules") => ({ refused, detail: expect.stringContaining(words) });

describe("BB-2 secret orders", () => {
  test.each([
    ["a recorded win", (c) => c.record("republic"), [1, 2]],
    ["a recorded defeat", (c) => c.record("rome"), [2, 1]],
    ["a draw", (c) => c.record("draw"), [1, 1]],
    ["a concession", (c) => c.start() && c.act({ type: "concede", side: "republic" }), [1, 1]],
  ])("after %s the sides have %j to give", (_, fight, due) => {
    const c = intervalClub();
    fight(c);
    expect([c.orders().republic.due, c.orders().rome.due]).toEqual(due);
  });

  test("are revealed together by the last one given, and no figure shows them until then", () => {
    const c = landed();
    const figures = () => ({ ...c.view(), nextBattle: { ...c.next(), orders: null } });
    const before = figures();
    c.give("rome", "raid");
    c.give("republic", "rest");
    expect(figures()).toEqual(before);
    c.give("rome", "levy");
    expect(c.orders("spectator")).toMatchObject({ republic: { given: ["rest"] }, rome: { given: ["raid", "levy"] } });
    expect(c.view().stocks.fuel).toBe(100 - RAID.fuel);
  });

  test.each(["republic", "spectator"])("whichever Rome gives, the %s sees the same", (role) => {
    const c = landed();
    const seen = () => {
      const campaign = seenBy(c.state(), role);
      const story = chronicleEntries(historyIn(c.timeline()), campaign, c.events()).map(({ interlude }) => interlude);
      return [campaign, campaignView(c.state(), role), story, c.timeline().activeRows.at(-1).summary];
    };
    c.give("rome", "raid");
    const afterARaid = seen();
    c.send({ type: "undo" }, "rome");
    c.give("rome", "fortify", "Ildum");
    expect(seen()).toEqual(afterARaid);
    expect([c.orders(role).rome.given, c.orders("rome").rome.given]).toEqual([null, ["fortify"]]);
  });

  test("a forecast knows none of them, even the GM's", () => {
    const c = landed();
    const before = betweenBattles(c.state());
    c.give("rome", "raid");
    expect(betweenBattles(c.state())).toEqual(before);
  });

  test("one can be taken back while it is secret, and no player can reopen them afterwards", () => {
    const c = landed();
    c.give("republic", "guard");
    c.send({ type: "withdrawOrder", side: "republic", order: "guard" }, "republic");
    c.give("rome", "raid");
    c.give("rome", "levy");
    c.give("republic", "rest");
    expect(c.attempt({ type: "undo" }, "republic")).toMatchObject({ refused: "forbidden" });
    expect(c.attempt({ type: "withdrawOrder", side: "republic", order: "rest" }, "republic")).toMatchObject(
      because("revealed"),
    );
    expect(c.attempt(c.giving("republic", "guard"), "republic")).toMatchObject(because("revealed"));
  });

  test("when the GM turns them over, one not given lapses", () => {
    const c = landed();
    c.send(c.giving("rome", "levy"));
    c.reveal();
    expect(c.orders("republic")).toMatchObject({
      republic: { given: [], choices: [] },
      rome: { given: ["levy"], choices: [] },
    });
  });

  test.each([
    ["before any battle", () => intervalClub(), ["republic", "rest"], "No orders are due"],
    ["in a campaign without them", () => landed(AUTHORS_RULES), ["republic", "rest"], "without secret orders"],
    ["of the other side's", () => landed(), ["republic", "levy"], "not one of the Republic’s orders"],
    [
      "that costs too much",
      () => landed({ stocks: { artilleryShells: 2 } }),
      ["republic", "show"],
      "more than the stores hold",
    ],
    ["with nothing to aim at", () => landed(), ["rome", "bribe"], "has won no unit over"],
    ["at a town out of reach", () => landed(), ["rome", "fortify", "Osca"], "only at Ildum, Valentia and Bilbilis"],
  ])("an order %s is refused", (_, made, [side, order, target], words) => {
    const c = made();
    expect(c.attempt(c.giving(side, order, target), side)).toMatchObject(because(words));
  });

  test("so is one given twice, one too many, one in mid-battle and one by the other player", () => {
    const c = landed();
    c.give("rome", "levy");
    c.give("republic", "rest");
    expect(c.attempt(c.giving("rome", "levy"), "rome")).toMatchObject(because("has been given already"));
    expect(c.attempt(c.giving("republic", "guard"), "republic")).toMatchObject(because("1 order to give"));
    expect(c.attempt(c.giving("rome", "raid"), "republic")).toMatchObject({ refused: "forbidden" });
    const idle = landed();
    idle.start();
    expect(idle.attempt(c.giving("rome", "raid"), "rome")).toMatchObject(because("No orders are due"));
  });

  test("a battle that begins turns them over first, and is set up with them", () => {
    const c = landed();
    const ally = c.enlist();
    c.give("rome", "bribe");
    c.start({ town: "Ildum", raise: ["cohort"] });
    expect(c.revealed("bribe").outcome).toBe("done");
    expect(c.battle().state.units.map(({ id }) => id)).not.toContain(ally.id);
  });

  test("no order stops a battle, even one that needs all that it would take", () => {
    const c = landed();
    const ally = c.enlist();
    c.give("rome", "bribe");
    c.give("rome", "raid");
    c.send({
      type: "startBattle",
      attacker: "rome",
      unitIds: [ally.id],
      raise: ["cohort"],
      allotment: c.view().stocks,
    });
    expect([c.battle().state.stocks.fuel, c.battle().state.units.some(({ id }) => id === ally.id)]).toEqual([
      100,
      true,
    ]);
  });

  test("a result that spends nearly everything leaves a raid only the rest", () => {
    const c = landed();
    c.give("rome", "raid");
    c.record("rome", { spent: { fuel: 99 } });
    expect(c.view().stocks).toMatchObject({ fuel: 0, smallArms: 320 - RAID.smallArms });
    expect(ledger(c.state(), c.entries())[2]).toMatchObject({
      title: "Between battles: Raid the stores",
      change: { fuel: -1 },
    });
    expectStocksConserved(historyIn(c.timeline()));
  });

  test("the computer gives those of the side that it played against a person, unseen until the reveal", () => {
    const c = intervalClub();
    c.send({ type: "startBattle", onScreen: { computer: { rome: { bot: "standard" } } } });
    c.act({ type: "declare", winner: "republic" });
    expect(c.orders().rome.given).toEqual([]);
    c.give("republic", "rest");
    expect(c.orders("republic").rome.given).toHaveLength(2);
    expect(c.attempt({ type: "undo" }, "republic")).toMatchObject({ refused: "forbidden" });
  });

  test("it keeps that side when it has finished the next battle for both", () => {
    const [c, bot] = [intervalClub(), { bot: "standard" }];
    for (const computer of [{ rome: bot }, { rome: bot, republic: bot }]) {
      c.send({ type: "startBattle", onScreen: { computer } });
      c.act({ type: "declare", winner: "republic" });
      expect(c.state().intervals.at(-1).computer).toEqual(["rome"]);
      c.give("republic", "rest");
    }
  });

  test("or when the person hands their own side over in the first battle", () => {
    const [c, computer] = [intervalClub(), { bot: "standard" }];
    c.send({ type: "startBattle", onScreen: { computer: { rome: computer } } });
    c.act({ type: "handOver", side: "republic", computer });
    c.act({ type: "declare", winner: "republic" });
    expect(c.state().intervals.at(-1).computer).toEqual(["rome"]);
  });

  test("and those of a side that it is about to play, or that the GM leaves to it", () => {
    const c = landed();
    c.send({ type: "leaveToComputer", side: "republic" });
    c.send({ type: "startBattle", onScreen: { computer: { rome: { bot: "standard" } } } });
    expect([c.orders().republic.given.length, c.orders().rome.given.length]).toEqual([1, 2]);
  });
});

describe("BB-3 the Republic may", () => {
  const ordered = (c, order: string, target?: string) => c.give("republic", order, target) && c.reveal();

  test("rest and repair", () => {
    const c = landed();
    c.hurt(TANK, 2);
    ordered(c, "rest");
    expect(c.unit(TANK).hits).toBe(1);
  });

  test("strip one machine to mend another", () => {
    const c = landed();
    expect(c.orders().republic.choices).not.toContain("strip");
    c.hurt(TANK, 4);
    ordered(c, "strip", `${c.idOf(TANK)}+${c.idOf(GUN)}`);
    expect([c.unit(TANK).hits, c.unit(GUN).hits]).toEqual([0, 1]);
    expect(c.history(GUN).at(-1)).toBe("Took 1 hit, because of “Strip one to mend another”.");
  });

  test.each([
    ["white", "done", [["caetrati"]]],
    ["black", "failed", []],
  ] as const)("parley, and with %s counters drawn it is %s", (colour, outcome, offered) => {
    const c = landed({ recruitsPerWin: 0 }, undefined, drawing(colour));
    ordered(c, "parley", "Ildum");
    expect(c.revealed("parley")).toMatchObject({ outcome, draw: { bag: { white: 21, black: 4 }, count: 5 } });
    expect(c.view().offers.map(({ types }) => types)).toEqual(offered);
  });

  test("guard the stores, which foils a raid and shakes Rome", () => {
    const c = landed();
    c.give("rome", "raid");
    ordered(c, "guard");
    expect(c.revealed("raid").outcome).toBe("foiled");
    expect([c.view().stocks.fuel, c.next().bags.rome.black]).toEqual([
      100,
      4 + card("raid").ifFoiled.counters.rome.black,
    ]);
  });

  test("spend shells on a show of force, but never above the last battle's shock", () => {
    const c = landed();
    ordered(c, "show");
    expect([c.next().shock, c.view().stocks.artilleryShells]).toEqual([3, 200 - card("show").cost.artilleryShells]);
    c.win("Ildum");
    expect(c.next().shock).toBe(2);
    expect(c.attempt(c.giving("republic", "show"))).toMatchObject(because("has not faded"));
  });

  test("an order whose price has gone by the reveal comes to nothing", () => {
    const c = landed();
    c.give("republic", "show");
    c.send({ type: "correctStock", stock: "artilleryShells", change: -199, reason: "Damp" });
    c.reveal();
    expect([c.revealed("show").outcome, c.next().shock, c.view().stocks.artilleryShells]).toEqual(["void", 2, 1]);
  });
});

describe("BB-4 Rome may", () => {
  const ordered = (c, order: string, target?: string) => c.give("rome", order, target) && c.reveal();

  test("levy, and the budget says so", () => {
    const c = landed({ romanArmy: "budget" });
    const [before, more] = [romanBudget(c.state()), card("levy").effects.budget];
    ordered(c, "levy");
    expect(romanBudget(c.state())).toBe(Math.round(before * (1 + more / 100)));
    expect(describeBudget(c.state())).toContain(`plus ${more}% from “Raise a levy”`);
  });

  test("fortify a town, which the Republic is then steered away from", () => {
    const c = landed();
    expect(c.next().town).toBe("Ildum");
    ordered(c, "fortify", "Ildum");
    expect(c.next().town).not.toBe("Ildum");
    c.send({ type: "startBattle", town: "Ildum" });
    expect(c.battle().state.bags.rome.white).toBe(20 + card("fortify").effects.fortified.white);
  });

  test("ambush the road, so that the next march is the convoy, but not twice running", () => {
    const c = landed();
    ordered(c, "ambush");
    expect(c.next().mission.id).toBe("convoy");
    c.win("Ildum");
    expect(c.orders().rome.choices).not.toContain("ambush");
  });

  test.each([
    ["rest", "It misses this battle, because of “Bribe an ally”."],
    ["parley", null],
  ])("bribe an ally to stay away, against the order %s", (order, whyNot) => {
    const c = landed();
    const { id } = c.enlist();
    c.give("republic", order);
    ordered(c, "bribe", id);
    expect(byId(c.view().units, id).today.whyNot).toBe(whyNot);
  });

  test("study a weapon, whose shock is then less for good", () => {
    const c = landed();
    ordered(c, "study", "tank");
    expect(c.next().shockByWeapon).toEqual({ rifle: 2, machineGun: 2, artillery: 2, tank: 1 });
    c.win("Ildum");
    c.win("Dertosa");
    expect(c.next().shockByWeapon).toMatchObject({ rifle: 1, tank: 0 });
    expect(c.orders().rome.targets.study).not.toContain("tank");
  });
});

describe("CO-2 Rome's player chooses its army", () => {
  const romans = (c) => c.next().deployment.units.flatMap(({ side, type }) => (side === "rome" ? type : []));
  const choosing = (counts: object) => ({ type: "chooseArmy", counts });

  test("which is then the suggestion, for one battle", () => {
    const c = landed({ romanArmy: "budget" });
    const cavalry = (army: string[]) => army.filter((type) => type === "cavalry").length;
    expect(cavalry(romans(c))).toBeLessThan(4);
    c.send(choosing({ cavalry: 4, veterans: 1 }), "rome");
    expect(cavalry(romans(c))).toBeGreaterThanOrEqual(4);
    c.send({ type: "startBattle" });
    expect(c.attempt(choosing({ cohort: 1 }), "rome")).toMatchObject(because("still being fought"));
    c.act({ type: "declare", winner: "draw" });
    expect(c.state().chosenArmy).toEqual([]);
  });

  test.each([
    [{ cohort: 8, veterans: 4, cavalry: 4 }, "points, and Rome has"],
    [{ scorpion: 3 }, "allow 2 units"],
    [{ tank: 1 }, "cannot raise “tank”"],
    [{ slingers: 2 }, "not skirmishers"],
  ])("but not %j", (counts, words) => {
    const c = landed({ romanArmy: "budget", firstBudget: 20, lastBudget: 20 });
    expect(pointsToSpend(c.state())).toBeLessThan(250);
    expect(c.attempt(choosing(counts), "rome")).toMatchObject(because(words));
  });
});
