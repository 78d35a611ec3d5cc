import { afterEach, describe, expect, test, vi } from "vitest";
import { chronicleEntries } from "@/lib/campaign/chronicle/chronicle";
import { bylineOf } from "@/lib/campaign/chronicle/notes";
import { dispatchLines, dispatchOf, dispatchText, eveningKey } from "@/lib/campaign/evenings/dispatch";
import { historyIn } from "@/lib/server/games/deciders";
import { accepted, club, host, timelineOf } from "../support/club";
import { fileOf } from "../support/games";
import { importNow } from "../support/imports";
import { landed } from "../support/interval";
import { seatPlayer } from "../support/players";

type Club = ReturnType<typeof club>;

const at = (instant: string) => vi.spyOn(Date, "now").mockReturnValue(Date.parse(instant));
const entry = (c: Club) => chronicleEntries(historyIn(c.timeline()), c.state(), c.events())[0];
const dispatch = (c: Club, fightId?: string) => dispatchOf(historyIn(c.timeline()), Date.now(), fightId);
const evening = (startsAt: string, more = {}) => ({ type: "setNextEvening", evening: { startsAt, ...more } });

afterEach(() => vi.restoreAllMocks());

describe("real dates", () => {
  test("a battle notes its day in the club's time zone, and keeps it through a correction and an export", () => {
    const c = club();
    at("2027-01-01T12:00:00Z");
    c.send(evening("2027-01-15T03:00:00Z", { timeZone: "America/Los_Angeles" }));
    at("2027-01-15T05:00:00Z");
    c.start();
    c.act({ type: "declare", winner: "rome" });
    at("2027-02-01T05:00:00Z");
    c.send({ type: "amendBattle", battleId: c.state().results[0].id, winner: "draw" });
    c.record("rome");
    expect(c.view().battles.map(({ playedOn }) => playedOn)).toEqual(["2027-01-14", "2027-01-31"]);
    expect(entry(c).dateline).toContain("played on 14 January 2027");
    const copy = accepted(importNow(host, fileOf(c.id)));
    expect(historyIn(timelineOf(copy.id)).campaign.playedOn).toEqual(c.state().playedOn);
  });

  test("the next evening is told in the club's time, until it begins", () => {
    const c = club();
    at("2027-06-01T12:00:00Z");
    c.send(evening("2027-06-10T17:30:00Z", { timeZone: "Europe/Madrid", place: "the hall" }));
    expect(dispatchLines(dispatch(c))).toContain("Next evening: Thursday 10 June, 19:30, at the hall.");
    at("2027-06-10T17:31:00Z");
    expect(dispatch(c).evening).toBeNull();
  });

  test.each([
    [evening("2026-01-14T19:30:00Z"), "That time has passed"],
    [evening("2999-02-30T19:30:00Z"), "is written as"],
    [evening("14/01/2999"), "is written as"],
    [evening("2999-01-14T19:30:00Z", { timeZone: "Hispania/Tarraco" }), "time zone"],
    [{ type: "editReport", playedOn: "2999-01-14" }, "has not come yet"],
    [{ type: "editReport" }, "Give a new text"],
  ])("%j is refused", (command, why) => {
    const c = landed();
    const battleId = command.type === "editReport" ? c.state().results[0].id : undefined;
    expect(c.attempt({ ...command, ...(battleId && { battleId }) })).toMatchObject({
      detail: expect.stringContaining(why),
    });
  });
});

