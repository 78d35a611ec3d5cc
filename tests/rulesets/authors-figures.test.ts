// Each figure here is transcribed from its author's text, in the author's own notation, and not from the code.
import { describe, expect, test } from "vitest";
import { type ForceLine, unitsOf } from "@/lib/battle/module/army-lists";
import { type Modifier, MODIFIERS } from "@/lib/rulesets/antares/constants";
import { hitFaces } from "@/lib/rulesets/antares/rolls";
import { SEES_THROUGH_INCHES } from "@/lib/rulesets/antares/shooting";
import { TABLES as ANTARES } from "@/lib/rulesets/antares/tables";
import { CASTES, MOVE_INCHES, profileOf } from "@/lib/rulesets/ants/castes";
import { AREA, biteOf, DIRECT, savingFaces, SPLASH } from "@/lib/rulesets/ants/combat";
import { ruleset as ants } from "@/lib/rulesets/ants/ruleset";
import { youngNeeded } from "@/lib/rulesets/ants/turn";
import { findRuleset } from "@/lib/rulesets/registry";
import { combatant, effectOfFire } from "@/lib/rulesets/time-conquistadors/combat";
import { SHIPS_FORCE } from "@/lib/rulesets/time-conquistadors/forces";
import { blacksForFate } from "@/lib/rulesets/time-conquistadors/losses";
import { BATTLE_RULES } from "@/lib/rulesets/time-conquistadors/tables";
import { UNIT_TYPES } from "@/lib/rulesets/time-conquistadors/unit-types";
import { INSECTICIDE_PATCH_KILLS_ON, REPELS_ON } from "@/lib/rulesets/tusk/ant-actions";
import { canKill, canMove, CASTE_IDS, placeInOrder, reactionBonus } from "@/lib/rulesets/tusk/ants";
import { missileTest, OBEYS_ON } from "@/lib/rulesets/tusk/bombs-and-fire";
import { PHEROMONE } from "@/lib/rulesets/tusk/odds";
import { AREAS, PHEROMONE_SETTINGS, SPIT } from "@/lib/rulesets/tusk/party";
import { attackTest, STAMP_STUNS_ON } from "@/lib/rulesets/tusk/party-actions";
import { ruleset as tusk } from "@/lib/rulesets/tusk/ruleset";
import { fateOf } from "@/lib/rulesets/warmaster/battle";
import { ruleset as warmaster } from "@/lib/rulesets/warmaster/ruleset";
import { shotAt } from "@/lib/rulesets/warmaster/shooting";
import { INCH } from "@/lib/table/geometry";
import { byId } from "@/lib/util/lists";
import { isRefusal } from "@/lib/util/refusal";
import { onScreen } from "../support/on-screen";
import { force, tabletop } from "../support/tabletop";

const rowsOf = (table: string) =>
  table
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/ +/));
/** A dash is "none", which the product holds as the given figure. */
const figureIn = (cell: string, none = 0) => (cell === "-" ? none : parseInt(cell));

