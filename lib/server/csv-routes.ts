import { LIMITS } from "@/lib/battle/limits";
import { isRefusal } from "@/lib/battle/refusal";
import { entriesOf } from "@/lib/campaign/history/history";
import { ledger, type LedgerEntry } from "@/lib/campaign/ledger";
import { STOCK_NAMES, STOCKS } from "@/lib/rulesets/time-conquistadors/stocks";
import { gameRoute } from "./api";
import { toCsv } from "./csv";
import { theHost } from "./host";
import { download, readBytes } from "./http";
import { whyNotGm } from "./keeping";
import { campaignOf, historyIn } from "./kinds";
import { submit } from "./pipeline";
import { readRoster, rosterCsv } from "./roster-csv";
import { newId } from "./secrets";

export const rosterRoute = gameRoute("campaigns", (visit) => {
  const campaign = campaignOf(visit);
  return download(`${campaign.name} roster.csv`, rosterCsv(campaign));
});

export const rosterImportRoute = gameRoute("campaigns", async (visit, request) => {
  const bytes = whyNotGm(visit) ?? (await readBytes(request, LIMITS.rosterFileBytes));
  const roster = isRefusal(bytes) ? bytes : readRoster(campaignOf(visit), bytes);
  if (isRefusal(roster) || request.nextUrl.searchParams.has("preview")) return roster;
  const added = submit(theHost(), visit, { commandId: newId(), type: "addUnits", units: roster.units });
  return isRefusal(added) ? added : { ...added, ...roster };
});

/** A row for each unit's spending, so that every column of changes adds up to what is in hand. */
function rowsOf({ title, change, balance, byUnit }: LedgerEntry): (string | number)[][] {
  const shares = byUnit.map(({ name, spent }) => [name, ...STOCKS.map((stock) => 0 - spent[stock])]);
  const lines = shares.length > 0 ? shares : [["", ...STOCKS.map((stock) => change[stock])]];
  const left = (last: boolean): (string | number)[] => STOCKS.map((stock) => (last ? balance[stock] : ""));
  return lines.map((line, index) => [title, ...line, ...left(index === lines.length - 1)]);
}

export const ledgerRoute = gameRoute("campaigns", (visit) => {
  const campaign = campaignOf(visit);
  const entries = entriesOf(historyIn(visit.timeline));
  const names = STOCKS.map((stock) => STOCK_NAMES[stock]);
  const header = ["Entry", "Unit", ...names, ...names.map((name) => `${name} left`)];
  return download(`${campaign.name} ledger.csv`, toCsv([header, ...ledger(campaign, entries).flatMap(rowsOf)]));
});
