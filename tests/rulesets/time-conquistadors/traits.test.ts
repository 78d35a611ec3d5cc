import { describe, expect, test } from "vitest";
import { planCharge, planMelee } from "@/lib/rulesets/time-conquistadors/melee";
import { timeConquistadors } from "@/lib/rulesets/time-conquistadors/server";
import { gapBetween } from "@/lib/table/field";
import { INCH } from "@/lib/table/geometry";
import { block } from "@/lib/table/terrain";
import { onScreen } from "../../support/on-screen";
import { NO_SHOCK, SHOOTING, table } from "../../support/table";

const [FIRST, SECOND, THIRD, ROMAN] = ["republic-1", "republic-2", "republic-3", "rome-1"];
const screen = (republic: string[], rome: string[], spots, terrain = [], more = {}) =>
  onScreen("time-conquistadors", { armies: { republic, rome }, ...more }, spots, terrain);
const shot = (unitId: string, targetId: string) => ({ type: "shoot", firers: [{ unitId, fire: 2 }], targetId });
const mount = (unitId: string, transportId: string) => ({ type: "mount", unitId, transportId }) as const;
const dismount = (unitId: string) => ({ type: "dismount", unitId }) as const;

describe("CO-4 terrifying", () => {
  const elephants = () => table({}, { phase: "defenderMoves" }, { rome: { elephant: "elephant", cohort: "cohort" } });

  test("the first charge adds a black, as an instruction, and the second adds none", () => {
    const t = elephants();
    expect(t.charge("elephant", "rifles").tableInstructions).toEqual([
      expect.stringMatching(/^Terror of elephant: 1 black into the Republic’s bag, making 20 white.* 5 black\.$/),
    ]);
    t.act({ type: "separate", attackerId: "elephant", defenderId: "rifles" });
    t.goTo("defenderMoves", 2);
    t.charge("elephant", "rifles2");
    t.charge("cohort", "rifles3");
    expect(t.battle.bags.republic.black).toBe(5);
  });

  test("the odds before the charge are those of the melee after it", () => {
    const t = elephants();
    const { bag } = planCharge(t.battle, { attackerId: "elephant", defenderId: "rifles", flank: false }).defender;
    t.charge("elephant", "rifles");
    expect([bag.black, planMelee(t.battle, t.battle.contacts[0]).defender.bag.black]).toEqual([5, 5]);
  });

  test("it works on screen, and being charged does not use it up", () => {
    const t = screen(["rifles"], ["elephant", "elephant"], {
      [FIRST]: [10, 30],
      [ROMAN]: [10, 24],
      "rome-2": [17, 30],
    });
    t.act({ type: "charge", attackerId: FIRST, defenderId: ROMAN });
    t.endPhase();
    t.act({ type: "charge", attackerId: "rome-2", defenderId: FIRST });
    expect([t.state().bags.republic.black, t.unit(ROMAN).hasCharged]).toEqual([5, false]);
  });
});

describe("CO-4 overhead", () => {
  const behindAWood = (type: string, friend: number[], target = [10, 15]) => {
    const spots = { [FIRST]: [10, 35], [SECOND]: friend, [ROMAN]: target, "rome-2": [22, 40] };
    const t = screen([type, "rifles"], ["cohort", "cohort"], spots, [block("wood", 10, 25, 12, 4)]);
    t.endPhase();
    return () => t.act(shot(FIRST, ROMAN), { drawn: [1] });
  };

  test("it fires at what a friend sees, where another gun cannot", () => {
    expect(behindAWood("mortar", [30, 15])()).toContainEqual({ type: "hitsTaken", unitId: ROMAN, hits: 1 });
    expect(behindAWood("field-gun", [30, 15])).toThrow("cannot see Cohors I past the wood");
  });

  test("somebody must see it, and the range is its own", () => {
    expect(behindAWood("mortar", [14, 35])).toThrow("Neither Mortar I nor any friend can see Cohors I");
    expect(behindAWood("mortar", [30, 15], [10, 2])).toThrow("whose range is 30″");
  });
});

describe("CO-4 armoured", () => {
  test("ancient missiles cannot target it, but can its neighbour", () => {
    const t = table({}, { phase: "defenderShoots" });
    expect(() => t.shoot({ slingers: 2 }, "tank", 1)).toThrow("it is armoured against ancient missiles");
    t.shoot({ slingers: 2 }, "rifles", 1);
    expect(t.unit("rifles").hits).toBe(1);
  });

  test("a 1938 weapon can, though not in a volley with slings", () => {
    const t = table({}, SHOOTING, { republic: { rifles: "rifles", caetrati: "caetrati" } });
    t.unit("cohort").profile = { ...t.unit("cohort").profile, traits: ["armoured"] };
    expect(() => t.shoot({ rifles: 2, caetrati: 2 }, "cohort", 1)).toThrow("armoured");
    t.shoot({ rifles: 2 }, "cohort", 1);
    expect(t.unit("cohort").hits).toBe(1);
  });

  test("a phase with only armour to shoot at is skipped, at either table", () => {
    const real = table({}, { phase: "defenderMoves" }, { republic: { tank: "tank" } });
    real.endPhase();
    const t = screen(["tank", "rifles"], ["slingers"], { [FIRST]: [10, 30], [SECOND]: [45, 45], [ROMAN]: [10, 22] });
    for (let phase = 0; phase < 3; phase++) t.endPhase();
    expect([real.battle.turn, t.state().turn]).toEqual([2, 2]);
  });
});

