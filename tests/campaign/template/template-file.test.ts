import { mapValues } from "es-toolkit";
import { encode } from "iconv-lite";
import { describe, expect, test } from "vitest";
import { campaignView } from "@/lib/campaign/api-view";
import { shareableTemplate } from "@/lib/campaign/secrets";
import { typesLandingOtherwise, withWholeCollectionLanding } from "@/lib/campaign/template/change-collection";
import { checkTemplate } from "@/lib/campaign/template/check-template";
import { HOUSE_RULES } from "@/lib/campaign/template/house-rules";
import { STANDARD_TEMPLATE } from "@/lib/campaign/template/standard-template";
import { readTemplateFile } from "@/lib/server/files/template-file";
import { createCampaign } from "@/lib/server/games/create";
import { numberedIds } from "@/lib/util/lists";
import { accepted, clubFrom, ELEPHANTS, host, TANK } from "../../support/club";
import { CLUB_TEMPLATE } from "../../support/club-template";

const written = () => JSON.parse(JSON.stringify(STANDARD_TEMPLATE));
const read = (text: string | Buffer) => readTemplateFile(Buffer.from(text));

describe("a template", () => {
  test("of the built-in campaign is the default, whole or left empty", () => {
    expect([checkTemplate(written()), checkTemplate({}), shareableTemplate(clubFrom().state())]).toEqual(
      Array(3).fill(STANDARD_TEMPLATE),
    );
  });

  test("starts another campaign as the first one landed, with its set-up and none of its play or secrets", () => {
    const c = clubFrom({ template: CLUB_TEMPLATE });
    c.send({ type: "renameUnit", unitId: c.idOf(TANK), name: "Durruti" });
    c.send({ type: "changeTables", module: "ants", tables: { "turns.battle": 3 } });
    c.send({ type: "changeRules", rules: { cover: 2 } });
    const landed = c.view();
    c.record("republic", { town: "Saguntum", spent: { grenades: 9 }, units: c.fates("eliminated", "Durruti") });
    c.send({ type: "enlist", offerId: c.offer().id });
    c.send({ type: "saveNotes", notes: "SECRET plan" });
    c.send({ type: "addUnitType", profile: { ...ELEPHANTS, name: "SECRET weapon" }, owned: 1 });
    const unitType = c.state().types.at(-1).id;
    c.send({ type: "addUnit", side: "rome", unitType, name: "SECRET unit", hidden: true });

    const text = JSON.stringify(shareableTemplate(c.state()));
    expect(text).not.toMatch(new RegExp(["SECRET", unitType, c.id, ...Object.values(c.tokens)].join("|")));
    expect(JSON.stringify([campaignView(c.state(), "republic"), c.view().nextBattle])).not.toContain(unitType);
    const again = clubFrom({ template: JSON.parse(text) });
    const withoutIds = (view: object) => JSON.stringify(view).replace(/"[0-9a-f]{12}"/g, '""');
    expect(JSON.parse(withoutIds(again.view()))).toEqual(JSON.parse(withoutIds(landed)));
    expect(again.state().tables).toEqual({ ants: { "turns.battle": 3 } });
  });

  test("names the GM's own types after themselves", () => {
    const c = clubFrom();
    for (const name of ["Guardia de Élite", "Elephant", "†"])
      c.send({ type: "addUnitType", profile: { ...ELEPHANTS, name }, owned: 2 });
    const template = shareableTemplate(c.state());
    expect(template.collection).toMatchObject({ guardiaDeElite: 2, elephant2: 2, own: 2 });
    expect(shareableTemplate(clubFrom({ template }).state())).toEqual(template);
  });

  test("whose collection was edited shows which units of 1938 no longer match, and can land them", () => {
    expect(typesLandingOtherwise(clubFrom().state())).toEqual([]);
    const template = written();
    Object.assign(template.collection, { rifles: 6, tank: 0, cohort: 9 });
    const campaign = clubFrom({ template }).state();
    expect(
      typesLandingOtherwise(campaign)
        .map(({ id }) => id)
        .sort(),
    ).toEqual(["rifles", "tank"]);
    const mended = withWholeCollectionLanding(campaign, numberedIds("new"));
    expect([typesLandingOtherwise(mended), mended.stocks.tankShells]).toEqual([[], 0]);
  });

  test("is not told to unquote a number where a word is wanted", () => {
    const template = written();
    template.unitTypes[0].era = "1938";
    expect(checkTemplate(template)).toMatchObject({ detail: expect.stringMatching(/one of: modern, ancient\.$/) });
  });

  test("with only a force counts its miniatures, and suggests its cargo", () => {
    const { collection, stocks } = accepted(
      checkTemplate({
        force: [
          { name: "Ford", type: "lorry" },
          { name: "Guides", type: "caetrati" },
        ],
      }),
    );
    expect(collection).toMatchObject({ lorry: 1, caetrati: STANDARD_TEMPLATE.collection.caetrati + 1, cohort: 4 });
    expect(stocks.map(({ amount }) => amount)).toEqual([HOUSE_RULES.stocks.fuel / 2, 0, 0, 0]);
  });

  test("TC-20 may have a map of its own", () => {
    const place = { latitude: 39, longitude: 0, people: "Edetani", recruit: "scutarii", terrain: "plain" };
    const towns = ["Portus", "Urbs"].map((name) => ({ name, ...place }));
    const map = { towns, roads: [{ ends: ["Portus", "Urbs"], km: 30 }], landingTown: "Portus", capitals: ["Urbs"] };
    const c = clubFrom({ template: { ...map, rules: { battles: 2, townsToWin: 2 } } });
    expect(c.view().nextBattle.targets).toEqual(["Portus"]);
    for (const town of ["Portus", "Urbs"]) c.record("republic", { town });
    expect(c.view().verdict).toEqual({ winner: "republic", why: "The Republic holds 2 towns, Urbs among them." });
  });

  test.each<[string, (template) => unknown]>([
    [
      "In “force”, entry 2 (2nd Platoon): There is no unit type “dragon” in “unitTypes”.",
      (t) => (t.force[1].type = "dragon"),
    ],
    ["In “collection”: There is no unit type “dragon”", (t) => (t.collection.dragon = 1)],
    ["In “collection”, “tank”: The number owned must be a whole number", (t) => (t.collection.tank = -1)],
    ["In “weaponClasses”, entry 1 (Rifles): There is no stock “arrows”", (t) => (t.weaponClasses[0].stock = "arrows")],
    ["In “weaponClasses”, entry 1 (Rifles), “stock”: It is missing.", (t) => delete t.weaponClasses[0].stock],
    ["entry 1 (Rifle platoon): There is no weapon class “laser”", (t) => (t.unitTypes[0].weapon = "laser")],
    [
      "In “unitTypes”, entry 2 (Militia), “id”: Entry 1 has the id “rifles” too.",
      (t) => (t.unitTypes[1].id = "rifles"),
    ],
    [
      "In “stocks”, entry 5 (Petrol), “id”: Entry 1 has the id “fuel” too.",
      (t) => t.stocks.push({ id: "fuel", name: "Petrol", amount: 1 }),
    ],
    ["In “stocks”: The standard id “fuel” must stay.", (t) => t.stocks.shift()],
    ["That id is reserved", (t) => t.stocks.push({ id: "constructor", name: "Bricks", amount: 1 })],
    [
      "entry 1 (Rifle platoon), “melee”: Melee must be a whole number from 0 to 30. Write the number without quotation marks.",
      (t) => (t.unitTypes[0].melee = "2"),
    ],
    ["“traits”, entry 1: It must be one of: terrifying, overhead", (t) => (t.unitTypes[0].traits = ["flying"])],
    ["entry 1 (Rifle platoon): An ancient unit can be neither", (t) => (t.unitTypes[0].era = "ancient")],
    ["There is no such field as “colection”.", (t) => (t.colection = {})],
    ["In “force”: The Republic needs at least one unit.", (t) => (t.force = [])],
    ["In “collection”: Rome would have no unit", (t) => (t.collection = { rifles: 4 })],
    ["In “collection”: The Republic would have no unit", (t) => (t.collection = { cohort: 4 })],
    [
      "In “rules”, “firstRomanArmy”: Rome needs at least one unit.",
      (t) => (t.rules = { firstRomanArmy: mapValues(t.rules.firstRomanArmy, () => 0) }),
    ],
    ["In “roads”, entry 1: There is no town “Emporiae”", (t) => t.towns.shift()],
    ["entry 1 (Emporiae): There is no ancient unit type “tank”", (t) => (t.towns[0].recruit = "tank")],
    ["In “landingTown”: There is no town “Roma”", (t) => (t.landingTown = "Roma")],
    ["In “tables”, “ants”: There is no figure “legs”", (t) => (t.tables = { ants: { legs: 6 } })],
    ["from a newer Time Conquistadors", (t) => Object.assign(t, { formatVersion: 2, missions: [] })],
    ["In “stocks”: There can be 10 stocks at most.", (t) => (t.stocks = Array(11).fill(t.stocks[0]))],
  ])("edited wrongly makes nothing: %s", (cause, edit) => {
    const [template, games] = [written(), host.events.gameIds()];
    edit(template);
    expect(createCampaign(host, { name: "Club", template }).detail).toContain(cause);
    expect(host.events.gameIds()).toEqual(games);
  });
});

