import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { campaignViewSchema } from "@/lib/campaign/api-view";
import { openBattle } from "@/lib/campaign/campaign";
import { chronicleEntries } from "@/lib/campaign/chronicle/chronicle";
import { fightingUnits, suggestedRomans } from "@/lib/campaign/roster/armies";
import { seededChance } from "@/lib/chance/seeded";
import { historyIn } from "@/lib/server/games/deciders";
import { openHost } from "@/lib/server/host";
import { isRefusal } from "@/lib/util/refusal";
import { scriptedAction } from "@/scripts/scripted-play";
import { anyCommand } from "../support/any-command";
import { club, folder, replayed, timelineOf } from "../support/club";
import { expectSoundUnits, expectStocksConserved } from "../support/sound-books";

type Club = ReturnType<typeof club>;
const dice = fc.noBias(fc.nat(9999));
const evenings = fc.array(fc.tuple(dice, dice, dice), { minLength: 100, maxLength: 200 });

function forAnyCampaign(check: (c: Club, commands: (() => object)[]) => void) {
  const property = fc.property(fc.nat(), evenings, (seed, rolls) => {
    const c = club({ stocks: { fuel: 12, smallArms: 60, tankShells: 15, artilleryShells: 30 } }, seededChance(seed));
    check(
      c,
      rolls.map((roll) => () => anyCommand(c.state(), roll)),
    );
  });
  fc.assert(property, { seed: 1938, numRuns: 20 });
}

test("a refusal changes nothing, and undoing each command gives back the whole state before it", () => {
  forAnyCampaign((c, commands) => {
    const earlier: string[] = [];
    const whole = () => JSON.stringify(c.state());
    for (const next of commands) {
      const [command, before, version] = [next(), whole(), c.timeline().version];
      if (isRefusal(c.attempt(command))) expect([whole(), c.timeline().version]).toEqual([before, version]);
      else if ("type" in command && command.type === "undo") expect(whole()).toBe(earlier.pop());
      else earlier.push(before);
    }
    expect(earlier.length).toBeGreaterThan(20);
    while (earlier.length > 0) {
      c.send({ type: "undo" });
      expect(whole()).toBe(earlier.pop());
    }
    expect(() => c.send({ type: "undo" })).toThrow("nothing to undo");
  });
});

const restarted = openHost(folder);
afterAll(() => restarted.close());

test("TC-10 stocks add up and no unit or bag is impossible at any step, and the end can be folded afresh and told", () => {
  forAnyCampaign((c, commands) => {
    for (const next of commands) {
      c.attempt(next());
      expectStocksConserved(historyIn(c.timeline()));
      expectSoundUnits(c.state());
    }
    expect(timelineOf(c.id, restarted).state).toEqual(c.timeline().state);
    expect(campaignViewSchema.safeParse(c.view()).error).toBeUndefined();
    for (const unit of c.state().units) expect(c.history(unit.name)).not.toHaveLength(0);
    const told = chronicleEntries(historyIn(c.timeline()), c.state(), c.events());
    expect(told).toHaveLength(c.state().results.length);
    expect(told.flatMap(({ paragraphs, marks }) => [...paragraphs, ...marks]).join()).not.toMatch(/undefined|null|NaN/);
    const corrected = c.state().corrections.map(({ battleId }) => battleId);
    for (const result of c.state().results.filter(({ id, how }) => how !== "recorded" && !corrected.includes(id))) {
      expect(replayed(c.state(), c.events(), result.id)?.battle.outcome?.winner).toBe(result.winner);
    }
  });
});

test("a whole campaign can be fought out on thin stocks with no refused move and no dead end", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const c = club({ stocks: { fuel: 15, smallArms: 150, tankShells: 40, artilleryShells: 70 } }, seededChance(seed));
      while (c.state().results.length < 7 && fightingUnits(c.state(), "republic").length > 0) {
        c.start({ raise: suggestedRomans(c.state()).raise });
        for (let steps = 0; openBattle(c.state()); steps++) {
          expect(steps).toBeLessThan(1000);
          c.act(scriptedAction(c.battle().state));
        }
      }
      expectStocksConserved(historyIn(c.timeline()));
    }),
    { seed: 63, numRuns: 8 },
  );
});