describe("players' writing", () => {
  function written() {
    const c = landed();
    const [ana, ben] = ["Ana", "Ben"].map((name) => seatPlayer(c, name));
    accepted(ana.attempt({ type: "addNote", battleId: c.state().results[0].id, text: "We held." }));
    const note = () => c.state().chronicleNotes[0];
    return { c, ana, ben, note, noteId: note().id, byline: () => bylineOf(c.state(), note()) };
  }

  test("only its writer and the GM can change or remove it, and the GM's changes are marked", () => {
    const { c, ana, ben, note, noteId, byline } = written();
    for (const command of [
      { type: "editNote", noteId, text: "We ran." },
      { type: "removeNote", noteId },
    ])
      for (const answer of [ben.attempt(command), c.attempt(command, "republic"), c.attempt(command, "rome")])
        expect(answer).toMatchObject({ refused: "forbidden" });
    accepted(ana.attempt({ type: "editNote", noteId, text: "We held the ford." }));
    expect([note().text, byline()]).toEqual(["We held the ford.", "Ana, for the Republic"]);
    c.send({ type: "editNote", noteId, text: "We held the bridge." });
    expect(byline()).toBe("Ana, for the Republic (edited by the GM)");
    accepted(ana.attempt({ type: "editNote", noteId, text: "It was a ford." }));
    expect(byline()).toBe("Ana, for the Republic");
    accepted(ana.attempt({ type: "removeNote", noteId }));
    expect(c.state().chronicleNotes).toEqual([]);
  });

  test("a player cannot make a note private, nor bring back one that the GM has", () => {
    const { c, ana, noteId } = written();
    expect(ana.attempt({ type: "addNote", text: "Hush", private: true })).toMatchObject({ refused: "forbidden" });
    c.send({ type: "editNote", noteId, private: true });
    expect(ana.attempt({ type: "editNote", noteId, private: false })).toMatchObject({ refused: "notFound" });
  });

  test("it follows its writer's new name, and outlasts their removal", () => {
    const { c, ana, byline } = written();
    c.send({ type: "editPlayer", playerId: ana.id, name: "Anna" });
    expect(byline()).toBe("Anna, for the Republic");
    c.send({ type: "removePlayer", playerId: ana.id });
    expect(byline()).toBe("Ana, for the Republic");
  });

  test("has its photos in one note, where they can be changed", () => {
    const c = landed();
    c.send({ type: "addNote", photoId: "a", photoIds: ["b", "a"] }, "rome");
    expect(c.view().chronicleNotes).toMatchObject([{ photoId: "a", photoIds: ["a", "b"], author: { side: "rome" } }]);
    const edit = (photoIds: string[]) =>
      c.attempt({ type: "editNote", noteId: c.state().chronicleNotes[0].id, photoIds }, "rome");
    accepted(edit(["b"]));
    expect(edit([])).toMatchObject({ detail: "Write something, or add a photo." });
    expect(c.state().chronicleNotes[0].photoIds).toEqual(["b"]);
  });
});

test("the GM's report takes the app's place, is marked after a correction, and can be dropped", () => {
  const c = landed();
  const battleId = c.state().results[0].id;
  c.send({ type: "editReport", battleId, text: "They came.\r\n\r\nThey won." });
  expect(entry(c)).toMatchObject({ paragraphs: ["They came.", "They won."], isOutdated: false });
  c.amend(1, { winner: "rome" });
  expect(entry(c)).toMatchObject({ paragraphs: ["They came.", "They won."], isOutdated: true });
  c.send({ type: "editReport", battleId, text: "" });
  expect(entry(c).isOutdated).toBe(false);
  expect(entry(c).paragraphs.join()).toContain("Saguntum");
});

describe("the dispatch", () => {
  test("gives the result, who owes what, the towns and the stores", () => {
    const c = landed({ stocks: { fuel: 100, smallArms: 200, tankShells: 50, artilleryShells: 0 } });
    seatPlayer(c, "Ana");
    c.give("republic", c.orders().republic.choices[0]);
    c.send({ type: "correctStock", stock: "fuel", change: -95, reason: "A leak" });
    expect(dispatchLines(dispatch(c))).toEqual([
      "Dispatch from “Thursday club”",
      "Battle 1 at Saguntum. The Republic wins.",
      "Waiting for the Republic (Ana): recruits and the next town.",
      "Waiting for Rome: orders.",
      "The Republic holds Saguntum.",
      "Stores: fuel 5 (low), small arms 200, tank shells 50.",
    ]);
  });

  test("of an earlier battle has that day's map and stores, and waits for nobody", () => {
    const c = landed({ stocks: { fuel: 100 } });
    c.win("Ildum", { spent: { fuel: 30 } });
    const { subject, campaign, stores, waits, keys } = dispatch(c, c.state().results[0].id);
    expect([subject, campaign.held, stores[0].held, waits, keys]).toEqual([
      "Battle 1 at Saguntum",
      ["Saguntum"],
      100,
      [],
      [eveningKey(null)],
    ]);
  });

  test("as text has nothing that a chat reads as markup or a mention", () => {
    const c = club();
    c.send({ type: "renameCampaign", name: "**a** _b_ ~c~ `d` ||e|| @everyone <@1> [f](g) h@here i@j.test" });
    expect(dispatchText(dispatch(c)).split("\n")[0]).toBe(
      "Dispatch from “＊＊a＊＊ ＿b＿ ～c～ ｀d｀ ｜｜e｜｜ ＠everyone ＜＠1＞ ［f］(g) h＠here i@j.test”",
    );
  });
});
