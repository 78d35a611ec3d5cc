import { describe, expect, test } from "vitest";
import { ledger } from "@/lib/campaign/stores/ledger";
import { stockProjections } from "@/lib/campaign/stores/stores";
import { club, TANK } from "../support/club";

describe("the stores", () => {
  test("TC-10 only a correction with a reason raises a stock, and it stands in the ledger", () => {
    const c = club();
    c.record("draw", { spent: { fuel: 30 } });
    const correction = { type: "correctStock", stock: "fuel", change: 5 };
    expect(() => c.send(correction)).toThrow("A reason is needed");
    expect(() => c.send({ ...correction, reason: " " })).toThrow("A reason cannot be blank");
    expect(() => c.send({ ...correction, change: -71, reason: "Fire" })).toThrow("71 cannot be removed");
    c.send({ ...correction, reason: "Miscounted" });
    expect(ledger(c.state(), c.entries()).at(-1)).toMatchObject({
      title: "GM’s correction: Miscounted",
      balance: { fuel: 75 },
    });
  });

  test("a correction in mid-battle reaches the table, and outlasts the battle", () => {
    const c = club();
    c.start();
    c.act({ type: "endPhase", moved: [c.idOf(TANK)] });
    c.send({ type: "correctStock", stock: "fuel", change: -99, reason: "The depot burned" });
    expect(c.battle().state.stocks.fuel).toBe(0);
    c.act({ type: "declare", winner: "draw" });
    expect(c.view().stocks.fuel).toBe(0);
  });

  test("TC-10 the cargo is fixed once the first battle begins", () => {
    const c = club({ stocks: { fuel: 50 } });
    c.send({ type: "changeRules", rules: { stocks: { fuel: 60 } } });
    expect(c.view().stocks).toMatchObject({ fuel: 60, smallArms: 320 });
    c.start();
    expect(() => c.send({ type: "changeRules", rules: { stocks: { fuel: 61 } } })).toThrow("cargo is fixed");
    c.send({ type: "changeRules", rules: { stocks: { fuel: 60 }, cover: 2 } });
    expect(c.state().rules.cover).toBe(2);
  });

  test("a stock lasts as long as the average so far allows", () => {
    const c = club();
    c.record("draw", { spent: { fuel: 30 } });
    c.record("draw", { spent: { fuel: 10 } });
    expect(stockProjections(c.state())("fuel")).toEqual({ rate: 20, lastsThrough: 5, ration: 12 });
    expect(stockProjections(c.state())("tankShells").lastsThrough).toBeNull();
  });
});
