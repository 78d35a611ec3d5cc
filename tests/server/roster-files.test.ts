import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { strToU8, unzipSync, zipSync } from "fflate";
import { encode } from "iconv-lite";
import { describe, expect, test } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { rosterCsv } from "@/lib/server/files/campaign-csv";
import type { Choices } from "@/lib/server/files/roster-import/choices";
import { readRoster } from "@/lib/server/files/roster-import/read-roster";
import { isRefusal } from "@/lib/util/refusal";
import { accepted, club, TANK } from "../support/club";

const campaign = club().state();
const fixture = (name: string) => readFileSync(join(import.meta.dirname, "../fixtures/rosters", name));
const zip = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])), { level: 0 });
const workbook = (sheets: Record<string, (string | number | boolean | null)[][]>) =>
  writeExcelFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

type File = string | Uint8Array;
const reading = async (file: File, choices?: Choices) =>
  accepted(await readRoster(campaign, Buffer.from(file), choices));
async function read(file: File, choices?: Choices) {
  const { units, warnings } = await reading(file, choices);
  return { units: accepted(units), warnings };
}
/** Each unit as "name/type". */
const brief = async (file: File, choices?: Choices) =>
  (await read(file, choices)).units.map(({ name, unitType }) => `${name}/${unitType}`);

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
  ["headings of its own", CLEAN.replace("name,type,hits", "Unit,Troop type,Hits (taken)")],
  ["types in the plural", CLEAN.replace("rifles", "Rifle platoons").replace("cohort", "Cohorts")],
  ["numbers in other forms", CLEAN.replace(",1", ",1.0E+00").replace(",0", ",０")],
  ["dashes for nothing", CLEAN.replace(",0", ",–")],
  ["UTF-16 with tabs", encode(CLEAN.replaceAll(",", "\t"), "utf-16")],
  ["decomposed accents", CLEAN.normalize("NFD")],
  ["any case, and types by name", "NAME,Type,HITS\nCompañía “Ebro”,RIFLE PLATOON,1\nCohors XX,legionary cohort,"],
  ["stray spaces", " name , type ,hits\n Compañía\u00a0 “Ebro” , rifles , 1 \nCohors XX,cohort,0"],
  ["spaces before quotes", 'name, type, hits\n"Compañía “Ebro”", "rifles", "1"\n"Cohors XX", "cohort", "0"'],
  ["empty rows and columns", ",name,type,hits,\n,,,,\n,Compañía “Ebro”,rifles,1,\n\n,Cohors XX,cohort,0,\n,,,,\n"],
  ["a title with commas over semicolons", `Our army, as of May, 1938\n\n${CLEAN.replaceAll(",", ";")}`],
  ["columns in another order, with decimals", "hits;type;name\n1,00;rifles;Compañía “Ebro”\n0,00;cohort;Cohors XX"],
])("a roster saved with %s", async (_, file) => expect(await read(file)).toEqual({ units: UNITS, warnings: [] }));

test.each<[File, string]>([
  ["Title\n\nname,type\nA,rifles\nB,dragon", "Row 5: “dragon” is not one of this campaign’s unit types."],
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
  ["name,type,qty\nA,rifles,2\nB,rifles,some", "Row 3: The quantity column says “some”."],
  ["name,type\nA,rifles\nColumna Roja,", "Row 3: The type is blank."],
  ["name,type\nDURRUTI,rifles\nCOLUMNA ROJA,", "Row 3: The type is blank."],
  ["name,type,points\nA,rifles,30\nCAVALRY,,30", "Row 3: The type is blank."],
  ["name,type\nTotal War,dragon", "Row 2: “dragon” is not"],
  ["name,type,notes\nA,partisans,tank\nB,partisans,brave", "Row 2: “partisans” is not"],
  ["who,what\nA,rifles", "No column is headed “name”."],
  ["", "This file is empty."],
  ["Unit name,Unit type\n", "There is no unit"],
  ["Unit name,Unit type\n,rifles", "Row 2: A name cannot be blank."],
])("%j is refused: %s", (file, words) => expect(read(file)).rejects.toThrow(words));

