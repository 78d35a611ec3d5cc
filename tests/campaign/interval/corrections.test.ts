import { expect, test } from "vitest";
import { contextFor } from "@/lib/campaign/forecast/autoplay";
import { previewCorrection } from "@/lib/campaign/history/preview";
import { interludeAfter } from "@/lib/campaign/interval/interval-words";
import { historyIn } from "@/lib/server/games/deciders";
import { TANK } from "../../support/club";
import { intervalClub, landed, storyEvent } from "../../support/interval";
import { expectStocksConserved } from "../../support/sound-books";

/** An event that follows only a win, answered, and all three orders revealed. */
function played() {
  const c = landed({}, { events: [storyEvent("feast", { when: "won" })] });
  c.send({ type: "answerEvent", drawnId: c.view().events[0].id, answer: 0 });
  c.give("rome", "levy");
  c.give("rome", "raid");
  c.give("republic", "rest");
  return c;
}

test("a correction keeps the orders and the event, and marks those that no longer fit", () => {
  const c = played();
  const { stocks } = c.view();
  const command = { type: "amendBattle", battleId: c.state().results[0].id, winner: "rome" } as const;
  expect(previewCorrection(historyIn(c.timeline()), command, contextFor(0))).toMatchObject({
    marked: [
      { title: "After battle 1", marks: ["“The feast” no longer fits. It comes only after a Republican win."] },
      { marks: ["The order “Raid the stores” no longer fits. Rome was not beaten, so had only one order to give."] },
    ],
  });
  c.send(command);
  expect([c.view().stocks, c.orders().rome.given]).toEqual([stocks, ["levy", "raid"]]);
  expect(
    interludeAfter(c.state(), 1)
      .join()
      .match(/It no longer fits, but stands/g),
  ).toHaveLength(2);
  c.amend(1, { winner: "republic" });
  expect(interludeAfter(c.state(), 1).join()).not.toContain("no longer fits");
});

test("their losses are worked out again, and never take what is not there", () => {
  const c = played();
  c.amend(1, { spent: { fuel: 97 } });
  expect(c.view().stocks.fuel).toBe(0);
  expectStocksConserved(historyIn(c.timeline()));
});

test("orders that are still secret stay so, and the number due follows the new result", () => {
  const c = landed();
  c.give("rome", "raid");
  c.amend(1, { winner: "rome" });
  expect(c.orders("republic")).toMatchObject({ republic: { due: 2 }, rome: { due: 1, given: null } });
  expect(c.orders("rome").rome).toMatchObject({ given: ["raid"], choices: [] });
});

test("striking a battle out reopens the interval before it, if no order was given there", () => {
  const c = landed();
  c.win("Ildum");
  c.send({ type: "strikeBattle", battleId: c.state().results[1].id });
  c.give("republic", "rest");
  expect(c.orders().republic.given).toEqual(["rest"]);
});

test("an order given after a battle that is then struck out is marked", () => {
  const c = landed();
  c.win("Ildum");
  c.give("rome", "levy");
  c.send({ type: "strikeBattle", battleId: c.state().results[1].id });
  c.reveal();
  expect(interludeAfter(c.state(), 1).join()).toContain("The battle that it followed has been struck out.");
});

test("an honour goes if its unit did not fight after all, and the preview says so", () => {
  const c = intervalClub();
  c.win("Saguntum", { units: c.fates("standing", TANK) });
  c.send({ type: "honourUnit", unitId: c.idOf(TANK), trait: "steady" });
  const command = { type: "amendBattle", battleId: c.state().results[0].id, units: [] } as const;
  expect(JSON.stringify(previewCorrection(historyIn(c.timeline()), command, contextFor(0)))).toContain(
    "loses its honour, Steady",
  );
  c.send(command);
  expect([c.state().honours, c.unit(TANK).traits]).toEqual([[], undefined]);
});