describe("a template's file", () => {
  const clean = JSON.stringify({ ...written(), general: "Peña" }, null, 2);

  test.each<[string, string | Buffer]>([
    ["a byte order mark and Windows line ends", `\ufeff${clean.replaceAll("\n", "\r\n")}`],
    ["UTF-16", encode(clean, "utf-16")],
    ["Windows-1252", encode(clean, "cp1252")],
    ["a comment, and a comma after the last entry", clean.replace(/\n}$/, ", // ours\n}")],
  ])("with %s reads as a clean one does", (_, file) => {
    expect(accepted(read(file))).toEqual(accepted(read(clean)));
  });

  test.each([
    ['{\n "collection": {\n  "tank": 1\n  "cohort": 2 } }', "Line 4, column 3: A comma is missing"],
    ['{ "collection": {\n"tank": 1,\n"tank": 2 } }', "Line 3, column 1: “tank” is given twice."],
    ["{ “general”: “Peña” }", "straight double quotes"],
    [clean.slice(0, 900), "Line "],
    ["[".repeat(100_000), "nested more than 32 deep"],
    ["", "empty"],
    ["[]", "not a template"],
    ['{ "format": "time-conquistadors", "formatVersion": 2, "game": {} }', "a whole exported game"],
  ])("that cannot be read says where and why, case %#", (file, cause) => {
    expect(read(file).detail).toContain(cause);
  });
});
