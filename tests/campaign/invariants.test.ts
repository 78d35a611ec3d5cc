import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { isRefusal } from "@/lib/battle/refusal";
import { battleStory } from "@/lib/campaign/battle-story";
import { type Campaign, isLiving, isWaiting, STATUSES, typeOf } from "@/lib/campaign/campaign";
import { dispatchesOf } from "@/lib/campaign/chronicle/chronicle";
import { WAYS_OUT } from "@/lib/campaign/history/ways-out";
import { ledger } from "@/lib/campaign/ledger";
import { fightingUnits, suggestedRomans } from "@/lib/campaign/muster";
import { campaignViewSchema } from "@/lib/campaign/view";
import { countersIn } from "@/lib/chance/bag";
import { seededChance } from "@/lib/chance/seeded";
import { FATES } from "@/lib/rulesets/time-conquistadors/battle";
import { PHASES } from "@/lib/rulesets/time-conquistadors/phases";
import { scriptedAction } from "@/scripts/scripted-play";
import { SIDES } from "@/lib/rulesets/time-conquistadors/sides";
import { STOCKS } from "@/lib/rulesets/time-conquistadors/stocks";
import { openHost } from "@/lib/server/host";
import { historyIn } from "@/lib/server/kinds";
import { club, folder, timelineOf } from "../support/club";

type Club = ReturnType<typeof club>;
type Dice = [number, number, number];

const pick = <T>(items: readonly T[], die: number) => items[die % items.length];

/** Any command at all, legal or not, chosen by three numbers. */
function anyCommand(campaign: Campaign, [what, a, b]: Dice): object {
  const { battle, units, types } = campaign;
  const unitId = pick(units, a).id;
  const offerId = pick(campaign.offers.filter(isWaiting), a)?.id ?? "none";
  const romans = suggestedRomans(campaign);
  const anyTime = [
    { type: "undo" },
    { type: "correctStock", stock: pick(STOCKS, a), change: (b % 41) - 30, reason: "Recount" },
    {
      type: "changeRules",
      rules: { cover: a % 3, shockTiming: pick(["eachClass", "everyShot"], b), stocks: b % 3 ? {} : { fuel: a % 20 } },
    },
    { type: "editUnit", unitId, status: pick(STATUSES, b), hits: b % 3, side: b % 5 ? undefined : pick(SIDES, a) },
    { type: "renameUnit", unitId, name: `Unit ${b}` },
    { type: "addUnit", side: pick(SIDES, a), unitType: pick(types, b).id },
    { type: "testDefection", offerId },
    { type: "enlist", offerId },
  ];
  const between = [
    {
      type: "startBattle",
      attacker: pick(SIDES, a),
      town: pick(["Saguntum", "Valentia", null], b),
      unitIds: [...fightingUnits(campaign, "republic").map(({ id }) => id), ...romans.unitIds],
      raise: romans.raise,
    },
    {
      type: "recordBattle",
      winner: pick([...SIDES, "draw"], a),
      town: "Ildum",
      spent: { [pick(STOCKS, b)]: a % 30 },
      units: [{ unitId, fate: pick(FATES, b) }],
    },
    { type: "decline", offerId },
    {
      type: a % 5 ? "amendBattle" : "strikeBattle",
      battleId: pick(campaign.results, a)?.id ?? "none",
      waysOut: b % 3 ? WAYS_OUT : [],
      ...(a % 5 &&
        pick(
          [
            { winner: pick(SIDES, b) },
            { spent: { [pick(STOCKS, a)]: b % 30 } },
            { units: [{ unitId, fate: pick(FATES, b), hits: a % 3 }] },
          ],
          b >> 2,
        )),
    },
  ];
  if (!battle) return pick([...anyTime, ...between, ...between], what);
  const [one, other] = [pick(battle.state.units, a).id, pick(battle.state.units, b).id];
  const actions = [
    ...Array(16).fill(scriptedAction(battle.state)),
    { type: "charge", attackerId: one, defenderId: other, flank: true },
    { type: "shoot", firers: [{ unitId: one, fire: 1 + (b % 4) }], targetId: other, cover: a % 2 === 0 },
    { type: "setUnit", unitId: one, hits: b % 6, fate: pick([undefined, "routed"], a) },
    { type: "setPhase", turn: 5 + (a % 8), phase: pick(PHASES, b) },
    b % 2
      ? { type: "declare", winner: "republic" }
      : { type: "setBag", side: pick(SIDES, a), bag: { white: a % 2, black: 1 } },
  ];
  const steps = actions.map((action) => ({ type: "act", battleId: battle.id, action }));
  return pick([...anyTime, ...steps, { type: "abandonBattle", battleId: battle.id }], what);
}

const dice = fc.noBias(fc.nat(9999));
const evenings = fc.array(fc.tuple(dice, dice, dice), { minLength: 100, maxLength: 200 });

