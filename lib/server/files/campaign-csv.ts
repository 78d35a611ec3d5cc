import type { Stock } from "@/lib/battle/schemas";
import { amountIn, stockIds } from "@/lib/battle/stocks";
import { type Campaign, typeOf } from "@/lib/campaign/campaign";
import { entriesOf, type History } from "@/lib/campaign/history/history";
import { ledger, type LedgerEntry } from "@/lib/campaign/stores/ledger";
import { toCsv } from "./csv";

export function rosterCsv(campaign: Campaign): string {
  const rows = campaign.units.map((unit) => {
    const { name, side, status, hits, commander, hidden } = unit;
    return [name, typeOf(campaign, unit).name, side, status, hits, commander ?? "", hidden ? "yes" : "no"];
  });
  return toCsv([["name", "type", "side", "status", "hits", "commander", "hidden"], ...rows]);
}

/** A row for each unit's spending, so that every column of changes adds up to what is in hand. */
function rowsOf(stocks: readonly Stock[], { title, change, balance, byUnit }: LedgerEntry): (string | number)[][] {
  const shares = byUnit.map(({ name, spent }) => [name, ...stocks.map((stock) => 0 - amountIn(spent, stock))]);
  const lines = shares.length > 0 ? shares : [["", ...stocks.map((stock) => amountIn(change, stock))]];
  const left = (last: boolean): (string | number)[] => stocks.map((stock) => (last ? amountIn(balance, stock) : ""));
  return lines.map((line, index) => [title, ...line, ...left(index === lines.length - 1)]);
}

export function ledgerCsv(campaign: Campaign, history: History): string {
  const names = campaign.stockList.map(({ name }) => name);
  const header = ["Entry", "Unit", ...names, ...names.map((name) => `${name} left`)];
  return toCsv([header, ...ledger(campaign, entriesOf(history)).flatMap((entry) => rowsOf(stockIds(campaign), entry))]);
}
