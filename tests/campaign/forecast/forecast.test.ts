import { countBy, pick, sum } from "es-toolkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { nextAutomaticAction } from "@/lib/battle/bots";
import { openBattle } from "@/lib/campaign/campaign";
import { betweenBattles, MOST_BATTLES_AHEAD, suggestedOrders } from "@/lib/campaign/forecast/autoplay";
import { atTheLanding, benchTrials, changeInWords, compareTrials } from "@/lib/campaign/forecast/bench";
import { estimateMean, shareOf, spreadOf } from "@/lib/campaign/forecast/estimates";
import { campaignTrials, forecastFrom } from "@/lib/campaign/forecast/forecast";
import { findOpposition } from "@/lib/campaign/forecast/opposition";
import { battleTrials, outlookFrom } from "@/lib/campaign/forecast/outlook";
import { type BatchWorker, runStudy } from "@/lib/campaign/forecast/study";
import { playBatch } from "@/lib/campaign/forecast/trials";
import { suggestedRomans } from "@/lib/campaign/roster/armies";
import { romanArmyOfSize } from "@/lib/campaign/roster/roman-army";
import type { HouseRuleChanges } from "@/lib/campaign/schemas";
import { seenBy } from "@/lib/campaign/secrets";
import { withImpliedRules } from "@/lib/campaign/template/house-rules";
import { trialCampaign } from "@/lib/campaign/template/opening";
import { STANDARD_TEMPLATE } from "@/lib/campaign/template/standard-template";
import { seededChance } from "@/lib/chance/seeded";
import { ROMAN_TYPES } from "@/lib/rulesets/time-conquistadors/forces";
import { timeConquistadors } from "@/lib/rulesets/time-conquistadors/server";
import { INCH } from "@/lib/table/geometry";
import { accepted, club, pitchedClub } from "../../support/club";

const worker: BatchWorker = async (batch) => playBatch(structuredClone(batch));
const slowHand: BatchWorker = (batch) => new Promise((resolve) => setTimeout(() => resolve(worker(batch)), 20));
/** With `mostOnTable`, nothing else limits the table. */
const fresh = (rules: HouseRuleChanges = {}) =>
  trialCampaign({ ...STANDARD_TEMPLATE, ...(rules.mostOnTable && { collection: null }) }, withImpliedRules(rules));
const study = async (trials, runs: number, seed = 1, workers = [worker]) =>
  accepted(await runStudy(workers, { trials, runs, seed })).samples;

describe("estimates", () => {
  test("a share has Wilson's interval, even when nothing happened", () => {
    const of = (hits: number, count: number) => shareOf([...Array(count).keys()], (item) => item < hits);
    expect(of(81, 263)).toEqual({ value: 81 / 263, low: expect.closeTo(0.2553, 4), high: expect.closeTo(0.3662, 4) });
    expect(of(0, 20)).toEqual({ value: 0, low: expect.closeTo(0), high: expect.closeTo(0.1611, 4) });
  });

  test("the stated range holds the true chance about 19 times in 20", () => {
    const dice = seededChance(1);
    const tries = Array.from({ length: 2000 }, () =>
      shareOf(dice.roll({ count: 100, sides: 6, purpose: "", rule: "" }), (face) => face > 4),
    );
    expect(shareOf(tries, ({ low, high }) => low <= 1 / 3 && 1 / 3 <= high).value).toBeCloseTo(0.95, 1);
  });

  test("a spread and a mean", () => {
    expect(spreadOf([...Array(101).keys()])).toEqual({ low: 10, lower: 25, median: 50, upper: 75, high: 90 });
    expect(changeInWords(estimateMean([1, 1, 0, 0]))).toBe("+50 ± 57");
  });
});

describe("a study", () => {
  const trials = battleTrials(fresh(), suggestedOrders(fresh()));

  test("is the same from the same seed, however many workers share it, and not from another", async () => {
    // Three batches, the last of them short.
    const once = await study(trials, 11);
    expect(once.map(({ length }) => length)).toEqual([11, 11]);
    expect(await study(trials, 11, 1, [slowHand, worker, worker])).toEqual(once);
    expect((await study(trials, 5, 2))[0]).not.toEqual(once[0].slice(0, 5));
    expect(await study(campaignTrials(fresh()), 2, 1, [slowHand, worker])).toEqual(
      await study(campaignTrials(fresh()), 2),
    );
  });

  test("reports as it goes, and stops when it is told to", async () => {
    const [stop, seen] = [new AbortController(), [] as number[]];
    const onProgress = ({ done }) => void (seen.push(done) === 2 && stop.abort());
    const findings = await runStudy([worker], { trials, runs: 10_000, seed: 1 }, { signal: stop.signal, onProgress });
    expect([seen, findings]).toMatchObject([[5, 10], { done: 10 }]);
  });
});