test.each<[string, File, string]>([
  [".rosz", zip({ "Army.ros": "<roster/>" }), "BattleScribe rosters (.rosz and .ros) are not supported."],
  [".ros", '<?xml version="1.0"?>\n<roster name="A" type="B"/>', "BattleScribe rosters"],
  [".xls", Buffer.from("d0cf11e0a1b11ae10000", "hex"), "(.xls) and workbooks with a password are not supported"],
  [".ods", zip({ mimetype: "application/vnd.oasis.opendocument.spreadsheet", "content.xml": "" }), "In LibreOffice"],
  [".numbers", zip({ "Index/Document.iwa": "" }), "In Numbers, use File, Export To"],
  [".docx", zip({ "word/document.xml": "" }), "This is not a CSV file or an Excel workbook."],
  [".pdf", "%PDF-1.7\n1 0 obj", "This is not a CSV file or an Excel workbook."],
  [".png", Buffer.from("89504e470d0a1a0a0000000d", "hex"), "This is not a CSV file or an Excel workbook."],
  ["cut .xlsx", Buffer.from("504b0304140000000800", "hex"), "damaged, or has been cut short"],
])("a %s file is refused with its own advice", (_, file, words) => expect(read(file)).rejects.toThrow(words));

describe("headings", () => {
  test("the usual ones are recognised", async () => {
    expect(await read(fixture("headings-unit-name.csv"))).toEqual({
      units: [{ name: "Columna Roja", unitType: "rifles", side: "republic", status: "ready", hits: 0 }],
      warnings: ["These columns are left out: Points Cost."],
    });
  });

  test.each([
    ["Unit,Name\nRifle platoon,Durruti", ["Durruti/rifles"]],
    ["Name,Type,Profile\nDurruti,Infantry,Rifle platoon", ["Durruti/rifles"]],
    ["Name,Type,Profile\nA,Infantry,rifles\nB,Cavalry,cavalry", ["A/rifles", "B/cavalry"]],
    ["Name,Type,Army,Damage\nDurruti,rifles,5th,D3", ["Durruti/rifles"]],
    ["Unit,Qty,Points\nRifle platoon,2,60", ["Platoon I/rifles", "Platoon II/rifles"]],
    ["Name,Type,Quantity\nA,rifles,2x\nB,rifles,0\nC,tank,", ["A/rifles", "A (2)/rifles", "C/tank"]],
  ])("%j is read by what its columns hold", async (file, units) => expect(await brief(file)).toEqual(units));

  test("the GM says what the others mean", async () => {
    const file = "Our army\nWer,Was,Chef\nThälmann,Infanterie,Ana\nKüche,Tross,";
    expect((await reading(file)).layout).toMatchObject({
      headingRow: 2,
      columnNames: [{ name: "Wer: Thälmann" }, {}, {}],
    });
    const columns = { name: 0, type: 1, commander: 2 };
    expect((await reading(file, { columns })).layout.unknownTypes.map(({ text }) => text)).toEqual([
      "Infanterie",
      "Tross",
    ]);
    const { units, warnings } = await read(file, { columns, types: { Infanterie: "rifles", Tross: null } });
    expect(units).toMatchObject([{ name: "Thälmann", unitType: "rifles", commander: "Ana" }]);
    expect(warnings).toContain("These rows are left out: 4 (“Küche”).");
  });

  test("a file with none keeps its first unit", async () => {
    expect(await brief("A,rifles\nB,tank", { columns: { name: 0 } })).toEqual(["A/rifles", "B/tank"]);
  });
});