test("CO-4 steady adds one to morale, in the shot and in the log", () => {
  const after = (blacks: number) => {
    const t = table(
      NO_SHOCK,
      { phase: "defenderShoots" },
      { republic: { steady: "internationals", rifles: "rifles" }, rome: { a: "slingers", b: "slingers" } },
    );
    t.shoot({ a: 2, b: 2 }, "steady", blacks);
    return [t.unit("steady").fate, t.said[0]];
  };
  expect(after(3)).toEqual(["standing", expect.stringContaining("3 black against morale 3 means one hit")]);
  expect(after(4)).toEqual(["routed", expect.stringContaining("a rout")]);
});

describe("CO-4 sure-footed", () => {
  const inScree = (type: string) =>
    screen([type], ["cohort"], { [FIRST]: [10, 30], [ROMAN]: [10, 22] }, [block("scree", 10, 25, 20, 8)]);

  test("rough ground does not slow a move or a charge", () => {
    const charge = { type: "charge", attackerId: FIRST, defenderId: ROMAN };
    expect(() => inScree("rifles").go(FIRST, [10, 25.5])).toThrow("rough ground counting double");
    expect(() => inScree("rifles").act(charge)).toThrow("rough ground counting double");
    expect(inScree("dinamiteros").go(FIRST, [10, 25.5])).toContainEqual({ type: "moved", unitIds: [FIRST] });
    expect(inScree("dinamiteros").act(charge)).toContainEqual(expect.objectContaining({ type: "charged" }));
  });

  test("nor does it bar a gun, moving or deploying", () => {
    const deployed = (type: string) => {
      const t = onScreen("time-conquistadors", { armies: { republic: [type] } });
      t.state().screen.terrain = [block("scree", 5, 42, 8, 8)];
      t.act({ type: "ready" });
      t.go(FIRST, [5, 42]);
      return t.at(FIRST);
    };
    expect(() => deployed("anti-tank-gun")).toThrow("cannot enter the rough ground");
    expect(deployed("mortar")).toEqual([5, 42]);
    expect(inScree("mortar").go(FIRST, [10, 26])).toContainEqual({ type: "moved", unitIds: [FIRST] });
  });
});

