import { LIMITS } from "@/lib/util/limits";
import { isRefusal } from "@/lib/util/refusal";
import { gameRoute } from "./api";
import { theHost } from "./host";
import { download, readBytes } from "./http";
import { runJob } from "./job-pool";
import { whyNotGm } from "./keeping";
import { campaignOf } from "./kinds";
import { submit } from "./pipeline";
import { choicesIn, rosterCsv } from "./roster-csv";
import { inspected, withTypeNames } from "./roster-file/read-roster";
import { newId } from "./secrets";

export const rosterRoute = gameRoute("campaigns", (visit) => {
  const campaign = campaignOf(visit);
  return download(`${campaign.name} roster.csv`, rosterCsv(campaign));
});

export const rosterImportRoute = gameRoute("campaigns", async (visit, request) => {
  const query = request.nextUrl.searchParams;
  const choices = whyNotGm(visit) ?? choicesIn(query.get("choices"));
  if (isRefusal(choices)) return choices;
  const bytes = await readBytes(request, LIMITS.rosterFileBytes);
  const reading = isRefusal(bytes) ? bytes : await runJob("readRoster", campaignOf(visit), bytes, choices);
  if (isRefusal(reading)) return reading;
  if (query.has("inspect")) return inspected(reading);
  const { layout, units, warnings } = reading;
  if (isRefusal(units)) return withTypeNames(campaignOf(visit), layout, units);
  if (query.has("preview")) return { units, warnings };
  const added = submit(theHost(), visit, { commandId: newId(), type: "addUnits", units });
  return isRefusal(added) ? added : { ...added, units, warnings };
});

export const ledgerRoute = gameRoute("campaigns", async (visit) => {
  const text = await runJob("ledgerCsv", visit.timeline.id, visit.role);
  return isRefusal(text) ? text : download(`${campaignOf(visit).name} ledger.csv`, text);
});
