import { z } from "zod";
import { firstRepeat, unique } from "@/lib/battle/lists";
import { isRefusal, type Refusal, refuse } from "@/lib/battle/refusal";
import { parse } from "@/lib/battle/schemas";
import { listed, looseKey } from "@/lib/battle/words";
import { type Campaign, isLiving, STATUSES, typeOf } from "@/lib/campaign/campaign";
import { newUnitSchema } from "@/lib/campaign/commands";
import { whyNotAdded } from "@/lib/campaign/roster";
import { STATUS_NAMES } from "@/lib/campaign/service-record";
import { ROMAN_TYPES } from "@/lib/rulesets/time-conquistadors/forces";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/unit-types";
import { readTable, toCsv } from "./csv";

const COLUMNS = ["name", "type", "side", "status", "hits", "commander", "hidden"] as const;
type Row = Record<(typeof COLUMNS)[number], string>;

export function rosterCsv(campaign: Campaign): string {
  const rows = campaign.units.map((unit) => {
    const { name, side, status, hits, commander, hidden } = unit;
    return [name, typeOf(campaign, unit).name, side, status, hits, commander ?? "", hidden ? "yes" : "no"];
  });
  return toCsv([[...COLUMNS], ...rows]);
}

export const rosterPreviewSchema = z.object({
  units: z.array(newUnitSchema).describe("As the command `addUnits` takes them"),
  warnings: z.array(z.string()),
});
export type RosterPreview = z.infer<typeof rosterPreviewSchema>;
type NewUnit = RosterPreview["units"][number];

/** The words that each column takes. The first for a value is the one that a refusal suggests. */
const WORDS = {
  side: new Map([
    ...["republic", "republican", "the republic"].map((word) => [word, "republic"] as const),
    ...["rome", "roman", "romans"].map((word) => [word, "rome"] as const),
  ]),
  status: new Map(STATUSES.flatMap((status) => [status, STATUS_NAMES[status]].map((word) => [word, status] as const))),
  hidden: new Map([
    ...["yes", "y", "true", "1", "x"].map((word) => [word, true] as const),
    ...["no", "n", "false", "0"].map((word) => [word, false] as const),
  ]),
};

function meaning<Value>(column: string, words: Map<string, Value>, cell: string): Value | undefined | Refusal {
  if (cell === "") return undefined;
  const [known, key] = [[...words], looseKey(cell)];
  const found = known.find(([word]) => looseKey(word) === key);
  if (found) return found[1];
  const usual = unique(known.map(([, value]) => known.find(([, other]) => other === value)?.[0] ?? ""));
  return refuse(`The ${column} column says “${cell.slice(0, 60)}”. It takes ${listed(usual)}.`);
}

function typeWords(types: readonly UnitType[]): Map<string, string> {
  return new Map([...types.map(({ id, name }) => [name, id] as const), ...types.map(({ id }) => [id, id] as const)]);
}

function unitIn(campaign: Campaign, row: Row): NewUnit | Refusal {
  const unitType = meaning("type", typeWords(campaign.types), row.type) ?? refuse("The type is blank.");
  const usualSide = ROMAN_TYPES.some((type) => type === unitType) ? "rome" : "republic";
  const fields = {
    name: row.name,
    unitType,
    side: meaning("side", WORDS.side, row.side) ?? usualSide,
    status: meaning("status", WORDS.status, row.status) ?? "ready",
    // A spreadsheet may show a whole number as 2.00 or 2,00.
    hits: /^\d*([.,]0{1,2})?$/.test(row.hits) ? parseInt(`0${row.hits}`) : NaN,
    commander: row.commander || undefined,
    hidden: meaning("hidden", WORDS.hidden, row.hidden),
  };
  const unit = Object.values(fields).find(isRefusal) ?? parse(newUnitSchema, fields);
  return isRefusal(unit) ? unit : (whyNotAdded(campaign, unit) ?? unit);
}

function warningsFor({ units: roster }: Campaign, header: readonly string[], units: readonly NewUnit[]): string[] {
  const unknown = header.filter((heading) => heading && !COLUMNS.some((column) => column === looseKey(heading)));
  const taken = new Set(roster.filter(isLiving).map(({ name }) => name));
  const again = units.flatMap(({ name = "" }) => (taken.has(name) ? name : []));
  return [
    ...(unknown.length > 0 ? [`These columns are left out: ${listed(unknown)}.`] : []),
    ...(again.length > 0 ? [`These are on the roster already, and would be there twice: ${listed(again)}.`] : []),
  ];
}

const FAULTS_SHOWN = 5;

export function readRoster(campaign: Campaign, bytes: Buffer): RosterPreview | Refusal {
  const table = readTable(bytes, ["name", "type"]);
  if (isRefusal(table)) return table;
  const keys = table.header.map(looseKey);
  const twice = firstRepeat(keys.filter((key) => COLUMNS.some((column) => column === key)));
  if (twice) return refuse(`Two columns are headed “${twice}”.`, "malformed");
  const units: NewUnit[] = [];
  const faults: string[] = [];
  for (const { number, cells } of table.rows) {
    const row = Object.fromEntries(COLUMNS.map((column) => [column, cells[keys.indexOf(column)] ?? ""])) as Row;
    const spilt = cells.slice(keys.length).some(Boolean);
    const unit = spilt ? refuse("It has more cells than there are headings.") : unitIn(campaign, row);
    if (!isRefusal(unit)) units.push(unit);
    else if (faults.push(`Row ${number}: ${unit.detail}`) === FAULTS_SHOWN) break;
  }
  if (faults.length > 0) return refuse(`Nothing was imported. ${faults.join(" ")}`);
  if (units.length === 0) return refuse("There is no unit under the headings.");
  return { units, warnings: warningsFor(campaign, table.header, units) };
}
