import { STOCK_NAMES, STOCKS } from "@/lib/battle/stocks";
import type { Campaign } from "@/lib/campaign/campaign";
import { entriesOf, type History } from "@/lib/campaign/history/history";
import { ledger, type LedgerEntry } from "@/lib/campaign/ledger";
import { toCsv } from "./csv";

/** A row for each unit's spending, so that every column of changes adds up to what is in hand. */
function rowsOf({ title, change, balance, byUnit }: LedgerEntry): (string | number)[][] {
  const shares = byUnit.map(({ name, spent }) => [name, ...STOCKS.map((stock) => 0 - spent[stock])]);
  const lines = shares.length > 0 ? shares : [["", ...STOCKS.map((stock) => change[stock])]];
  const left = (last: boolean): (string | number)[] => STOCKS.map((stock) => (last ? balance[stock] : ""));
  return lines.map((line, index) => [title, ...line, ...left(index === lines.length - 1)]);
}

export function ledgerCsv(campaign: Campaign, history: History): string {
  const names = STOCKS.map((stock) => STOCK_NAMES[stock]);
  const header = ["Entry", "Unit", ...names, ...names.map((name) => `${name} left`)];
  return toCsv([header, ...ledger(campaign, entriesOf(history)).flatMap(rowsOf)]);
}