describe("WM-22 Warmaster's lists", () => {
  const SPECIALS = { 1: "flexible", 2: "skirmishers", 3: "shock", 4: "slow", 5: "heavy", 6: "piercing" };
  const ARMS = { Inf: "infantry", Cv: "cavalry", HArt: "artillery" };
  const NO_SAVE = 7;
  const GENERALS = { swedish: "swedishGeneral", roman: "general", celtiberian: "general" };
  const FILLERS = { swedish: "allmoge", roman: "legion", celtiberian: "warriors" };

  const fielded = (list: string, line: ForceLine) =>
    tabletop(warmaster, {
      forces: { red: force(list, line, unitsOf(1, GENERALS[list]), unitsOf(1, FILLERS[list])) },
      allowIllegal: true,
    });
  const entryOf = (list: string, id: string) =>
    byId(byId(warmaster.lists("red", warmaster.tables.standard), list).entries, id);

  /** The limits that an army is held to, found by asking about armies of 1,000 points. */
  function limitsOf(list: string, id: string): string {
    const entry = entryOf(list, id);
    const isAllowed = (count: number) => {
      const unit = { id, name: id, side: "red", guest: null, entry, extras: {}, points: 0 };
      const units = [...Array(count).fill(unit), { ...unit, entry: entryOf(list, GENERALS[list]), points: 1000 }];
      const faults = warmaster.faults({ side: "red", list, units, guests: [] }, "pass", warmaster.tables.standard);
      return !faults.some(({ detail }) => detail.startsWith(`${entry.name}:`));
    };
    const allowed = Array.from({ length: 31 }, (_, count) => count).filter(isAllowed);
    return `${allowed[0]}/${allowed.at(-1) === 30 ? "-" : allowed.at(-1)}`;
  }

  // The Roman and Celtiberian figures are the base game's. The last column is the Swedish list's special rules.
  test.each(
    rowsOf(`
      swedish     footKnights Inf  3 -    3 4+ 0/2 75  3,4
      swedish     poleArms    Inf  3 -    3 5+ 0/2 65  1
      swedish     allmoge     Inf  2 15   3 5+ 4/- 65  1,6
      swedish     archers     Inf  2 30   3 6+ 0/2 55  1
      swedish     ambushers   Inf  1 15   3 -  0/2 35  1,2
      swedish     handGunners Inf  1 15   3 -  0/2 45  1,2,6
      swedish     knights     Cv   3 -    3 4+ 0/1 125 3,4
      swedish     smasvenner  Cv   3 -    3 5+ 0/1 110 3
      swedish     skyttar     Cv   2 15   3 6+ 0/2 60  2
      swedish     artillery   HArt 1 3*60 3 -  0/1 75  5
      roman       veterans    Inf  4 -    3 5+ 0/2 90  -
      roman       legion      Inf  3 -    3 5+ 4/- 80  -
      roman       auxiliaries Inf  3 -    3 -  0/8 35  -
      roman       romanScreen Inf  1 15   3 -  0/4 30  2
      roman       romanHorse  Cv   3 -    3 5+ 0/2 80  -
      celtiberian warriors    Inf  2 15   3 -  8/- 40  -
      celtiberian hillScreen  Inf  1 15   3 -  4/- 30  2
      celtiberian hillHorse   Cv   2 15   3 6+ 0/4 60  -`),
  )("%s %s", (list, id, arm, attack, shooting, hits, save, limits, points, specials) => {
    const unit = fielded(list, unitsOf(1, id)).unit("red-1");
    const [range, shots = range === "-" ? "0" : "1"] = shooting.split("*").reverse();
    expect(unit).toMatchObject({
      arm: ARMS[arm],
      attack: Number(attack),
      range: figureIn(range),
      shots: Number(shots),
      save: figureIn(save, NO_SAVE),
      points: Number(points),
    });
    // WM-5 makes heavy artillery slow, and WM-7 gives the legions their trait.
    const ofTheBaseGame = { artillery: ["slow"], veterans: ["legion"], legion: ["legion"] }[id] ?? [];
    expect(unit.traits).toEqual([
      ...specials.split(",").flatMap((special) => SPECIALS[special] ?? []),
      ...ofTheBaseGame,
    ]);
    expect([fateOf(Number(hits) - 1), fateOf(Number(hits))]).toEqual(["wounded", "destroyed"]);
    expect(limitsOf(list, id)).toBe(limits);
  });

  test.each(
    rowsOf(`
      swedish     swedishGeneral +2 8 1   100
      swedish     noble          +1 8 0/2 40
      swedish     swedishLeader  +1 7 0/2 30
      roman       general        +2 9 1   125
      roman       leader         +1 8 0/2 80
      celtiberian general        +2 9 1   125
      celtiberian leader         +1 8 0/4 80`),
  )("%s %s", (list, id, bonus, command, limits, points) => {
    const general = limits === "1";
    const commander = byId(fielded(list, unitsOf(1, id)).battle.commanders, "red-1");
    expect(commander).toMatchObject({ bonus: Number(bonus), command: Number(command), general });
    expect(entryOf(list, id).points).toBe(Number(points));
    if (!general) expect(limitsOf(list, id)).toBe(limits);
  });

  test("the lists hold nothing else", () => {
    const lists = warmaster.lists("red", warmaster.tables.standard);
    expect(Object.fromEntries(lists.map(({ id, entries }) => [id, entries.length]))).toEqual({
      swedish: 13,
      roman: 7,
      celtiberian: 5,
    });
  });

  test("portents cost 10, hired troops 5 less, and special rule 6 takes 1 off a save", () => {
    const price = (id: string, extra: string) => byId(entryOf("swedish", id).extras ?? [], extra).points;
    expect([price("swedishGeneral", "portents"), price("allmoge", "hired")]).toEqual([10, -5]);
    const t = fielded("swedish", unitsOf(1, "handGunners"));
    expect(shotAt(t.battle, t.unit("red-1"), { ...t.unit("red-1"), save: 4 }).save).toBe(5);
  });

  test.each([
    ["swedish", unitsOf(2, "handGunners"), true],
    ["swedish", unitsOf(3, "handGunners"), false],
    ["roman", unitsOf(2, "leader"), true],
    ["roman", unitsOf(5, "leader"), false],
  ])("a small %s army with %o is allowed: %s", (list, line, allowed) => {
    const red = force(list, unitsOf(1, GENERALS[list]), unitsOf(1, FILLERS[list]), line);
    expect(isRefusal(findRuleset("warmaster").setUp({ forces: { red } }))).toBe(!allowed);
  });
});