describe("rows that are not units", () => {
  test("a subheading and a total are left out, with a note", async () => {
    const { units, warnings } = await read(fixture("subheading-and-total.csv"));
    expect(units).toMatchObject([{ name: "Milicianos" }]);
    expect(warnings).toContain("These rows are left out: 2 (“INFANTRY”) and 4 (“Total”).");
  });

  test.each([
    "Cavalry,,",
    ",Cavalry:,",
    "Left wing:,,",
    ",,\nLeft wing,,",
    "Name,Type,Points",
    ",Subtotal,30",
    "Army total,2,30",
    ",,30",
  ])("so is %j", async (row) => {
    const { units, warnings } = await read(`Name,Type,Points\nA,rifles,30\n${row}\nB,rifles,30`);
    expect([units.length, warnings[0]]).toEqual([2, expect.stringContaining("These rows are left out")]);
  });

  test("a unit called Total is a unit, and one above the headings is noted", async () => {
    const { units, warnings } = await read("Durruti,rifles\nname,type\nTotal,tank");
    expect([units[0].name, warnings]).toEqual(["Total", ["These rows are left out: 1 (“Durruti”)."]]);
  });

  test("a subheading that names a side gives it to the units below", async () => {
    const { units } = await read("name,type\nRepublic,\nA,cavalry\nRomans,\nB,scutarii");
    expect(units.map(({ side }) => side)).toEqual(["republic", "rome"]);
  });
});

describe("a file that is not Unicode", () => {
  test("is read in an encoding that is named, or in the one chosen", async () => {
    const { layout, warnings } = await reading(fixture("mac-excel.csv"));
    expect([layout.encoding, warnings]).toEqual(["windows-1252", [expect.stringContaining("Windows-1252")]]);
    expect(await brief(fixture("mac-excel.csv"), { encoding: "macintosh" })).toEqual(["Batallón Thälmann/rifles"]);
    expect((await read(encode(CLEAN, "windows-1252"))).units).toEqual(UNITS);
  });

  test("is noticed even if its only accent comes last", async () => {
    const file = `notes,type,name\n${"x".repeat(300_000)},rifles,A\n,rifles,José`;
    expect(await brief(encode(file, "windows-1252"))).toEqual(["A/rifles", "José/rifles"]);
  });
});

describe("a workbook", () => {
  const ARMY = [
    [],
    [null, "Our army"],
    [null, "Unit name", "Type", "Hits", "Hidden"],
    [null, 1936, "Cavalry", 1, true],
  ];

  test("is read from the sheet that holds a roster, and names the others", async () => {
    const file = await workbook({
      Notes: [["Bring dice"]],
      Army: ARMY,
      Republic: [
        ["Name", "Type"],
        ["Ala", "Cavalry"],
      ],
    });
    expect(await read(file)).toEqual({
      units: [{ name: "1936", unitType: "cavalry", side: "rome", status: "ready", hits: 1, hidden: true }],
      warnings: ["Only the sheet “Army” is read. Import these by themselves: Notes and Republic."],
    });
    expect((await read(file, { sheet: "Republic" })).units).toMatchObject([{ name: "Ala", side: "republic" }]);
  });

  test("has its faults named by the rows that Excel shows", async () => {
    await expect(read(await workbook({ Army: [...ARMY, [], [null, "Jumbo", "Dragon"]] }))).rejects.toThrow("Row 6:");
  });

  test("that would unpack to a great size is refused", async () => {
    const parts = unzipSync(await workbook({ Army: ARMY }));
    const file = zipSync({ ...parts, "xl/padding.xml": new Uint8Array(51 * 1024 ** 2) }, { level: 1 });
    await expect(read(file)).rejects.toThrow("unpacks to more than 50 MB");
  });
});

test("namesakes are shown as they will be numbered", async () => {
  expect(await brief(fixture("same-name-twice.csv"))).toEqual(["Milicianos/rifles", "Milicianos (2)/rifles"]);
});

