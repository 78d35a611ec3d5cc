import { describe, expect, test } from "vitest";
import { fightingUnits, suggestedRomans } from "@/lib/campaign/roster/armies";
import { club, GUN } from "../../support/club";

type Club = ReturnType<typeof club>;

const draw = (c: Club, name: string, blacks: number) =>
  c.send({ type: "testDefection", offerId: c.offer(name)?.id, drawn: [blacks] });
const enlist = (c: Club, name?: string, more = {}) =>
  c.send({ type: "enlist", offerId: c.offer(name)?.id, ...more }, "republic");

describe("local troops", () => {
  test("TC-17 a win offers one unit of the town's type, once", () => {
    const c = club();
    c.record("republic", { town: "dianium" });
    expect(c.view().offers).toMatchObject([{ types: ["slingers"] }]);
    expect(() => enlist(c, undefined, { unitType: "cavalry" })).toThrow("on offer: Slingers");
    enlist(c);
    expect(c.unit("Contestani slingers I")).toMatchObject({ side: "republic", type: "slingers", origin: "local" });
    expect(() => enlist(c)).toThrow("already been settled");
  });

  test("TC-17 with no town the player picks among the local types", () => {
    const c = club();
    c.record("republic");
    expect(() => enlist(c)).toThrow("Choose among");
    expect(() => enlist(c, undefined, { unitType: "tank" })).toThrow("Choose among");
    enlist(c, undefined, { unitType: "cavalry" });
    expect(c.unit("Iberian cavalry I").side).toBe("republic");
  });

  test.each(["rome", "draw"])("TC-17, TC-18 nobody comes over when the winner is %s", (winner) => {
    const c = club();
    c.record(winner, { town: "Saguntum", units: c.fates("routed", "Auxilia I") });
    expect(c.view().offers).toEqual([]);
  });

  test("an offer can be declined, and an open one outlasts later battles", () => {
    const c = club();
    c.record("republic");
    c.record("republic");
    c.send({ type: "decline", offerId: c.offer()?.id });
    expect(c.view().offers).toMatchObject([{ battleId: c.view().battles[0].id }]);
  });

  test("an unknown town is refused by name", () => {
    expect(() => club().record("republic", { town: "Barcino" })).toThrow(
      "“Barcino” is not one of the campaign’s towns",
    );
  });
});

describe("defectors", () => {
  test("TC-18 routed units alone are tested, from Rome's bag as the battle left it", () => {
    const c = club();
    c.start();
    c.act({ type: "endPhase" });
    c.act(c.shot(GUN, 4, "Auxilia I"), [3]);
    c.act({ type: "setUnit", unitId: c.idOf("Cohors I"), hits: 5 });
    c.act({ type: "concede", side: "rome" });
    const waverers = c.view().offers.filter((offer) => offer.kind === "waverer");
    expect(waverers).toMatchObject([{ unitId: c.idOf("Auxilia I"), bag: { white: 20, black: 9 }, count: 5 }]);
  });

  test("TC-18 the draw is 4 plus the streak, and 7 at most", () => {
    const c = club();
    const counts = [1, 2, 3, 4].map(() => {
      c.record("republic", { units: c.fates("routed", "Auxilia I") });
      return c.offer("Auxilia I");
    });
    expect(counts).toMatchObject([{ count: 5 }, { count: 6 }, { count: 7 }, { count: 7 }]);
  });

  test("TC-18 more blacks than morale brings it over, with its name and history", () => {
    const c = club();
    c.record("republic", { town: "Saguntum", units: c.fates("routed", "Auxilia I", "Auxilia II") });
    expect(() => enlist(c, "Auxilia I")).toThrow("Draw for it first");
    draw(c, "Auxilia I", 3);
    draw(c, "Auxilia II", 2);
    expect(() => draw(c, "Auxilia II", 3)).toThrow("already been settled");
    enlist(c, "Auxilia I");
    expect([c.unit("Auxilia I").side, c.unit("Auxilia II").side]).toEqual(["republic", "rome"]);
    expect(c.history("Auxilia I")).toEqual([
      "Raised by Rome, as Auxilia I.",
      "Battle 1 at Saguntum, lost: routed unharmed.",
      "Came over to the Republic.",
    ]);
  });

  test("TC-18 a long streak does not hand over Rome's army: two at most a battle", () => {
    const c = club({ bags: { rome: { white: 0, black: 10 } } });
    for (let battle = 0; battle < 20; battle++) c.record("republic");
    const routed = ["Auxilia I", "Auxilia II", "Auxilia III", "Equites I"];
    c.record("republic", { units: c.fates("routed", ...routed) });
    draw(c, "Auxilia I", 7);
    c.send({ type: "decline", offerId: c.offer("Auxilia I")?.id });
    draw(c, "Equites I", 7);
    expect(routed.map((name) => c.offer(name)?.status)).toEqual(["declined", "spared", "spared", "open"]);
  });

  test("TC-18 drawing for all takes the best first, and stops when no more can come over", () => {
    const c = club({ bags: { rome: { white: 0, black: 10 } } });
    const routed = ["Funditores I", "Cohors I", "Auxilia I"];
    c.record("republic", { units: c.fates("routed", ...routed) });
    const drawAll = { type: "testDefections", battleId: c.state().results[0].id };
    c.send(drawAll, "rome");
    expect(routed.map((name) => c.offer(name)?.status)).toEqual(["spared", "open", "open"]);
    expect(() => c.send(drawAll)).toThrow("no routed unit left");
  });

  test("TC-18 an impossible defection draw is refused", () => {
    const c = club();
    c.record("republic", { units: c.fates("routed", "Auxilia I"), romeBag: { white: 20, black: 2 } });
    expect(() => draw(c, "Auxilia I", 3)).toThrow("cannot hold 3 black");
  });

  test("a waverer is left out of Rome's suggested army, and its offer lapses if it fights anyway", () => {
    const c = club();
    c.record("republic", { units: c.fates("routed", "Auxilia I") });
    draw(c, "Auxilia I", 3);
    expect(suggestedRomans(c.state()).unitIds).not.toContain(c.idOf("Auxilia I"));
    c.start();
    expect(() => enlist(c, "Auxilia I")).toThrow("back on the table");
    c.act({ type: "declare", winner: "rome" });
    expect(c.offer("Auxilia I")?.status).toBe("lapsed");
  });

  test("a defector fights for the Republic in the next battle", () => {
    const c = club();
    c.record("republic", { units: c.fates("routed", "Cohors I") });
    draw(c, "Cohors I", 4);
    enlist(c, "Cohors I");
    expect(fightingUnits(c.state(), "rome").map((unit) => unit.name)).not.toContain("Cohors I");
    c.start();
    expect(c.battle().state.units.find((unit) => unit.name === "Cohors I")?.side).toBe("republic");
  });
});
