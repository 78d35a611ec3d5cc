import { describe, expect, test } from "vitest";
import { ROADS, TOWNS } from "@/lib/campaign/map/hispania";
import { marchTo, nextTown } from "@/lib/campaign/map/march";
import { MAP_SIZE, placeAt, pointOf } from "@/lib/campaign/map/projection";
import { kmBetween } from "@/lib/campaign/map/towns";
import { attacksLeft } from "@/lib/campaign/map/verdict";
import { suggestedArmies, suggestedRomans } from "@/lib/campaign/roster/armies";
import { ledger } from "@/lib/campaign/stores/ledger";
import { byId } from "@/lib/util/lists";
import { club, pitchedClub, TANK } from "../support/club";

type Club = ReturnType<typeof club>;

const NORTH = ["Saguntum", "Ildum", "Dertosa", "Tarraco"];
const OTHER_TANK = "T-26 “Pasionaria”";

function holding(towns: string[], rules = {}) {
  const c = pitchedClub(rules);
  for (const town of towns) c.record("republic", { town });
  return c;
}

const next = (c: Club) => c.view().nextBattle;

test("every town is on the map, and every road is as long as its ends are apart", () => {
  for (const town of TOWNS) {
    const { x, y } = pointOf(town);
    expect(x > 0 && x < MAP_SIZE.width && y > 0 && y < MAP_SIZE.height).toBe(true);
    expect(kmBetween(placeAt({ x, y }), town)).toBeLessThanOrEqual(1);
  }
  const at = (name: string) => TOWNS.filter((town) => town.name === name)[0];
  for (const { ends, km } of ROADS) expect(Math.abs(kmBetween(at(ends[0]), at(ends[1])) - km)).toBeLessThanOrEqual(1);
});

describe("TC-20 who attacks where", () => {
  test("with no town the Republic lands at Saguntum, even after Rome has won", () => {
    const c = club();
    expect(next(c)).toMatchObject({ attacker: "republic", targets: ["Saguntum"] });
    c.record("rome", { town: "Saguntum" });
    expect(next(c)).toMatchObject({ attacker: "republic", targets: ["Saguntum"], town: "Saguntum" });
  });

  test("the winner takes the town, and picks among those one road from its own", () => {
    const c = holding(["Saguntum", "Ildum"]);
    expect(c.state().held).toEqual(["Saguntum", "Ildum"]);
    expect(next(c).targets).toEqual(["Dertosa", "Valentia", "Bilbilis"]);
    expect(() => c.send({ type: "planMarch", town: "Tarraco" }, "republic")).toThrow("It can reach Dertosa, Valentia");
    c.send({ type: "planMarch", town: "valentia" }, "republic");
    expect(next(c).town).toBe("Valentia");
  });

  test("Rome counter-attacks the town it lost last, unless its player picks another", () => {
    const c = holding(["Saguntum", "Ildum"]);
    c.record("rome", { town: "Dertosa" });
    expect(next(c)).toMatchObject({ attacker: "rome", targets: ["Ildum", "Saguntum"], town: "Ildum" });
    expect(() => c.send({ type: "planMarch", town: "Ildum" }, "republic")).toThrow("other side");
    c.send({ type: "planMarch", town: "Saguntum" }, "rome");
    c.record("rome", { town: next(c).town });
    expect(c.state().held).toEqual(["Ildum"]);
  });

  test("a draw moves no town, and hands the attack to the defender", () => {
    const c = holding(["Saguntum"]);
    c.record("draw", { town: "Ildum" });
    expect([c.state().held, next(c).attacker]).toEqual([["Saguntum"], "rome"]);
  });

  test("the last battle is Rome's assault on the capital", () => {
    const c = holding([...NORTH, "Ilerda", "Baetulo"]);
    expect(next(c)).toMatchObject({ number: 7, attacker: "rome", targets: ["Tarraco"] });
    const { unitIds, raise } = suggestedRomans(c.state());
    const army = [...unitIds.map((id) => byId(c.state().units, id).type), ...raise];
    for (const [type, count] of Object.entries(c.state().rules.lastRomanArmy)) {
      expect(army.filter((one) => one === type)).toHaveLength(count);
    }
  });

  test("Rome's army suits the ground, and is no larger for it", () => {
    const c = club();
    expect(suggestedRomans(c.state(), "Saguntum").raise).toEqual([]);
    expect(suggestedRomans(c.state(), "Valentia").raise).toEqual(["cavalry"]);
    expect(suggestedRomans(c.state(), "Tarraco").raise).toEqual(["scorpion"]);
    expect(suggestedRomans(c.state(), "Tarraco").unitIds).toHaveLength(8);
  });

  test("an episode that counts as a battle is fought for the next town", () => {
    const c = holding(["Saguntum"]);
    c.send({ type: "startEpisode", module: "ants", stakes: { countsAsBattle: true, win: {}, loss: {} } });
    const { id, side } = c.view().episode ?? {};
    c.send({ type: "actEpisode", episodeId: id, action: { type: "declare", winner: side } });
    expect(c.state().held).toEqual(["Saguntum", "Ildum"]);
  });
});

