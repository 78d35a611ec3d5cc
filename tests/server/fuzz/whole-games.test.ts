import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as aTurnOfTheLoop } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { campaignDecider } from "@/lib/campaign/decider";
import { historyIn } from "@/lib/server/games/deciders";
import { accepted, folder, host, timelineOf } from "../../support/club";
import { importNow } from "../../support/imports";
import { expectStocksConserved } from "../../support/sound-books";
import { fuzzer, type Run, WAYS } from "./fuzzer";
import type { Tally } from "./stored-game";

const MINUTES = Number(process.env.FUZZ_MINUTES ?? 0);
const FIRST_SEED = Number(process.env.FUZZ_FROM ?? 1);
const FAILURES = "test-results/fuzz";

/** Short battles leave time for many corrections, and long ones reach the games' own endings. */
const MIXED = { longestBattle: 30, mostChores: 12 };
const BOOKISH = { longestBattle: 4, mostChores: 60 };
const PACES = [{ longestBattle: 1000, mostChores: 6 }, MIXED, BOOKISH, BOOKISH];

/** A campaign, and a lone battle of each game in each way. One that fails does not stop the rest. */
async function round(run: Run) {
  const games = [() => fuzzer(run).campaign(), ...WAYS.map((way) => () => fuzzer(run).loneBattle(way))];
  const failed: string[] = [];
  for (const play of games) {
    await aTurnOfTheLoop()
      .then(play)
      .catch((error: Error) => failed.push(error.message));
  }
  return failed;
}

function untried(tally: Tally) {
  const wanted = [
    ...WAYS.flatMap(({ ruleset, where }) => ["alone", "in a campaign"].map((how) => `${ruleset.id} ${where}, ${how}`)),
    ...["undo", "amendBattle", "strikeBattle", "correctStock", "saveMission"].map((type) => `command ${type}`),
    ...["giveOrder", "answerEvent", "honourUnit", "splitArmy", "moveStores", "redo"].map((type) => `command ${type}`),
    ...["campaigns", "refused", "reloads", "imports", "undos over automatic steps"],
  ];
  return wanted.filter((what) => !tally[what]);
}

test.skipIf(MINUTES)("a whole campaign and every game keep their stocks through undo, reload and import", async () => {
  const tally = {};
  expect(await round({ seed: 1, ...MIXED, tally, failures: FAILURES })).toEqual([]);
  // One campaign may chance to miss a kind of command.
  for (let seed = 2; seed <= 8 && untried(tally).length > 0; seed++)
    fuzzer({ seed, ...BOOKISH, mostChores: 12, tally, failures: FAILURES }).campaign();
  expect(untried(tally)).toEqual([]);
});

test.runIf(MINUTES)("the long run", { timeout: (MINUTES + 10) * 60_000 }, async () => {
  const [tally, failed, until] = [{}, [] as string[], Date.now() + MINUTES * 60_000];
  let seed = FIRST_SEED;
  for (; Date.now() < until; seed++)
    failed.push(...(await round({ seed, ...PACES[seed % PACES.length], tally, failures: FAILURES })));
  console.log(`Seeds ${FIRST_SEED} to ${seed - 1}`, Object.fromEntries(Object.entries(tally).sort()));
  expect(failed).toEqual([]);
  expect(untried(tally)).toEqual([]);
});

test("a bug that makes fuel from nothing is caught, and saved as a file that imports to the faulty state", () => {
  const { evolve } = campaignDecider;
  const bug = vi.spyOn(campaignDecider, "evolve").mockImplementation((before, event) => {
    const { campaign, ...rest } = evolve(before, event);
    const fuel = campaign.stocks.fuel + Number(event.type === "fightBooked");
    return { campaign: { ...campaign, stocks: { ...campaign.stocks, fuel } }, ...rest };
  });
  onTestFinished(() => bug.mockRestore());
  const failures = join(folder, "failures");
  const { campaign } = fuzzer({ seed: 1, ...BOOKISH, tally: {}, failures });
  expect(campaign).toThrow(/fuel accounted for[^]*Import the game from .*seed 1/);

  const file = JSON.parse(readFileSync(join(failures, readdirSync(failures)[0]), "utf8"));
  const { id } = accepted(importNow(host, file));
  expect(() => expectStocksConserved(historyIn(timelineOf(id)))).toThrow("fuel accounted for");
});
