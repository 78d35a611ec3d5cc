import { describe, expect, test } from "vitest";
import { campaignView } from "@/lib/campaign/api-view";
import { areLossesBlank, openEpisode } from "@/lib/campaign/campaign";
import { battleCharts, campaignCharts, chartRows } from "@/lib/campaign/chronicle/charts";
import { chronicleEntries } from "@/lib/campaign/chronicle/chronicle";
import { epilogueOf } from "@/lib/campaign/chronicle/document";
import { notesOn } from "@/lib/campaign/chronicle/notes";
import { chronicleText, readChronicle } from "@/lib/server/files/chronicle-file";
import { historyIn } from "@/lib/server/games/deciders";
import { accepted, club, GUN, host, TANK } from "../support/club";

type Club = ReturnType<typeof club>;

const entries = (c: Club) => chronicleEntries(historyIn(c.timeline()), c.state(), c.events());
const report = (c: Club, number: number) => entries(c)[number - 1].paragraphs.join("\n");
const exported = (c: Club, format: "md" | "html", battleId?: string) =>
  chronicleText(accepted(readChronicle(host, c.timeline(), battleId)), format);

/** A tank and a gun against three Roman units, two of which rout. */
function landing() {
  const c = club();
  const unitIds = [TANK, GUN, "Cohors I", "Auxilia I", "Auxilia II"].map(c.idOf);
  c.start({ town: "Saguntum", unitIds });
  c.act({ type: "endPhase" });
  c.act(c.shot(TANK, 3, "Auxilia I"), [3]);
  c.act(c.shot(GUN, 4, "Auxilia II"), [3]);
  return c;
}

describe("a report", () => {
  test("tells the forces, the first tank, the least likely draws, the break and the cost", () => {
    const c = landing();
    c.send({ type: "enlist", offerId: c.offer()?.id });
    c.send({ type: "renameUnit", unitId: c.idOf(TANK), name: "La Leona" });
    expect(entries(c)[0]).toMatchObject({
      headline: "The beach at Saguntum",
      dateline: expect.stringMatching(
        /^25 July 63 BC · Battle 1 at Saguntum · The Republic wins · played on \d+ \w+ \d{4}$/,
      ),
    });
    // 3 of 3 black from 20 white and 7 black is 35 in 2,925.
    for (const words of [
      "The Republic fielded two units, among them one tank. T-26 “Pasionaria” took no part.",
      "Rome had three units.",
      "In turn 1 the Romans learnt what a tank is for. They had no word for it, and terror ran along their line.",
      "one chance in 84, La Leona put Auxilia I to flight",
      "When Auxilia II ran in turn 1, the Roman army broke.",
      "marched into Saguntum",
      "It cost 3 tank shells and 4 artillery shells.",
      "Edetani scutarii I came in to enlist",
    ]) {
      expect(report(c, 1)).toContain(words);
    }
  });

  test("tells nothing that a correction has taken back", () => {
    const c = landing();
    const units = [...c.fates("standing", TANK, GUN, "Auxilia I"), ...c.fates("routed", "Auxilia II")];
    c.send({ type: "amendBattle", battleId: c.state().results[0].id, winner: "rome", units });
    expect(report(c, 1)).toContain("Rome won, and kept Saguntum.");
    expect(report(c, 1)).toContain(`${GUN} put Auxilia II to flight`);
    expect(report(c, 1)).not.toMatch(/Auxilia I\b|army broke|marched into|shells/);
  });

  test("gives the honours to the unit that accounted for most", () => {
    const c = club();
    c.start();
    for (const [turn, target] of ["Auxilia I", "Auxilia II"].entries()) {
      c.act({ type: "setPhase", turn: turn + 1, phase: "attackerShoots" });
      c.act(c.shot(GUN, 4, target), [3]);
    }
    c.act({ type: "concede", side: "rome" });
    expect(report(c, 1)).toContain("In turn 2 the Romans gave up the field.");
    expect(report(c, 1)).toContain(`Nobody did more than ${GUN}: two enemy units`);
  });

  test("is worded differently from its neighbours', and invents nothing for a bare result", () => {
    const c = club();
    for (const town of ["Saguntum", "Ildum", "Dertosa", "Tarraco"]) c.record("republic", { town });
    const shapes = [2, 3, 4].map((number) => report(c, number).replace(/Saguntum|Ildum|Dertosa|Tarraco|\d+/g, ""));
    expect(new Set(shapes).size).toBe(3);
    expect(shapes.join()).not.toMatch(/turn|unit|tank/);
  });

  test("keeps the march as it was made, and tells of a town that the GM handed over", () => {
    const c = club();
    for (const town of ["Saguntum", "Ildum", "Dertosa"]) c.record("republic", { town, attacker: "republic" });
    c.send({ type: "giveTown", town: "Saguntum", side: "rome" });
    c.send({ type: "amendBattle", battleId: c.state().results[1].id, winner: "rome" });
    expect(report(c, 3)).toMatch(/75 km from Ildum.*Later Saguntum passed to Rome without a fight\.$/s);
  });

  test("names every stock that is low, and not only those newly so", () => {
    const c = club();
    c.record("rome", { spent: { smallArms: 300 } });
    c.record("rome", { spent: { smallArms: 5, fuel: 78 } });
    expect(report(c, 2)).toContain("The column was down to 22 cans of fuel and 15 boxes of cartridges.");
  });

  test("of an episode names the other game and the stakes", () => {
    const c = club();
    c.send({
      type: "startEpisode",
      module: "ants",
      stakes: { countsAsBattle: false, win: {}, loss: { stocksLost: { fuel: 5 } } },
    });
    c.send({
      type: "actEpisode",
      episodeId: openEpisode(c.state())?.id,
      action: { type: "concede", side: openEpisode(c.state())?.side },
    });
    expect(report(c, 1)).toMatch(/in ANTS\.\nIt went badly for the Republic\. The stakes: the stores lose 5 fuel\./);
  });
});