describe("ANTS", () => {
  // Worker, squirter, warrior, jaws.
  const PROFILES = {
    termites: `
      Move     2   2   3   2
      Carapace 1   1   2   3
      Jaws     1   1   2   3
      Squirt   -   4/D -   -
      Hits     5/1 2/2 3/2 2/3`,
    ants: `
      Move     2   2   3   2
      Carapace 1   2   2   3
      Jaws     1   2   3   4
      Squirt   -   2/A -   -
      Hits     5/1 2/2 3/2 2/3`,
  };
  const SQUIRTS = { direct: "D", area: "A" };
  const EVERY_CASTE = (["termites", "ants"] as const).flatMap((side) => CASTES.map((kind) => ({ side, kind })));
  const facesGiving = (table: readonly number[], hits: number) =>
    table.flatMap((made, index) => (made === hits ? index + 1 : [])).join() || "-";

  test.each(EVERY_CASTE)("AN-1 $side $kind", ({ side, kind }) => {
    const { move, carapace, jaws, range, squirt, insects, hits } = profileOf({ side, kind });
    const ours = [move, carapace, jaws, range ? `${range}/${SQUIRTS[squirt]}` : "-", `${insects}/${hits}`];
    expect(ours.map(String)).toEqual(rowsOf(PROFILES[side]).map((row) => row[1 + CASTES.indexOf(kind)]));
  });

  // The rating, then the faces for one hit, for two hits and for a save.
  test.each(
    rowsOf(`
      1 6   -   6
      2 5   6   5,6
      3 4,5 6   4,5,6
      4 3,4 5,6 N/A`),
  )("AN-3 AN-4 rating %s", (rating, oneHit, twoHits, save) => {
    const rated = (what: "jaws" | "carapace") =>
      EVERY_CASTE.filter((caste) => profileOf(caste)[what] === Number(rating));
    const bites = rated("jaws").map((caste) => `${facesGiving(biteOf(caste), 1)} ${facesGiving(biteOf(caste), 2)}`);
    expect(new Set(bites)).toEqual(new Set([`${oneHit} ${twoHits}`]));
    const saves = rated("carapace").map((caste) => savingFaces(caste).join());
    expect(new Set(saves)).toEqual(new Set(save === "N/A" ? [] : [save]));
  });

  test("AN-6 AN-7 AN-8 the faces on which a squirt makes one hit and two", () => {
    const faces = [DIRECT, AREA, SPLASH].map((table) => `${facesGiving(table, 1)} ${facesGiving(table, 2)}`);
    expect(faces).toEqual(["4,5 6", "5,6 -", "6 -"]);
  });

  test("AN-12 AN-14 AN-16 the forces, table and victory of Ambush", () => {
    const { battle } = tabletop(ants, { scenario: "ambush" });
    const bases = (side: string) =>
      ["worker", "squirter", "jaws", "warrior"].map(
        (kind) => battle.units.filter((base) => base.side === side && base.kind === kind).length,
      );
    expect([bases("termites"), bases("ants"), battle.young]).toEqual([[10, 5, 5, 8], [4, 4, 4, 8], 30]);
    expect(Math.max(...battle.units.map(({ carrying }) => carrying))).toBe(5);
    expect(profileOf({ side: "termites", kind: "young" })).toMatchObject({ hits: 1, carapace: 0, jaws: 0 });
    expect(youngNeeded({ young: 100 })).toEqual({ win: 60, draw: 40 });
    const { screen } = onScreen("ants", { scenario: "ambush" }).state();
    const lengths = [screen.width, screen.depth, screen.bases[0].width, screen.bases[0].depth];
    expect([...lengths.map((length) => length / INCH), MOVE_INCHES]).toEqual([8 * 12, 4 * 12, 3, 3, 6]);
  });
});

