import { countBy, mapValues, sum, uniq } from "es-toolkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isWaiting, typeOf } from "@/lib/campaign/campaign";
import { deploymentFor, suggestedDeployment } from "@/lib/campaign/fights/deployment";
import { defaultScenario, suggestedGuests } from "@/lib/campaign/fights/episode-guests";
import { nextTown } from "@/lib/campaign/map/march";
import { fightingUnits, suggestedRomans, vehiclesToMarch } from "@/lib/campaign/roster/armies";
import { owned } from "@/lib/campaign/roster/collection";
import { currentReadiness } from "@/lib/campaign/roster/current-readiness";
import { readinessIn } from "@/lib/campaign/roster/readiness";
import { describeBudget, pointsOfArmy, romanBudget } from "@/lib/campaign/roster/roman-army";
import { HOUSE_RULES } from "@/lib/campaign/template/house-rules";
import { findModule } from "@/lib/rulesets/registry";
import { SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { exactPoints, POINTS_FORMULA, unitPoints } from "@/lib/rulesets/time-conquistadors/points";
import { UNIT_TYPES } from "@/lib/rulesets/time-conquistadors/unit-types";
import { byId } from "@/lib/util/lists";
import { club, clubFrom, ELEPHANTS, TANK } from "../../support/club";
import { CLUB_TEMPLATE } from "../../support/club-template";

type Club = ReturnType<typeof club>;

const owning = (collection: object, rules = {}) => clubFrom({ template: { collection, missions: [] }, rules });
const count = (c: Club, counts: object) => c.send({ type: "changeCollection", counts });
const typesOf = (c: Club, wanted: (unit: { side: string; reserve: boolean }) => boolean) =>
  countBy(c.view().nextBattle.deployment.units.filter(wanted), ({ type }) => type);
const onTable = (c: Club, side: string) => typesOf(c, (unit) => unit.side === side && !unit.reserve);
const inReserve = (c: Club) => typesOf(c, ({ reserve }) => reserve);
const roster = (c: Club, side: string) =>
  c
    .state()
    .units.filter((unit) => unit.side === side)
    .map(({ name }) => name);
const romanPoints = (c: Club) =>
  pointsOfArmy(
    c.state(),
    c.view().nextBattle.deployment.units.flatMap(({ side, type }) => (side === "rome" ? type : [])),
  );

describe("CO-1 what the club owns", () => {
  const someOf = (ids: string[], least: number) =>
    fc.dictionary(fc.constantFrom(...ids), fc.integer({ min: least, max: 5 }), {
      minKeys: 1,
      maxKeys: 7,
      noNullPrototype: true,
    });
  const [modern, ancient] = ["modern", "ancient"].map((era) =>
    UNIT_TYPES.filter((type) => type.era === era).map(({ id }) => id),
  );
  const evening = fc.record({
    winner: fc.constantFrom("republic", "republic", "rome", "draw"),
    defectors: fc.nat(4),
    counts: fc.option(someOf([...modern, ...ancient], 0), { freq: 2 }),
  });

  function expectWithinCollection(c: Club) {
    const campaign = c.state();
    for (const town of [null, "Ildum", "Dertosa", "Valentia", "Tarraco"])
      for (const attacker of SIDES) {
        const { units } = suggestedDeployment(campaign, town, attacker);
        const fielded = units.filter(({ reserve }) => !reserve);
        for (const [id, used] of Object.entries(countBy(fielded, ({ profile }) => profile.id)))
          expect(used, id).toBeLessThanOrEqual(owned(campaign, id));
        for (const { profile } of units) expect(owned(campaign, profile.id), profile.id).toBeGreaterThan(0);
        const [republicans, romans] = SIDES.map((side) => fielded.filter((unit) => unit.side === side).length);
        expect(Math.max(republicans, romans)).toBeLessThanOrEqual(campaign.rules.mostOnTable);
        expect(romans).toBeGreaterThan(0);
      }
    const offered = campaign.offers.filter(isWaiting).flatMap((offer) => (offer.kind === "locals" ? offer.types : []));
    expect(offered.filter((id) => owned(campaign, id) === 0)).toEqual([]);
  }

  test("no suggestion ever exceeds a random collection", () => {
    const rules = fc.record({
      romanArmy: fc.constantFrom("budget", "lists"),
      mostOnTable: fc.integer({ min: 1, max: 20 }),
    });
    fc.assert(
      fc.property(
        someOf(modern, 1),
        someOf(ancient, 1),
        rules,
        fc.array(evening, { maxLength: 6 }),
        (ship, others, rules, evenings) => {
          const c = owning({ ...ship, ...others }, rules);
          expect(countBy(c.state().units, ({ type }) => type)).toMatchObject(ship);
          for (const { winner, defectors, counts } of evenings) {
            expectWithinCollection(c);
            for (const { id } of c.state().offers.filter(isWaiting))
              c.send({ type: "enlist", offerId: id, unitType: byId(c.state().offers, id).types[0] });
            const raised = suggestedRomans(c.state()).raise.map((unitType) => ({ unitType }));
            c.record(winner, { town: nextTown(c.state()), raised });
            for (const { id } of fightingUnits(c.state(), "rome").slice(0, defectors))
              c.send({ type: "editUnit", unitId: id, side: "republic" });
            if (counts) c.attempt({ type: "changeCollection", counts });
          }
          expectWithinCollection(c);
        },
      ),
      { seed: 16, numRuns: 60 },
    );
  });

  test("the default collection never has more than 12 units a side on the table", () => {
    const c = clubFrom();
    for (const winner of ["republic", "republic", "rome", "rome", "republic", "republic", "republic"]) {
      const [locals] = c.view().offers;
      if (locals) c.send({ type: "enlist", offerId: locals.id });
      c.send({ type: "startBattle" });
      const troops = c.battle().state.units.filter(({ fixture }) => !fixture);
      const sides = countBy(troops, ({ side }) => side);
      expect(Math.max(sides.republic, sides.rome)).toBeLessThanOrEqual(12);
      c.act({ type: "declare", winner });
    }
    expect(roster(c, "republic").length).toBeGreaterThan(12);
    expect(roster(c, "rome").length).toBeGreaterThan(12);
  });

  test("Rome fields the club's elephant, its Numidians and the GM's own type, and nothing else", () => {
    const c = owning({ rifles: 4, tank: 2, cohort: 2, elephant: 1, numidians: 2, scutarii: 2 }, { firstBudget: 100 });
    c.send({ type: "addUnitType", profile: { ...ELEPHANTS, name: "Chariots" }, owned: 1 });
    const chariots = c.state().types.at(-1).id;
    expect(onTable(c, "rome")).toEqual({ cohort: 2, elephant: 1, numidians: 2, [chariots]: 1 });
    expect(uniq(c.state().units.map(({ type }) => type))).not.toContain("auxiliaries");
  });

  test("a defector takes a miniature from Rome, but Rome keeps half", () => {
    const c = owning({ rifles: 6, cohort: 3 });
    c.record("draw");
    for (const name of ["Cohors I", "Cohors II"]) c.send({ type: "editUnit", unitId: c.idOf(name), side: "republic" });
    expect([onTable(c, "republic"), onTable(c, "rome")]).toEqual([{ rifles: 6, cohort: 1 }, { cohort: 2 }]);
    expect(currentReadiness(c.state(), c.unit("Cohors II")).notes).toEqual([
      "Stays in camp: Rome needs its miniatures.",
    ]);
  });

  test("a recruit that the club cannot field is offered as a type that it can", () => {
    const c = owning({ rifles: 4, cohort: 4, scutarii: 1, caetrati: 1, lusitanians: 1 });
    const offeredAtSaguntum = () => {
      c.record("republic", { town: "Saguntum" });
      const { id, types } = c.offer();
      c.send({ type: "enlist", offerId: id });
      return types;
    };
    expect([1, 2, 3].flatMap(offeredAtSaguntum)).toEqual(["scutarii", "lusitanians", "caetrati"]);
  });

  test("lowering it in mid-campaign loses no unit, and changes an offer that it can no longer field", () => {
    const c = clubFrom();
    c.record("republic", { town: "Saguntum", units: [{ unitId: c.idOf(TANK), hits: 3 }] });
    const { units, stocks } = c.state();
    count(c, { tank: 1, cohort: 0, scutarii: 0 });
    expect(c.state()).toMatchObject({ units, stocks });
    expect(currentReadiness(c.state(), c.unit(TANK))).toMatchObject({
      fielded: false,
      notes: [expect.stringContaining("no miniatures")],
    });
    expect(c.offer().types).toEqual(["celtiberians"]);
    expect({ ...onTable(c, "rome"), ...inReserve(c) }).not.toHaveProperty("cohort");
  });

  test("a vehicle with no miniatures is not offered for the march, takes no fuel, and is not suggested for an episode", () => {
    const c = owning({ rifles: 2, tank: 2, lorry: 1, cohort: 3 });
    c.record("republic", { town: "Saguntum" });
    count(c, { tank: 1, lorry: 0, rifles: 0 });
    const [tank, ...others] = vehiclesToMarch(c.state());
    expect([tank.type, others]).toEqual(["tank", []]);
    expect(suggestedDeployment(c.state(), "Ildum").marchSpent.fuel).toBe(3);
    count(c, { rifles: 1 });
    c.send({ type: "planMarch", town: "Ildum", leftBehind: [tank.id] });
    expect(suggestedDeployment(c.state()).marchSpent.fuel).toBe(0);

    const tusk = findModule("tusk");
    const guests = () => suggestedGuests(c.state(), tusk, tusk.tables.standard, defaultScenario(tusk));
    expect(guests().map(({ type }) => type)).toEqual(["rifles"]);
    count(c, { rifles: 0 });
    expect(guests()).toEqual([]);
  });

  test("a unit that the GM fields beyond the miniatures needs a stand-in, and a Roman left out for want of them says so", () => {
    const c = owning({ rifles: 6, cohort: 1, auxiliaries: 2 });
    c.record("republic", { town: "Saguntum" });
    c.send({ type: "addUnit", side: "republic", unitType: "cohort", name: "Turncoats" });
    count(c, { cohort: 1 });
    const [ours, theirs] = [c.unit("Turncoats"), c.unit("Cohors I")];
    const notesWith = (...units) => {
      const orders = { attacker: "republic", town: null, waves: true, unitIds: units.map(({ id }) => id), raise: [] };
      return [ours, theirs].map((unit) => readinessIn(c.state(), deploymentFor(c.state(), orders), unit).notes);
    };
    expect(notesWith(theirs, ours)).toEqual([[], [expect.stringContaining("Needs a stand-in")]]);
    expect(notesWith(ours)).toEqual([[], [expect.stringContaining("no miniatures to spare")]]);
    const withFresh = deploymentFor(c.state(), {
      attacker: "rome",
      town: null,
      waves: true,
      unitIds: [],
      raise: ["cohort"],
    });
    expect(readinessIn(c.state(), withFresh, theirs).notes).toEqual([]);
  });

  test("until the first fight, the ship's force and Rome's garrison follow it, and one undo takes it back", () => {
    const c = clubFrom();
    const before = c.state();
    count(c, { ...mapValues(before.collection, () => 0), rifles: 5, lorry: 1, regulares: 2, elephant: 1, levy: 2 });
    expect(roster(c, "republic")).toEqual([
      ...["1st Platoon", "2nd Platoon", "3rd Platoon", "4th Platoon", "Moroccan regulares"],
      ...["Platoon I", "Lorry I", "Regulares I"],
    ]);
    expect(c.unit("Regulares I").status).toBe("prisoner");
    expect(
      uniq(
        c
          .state()
          .units.filter(({ side }) => side === "rome")
          .map(({ type }) => type),
      ),
    ).toEqual(["levy", "elephant"]);
    c.send({ type: "undo" });
    expect(c.state()).toEqual(before);
  });

  test.each([
    [{ dragon: 1 }, "There is no unit type “dragon”"],
    [{ rifles: 0 }, "The Republic would have no unit"],
    [{ cohort: 0 }, "Rome would have no unit"],
    [{ rifles: 101 }, "from 0 to 100"],
  ])("%j is refused", (counts, cause) => {
    expect(owning({ rifles: 1, cohort: 1 }).attempt({ type: "changeCollection", counts }).detail).toContain(cause);
  });

  test("a unit added by hand is counted, unless it is hidden", () => {
    const c = clubFrom();
    c.send({ type: "addUnit", side: "republic", unitType: "tank" });
    c.send({ type: "addUnit", side: "rome", unitType: "elephant", hidden: true });
    expect(c.view().collection.tank).toBe(3);
    expect(c.view().collection).not.toHaveProperty("elephant");
  });

  test("a campaign whose miniatures were never counted starts from its rosters and one of each recruit, and gains the ready types it lacks", () => {
    const c = clubFrom({
      template: { collection: null, missions: [], unitTypes: UNIT_TYPES.filter(({ id }) => id !== "elephant") },
      rules: { mostOnTable: 100 },
    });
    expect(inReserve(c)).toEqual({});
    const recruits = uniq(c.state().towns.map(({ recruit }) => recruit));
    const rosters = countBy([...c.state().units.map(({ type }) => type), ...recruits], (type) => type);
    c.record("draw");
    count(c, { elephant: 1 });
    expect(c.state().collection).toEqual({ ...rosters, elephant: 1 });
    expect(onTable(c, "rome").elephant).toBe(1);
  });
});

describe("a mistake", () => {
  test("is removed without trace, but a unit that has fought is not", () => {
    const c = clubFrom();
    const before = c.state();
    c.send({ type: "addUnitType", profile: ELEPHANTS });
    const unitType = c.state().types.at(-1).id;
    c.send({ type: "addUnit", side: "republic", unitType });
    c.send({ type: "removeUnitType", unitType });
    expect(c.state()).toEqual(before);
    c.record("draw", { units: c.fates("standing", TANK) });
    c.send({ type: "removeUnit", unitId: c.idOf("1st Platoon") });
    expect(roster(c, "republic")).not.toContain("1st Platoon");
    expect(c.attempt({ type: "removeUnit", unitId: c.idOf(TANK) }).detail).toContain("has fought");
    expect(c.attempt({ type: "removeUnitType", unitType: "tank" }).detail).toContain(`is the type of ${TANK}`);
  });

  test("stays after all, with its type, if a correction puts it in an earlier battle", () => {
    const c = clubFrom();
    c.send({ type: "addUnit", side: "republic", unitType: "lorry", name: "Ford" });
    const units = c.fates("standing", "Ford");
    c.record("draw");
    c.send({ type: "removeUnitType", unitType: "lorry" });
    c.send({ type: "amendBattle", battleId: c.state().results[0].id, units });
    expect(typeOf(c.state(), c.unit("Ford")).name).toBe("Lorry");
  });

  test("is not made of a type with a ready one's name, while the club has none of that", () => {
    const c = clubFrom();
    c.send({ type: "addUnitType", profile: { ...ELEPHANTS, name: "War elephant" } });
    expect(c.state().types.filter(({ name }) => name === "War elephant")).toMatchObject([{ morale: 1 }]);
    expect(c.attempt({ type: "addUnitType", profile: { ...ELEPHANTS, name: "Slingers" } }).detail).toContain("already");
  });
});

describe("CO-2 Rome's budget", () => {
  const ROMANS = { cohort: 6, auxiliaries: 6, slingers: 2 };

  test("is a share of the starting force, which grows by the battle and with Rome's wins, whatever the Republic loses", () => {
    const c = owning({ rifles: 5, ...ROMANS }, { firstBudget: 100, lastBudget: 160, budgetPerRomanWin: 25 });
    const force = Math.round(pointsOfArmy(c.state(), Array(5).fill("rifles")) * (1 + POINTS_FORMULA.weaponClass));
    expect(romanBudget(c.state())).toBe(force);
    c.record("draw", { units: c.fates("eliminated", "1st Platoon") });
    c.record("rome");
    expect(romanBudget(c.state())).toBe(Math.round(force * 1.45));
    const usual = Math.round(force * 1.2);
    expect(describeBudget(c.state())).toContain(
      `120% of the ${force} points that the Republic landed with, plus ${Math.round(force * 1.45) - usual} points for 1 win`,
    );
    expect(Math.abs(romanPoints(c) - force * 1.45)).toBeLessThanOrEqual(pointsOfArmy(c.state(), ["cohort"]) / 2 + 1);
  });

  test("and the cargo follow a different starting force, but a figure that the GM has set stays", () => {
    const [small, large] = [owning({ rifles: 3, tank: 1, ...ROMANS }), owning({ rifles: 6, tank: 2, ...ROMANS })];
    expect(romanBudget(large.state()) / romanBudget(small.state())).toBeCloseTo(2, 1);
    const { fuel, tankShells } = HOUSE_RULES.stocks;
    expect(small.state().stocks).toMatchObject({
      fuel: fuel / 2,
      tankShells: Math.round(tankShells / 2),
      artilleryShells: 0,
    });
    small.send({ type: "changeRules", rules: { stocks: { fuel: 99 } } });
    count(small, { rifles: 6, tank: 2 });
    expect(small.state().stocks).toEqual({ ...large.state().stocks, fuel: 99 });
  });

  test("buys no more waves than it has units on the table, and something cheaper when it cannot afford the next", () => {
    const rich = owning({ tank: 9, cohort: 3 });
    expect([onTable(rich, "rome"), inReserve(rich)]).toEqual([{ cohort: 3 }, { cohort: 3 }]);
    expect(onTable(owning({ rifles: 4, auxiliaries: 4, elephant: 3 }), "rome")).toEqual({ auxiliaries: 4 });
  });

  test("gives way to fixed lists as soon as one is set", () => {
    const c = clubFrom({
      rules: { firstRomanArmy: { cohort: 7, veterans: 0, auxiliaries: 0, slingers: 0, cavalry: 1 } },
    });
    expect([onTable(c, "rome"), inReserve(c)]).toEqual([{ cohort: 4, cavalry: 1 }, { cohort: 3 }]);
  });

  test("every ready profile has points, and a better figure never costs less", () => {
    for (const type of UNIT_TYPES)
      for (const factor of ["move", "range", "fire", "melee", "morale", "strength"]) {
        expect(unitPoints(POINTS_FORMULA, type)).toBeGreaterThan(0);
        expect(exactPoints(POINTS_FORMULA, { ...type, [factor]: type[factor] + 1 })).toBeGreaterThanOrEqual(
          exactPoints(POINTS_FORMULA, type),
        );
      }
  });
});

describe("CO-3 waves in a campaign", () => {
  test("suggested armies have them, and armies that a program names do not, unless it asks", () => {
    const c = clubFrom({ template: CLUB_TEMPLATE });
    const { orders } = suggestedDeployment(c.state());
    const waitingAfter = (command: object) => {
      c.send({ type: "startBattle", ...command });
      const { battle } = c.view();
      c.send({ type: "undo" });
      return battle.units.filter(({ reserve }) => reserve).length;
    };
    const waiting = sum(Object.values(inReserve(c)));
    expect(waiting).toBeGreaterThan(0);
    expect([{}, { unitIds: orders.unitIds }, { unitIds: orders.unitIds, waves: true }].map(waitingAfter)).toEqual([
      waiting,
      0,
      waiting,
    ]);
  });

  test("a unit in reserve can be renamed, but not edited or removed", () => {
    const c = clubFrom({ template: CLUB_TEMPLATE });
    c.send({ type: "startBattle" });
    const [{ id: unitId }] = c.battle().state.reserves;
    c.send({ type: "renameUnit", unitId, name: "Ultima" });
    expect(c.battle().state.reserves[0].name).toBe("Ultima");
    expect(c.attempt({ type: "editUnit", unitId, hits: 1 }).detail).toContain("on the table");
    expect(c.attempt({ type: "removeUnit", unitId }).detail).toContain("on the table");
  });
});

test("counting miniatures for the first time in mid-campaign leaves the recruits on offer as they were", () => {
  const c = clubFrom({ template: { collection: null } });
  c.record("republic", { town: "Saguntum" });
  const { types } = c.offer();
  c.send({ type: "changeCollection", counts: { cohort: 9 } });
  expect(c.offer().types).toEqual(types);
});