describe("the battle outlook", () => {
  test("agrees with battles played apart from it, through the real pipeline", async () => {
    // Evenly matched, so that a fault on either side would show.
    const rules = { shock: [0], headStart: 12, firstRomanArmy: { cohort: 5, veterans: 1, cavalry: 3 } };
    const played = Array.from({ length: 40 }, (_, seed) => {
      const c = club(rules, seededChance(9000 + seed));
      const computer = { republic: { bot: "standard", spending: "sparingly" }, rome: { bot: "standard" } };
      c.send({ type: "startBattle", ...suggestedOrders(c.state()), onScreen: { computer } });
      while (openBattle(c.state()))
        c.act(nextAutomaticAction(timeConquistadors, openBattle(c.state()).state)(seededChance(seed)));
      return { winner: c.state().results[0].winner, smallArms: 320 - c.state().stocks.smallArms };
    });
    const campaign = club(rules).state();
    const [samples] = await study([{ campaign, orders: suggestedOrders(campaign), policy: "thriftily" }], 200);
    const pairs = [
      [outlookFrom(campaign, samples).chances.republic, shareOf(played, ({ winner }) => winner === "republic")],
      [
        estimateMean(samples.map(({ spent }) => spent.smallArms)),
        estimateMean(played.map(({ smallArms }) => smallArms)),
      ],
    ];
    expect(pairs[0][0].value).toSatisfy((chance: number) => chance > 0.2 && chance < 0.9);
    for (const [foreseen, seen] of pairs)
      expect([foreseen.low <= seen.high, seen.low <= foreseen.high]).toEqual([true, true]);
  }, 120_000);

  test("TC-20 counts the march, and no fuel or shells for tanks that are left behind", async () => {
    const c = club();
    c.send({ type: "recordBattle", winner: "republic", town: "Saguntum" });
    const orders = suggestedOrders(c.state());
    const onFoot = {
      ...orders,
      unitIds: orders.unitIds.filter((id) => c.state().units.find((unit) => unit.id === id).type !== "tank"),
    };
    const [[taken], [left]] = await Promise.all([orders, onFoot].map((one) => study(battleTrials(c.state(), one), 5)));
    expect(Math.min(...taken.map(({ spent }) => spent.fuel))).toBeGreaterThanOrEqual(6);
    expect(sum(left.map(({ spent }) => spent.fuel + spent.tankShells))).toBe(0);
  });

  test("takes no hidden Roman unit, unless the GM orders it", async () => {
    const outlook = async (hits: number, role: string, ordered = false) => {
      const today = fresh();
      const units = today.units.map((unit) => (unit.type === "cohort" ? { ...unit, hidden: true, hits } : unit));
      const seen = seenBy({ ...today, units }, role);
      return study(battleTrials(seen, suggestedOrders(ordered ? today : seen)), 5);
    };
    expect(await outlook(4, "republic")).toEqual(await outlook(0, "republic"));
    expect(await outlook(4, "gm")).toEqual(await outlook(0, "gm"));
    expect(await outlook(4, "gm", true)).not.toEqual(await outlook(0, "gm", true));
  });
});

describe("the campaign forecast", () => {
  test("starts from today's books, with any battle on the table set aside, and stocks only fall", async () => {
    const c = club();
    for (const town of ["Saguntum", "Ildum", "Dertosa", "Tarraco"])
      c.send({ type: "recordBattle", winner: "republic", town, spent: { artilleryShells: 50, fuel: 24 } });
    const before = c.state();
    c.send({ type: "startBattle", ...suggestedOrders(before) });
    const today = betweenBattles(c.state());
    expect(today).toEqual(before);
    const [samples] = await study(campaignTrials(today), 10);
    const { stocks, wins, gunsFallSilent, tanksStop } = forecastFrom(today, samples);
    expect([wins.length, stocks.fuel[0].median, gunsFallSilent.already]).toEqual([3, 4, true]);
    expect(tanksStop).toMatchObject({ already: false, battle: { median: 5 } });
    for (const fan of Object.values(stocks))
      expect(fan.map(({ median }) => median)).toEqual(fan.map(({ median }) => median).sort((a, b) => b - a));
  });

  test("of a campaign with no end looks only so far ahead", async () => {
    const campaign = fresh({ battles: 2000, turnLimit: 1, headStart: 0 });
    const [samples] = await study(campaignTrials(campaign), 1);
    expect([samples[0].battles.length, forecastFrom(campaign, samples).undecided]).toEqual([MOST_BATTLES_AHEAD, true]);
  });

  test.each([
    [
      "an army that no table holds",
      {
        firstRomanArmy: { cohort: 16, veterans: 16, auxiliaries: 16, cavalry: 16, slingers: 16, scorpion: 16 },
        mostOnTable: 100,
      },
      "do not fit",
    ],
    [
      "no Romans at all",
      { firstRomanArmy: { cohort: 0, veterans: 0, auxiliaries: 0, cavalry: 0, slingers: 0 } },
      "needs at least one unit",
    ],
  ])("of %s says so", async (_, rules, why) => {
    await expect(study(campaignTrials(fresh(rules)), 100)).rejects.toThrow(why);
  });

  test("ends under any numbers", async () => {
    const count = (most: number) => fc.oneof(fc.constant(0), fc.constant(most), fc.nat(most));
    const bag = fc.record({ white: count(1000), black: count(1000) }).filter(({ white, black }) => white + black > 0);
    const rules = fc.record({
      bags: fc.record({ republic: bag, rome: bag }),
      stocks: fc.record({ fuel: count(1e6), smallArms: count(1e6), tankShells: count(9), artilleryShells: count(9) }),
      shock: fc.tuple(count(1000)),
      shockTiming: fc.constantFrom("eachClass", "everyShot"),
      maxFire: fc.integer({ min: 1, max: 30 }),
      cover: count(30),
      ammunitionPerFire: count(100),
      fuelPerMove: count(100),
      breakPercent: fc.constantFrom(1, 100),
      battles: fc.constant(2),
    });
    await fc.assert(
      fc.asyncProperty(rules, async (changes) => {
        for (const [sample] of await study(campaignTrials(fresh(changes)), 1)) expect(sample.winner).not.toBeNull();
      }),
      { seed: 1, numRuns: 25 },
    );
  }, 60_000);
});