test("the epilogue counts the living, the dead and what is left", () => {
  const c = club({ battles: 1, townsToWin: 1 });
  c.record("republic", { town: "Tarraco", units: c.fates("eliminated", GUN), spent: { fuel: 100 } });
  c.send({ type: "enlist", offerId: c.offer()?.id });
  const text = epilogueOf(c.state(), accepted(c.view().verdict ?? { refused: "", detail: "No verdict" })).join(" ");
  expect(text).toContain("In Tarraco a Republic is proclaimed");
  expect(text).toContain(
    `Eleven units came off the ship, and ten answered the last roll call. ${GUN} did not live to see it.`,
  );
  expect(text).toContain("one Iberian unit. In the stores there remained 320 boxes of cartridges");
});

test("the charts' tables give the figures of the books and the log", () => {
  const c = landing();
  c.send({ type: "enlist", offerId: c.offer()?.id });
  expect(campaignCharts(entries(c)).map(chartRows)).toEqual([
    [
      ["When", "Fuel", "Small arms", "Tank shells", "Artillery shells"],
      ["The landing", "100", "320", "120", "200"],
      ["After battle 1", "100", "320", "117", "196"],
    ],
    [
      ["When", "Shock", "Ancient troops"],
      ["The landing", "3 black", "0 of 10"],
      ["After battle 1", "2 black", "1 of 11"],
    ],
    // Due: 3 × 7/27 + 4 × 11/31.
    [
      ["When", "The Republic", "Rome"],
      ["Battle 1", "0 black, against 0.0 expected", "6 black, against 2.2 expected"],
    ],
  ]);
  expect(chartRows(battleCharts(entries(c)[0])[0]).map((row) => row[2])).toEqual([
    "Rome’s bag",
    "20 white, 4 black",
    "20 white, 8 black",
    "20 white, 12 black",
  ]);
});

describe("notes", () => {
  test("a private one reaches no other seat and no export, until it is made public", () => {
    const c = landing();
    c.send({ type: "addNote", battleId: c.state().results[0].id, text: "Ana forgot the guns", private: true });
    const everywhere = () =>
      [
        ...["republic", "rome", "spectator"].map((role) => JSON.stringify(campaignView(c.state(), role))),
        exported(c, "md"),
        exported(c, "html"),
      ].map((text) => text.includes("Ana forgot"));
    expect(everywhere()).toEqual(Array(5).fill(false));
    const noteId = c.view().chronicleNotes[0].id;
    c.send({ type: "editNote", noteId, private: false });
    expect(everywhere()).toEqual(Array(5).fill(true));
    c.send({ type: "removeNote", noteId });
    expect(everywhere()).toEqual(Array(5).fill(false));
  });

  test("an empty one is refused, and one whose battle is struck out is not lost", () => {
    const c = landing();
    const battleId = c.state().results[0].id;
    expect(() => c.send({ type: "addNote", text: " \n" })).toThrow("Write something");
    expect(() => c.send({ type: "addNote", battleId: "none", text: "Lost" })).toThrow("no such battle");
    c.send({ type: "addNote", battleId, text: "A fine evening" });
    expect(notesOn(c.state())).toEqual([]);
    c.send({ type: "strikeBattle", battleId });
    expect(notesOn(c.state())).toMatchObject([{ text: "A fine evening" }]);
  });
});

