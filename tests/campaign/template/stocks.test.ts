import { describe, expect, test } from "vitest";
import { openEpisode, typeOf } from "@/lib/campaign/campaign";
import { campaignCharts, chartRows } from "@/lib/campaign/chronicle/charts";
import { chronicleEntries } from "@/lib/campaign/chronicle/chronicle";
import { currentDeployment } from "@/lib/campaign/fights/deployment";
import { forecastFrom } from "@/lib/campaign/forecast/forecast";
import { currentReadiness } from "@/lib/campaign/roster/current-readiness";
import { stockProjections } from "@/lib/campaign/stores/stores";
import { checkTemplate } from "@/lib/campaign/template/check-template";
import { templateOf } from "@/lib/campaign/template/opening";
import { campaignReference } from "@/lib/campaign/template/reference";
import { BATTLE_RULES } from "@/lib/rulesets/time-conquistadors/tables";
import { ledgerCsv } from "@/lib/server/files/campaign-csv";
import { historyIn } from "@/lib/server/games/deciders";
import { accepted, club, clubFrom, ELEPHANTS, replayed } from "../../support/club";
import { expectStocksConserved } from "../../support/sound-books";

function withGrenades() {
  const c = club();
  c.send({ type: "addUnit", side: "republic", unitType: "dinamiteros", name: "Mineros" });
  c.send({ type: "addStock", name: "Hand grenades", amount: 12, unitTypes: ["dinamiteros"] });
  return c;
}

function marchingWithFood(amount: number) {
  const c = club();
  c.send({ type: "addStock", name: "Food", amount, perMarch: 2 });
  c.record("republic", { town: "Saguntum" });
  return c;
}

