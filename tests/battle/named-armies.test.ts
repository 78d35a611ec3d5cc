import { describe, expect, test } from "vitest";
import { armyFileText, armyHash, MOST_ARMY_BYTES, parseArmyFile, parseArmyHash } from "@/lib/battle/module/army-file";
import { type Force, unitsOf } from "@/lib/battle/module/army-lists";
import { armyMenu } from "@/lib/battle/module/army-options";
import type { ModuleRuleset } from "@/lib/battle/module/module";
import { armiesFromScenarios, MOST_SAVED_ARMIES, type SavedArmy, withArmy } from "@/lib/battle/module/named-armies";
import { MODULES } from "@/lib/rulesets/registry";
import { byId } from "@/lib/util/lists";

const gameNames = Object.fromEntries(MODULES.map(({ id, name }) => [id, name]));
const readerOf = (ruleset: ModuleRuleset) => ({ ruleset, tables: ruleset.tables.standard, gameNames });
const warmaster = byId(MODULES, "warmaster");
const reader = readerOf(warmaster);
const ready = warmaster.scenarios[0].forces;
const legions = (count: number): Force => ({ list: "roman", lines: [unitsOf(1, "general"), unitsOf(count, "legion")] });
const army = { name: "Légion <b>&</b> 第十 🐜", side: "red", scenario: "ridge", force: legions(4) };
const file = armyFileText("warmaster", army);
const saved = (id: string, name: string, force = legions(4)): SavedArmy => ({ id, name, side: "red", force });
const refusal = (words: string) => ({ refused: expect.any(String), detail: expect.stringContaining(words) });

describe("passing an army on", () => {
  test.each(MODULES)("every ready army of $name comes back the same from a link and from a file", (ruleset) => {
    for (const { id: scenario, forces } of ruleset.scenarios)
      for (const [side, force] of Object.entries(forces).filter(([, { lines }]) => lines.length > 0)) {
        const sent = { name: army.name, side, scenario, force };
        expect(parseArmyHash(readerOf(ruleset), armyHash(ruleset.id, sent))).toEqual(sent);
        expect(parseArmyFile(readerOf(ruleset), armyFileText(ruleset.id, sent))).toEqual(sent);
      }
  });

  test("the largest army is well within the limit", () => {
    const line = unitsOf(1, "romanScreen", { trained: 1, light: 1, hired: 1, allied: 1 });
    const largest = { ...army, name: "第".repeat(120), force: { list: "roman", lines: Array(100).fill(line) } };
    expect(parseArmyHash(reader, armyHash("warmaster", largest))).toEqual(largest);
    expect(Buffer.byteLength(armyFileText("warmaster", largest), "utf16le")).toBeLessThan(MOST_ARMY_BYTES / 4);
  });

  const lineOf = (line: object) => ({ lines: [{ entry: "legion", count: 1, ...line }] });
  test.each<[object, string]>([
    [{ format: "other" }, "not an army from Time Conquistadors"],
    [{ version: 2, banners: [] }, "newer version"],
    [{ version: "1" }, "must be the number 1"],
    [{ game: "tusk" }, "is for When Ants Attack, not Warmaster Ancients"],
    [{ game: "constructor" }, "a game that this app does not have"],
    [{ side: "green" }, "no side called “green”"],
    [{ list: "greek" }, "a list called “greek”"],
    [{ list: null }, "has no “list”"],
    [{ name: " " }, "needs a name"],
    [{ name: "x".repeat(121) }, "120 characters at most"],
    [{ name: "two\nlines" }, "one line"],
    [{ name: "L\uFFFDgion" }, "Save the file as UTF-8"],
    [{ lines: {} }, "must be a list"],
    [{ lines: [] }, "at least one unit"],
    [{ lines: [null] }, "Line 1 of the army needs"],
    [{ lines: [unitsOf(60, "legion"), unitsOf(41, "legion")] }, "100 units at most"],
    [lineOf({ entry: "elephant" }), "nothing called “elephant”"],
    [lineOf({ extra: {} }), "unknown field, “extra”"],
    [lineOf({ extras: { wings: 1 } }), "no extra called “wings”"],
    [lineOf({ extras: { hired: 2 } }), "1 at most, not 2"],
    [lineOf({ extras: { hired: -1 } }), "“hired” must be a whole number"],
    [lineOf({ count: "3" }), "not the text “3”"],
    ...[0, -1, 1.5, 1e12].map((count): [object, string] => [lineOf({ count }), `from 1 to 100, not “${count}”`]),
  ])("a file with %j is refused: %s", (changes, words) => {
    expect(parseArmyFile(reader, JSON.stringify({ ...JSON.parse(file), ...changes }))).toEqual(refusal(words));
  });

  test.each([
    ["\n", "empty"],
    ["name,count", "not JSON"],
    ["null", "not an army"],
    [file.slice(0, -20), "cut short"],
  ])("the text %j is refused: %s", (text, words) => {
    expect(parseArmyFile(reader, text)).toEqual(refusal(words));
  });

  test("a link is refused wherever it is cut, and a message's punctuation after it does no harm", () => {
    const hash = armyHash("warmaster", army);
    for (let end = "#army=".length; end < hash.length; end++)
      expect(parseArmyHash(reader, hash.slice(0, end))).toEqual(refusal("cut short"));
    expect(parseArmyHash(reader, `${hash}).`)).toEqual(army);
    expect(parseArmyHash(reader, hash + "A".repeat(MOST_ARMY_BYTES))).toEqual(refusal("too large"));
  });
});