describe("TC-20 the march", () => {
  test.each([
    ["Valentia", 25, 1],
    ["Ildum", 68, 3],
    ["Bilbilis", 220, 9],
    ["Dianium", 99, 4],
  ])("to %s is %i km, and %i fuel a vehicle", (town, km, fuel) => {
    expect(marchTo(holding(["Saguntum"]).state(), town)).toEqual({ from: "Saguntum", km, fuel });
  });

  test("it is paid as the battle begins, booked to each vehicle, and given back if the battle is abandoned", () => {
    const c = holding(["Saguntum"]);
    c.start({ town: "Ildum" });
    expect(c.view().stocks.fuel).toBe(94);
    c.send({ type: "abandonBattle", battleId: c.battle().id });
    expect(c.view().stocks.fuel).toBe(100);
    c.start({ town: "Ildum" });
    c.act({ type: "declare", winner: "rome" });
    const shares = ledger(c.state(), c.entries()).at(-1)?.byUnit;
    expect(shares?.map(({ name, spent }) => [name, spent.fuel])).toEqual([
      [TANK, 3],
      [OTHER_TANK, 3],
    ]);
  });

  test("the landing, a defence and a recorded battle cost nothing that is not named", () => {
    const c = club();
    c.start({ town: "Saguntum" });
    c.act({ type: "declare", winner: "republic" });
    c.start({ town: "Saguntum", attacker: "rome" });
    c.act({ type: "declare", winner: "republic" });
    c.record("republic", { town: "Ildum" });
    expect(c.view().stocks.fuel).toBe(100);
    c.record("republic", { town: "Dertosa", marchFuel: 6, spent: { fuel: 2 } });
    expect(c.view().stocks.fuel).toBe(92);
  });

  test("a tank that the player leaves behind is not suggested, and burns nothing", () => {
    const c = holding(["Saguntum"]);
    expect(() => c.send({ type: "planMarch", town: "Ildum", leftBehind: [c.idOf("1st Platoon")] })).toThrow("vehicles");
    c.send({ type: "planMarch", town: "Ildum", leftBehind: [c.idOf(TANK)] }, "republic");
    c.send({ type: "startBattle", attacker: "republic", town: "Ildum", ...suggestedArmies(c.state()) });
    expect(c.battle().state.units.map(({ name }) => name)).not.toContain(TANK);
    expect(c.view().stocks.fuel).toBe(97);
  });

  test("tanks must arrive able to move", () => {
    const c = holding(["Saguntum"], { stocks: { fuel: 6 } });
    expect(() => c.start({ town: "Ildum" })).toThrow("leave 1 vehicle behind");
    c.send({ type: "startBattle", attacker: "republic", town: "Ildum", ...suggestedArmies(c.state(), "Ildum") });
    expect(c.view().stocks.fuel).toBe(3);
  });
});