function forAnyCampaign(check: (c: Club, commands: (() => object)[]) => void) {
  const property = fc.property(fc.nat(), evenings, (seed, rolls) => {
    const c = club({ stocks: { fuel: 12, smallArms: 60, tankShells: 15, artilleryShells: 30 } }, seededChance(seed));
    check(
      c,
      rolls.map((roll) => () => anyCommand(c.state(), roll)),
    );
  });
  fc.assert(property, { seed: 1938, numRuns: 20 });
}

function expectStocksConserved(c: Club) {
  const { rules, results, battle } = c.state();
  const spending = [...results.flatMap((result) => result.spending), ...(battle?.state.spending ?? [])];
  const { stocks } = c.view();
  for (const stock of STOCKS) {
    const spent = spending.reduce((total, line) => total + (line.stock === stock ? line.amount : 0), 0);
    const corrected = c
      .entries()
      .reduce(
        (total, event) => total + (event.type === "stockCorrected" && event.stock === stock ? event.change : 0),
        0,
      );
    expect(stocks[stock]).toBeGreaterThanOrEqual(0);
    expect(stocks[stock] + spent).toBe(rules.stocks[stock] + corrected);
  }
  expect(ledger(c.state(), c.entries()).at(-1)?.balance).toEqual(stocks);
}

function expectSoundUnits(campaign: Campaign) {
  expect(
    campaign.units.filter((unit) => isLiving(unit) && (unit.hits < 0 || unit.hits >= typeOf(campaign, unit).strength)),
  ).toEqual([]);
  const state = campaign.battle?.state;
  if (!state) return;
  expect(state.units.filter((unit) => (unit.fate === "eliminated") !== (unit.hits === unit.profile.strength))).toEqual(
    [],
  );
  expect(Object.values(state.bags).filter((bag) => bag.black < 0 || countersIn(bag) === 0)).toEqual([]);
}

test("TC-10 stock + spent = cargo + corrections, and no unit or bag is ever impossible", () => {
  forAnyCampaign((c, commands) => {
    for (const next of commands) {
      c.attempt(next());
      expectStocksConserved(c);
      expectSoundUnits(c.state());
    }
  });
});

test("a refusal changes nothing, and undoing each command gives back the whole state before it", () => {
  forAnyCampaign((c, commands) => {
    const earlier: string[] = [];
    const whole = () => JSON.stringify(c.state());
    for (const next of commands) {
      const [command, before, version] = [next(), whole(), c.timeline().version];
      if (isRefusal(c.attempt(command))) expect([whole(), c.timeline().version]).toEqual([before, version]);
      else if ("type" in command && command.type === "undo") expect(whole()).toBe(earlier.pop());
      else earlier.push(before);
    }
    expect(earlier.length).toBeGreaterThan(20);
    while (earlier.length > 0) {
      c.send({ type: "undo" });
      expect(whole()).toBe(earlier.pop());
    }
    expect(() => c.send({ type: "undo" })).toThrow("nothing to undo");
  });
});

const restarted = openHost(folder);
afterAll(() => restarted.close());

test("totals equal a fresh fold of the stored log, and every page's account of them can be told", () => {
  forAnyCampaign((c, commands) => {
    for (const next of commands) c.attempt(next());
    expect(timelineOf(c.id, restarted).state).toEqual(c.timeline().state);
    expect(campaignViewSchema.safeParse(c.view()).error).toBeUndefined();
    for (const unit of c.state().units) expect(c.history(unit.name)).not.toHaveLength(0);
    const told = dispatchesOf(historyIn(c.timeline()), c.state(), c.events());
    expect(told).toHaveLength(c.state().results.length);
    expect(told.flatMap(({ paragraphs, marks }) => [...paragraphs, ...marks]).join()).not.toMatch(/undefined|null|NaN/);
    const corrected = c.state().corrections.map(({ battleId }) => battleId);
    for (const result of c.state().results.filter(({ id, how }) => how !== "recorded" && !corrected.includes(id))) {
      expect(battleStory(c.state(), c.events(), result.id)?.battle.outcome?.winner).toBe(result.winner);
    }
  });
});

test("a whole campaign can be fought out on thin stocks with no refused move and no dead end", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const c = club({ stocks: { fuel: 15, smallArms: 150, tankShells: 40, artilleryShells: 70 } }, seededChance(seed));
      while (c.state().results.length < 7 && fightingUnits(c.state(), "republic").length > 0) {
        c.start({ raise: suggestedRomans(c.state()).raise });
        for (let steps = 0; c.state().battle; steps++) {
          expect(steps).toBeLessThan(1000);
          c.act(scriptedAction(c.battle().state));
        }
      }
      expectStocksConserved(c);
    }),
    { seed: 63, numRuns: 8 },
  );
});