describe("Antares", () => {
  const SOURCE = {
    advance: -1,
    pinned: -1,
    obscured: -1,
    inexperienced: -1,
    crewShort: -1,
    small: -1,
    large: +1,
    overhead: -1,
  };
  const hitsOn = (...modifiers: Modifier[]) => hitFaces(ANTARES.standard.rules, { modifiers }).at(-1);

  test.each(Object.entries(SOURCE))("AT-3 %s is %i", (modifier, amount) => {
    expect(hitsOn(modifier as Modifier)).toBe(5 + amount);
  });

  test("AT-1 AT-2 AT-3 there is no other modifier, sight passes 4″ of terrain, and overhead fire is 10″ to 40″", () => {
    expect([hitsOn(), Object.keys(MODIFIERS), SEES_THROUGH_INCHES]).toEqual([5, Object.keys(SOURCE), 4]);
    expect(ANTARES.standard.weapons.launcher).toMatchObject({ least: 10, range: 40 });
  });

  test("AT-5 the first edition's profiles", () => {
    const { weapons, troops } = ANTARES.standard;
    const { pistol, magGun, repeater, carbine, scatter, lance, launcher, support } = weapons;
    expect(
      [pistol, magGun, repeater, carbine, scatter, lance, launcher, support].map(({ shots, sv }) => `${shots}×SV${sv}`),
    ).toEqual(["1×SV1", "1×SV1", "2×SV0", "1×SV2", "2×SV0", "1×SV4", "1×SV1", "3×SV2"]);
    expect([launcher.blast, troops.infantry, troops.strike]).toMatchObject([
      5,
      { res: 7, command: 8 },
      { res: 7, command: 8 },
    ]);
  });
});