describe("the balance bench", () => {
  test("finds no change where there is none, and a large one where there is", async () => {
    const changeOf = async (changes: object) => {
      const trials = accepted(benchTrials(fresh({ battles: 1, townsToWin: 1, map: false }), changes));
      return compareTrials(trials, await study(trials, 20))[0].rows[0];
    };
    expect((await changeOf({ daysBetweenBattles: 3 })).change).toEqual({ value: 0, low: 0, high: 0 });
    expect((await changeOf({ stocks: { smallArms: 0, artilleryShells: 0, tankShells: 0 } })).change.high).toBeLessThan(
      -0.5,
    );
  });

  test("refuses what could not be adopted, but tries a new cargo from the landing", () => {
    const c = club();
    c.send({ type: "recordBattle", winner: "republic" });
    const changes = { stocks: { fuel: 7 } };
    expect(benchTrials(c.state(), changes)).toMatchObject({ detail: expect.stringContaining("cargo is fixed") });
    expect(benchTrials(c.state(), { turnLimit: 0 })).toMatchObject({ refused: "malformed" });
    const trials = accepted(benchTrials(atTheLanding(c.state()), changes));
    expect(trials.map(({ campaign }) => [campaign.results.length, campaign.stocks.fuel])).toEqual([
      [0, 100],
      [0, 100],
      [0, 7],
      [0, 7],
    ]);
  });

  test("a larger army keeps the mix, and all that a smaller one has", () => {
    const campaign = fresh();
    const armyOf = (size: number) => romanArmyOfSize(campaign, { town: null, republicans: [] }, size);
    expect(countBy(armyOf(12), String)).toEqual(pick(campaign.collection, ROMAN_TYPES));
    for (let size = 1; size < 39; size++) expect(armyOf(size + 1)).toEqual([...armyOf(size), expect.any(String)]);
  });

  test("suggests a larger Roman army for a smaller chance, and near the chance that is wanted", async () => {
    const campaign = fresh({ shock: [2] });
    const trial = {
      campaign,
      orders: { ...suggestedOrders(campaign), mission: "pitched", waves: false },
      policy: "thriftily",
    } as const;
    const [easy, hard] = [
      accepted(await findOpposition([worker], trial, { wanted: 0.9, runs: 30, seed: 1 })),
      accepted(await findOpposition([worker], trial, { wanted: 0.4, runs: 30, seed: 1 })),
    ];
    expect(hard.size).toBeGreaterThan(easy.size);
    expect([easy, hard].map(({ chance }) => chance.value)).toEqual([
      expect.closeTo(0.9, 0.5),
      expect.closeTo(0.4, 0.5),
    ]);
  }, 60_000);
});

describe("the rulings that came of tuning", () => {
  test("TC-17 each Roman win adds cohorts to Rome's later armies", () => {
    const sizeAfter = (winner: string) => {
      const c = club({ cohortsPerRomanWin: 3, map: false });
      c.send({ type: "recordBattle", winner });
      return sum(Object.values(suggestedRomans(c.state())).map(({ length }) => length));
    };
    expect(sizeAfter("rome") - sizeAfter("draw")).toBe(3);
  });

  test("TC-20 Rome has a head start at the landing, and in no later battle", () => {
    const c = pitchedClub({ headStart: 19 });
    const depth = () => {
      c.send({ type: "startBattle", ...suggestedOrders(c.state()), onScreen: {} });
      const [zone] = openBattle(c.state()).state.screen.zones.rome;
      c.act({ type: "declare", winner: "republic" });
      return zone.depth / INCH;
    };
    expect([depth(), depth()]).toEqual([30, 11]);
  });
});