describe("TC-20 the verdict", () => {
  test.each([
    [NORTH, "republic", "The Republic holds 4 towns, Tarraco among them."],
    [NORTH.slice(1), "rome", "The Republic holds 3 towns, and needed 4."],
    [
      ["Saguntum", "Ildum", "Dertosa", "Celsa"],
      "rome",
      "The Republic holds 4 towns, but neither Tarraco nor Carthago Nova.",
    ],
  ])("holding %o is a win for %s", (towns, winner, why) => {
    const c = holding(towns);
    while (c.state().results.length < 7) {
      expect(c.view().verdict).toBeNull();
      c.record("draw");
    }
    expect(c.view().verdict).toEqual({ winner, why });
  });

  test.each([
    [[], 6],
    [["republic"], 5],
    [["republic", "republic", "republic", "republic", "rome"], 0],
    [["republic", "republic", "republic", "rome"], 1],
    [Array(6).fill("rome"), 1],
    [Array(6).fill("republic"), 0],
  ])("after %o the Republic has %i attacks left, and makes them all by winning on", (winners, attacks) => {
    const c = club();
    const fight = (winner: string) => c.record(winner, { town: nextTown(c.state()) });
    for (const winner of winners) fight(winner);
    expect(attacksLeft(c.state())).toBe(attacks);
    const held = c.state().held.length;
    while (c.state().results.length < 7) fight("republic");
    expect([c.state().held.length, attacksLeft(c.state())]).toEqual([held + attacks, 0]);
  });

  test("the Republic loses at once when only silent guns are left", () => {
    const c = club();
    c.send({ type: "armPrisoners", unitId: c.idOf("Moroccan regulares") });
    const all = c.state().units.filter(({ side, type }) => side === "republic" && type !== "field-gun");
    c.record("rome", { units: c.fates("eliminated", ...all.map(({ name }) => name)) });
    expect(c.view().verdict).toBeNull();
    c.record("rome", { spent: { artilleryShells: 200 } });
    expect(c.view().verdict).toEqual({ winner: "rome", why: "The Republic has no unit left that can fight." });
  });
});

describe("the GM", () => {
  test("moves a town, which drops orders that no longer hold", () => {
    const c = holding(["Saguntum"]);
    c.send({ type: "planMarch", town: "Valentia" });
    c.send({ type: "giveTown", town: "Valentia", side: "republic" });
    expect(next(c).town).not.toBe("Valentia");
    expect(next(c).targets).toContain("Sucro");
    expect(() => c.send({ type: "giveTown", town: "Valentia", side: "republic" })).toThrow("already");
  });

  test("adds a town, which can be marched on and brings its own recruit", () => {
    const c = holding(["Saguntum"]);
    const town = { name: "Edeta", latitude: 39.63, longitude: -0.6, people: "Edetani", recruit: "cavalry" };
    const add = (more = {}) => c.send({ type: "addTown", ...town, terrain: "hills", roadsTo: ["Saguntum"], ...more });
    expect(() => add({ latitude: 51 })).toThrow("latitude must be from");
    expect(() => add({ recruit: "tank" })).toThrow("not an ancient unit type");
    expect(() => add({ roadsTo: ["Roma"] })).toThrow("not one of the campaign’s towns");
    add();
    expect(() => add({ name: "EDETA" })).toThrow("already a town");
    expect(marchTo(c.state(), "Edeta")).toEqual({ from: "Saguntum", km: 28, fuel: 2 });
    c.record("republic", { town: "Edeta" });
    expect(c.offer()).toMatchObject({ types: ["cavalry"] });
  });

  test("changes the length, which moves the final assault", () => {
    expect(next(holding(["Saguntum", "Ildum"], { battles: 3 })).attacker).toBe("rome");
    expect(() => holding(NORTH).send({ type: "changeRules", rules: { battles: 3 } })).toThrow(
      "4 battles have been fought",
    );
  });

  test("ignores the map: no marches, no final assault, and the most wins take the campaign", () => {
    const c = holding(["Saguntum"], { map: false, battles: 2 });
    expect(next(c)).toMatchObject({ attacker: "republic", targets: [], town: null });
    c.start({ town: "Bilbilis" });
    c.act({ type: "declare", winner: "rome" });
    expect(c.view()).toMatchObject({ stocks: { fuel: 100 }, verdict: { winner: "draw" } });
  });
});