// The supplement's own tables are lost, so these are the figures in its text. tusk.test.ts plays out the others.
describe("When Ants Attack", () => {
  const party = (line: ForceLine) => tabletop(tusk, { scenario: "empire", forces: { humans: force("party", line) } });

  test("TU-4 TU-5 the order of the castes, and the workers' bonuses", () => {
    const order = ["queen", "drone", "soldier", "major", "median", "minor", "larva", "pupa", "replete"] as const;
    expect(order.map((caste) => placeInOrder(caste) + 1)).toEqual([1, 2, 3, 4, 5, 6, 7, 7, 7]);
    expect(order.map(reactionBonus)).toEqual([0, 0, 3, 2, 1, 0, 0, 0, 0]);
  });

  test("TU-6 TU-7 the stages that cannot move or kill", () => {
    expect(CASTE_IDS.filter((caste) => !canMove(caste)).sort()).toEqual(["egg", "pupa", "replete"]);
    expect(CASTE_IDS.filter((caste) => !canKill(caste)).sort()).toEqual(["egg", "larva", "pupa", "replete"]);
  });

  test.each([
    ["radio", "napalm", 3, 1],
    ["radio", "spray", 3, 2],
    ["radio", "baitSpray", 3, 2],
    ["riflemen", "insecticide", 1, 1],
    ["riflemen", "bait", 1, 1],
    ["riflemen", "repellent", 1, undefined],
    ["adventurer", "petrol", 1, undefined],
  ])("TU-13 TU-14 TU-15 TU-16 %s: %s costs %i", (type, extra, points, uses) => {
    const [{ entries }] = tusk.lists("humans", tusk.tables.standard);
    expect(byId(byId(entries, type).extras ?? [], extra).points).toBe(points);
    const hunter = party(unitsOf(1, type, { [extra]: 1 })).unit("humans-1");
    expect(hunter).toHaveProperty("missiles", uses ? { [extra]: uses } : {});
  });

  test("TU-12 the flamethrower", () => {
    const t = party(unitsOf(1, "flamethrower"));
    expect(t.battle.tables.hunters.flamethrower).toMatchObject({ points: 6, range: 10, move: 4 });
    expect(attackTest(t.battle, t.unit("humans-1"), "flame", t.unit("ants-1"))).toEqual({ dice: 1, needed: 6 });
  });

  test("TU-13 TU-14 TU-15 what each missile covers and kills on, with napalm and petrol as bombs", () => {
    const t = party(unitsOf(1, "radio"));
    const kills = (missile: keyof typeof AREAS) => missileTest(t.battle, missile, t.unit("ants-1"));
    const [square, strip] = [
      [2.5, 2.5],
      [2.5, 5],
    ];
    expect(AREAS).toMatchObject({
      petrol: [1, 1],
      napalm: AREAS.bomb,
      insecticide: square,
      bait: square,
      spray: strip,
      baitSpray: strip,
    });
    expect([kills("napalm"), kills("petrol")]).toEqual([kills("bomb"), kills("bomb")]);
    expect([kills("insecticide"), kills("spray"), kills("bait")]).toEqual([
      { dice: 1, needed: 5 },
      { dice: 1, needed: 5 },
      null,
    ]);
  });

  test("TU-7 TU-8 TU-11 TU-14 TU-16 TU-17 the other scores and distances", () => {
    expect([SPIT, PHEROMONE]).toEqual([
      { cm: 4, kills: 12 },
      { cm: 2.5, copies: 3, emits: 5 },
    ]);
    expect([PHEROMONE_SETTINGS, OBEYS_ON]).toEqual([["PF", "F", "W", "A", "G"], 4]);
    expect([INSECTICIDE_PATCH_KILLS_ON, REPELS_ON, STAMP_STUNS_ON]).toEqual([6, 6, 5]);
  });
});

// The author gives no table, and only these figures.
describe("Time Conquistadors", () => {
  test("TC-3 TC-4 any black is one hit, and more blacks than the morale a rout", () => {
    expect([0, 1, 2, 3].map((blacks) => effectOfFire(blacks, 2))).toEqual(["none", "hit", "hit", "rout"]);
  });

  test("TC-5 TC-6 a melee draws four, and two more on a flank", () => {
    expect([false, true].map((flank) => combatant({ white: 20, black: 4 }, 0, flank).count)).toEqual([4, 4 + 2]);
  });

  test("TC-7 an eliminated unit adds one black, unless it is skirmishers", () => {
    const blacks = (id: string) => blacksForFate(BATTLE_RULES, byId(UNIT_TYPES, id), "eliminated");
    expect(["cohort", "slingers"].map(blacks)).toEqual([1, 0]);
  });

  test("TC-16 the ship brings two tanks and two guns", () => {
    expect(["tank", "field-gun"].map((id) => SHIPS_FORCE.filter(({ type }) => type === id).length)).toEqual([2, 2]);
  });
});