describe("saved armies", () => {
  test("a namesake is numbered, and only an army's own id replaces it", () => {
    const first = saved("a", "Tenth");
    expect(withArmy([first], saved("b", " Tenth "))).toEqual([first, saved("b", "Tenth (2)")]);
    expect(withArmy([first], saved("a", "Tenth", legions(5)))).toEqual([saved("a", "Tenth", legions(5))]);
  });

  test("a full browser refuses a new army, and still renames one", () => {
    const full = Array.from({ length: MOST_SAVED_ARMIES }, (_, index) => saved(`${index}`, `Army ${index}`));
    expect(withArmy(full, saved("new", "One more"))).toEqual(refusal("Remove one first"));
    expect(withArmy(full, saved("0", "Renamed"))).toContainEqual(saved("0", "Renamed"));
  });

  test("each side that was changed in version 0.1.0 becomes a named army", () => {
    const kept = armiesFromScenarios(warmaster, (id) => (id === "pass" ? { ...ready, red: legions(4) } : null));
    expect(kept).toMatchObject([{ name: "The pass at dusk: Red army", side: "red", force: legions(4) }]);
  });
});

describe("a side's menu", () => {
  const armies = [saved("a", "Tenth"), saved("b", "Twin"), saved("c", "Bugs", { list: "termites", lines: [] })];
  const lists = warmaster.lists("blue", reader.tables);
  const sources = { ready: ready.blue, lists, saved: armies, unsaved: { swedish: [unitsOf(1, "general")] } };

  test("offers the armies of its own lists, and names a changed one", () => {
    const { options, shown, changedFrom } = armyMenu(sources, legions(5), "b");
    expect(options.map(({ name }) => name)).toEqual([
      "The scenario’s ready army",
      "Tenth",
      "Twin",
      "Twin (changed)",
      "New: Celtiberian",
      "Not saved: Medieval Swedish",
    ]);
    expect([byId(options, shown).force, changedFrom]).toEqual([legions(5), armies[1]]);
  });

  test("tells like armies apart, and an extra that was taken back is no change", () => {
    const force = { list: "roman", lines: [unitsOf(1, "general", { portents: 0 }), unitsOf(4, "legion")] };
    expect(armyMenu(sources, force, "b")).toMatchObject({ shown: "b", isUnsaved: false });
  });
});
