import fc from "fast-check";
import { encode } from "iconv-lite";
import { expect, test } from "vitest";
import { isRefusal } from "@/lib/battle/refusal";
import { readRoster, rosterCsv } from "@/lib/server/roster-csv";
import { accepted, club, TANK } from "../support/club";

const campaign = club().state();
const read = (file: string | Buffer) => readRoster(campaign, Buffer.from(file));

const CLEAN = "name,type,hits\nCompañía “Ebro”,rifles,1\nCohors XX,cohort,0\n";
const UNITS = [
  { name: "Compañía “Ebro”", unitType: "rifles", side: "republic", status: "ready", hits: 1 },
  { name: "Cohors XX", unitType: "cohort", side: "rome", status: "ready", hits: 0 },
];

test.each<[string, string | Buffer]>([
  ["clean", CLEAN],
  ["semicolons", CLEAN.replaceAll(",", ";")],
  ["a sep line", `sep=;\n${CLEAN.replaceAll(",", ";")}`],
  ["a byte-order mark and CRLF", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
  ["CR alone", CLEAN.replaceAll("\n", "\r")],
  ["Windows-1252", encode(CLEAN, "windows-1252")],
  ["UTF-16 with tabs", encode(CLEAN.replaceAll(",", "\t"), "utf-16")],
  ["decomposed accents", CLEAN.normalize("NFD")],
  ["any case, and types by name", "NAME,Type,HITS\nCompañía “Ebro”,RIFLE PLATOON,1\nCohors XX,legionary cohort,"],
  ["stray spaces", " name , type ,hits\n Compañía\u00a0 “Ebro” , rifles , 1 \nCohors XX,cohort,0"],
  ["spaces before quotes", 'name, type, hits\n"Compañía “Ebro”", "rifles", "1"\n"Cohors XX", "cohort", "0"'],
  ["empty rows and columns", ",name,type,hits,\n,,,,\n,Compañía “Ebro”,rifles,1,\n\n,Cohors XX,cohort,0,\n,,,,\n"],
  ["a title with commas over semicolons", `Our army, as of May, 1938\n\n${CLEAN.replaceAll(",", ";")}`],
  ["columns in another order, with decimals", "hits;type;name\n1,00;rifles;Compañía “Ebro”\n0,00;cohort;Cohors XX"],
])("a roster saved with %s", (_, file) => expect(read(file)).toEqual({ units: UNITS, warnings: [] }));

test.each<[string | Buffer, string]>([
  ["Title\n\nname,type\nA,rifles\nB,elephant", "Row 5: The type column says “elephant”. It takes Rifle platoon, Maxim"],
  ["name,type\n,rifles", "Row 2: A name cannot be blank."],
  ["name,type\nA", "Row 2: The type is blank."],
  ["name,type,side\nA,tank,Rome", "Row 2: Rome cannot field T-26 tank"],
  ["name,type,side\nA,tank,Carthage", "Row 2: The side column says “Carthage”. It takes republic and rome."],
  ["name,type,hits\nA,rifles,two", "Row 2: Hits must be a whole number"],
  ["name,type,hits\nA,rifles,1.5", "Row 2: Hits must be a whole number"],
  ["name,type,hits\nA,rifles,4", "Row 2: 4 hits at a strength of 4 would eliminate A."],
  ["name,type\nA,rifles,extra", "Row 2: It has more cells than there are headings."],
  ['name,type\nA,rifles\n"B,rifles\nC,rifles', "Row 3 has a quotation mark that is not closed."],
  ["name,type,Name\nA,rifles,B", "Two columns are headed “name”."],
  ["unit,kind\nA,rifles", "No row has the headings “name” and “type”."],
  ["", "No row has the headings"],
  ["name,type\n", "There is no unit"],
  [Buffer.from("PK\x03\x04\x14\x00\x00\x00\x08\x00"), "This is not a CSV file."],
])("%j is refused: %s", (file, words) => expect(read(file)).toMatchObject({ detail: expect.stringContaining(words) }));

test("the preview warns of columns left out, and of units that are there already", () => {
  expect(accepted(read("name,type,notes\n1st Platoon,rifles,Brave")).warnings).toEqual([
    "These columns are left out: notes.",
    "These are on the roster already, and would be there twice: 1st Platoon.",
  ]);
});

test("an exported roster reads back as it is, the dead and the hidden included", () => {
  const c = club();
  c.record("rome", { units: c.fates("eliminated", TANK) });
  c.send({ type: "addUnit", side: "rome", unitType: "veterans", hidden: true, commander: "Ana", hits: 2 });
  const { units } = accepted(read(rosterCsv(c.state())));
  expect(units).toEqual(
    c.state().units.map(({ name, type, side, status, hits, commander, hidden = false }) => ({
      name,
      unitType: type,
      side,
      status,
      hits,
      commander,
      hidden,
    })),
  );
});

test("any name stays text in a spreadsheet, and comes back unchanged", () => {
  const names = fc.array(fc.constantFrom(..."=+-@'\",;|1añ"), { minLength: 1 }).map((letters) => letters.join(""));
  fc.assert(
    fc.property(names, (name) => {
      const csv = rosterCsv({ ...campaign, units: [{ ...campaign.units[0], name }] });
      expect(csv.split("\r\n")[1]).not.toMatch(/^"?[=+\-@]/);
      expect(accepted(read(csv)).units[0].name).toBe(name);
    }),
    { seed: 1938, examples: [["=1+1"], ["'=1+1"]] },
  );
});

test("units are added all together or not at all, and one undo takes them back", () => {
  const c = club();
  const before = c.state();
  expect(isRefusal(c.attempt({ type: "addUnits", units: [...UNITS, { side: "rome", unitType: "tank" }] }))).toBe(true);
  expect(c.state()).toEqual(before);
  c.send({ type: "addUnits", units: UNITS });
  expect(c.state().units).toHaveLength(before.units.length + 2);
  c.send({ type: "undo" });
  expect(c.state()).toEqual(before);
});