describe("CO-5 a stock of the GM's own", () => {
  test("pays for its weapon's shots, has its own shock, and runs low like the four", () => {
    const c = withGrenades();
    c.start();
    c.act({ type: "endPhase" });
    c.act(c.shot("Mineros", 4, "Cohors I"), [0]);
    expect(c.view().stocks).toEqual({ ...BATTLE_RULES.stocks, handGrenades: 8 });
    expect(JSON.stringify(replayed(c.state(), c.events(), c.battle().id).log)).toMatch(
      /Shock of the hand grenades: 3 black.*Spent 4 hand grenades, leaving 8/,
    );
    c.send({ type: "correctStock", stock: "handGrenades", change: -7, reason: "Damp" });
    expect(currentReadiness(c.state(), c.unit("Mineros"))).toMatchObject({
      notes: ["Low on hand grenades: fires 1, not 4."],
      costs: "A full shot costs 1 hand grenade.",
    });
  });

  test("is in the ledger, corrections, chronicle, charts, forecast and rules", () => {
    const c = withGrenades();
    c.record("republic", { spent: { handGrenades: 5 } });
    expect(c.state().results[0].weaponsUsed).toEqual(["handGrenades"]);
    c.send({ type: "amendBattle", battleId: c.state().results[0].id, spent: { handGrenades: 3 } });
    const [campaign, history] = [c.state(), historyIn(c.timeline())];
    expectStocksConserved(history);
    expect(campaign.corrections[0].changes).toEqual(["Hand grenades spent: 3, not 5."]);
    expect(ledgerCsv(campaign, history)).toMatch(/Hand grenades left[^]*,-3,.*,9\s*$/);
    const entries = chronicleEntries(history, campaign, c.events());
    expect(entries[0].paragraphs.join()).toContain("3 hand grenades");
    expect(chartRows(campaignCharts(entries)[0]).map((row) => row.at(-1))).toEqual(["Hand grenades", "12", "9"]);
    expect(forecastFrom(campaign, []).stocks.handGrenades[0].median).toBe(9);
    expect(JSON.stringify(campaignReference(campaign))).toContain("12 hand grenades");
    expect(c.attempt({ type: "recordBattle", winner: "draw", spent: { handGrenades: 10 } }).detail).toBe(
      "That takes 10 hand grenades, and the stores hold 9 hand grenades.",
    );
  });

  test("can feed a standard class, and is what its guests fire in an episode", () => {
    const c = club();
    c.send({ type: "addStock", name: "MG belts", amount: 40, weapons: ["machineGun"] });
    expect(currentReadiness(c.state(), c.unit("Maxim section")).costs).toBe("A full shot costs 4 MG belts.");
    c.send({ type: "startEpisode", module: "antares", unitIds: [c.idOf("Maxim section")] });
    expect(openEpisode(c.state()).state.units.find(({ guest }) => guest).guest.ammunition).toBe("mgBelts");
  });

  test("is eaten on the march by each unit, and comes back if the battle is abandoned", () => {
    const c = marchingWithFood(25);
    c.send({ type: "startBattle" });
    expect([c.view().stocks.food, c.battle().state.bags.republic.black]).toEqual([5, 4]);
    c.send({ type: "abandonBattle", battleId: c.battle().id });
    expect(c.view().stocks.food).toBe(25);
  });

  test("running short on the march takes what is left and adds a black, as was foreseen", () => {
    const c = marchingWithFood(15);
    expect(currentDeployment(c.state())).toMatchObject({
      hunger: 1,
      marchSpent: { food: 15 },
      bags: { republic: { black: 5 } },
    });
    c.send({ type: "startBattle" });
    expect([c.view().stocks.food, c.battle().state.bags.republic.black, currentDeployment(c.state()).hunger]).toEqual([
      0, 5, 1,
    ]);
  });

  test("leaves the other stocks as they were, and they still follow the collection", () => {
    const [c, plain] = [clubFrom(), clubFrom()];
    c.send({ type: "addStock", name: "Grenades", amount: 20, unitTypes: ["rifles"] });
    c.send({ type: "addStock", name: "Canister", amount: 9, weapons: ["artillery"] });
    expect(c.state().stocks).toEqual({ ...plain.state().stocks, grenades: 20, canister: 9 });
    for (const one of [c, plain]) one.send({ type: "changeCollection", counts: { rifles: 6, tank: 1 } });
    expect(c.state().stocks).toMatchObject(plain.state().stocks);
  });

  test("that a march uses is not averaged over the landing", () => {
    const c = marchingWithFood(60);
    c.record("republic", { town: "Ildum", spent: { food: 20 } });
    expect(stockProjections(c.state())("food")).toMatchObject({ rate: 20, lastsThrough: 4 });
  });

  test("can be removed until the first battle, which fixes the list", () => {
    const c = withGrenades();
    c.send({ type: "removeStock", stock: "handGrenades" });
    expect(c.view()).toMatchObject({ stockList: { length: 4 }, weaponClasses: { length: 4 } });
    expect(c.view().stocks).toEqual(BATTLE_RULES.stocks);
    expect(typeOf(c.state(), c.unit("Mineros")).weapon).toBe("artillery");
    c.send({ type: "undo" });
    c.start();
    for (const command of [
      { type: "removeStock", stock: "handGrenades" },
      { type: "addStock", name: "Food", amount: 1 },
    ])
      expect(c.attempt(command).detail).toContain("fixed from the first battle");
    expect(c.attempt({ type: "changeRules", rules: { stocks: { handGrenades: 99 } } }).detail).toContain(
      "cargo is fixed",
    );
  });

  test.each([
    [{ type: "addStock", name: "FUEL", amount: 1 }, "The name Fuel is in use"],
    [{ type: "addStock", name: "Stones", amount: 1, unitTypes: ["slingers"] }, "an ancient type"],
    [{ type: "addStock", name: "Belts", amount: 1, weapons: ["laser"] }, "no weapon class “laser”"],
    [{ type: "removeStock", stock: "fuel" }, "standard stocks stay"],
    [{ type: "correctStock", stock: "gold", change: 1, reason: "Found" }, "no stock “gold”"],
    [{ type: "changeRules", rules: { stocks: { gold: 1 } } }, "no stock “gold”"],
    [{ type: "recordBattle", winner: "rome", weaponsUsed: ["laser"] }, "no weapon class “laser”"],
    [{ type: "addUnitType", profile: { ...ELEPHANTS, era: "modern", weapon: "laser" } }, "no weapon class “laser”"],
  ])("%j is refused", (command, cause) => {
    expect(club().attempt(command).detail).toContain(cause);
  });

  test.each(["Constructor", "To string", "12", "Гранаты", "!!!"])(
    "called %s keeps right books, and goes into a template",
    (name) => {
      const c = club();
      c.send({ type: "addStock", name, amount: 7 });
      const { id } = c.state().stockList.at(-1);
      c.record("draw", { spent: { fuel: 1 } });
      expect(c.view().stocks[id]).toBe(7);
      expect(accepted(checkTemplate(templateOf(c.state()))).stocks.at(-1)).toMatchObject({ id, name, amount: 7 });
    },
  );
});