describe("an export", () => {
  test("keeps users' text as text", () => {
    const c = landing();
    c.send({ type: "renameCampaign", name: "</title><script>x</script>" });
    c.send({ type: "renameUnit", unitId: c.idOf(TANK), name: "[a](http://b.test) *c* ~~d~~" });
    c.send({ type: "addNote", text: "# Not a heading\r\n\r\n    <img src=x>" });
    expect(exported(c, "html")).not.toMatch(/<script|<img/);
    const markdown = exported(c, "md");
    expect(markdown).toContain(String.raw`# \</title>\<script>x\</script>`);
    expect(markdown).toContain(String.raw`\[a]\(http\://b.test) \*c\* \~\~d\~\~`);
    expect(markdown).toContain("> \\# Not a heading\n>\n> \\<img src=x>");
  });

  test("can be of one battle alone, and as a page fetches nothing", () => {
    const c = landing();
    c.record("rome", { town: "Ildum" });
    const one = exported(c, "md", c.state().results[1].id);
    expect(one).toMatch(/^# The heights of Ildum\n/);
    expect(one).not.toContain("The beach at Saguntum");
    expect(exported(c, "html")).not.toMatch(/\b(src|href)=|url\(|@import/);
    expect(readChronicle(host, c.timeline(), "none")).toMatchObject({ refused: "notFound" });
  });
});

describe("a report stays true", () => {
  const amend = (c: Club, number: number, changes: object) =>
    c.send({ type: "amendBattle", battleId: c.state().results[number - 1].id, ...changes });

  test.each(["amendBattle", "strikeBattle"])("of a recruit who is kept through %s", (type) => {
    const c = club();
    c.record("republic", { town: "Saguntum" });
    c.record("republic", { town: "Ildum" });
    c.send({ type: "enlist", offerId: c.offer()?.id, name: "Stayers" });
    c.record("draw", { units: c.fates("standing", "Stayers") });
    const changes = type === "amendBattle" && { winner: "rome" };
    c.send({ type, battleId: c.state().results[1].id, ...changes, waysOut: ["keepRecruits"] });
    expect(exported(c, "md").match(/Stayers (joined the column|came in to enlist)/g)).toHaveLength(1);
  });

  test("when a correction has Rome attack at a town of its own", () => {
    const c = club();
    c.record("republic", { town: "Saguntum" });
    c.record("republic", { town: "Ildum" });
    c.record("rome", { town: "Dertosa" });
    amend(c, 2, { winner: "rome" });
    expect(entries(c)[2]).toMatchObject({ fight: { attacker: "rome" }, headline: "The battle near Dertosa" });
    expect(report(c, 3)).toMatch(/^The armies met near Dertosa, which Rome held\./);
  });

  test("of a vehicle that is no tank", () => {
    const c = club();
    const factors = { move: 12, range: 0, fire: 0, melee: 0, morale: 1, strength: 2 };
    c.send({
      type: "addUnitType",
      profile: { name: "Lorry", era: "modern", arm: "vehicle", weapon: null, ...factors },
    });
    c.send({ type: "addUnit", side: "republic", unitType: c.state().types.at(-1)?.id, name: "Old Ford" });
    c.record("republic", { units: c.fates("standing", "Old Ford", TANK, GUN) });
    expect(report(c, 1)).toContain("three units, among them two vehicles.");
  });

  test.each([
    [0, true],
    [1, false],
  ])("of a form with %i hits and no rout, as the battle's page does", (hits, blank) => {
    const c = club();
    c.record("republic", { units: [{ unitId: c.idOf(TANK), hits }] });
    expect([areLossesBlank(c.state().results[0]), !report(c, 1).includes("lost no unit")]).toEqual([blank, blank]);
  });
});
