import { omit } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { openEpisode } from "@/lib/campaign/campaign";
import { plusOrLess, reasonsFrom } from "@/lib/campaign/effects/describe-effects";
import { currentReadiness } from "@/lib/campaign/roster/current-readiness";
import { describeBudget, romanBudget } from "@/lib/campaign/roster/roman-army";
import { moraleOf } from "@/lib/rulesets/time-conquistadors/traits";
import { historyIn } from "@/lib/server/games/deciders";
import { accepted, club, clubFrom, GUN, TANK } from "../support/club";
import { expectStocksConserved } from "../support/sound-books";

type Club = ReturnType<typeof club>;

const startWith = (c: Club, win: object) =>
  c.attempt({ type: "startEpisode", module: "ants", stakes: { countsAsBattle: false, win, loss: {} } });

/** Wins an episode with these effects at stake, and gives its name. */
function winning(c: Club, win: object) {
  accepted(startWith(c, win));
  const { id: episodeId, side: winner, name } = openEpisode(c.state());
  c.send({ type: "actEpisode", episodeId, action: { type: "declare", winner } });
  return name;
}

describe("BB-1 effects", () => {
  test("counters, shock and an absence last for one battle, and each gives its reason", () => {
    const c = club();
    const unitId = c.idOf(TANK);
    const name = winning(c, { counters: { rome: { black: 2 } }, shock: -5, absent: { unitId } });
    expect(c.view().nextBattle).toMatchObject({ shock: 0, bags: { rome: { black: 6 } } });
    expect(reasonsFrom(c.state().recentEffects, ({ shock }) => plusOrLess(shock))).toEqual([`less 5 from “${name}”`]);
    expect(currentReadiness(c.state(), c.unit(TANK))).toMatchObject({
      fielded: false,
      whyNot: `It misses this battle, because of “${name}”.`,
    });
    expect(c.attempt({ type: "startBattle", unitIds: [unitId], raise: ["cohort"] }).detail).toContain(
      "misses this battle",
    );
    c.record("draw");
    expect(c.view().nextBattle).toMatchObject({ shock: 2, bags: { rome: { black: 4 } } });
    expect(currentReadiness(c.state(), c.unit(TANK)).fielded).toBe(true);
  });

  test("hits never eliminate, and a trait goes into battle with its unit alone", () => {
    const c = club();
    const name = winning(c, {
      hitsTaken: { unitId: c.idOf(GUN), hits: 9 },
      trait: { unitId: c.idOf(GUN), trait: "steady" },
    });
    expect(c.unit(GUN)).toMatchObject({ hits: 2, status: "ready" });
    expect(c.history(GUN).slice(-2)).toEqual([
      `Took 2 hits, because of “${name}”.`,
      `Gained the trait Steady, because of “${name}”.`,
    ]);
    c.start();
    const guns = c.battle().state.units.filter(({ profile }) => profile.id === "field-gun");
    expect(guns.map(({ profile }) => moraleOf(profile))).toEqual([2, 1]);
  });

  test.each([
    ["a budget", {}],
    ["a fixed list", { romanArmy: "lists" }],
  ])("Rome's army changes for good, from %s", (_, rules) => {
    const sizeWith = (budget: number) => {
      const c = clubFrom({ rules });
      const name = winning(c, { budget });
      c.record("draw");
      if (budget) expect(describeBudget(c.state())).toContain(`30% from “${name}”`);
      return c.view().nextBattle.deployment.units.filter(({ side }) => side === "rome").length;
    };
    const [smaller, usual, larger] = [-30, 0, 30].map(sizeWith);
    expect([smaller < usual, usual < larger]).toEqual([true, true]);
  });

  test("a budget that is 10% larger is a tenth more than it was", () => {
    const c = clubFrom();
    const before = romanBudget(c.state());
    winning(c, { budget: 10 });
    expect(romanBudget(c.state())).toBe(Math.round(before * 1.1));
  });

  test("a town changes hands, no more is lost than is there, and a correction takes it all back", () => {
    const c = club();
    const before = omit(c.view(), ["episodes", "corrections"]);
    const unitId = c.idOf(TANK);
    winning(c, {
      town: { name: "Ildum", side: "republic" },
      stocksLost: { fuel: 500 },
      recruit: "scutarii",
      budget: 50,
      shock: 2,
      trait: { unitId, trait: "steady" },
    });
    expect(c.state()).toMatchObject({ held: ["Ildum"], stocks: { fuel: 0 }, offers: [{ types: ["scutarii"] }] });
    expect(c.view().episodes[0].effects.stocksLost.fuel).toBe(100);
    expectStocksConserved(historyIn(c.timeline()));
    c.send({ type: "amendBattle", battleId: c.state().episodes[0].id, winner: "draw" });
    expect(omit(c.view(), ["episodes", "corrections"])).toEqual(before);
  });

  test("the Republic's last unit is never kept away", () => {
    const c = clubFrom({ template: { collection: { rifles: 1, cohort: 1 } } });
    winning(c, { absent: { unitId: c.idOf("1st Platoon") } });
    expect(c.view()).toMatchObject({
      verdict: null,
      episodes: [{ effects: expect.not.objectContaining({ absent: expect.anything() }) }],
    });
  });

  test.each<[(c: Club) => object, string]>([
    [(c) => ({ absent: { unitId: c.idOf("Cohors I") } }), "one of the Republic’s living units"],
    [() => ({ town: { name: "Roma", side: "rome" } }), "not one of the campaign’s towns"],
    [() => ({ stocksLost: { gold: 1 } }), "no stock “gold”"],
    [() => ({ stocksLost: { fuel: -1 } }), "Fuel must be a whole number from 0"],
  ])("that could never apply are refused, case %#", (effects, cause) => {
    const c = club();
    expect(startWith(c, effects(c)).detail).toContain(cause);
  });
});