describe("CO-4 transport at a real table", () => {
  const republic = { rifles: "rifles", rifles2: "rifles", gun: "field-gun", lorry: "lorry", tank: "tank" };
  function mounted() {
    const t = table({}, {}, { republic });
    t.act(mount("rifles", "lorry"));
    return t;
  }

  test("mounting is the passenger's move, and the transport may still go", () => {
    const t = mounted();
    expect(t.said).toEqual(["rifles mounts lorry."]);
    expect(() => t.act(dismount("rifles"))).toThrow("mounted this turn");
    t.endPhase("lorry");
    expect(t.battle.stocks.fuel).toBe(99);
    expect(timeConquistadors.toApi(t.battle)).toMatchObject({
      units: expect.arrayContaining([expect.objectContaining({ id: "rifles", transportId: "lorry" })]),
    });
  });

  test.each([
    ["rifles2", "lorry", "it is carrying rifles"],
    ["rifles2", "tank", "it is not a transport"],
    ["gun", "lorry", "it is not infantry"],
    ["rifles", "lorry", "it is riding in lorry"],
    ["cohort", "lorry", "must wait for its own side’s movement"],
  ])("%s cannot then mount %s: %s", (unitId, transportId, why) => {
    expect(() => mounted().act(mount(unitId, transportId))).toThrow(why);
  });

  test("nobody mounts after moving, or a transport in melee, or the enemy's", () => {
    const t = table({}, {}, { republic });
    t.act({ type: "move", unitIds: ["rifles"] });
    expect(() => t.act(mount("rifles", "lorry"))).toThrow("it has moved");
    t.charge("lorry", "aux");
    expect(() => t.act(mount("rifles2", "lorry"))).toThrow("it is in melee");
    t.goTo("defenderMoves");
    expect(() => t.act(mount("cohort", "lorry"))).toThrow("it is an enemy");
  });

  test("a passenger cannot shoot, charge, be shot at or be charged", () => {
    const t = mounted();
    const tries = {
      attackerMoves: () => t.charge("rifles", "cohort"),
      attackerShoots: () => t.shoot({ rifles: 1 }, "cohort", 0),
      defenderMoves: () => t.charge("cohort", "rifles"),
      defenderShoots: () => t.shoot({ slingers: 1 }, "rifles", 0),
    };
    for (const [phase, attempt] of Object.entries(tries)) {
      t.goTo(phase as keyof typeof tries, 2);
      expect(attempt).toThrow("it is riding in lorry");
    }
  });

  test("it dismounts in a later movement, for good, and may shoot", () => {
    const t = mounted();
    t.goTo("attackerMoves", 2);
    t.act({ type: "move", unitIds: ["lorry"] });
    t.act(dismount("rifles"));
    expect(() => t.charge("rifles", "cohort")).toThrow("has just dismounted");
    expect(() => t.act({ type: "takeBackMove", unitId: "rifles" })).toThrow("has just dismounted");
    t.endPhase();
    t.shoot({ rifles: 3 }, "cohort", 1);
    expect(t.unit("cohort").hits).toBe(1);
  });

  test("it cannot leave a melee, and routs when the transport is lost", () => {
    const t = mounted();
    t.goTo("defenderMoves");
    t.charge("cohort", "lorry");
    t.goTo("attackerMoves", 2);
    expect(() => t.act(dismount("rifles"))).toThrow("is in lorry, which is in melee");
    t.goTo("melee");
    const { headline, harm } = t.fight("cohort", "lorry", 0, 0);
    expect([headline, harm]).toEqual(["lorry is eliminated", "lorry is eliminated. rifles routs"]);
    expect(t.unit("rifles")).toMatchObject({ fate: "routed", transportId: null, hits: 0 });
    expect(t.battle.bags.republic.black).toBe(6);
  });

  test("the GM's removal of either ends the ride", () => {
    const [one, other] = [mounted(), mounted()];
    one.setHits("lorry", 3);
    expect(one.unit("rifles").fate).toBe("routed");
    other.setHits("rifles", 4);
    expect(other.act(mount("rifles2", "lorry")).lines).toEqual(["rifles2 mounts lorry."]);
  });
});

describe("CO-4 transport on screen", () => {
  const spots = { [FIRST]: [15, 40], [SECOND]: [10, 40], [THIRD]: [20, 40], [ROMAN]: [10, 5] };
  function carried(terrain = []) {
    const t = screen(["rifles", "lorry", "rifles"], ["cohort"], spots, terrain);
    t.act(mount(FIRST, SECOND));
    t.go(SECOND, [10, 26]);
    while (t.state().turn === 1) t.endPhase();
    return t;
  }

  test("a transport is laid out within reach of the infantry, and takes nobody from further", () => {
    const laidOut = screen(["rifles", "rifles", "field-gun", "tank", "lorry"], ["cohort"], {});
    expect(laidOut.act(mount(FIRST, "republic-5"))).toContainEqual({ type: "lifted", unitIds: [FIRST] });
    expect(() => screen(["rifles", "lorry", "rifles"], ["cohort"], spots).act(mount(THIRD, SECOND))).toThrow(
      "is 7.5″ from Lorry I, and must be within 3″",
    );
  });

  test("the passenger has no base until it is set down, clear of bad ground", () => {
    const t = carried([block("stone", 14, 26, 4, 4)]);
    expect(t.base(FIRST)).toBeUndefined();
    expect(() => t.act({ type: "place", moves: [{ unitId: FIRST, path: [], facing: 90 }] })).toThrow("is riding");
    t.act(dismount(FIRST));
    expect(t.at(FIRST)[0]).toBeLessThan(10);
    expect(gapBetween(t.base(FIRST), t.base(SECOND))).toBeLessThan(INCH / 2);
  });

  test("with no clear ground it stays aboard", () => {
    const t = carried();
    t.state().screen.terrain = [block("stone", 10, 26, 12, 12)];
    expect(() => t.act(dismount(FIRST))).toThrow("no clear ground beside Lorry I");
  });
});

test("TC-8 an anti-tank gun's melee is no shock, and its shot claims no tank", () => {
  const t = table(
    {},
    { phase: "defenderMoves" },
    { republic: { gun: "anti-tank-gun", gun2: "anti-tank-gun", rifles: "rifles" } },
  );
  t.charge("aux", "gun");
  t.goTo("melee");
  t.fight("aux", "gun", 3, 0);
  expect(t.battle.weaponsUsed).toEqual([]);
  t.goTo("attackerShoots", 2);
  t.shoot({ gun2: 3 }, "cohort", 0);
  expect(t.said[0]).toMatch(/^Shock of the tank shells: 3 black/);
});
