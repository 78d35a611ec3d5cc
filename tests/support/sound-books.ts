import { sum } from "es-toolkit";
import { expect } from "vitest";
import { stockIds } from "@/lib/battle/stocks";
import {
  type Campaign,
  currentStocks,
  isEpisode,
  isLiving,
  openBattle,
  piecesIn,
  rosterOf,
  typeOf,
} from "@/lib/campaign/campaign";
import { entriesOf, type History } from "@/lib/campaign/history/history";
import { ledger } from "@/lib/campaign/stores/ledger";
import { freeStocks, stocksHeldBy } from "@/lib/campaign/stores/shares";
import { countersIn } from "@/lib/chance/bag";
import { firstRepeat } from "@/lib/util/lists";

/** Stock + spent + lost at stake = cargo + the GM's corrections. */
export function expectStocksConserved(history: History) {
  const { rules, results, episodes, effects, openFights } = history.campaign;
  const open = openFights.map((fight) => (isEpisode(fight) ? fight.state.stores : fight.state));
  const spending = [...results, ...episodes, ...open].flatMap((fight) => fight?.spending ?? []);
  const [stocks, entries] = [currentStocks(history.campaign), entriesOf(history)];
  for (const stock of stockIds(history.campaign)) {
    const spent = sum(spending.map((line) => (line.stock === stock ? line.amount : 0)));
    const lost = sum(effects.map((applied) => applied.effects.stocksLost?.[stock] ?? 0));
    const corrected = sum(
      entries.map((event) => (event.type === "stockCorrected" && event.stock === stock ? event.change : 0)),
    );
    expect(stocks[stock], `${stock} in hand`).toBeGreaterThanOrEqual(0);
    expect(freeStocks(history.campaign)[stock], `${stock} that no fight holds`).toBeGreaterThanOrEqual(0);
    for (const fight of openFights) expect(stocksHeldBy(fight)[stock], `A share of ${stock}`).toBeGreaterThanOrEqual(0);
    expect(stocks[stock] + spent + lost, `${stock} accounted for`).toBe(rules.stocks[stock] + corrected);
  }
  expect(ledger(history.campaign, entries).at(-1)?.balance).toEqual(stocks);
}

export function expectSoundUnits(campaign: Campaign) {
  expect(
    campaign.units.filter((unit) => isLiving(unit) && (unit.hits < 0 || unit.hits >= typeOf(campaign, unit).strength)),
  ).toEqual([]);
  const onTables = campaign.openFights.flatMap(piecesIn).filter(({ id }) => rosterOf(campaign).has(id));
  expect(firstRepeat(onTables.map(({ id }) => id)), "A unit is in two fights").toBeUndefined();
  const state = openBattle(campaign)?.state;
  if (!state) return;
  expect(state.units.filter((unit) => (unit.fate === "eliminated") !== (unit.hits === unit.profile.strength))).toEqual(
    [],
  );
  expect(Object.values(state.bags).filter((bag) => bag.black < 0 || countersIn(bag) === 0)).toEqual([]);
}
