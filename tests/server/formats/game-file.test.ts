import fc from "fast-check";
import { stringify } from "safe-stable-stringify";
import { expect, test } from "vitest";
import { EVENT_FORMAT } from "@/db/schema";
import { RULESETS } from "@/lib/rulesets/registry";
import { openGameFile } from "@/lib/server/formats/game-file";
import { createBattle, createSample } from "@/lib/server/games/create";
import { isRefusal } from "@/lib/util/refusal";
import { accepted, club, host, TANK, timelineOf } from "../../support/club";
import { fileOf, playedGames, resealed, send } from "../../support/games";
import { importNow } from "../../support/imports";

function expectEqualCopy(id: string) {
  const copy = accepted(importNow(host, fileOf(id)));
  expect(copy.id).not.toBe(id);
  expect(timelineOf(copy.id).state).toEqual(timelineOf(id).state);
  expect(fileOf(copy.id)).toEqual(fileOf(id));
  return copy;
}

test("an export imports to an equal campaign, whose history can still be undone", () => {
  const { id, tokens } = createSample(host);
  send(id, { type: "saveNotes", notes: "Two lines\nof notes" });
  send(id, { type: "renameCampaign", name: "A mistake" });
  send(id, { type: "undo" });
  send(id, { type: "startEpisode", module: "tusk" });
  const copy = expectEqualCopy(id);
  for (const token of Object.values(tokens)) expect(JSON.stringify(fileOf(id))).not.toContain(token);
  for (let step = 0; step < 40; step++) for (const game of [id, copy.id]) send(game, { type: "undo" });
  expect(timelineOf(copy.id).state).toEqual(timelineOf(id).state);
});

test.each(RULESETS)("a lone battle of $name imports equal, but not as a campaign", ({ id: ruleset, sides }) => {
  const { id } = accepted(createBattle(host, { ruleset }));
  send(id, { type: "act", action: { type: "concede", side: Object.keys(sides)[0] } });
  expectEqualCopy(id);
  expect(importNow(host, fileOf(id), "campaigns")).toMatchObject({
    detail: expect.stringContaining("one-off battle"),
  });
});

function played() {
  const c = club();
  c.record("republic", { spent: { fuel: 12 } });
  c.send({ type: "renameUnit", unitId: c.idOf(TANK), name: "Durruti" });
  return fileOf(c.id);
}

const edited = (file, from: string | RegExp, to: string) =>
  resealed(file, JSON.parse(JSON.stringify(file.game).replace(from, to)));

test("games left in the middle of play, at a table and on screen, import equal", async () => {
  for (const { id } of await playedGames()) expectEqualCopy(id);
});

test("a file whose keys were sorted by another tool still imports", () => {
  expect(importNow(host, JSON.parse(stringify(played())))).toHaveProperty("id");
});

test.each([
  ["null", () => null, "not a file that Time Conquistadors exported"],
  ["another program's", () => ({ version: 1, units: [] }), "not a file that Time Conquistadors exported"],
  ["newer", (file) => ({ ...file, formatVersion: EVENT_FORMAT + 1, game: "new" }), "newer Time Conquistadors"],
  ["edited", (file) => JSON.parse(JSON.stringify(file).replace("Durruti", "Lister")), "damaged"],
  ["of an unknown game", (file) => resealed(file, { ...file.game, kind: "chess" }), "does not have: “chess”"],
  ["missing a step", (file) => resealed(file, { ...file.game, log: file.game.log.slice(1) }), "damaged"],
  ["with no opening", (file) => resealed(file, { ...file.game, opening: {} }), "damaged"],
  ["undoing what is not there", (file) => edited(file, '"undoes":null', '"undoes":7'), "damaged"],
  ["giving a number for a name", (file) => edited(file, '"Durruti"', "7"), "damaged"],
  ["giving a unit a type that is not there", (file) => edited(file, '"type":"tank"', '"type":"mule"'), "damaged"],
  ["giving a unit a vast strength", (file) => edited(file, /"strength":\d+/, '"strength":1e9'), "damaged"],
  [
    "holding a page as a photo",
    (file) => edited(file, '"photos":[]', '"photos":[{"id":"a","jpeg":"PHA+"}]'),
    "damaged",
  ],
])("a file that is %s is refused, and nothing is imported", (_, spoil, words) => {
  const file = spoil(played());
  const before = host.events.gameIds();
  expect(importNow(host, file)).toMatchObject({ detail: expect.stringContaining(words) });
  expect(host.events.gameIds()).toEqual(before);
});

test("a file that is deeply nested is refused", () => {
  const file = played();
  const opening = { a: JSON.parse("[".repeat(1e5) + "]".repeat(1e5)) };
  expect(openGameFile({ ...file, game: { ...file.game, opening } })).toMatchObject({
    detail: expect.stringContaining("damaged"),
  });
});

test("no change of one digit goes unnoticed", () => {
  const text = JSON.stringify(played());
  const digits = [...text.matchAll(/[1-8]/g)].map(({ index }) => index);
  fc.assert(
    fc.property(fc.constantFrom(...digits), (at) => {
      const spoilt = text.slice(0, at) + (Number(text[at]) + 1) + text.slice(at + 1);
      return isRefusal(importNow(host, JSON.parse(spoilt)));
    }),
    { seed: 63 },
  );
});