describe("the preview refuses what adding would", () => {
  const ROOM = 1000 - campaign.units.length;
  const many = (count: number, status = "ready") => `name,type,status${`\nA,rifles,${status}`.repeat(count)}`;

  test.each([
    [ROOM, "ready", null],
    [ROOM + 1, "ready", "A roster holds 1,000 living units at most."],
    [1000, "eliminated", null],
    [1001, "eliminated", "1,000 at most at a time."],
    [1001, "ready", "This file has 1,001 units."],
  ])("%i units, %s", async (count, status, words) => {
    const { units } = await reading(many(count, status));
    const wanted = Array(count).fill({ name: "A", unitType: "rifles", side: "republic", status });
    const added = club().attempt({ type: "addUnits", units: wanted });
    expect(isRefusal(units) ? units.detail : null).toEqual(words && expect.stringContaining(words));
    expect(isRefusal(added) && added.refused).toBe(isRefusal(units) && units.refused);
  });

  test("a quantity counts towards the limit", async () => {
    await expect(read("name,type,qty\nA,rifles,1000000000")).rejects.toThrow("1,000,000,000 units");
  });
});

test("the preview warns of columns left out, and of units that are there already", async () => {
  expect((await read("name,type,notes\n1st Platoon,rifles,Brave")).warnings).toEqual([
    "These columns are left out: notes.",
    "These names are on the roster already or repeated, and are numbered: 1st Platoon.",
  ]);
});

test("an exported roster reads back as it is, the dead and the hidden included", async () => {
  const c = club();
  c.record("rome", { units: c.fates("eliminated", TANK) });
  c.send({ type: "addUnit", side: "rome", unitType: "veterans", hidden: true, commander: "Ana", hits: 2 });
  const { units } = accepted(await readRoster({ ...campaign, units: [] }, Buffer.from(rosterCsv(c.state()))));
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

test("any name stays text in a spreadsheet, and comes back unchanged", async () => {
  const names = fc.array(fc.constantFrom(..."=+-@'\",;|1añ"), { minLength: 1 }).map((letters) => letters.join(""));
  await fc.assert(
    fc.asyncProperty(names, async (name) => {
      const csv = rosterCsv({ ...campaign, units: [{ ...campaign.units[0], name }] });
      expect(csv.split("\r\n")[1]).not.toMatch(/^"?[=+\-@]/);
      expect((await read(csv)).units[0].name).toBe(name);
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

test.each([
  ["REPUBLIC", "ROMAN FORCES"],
  ["Republican army", "The Romans"],
  ["Republic (Ana)", "Romans (Dave)"],
  ["SPANISH COLUMN", "ARMY OF THE ROMAN REPUBLIC"],
])("the subheadings %s and %s give their sides, in either order", async (republic, rome) => {
  const parts = [`${republic},\nEdetani horse,Cavalry\n`, `${rome},\nCeltiberi,scutarii\n`];
  for (const body of [parts.join(""), parts.toReversed().join("")]) {
    const { units, warnings } = await read(`Name,Type\n${body}`);
    const sides = Object.fromEntries(units.map(({ name, side }) => [name, side]));
    expect(sides).toEqual({ "Edetani horse": "republic", Celtiberi: "rome" });
    expect(warnings.join()).toMatch(/Rome from row [24]/);
  }
});

test("a cell merged down several units holds for each, and a unit merged down two rows is one", async () => {
  const tall = (value: string, rowSpan: number) => ({ value, rowSpan });
  const data = [
    ["Player", "Name", "Type"],
    [tall("Ana", 3), "A Coy", tall("Rifle platoon", 2)],
    [null, "B Coy", null],
    [null, "Ebro", "Field gun"],
    ["Bob", tall("Veloz", 2), tall("T-26 tank", 2)],
    [null, null, null],
  ];
  const sheets = [
    { sheet: "Read me", data: [["Our club"]] },
    { sheet: "Army", data },
  ];
  const { units } = await read(await writeExcelFile(sheets).toBuffer());
  expect(units.map(({ name, unitType, commander }) => `${name}/${unitType}/${commander}`)).toEqual([
    "A Coy/rifles/Ana",
    "B Coy/rifles/Ana",
    "Ebro/field-gun/Ana",
    "Veloz/tank/Bob",
  ]);
});
