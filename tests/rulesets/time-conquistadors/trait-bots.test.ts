import { describe, expect, test } from "vitest";
import { nextAutomaticAction, playOut } from "@/lib/battle/bots";
import { replayStep } from "@/lib/battle/report";
import { seededChance } from "@/lib/chance/seeded";
import { valueOfMelee, valueOfShot } from "@/lib/rulesets/time-conquistadors/bots/evaluation";
import { SCENARIO_IDS, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { timeConquistadors } from "@/lib/rulesets/time-conquistadors/server";
import { block } from "@/lib/table/terrain";
import { onScreen } from "../../support/on-screen";
import { brokenClaims } from "../../support/random-play";
import { everyTraitInWaves } from "../../support/waves";

const GAMES = Number(process.env.TRAIT_GAMES ?? 24);
const [FIRST, SECOND, ROMAN] = ["republic-1", "republic-2", "rome-1"];

function against(republic: string[], rome: string[], spots, terrain = [], attacker = "republic") {
  const t = onScreen(
    "time-conquistadors",
    { scenario: "pitched", armies: { republic, rome }, attacker },
    spots,
    terrain,
  );
  t.act({ type: "handOver", side: attacker, computer: { bot: "standard", spending: "freely" } });
  /** Plays the attacker's bot through one turn, with no black drawn, while its enemy stands still. */
  function playTurn() {
    const played = [];
    for (const { turn } = t.state(); t.state().turn === turn && !t.state().outcome;) {
      const action = nextAutomaticAction(timeConquistadors, t.state())?.(seededChance(1)) ?? { type: "endPhase" };
      t.act(action, { drawn: { shoot: [0], fight: [0, 0] }[action.type] });
      if (action.type !== "endPhase") played.push(action.type);
    }
    return played;
  }
  return { ...t, playTurn };
}

describe("CO-4 the standard bot", () => {
  test("values terror, and steadiness", () => {
    const t = against(["internationals", "rifles"], ["elephant"], {});
    const [battle, steady, plain, elephant] = [t.state(), t.unit(FIRST), t.unit(SECOND), t.unit(ROMAN)];
    expect(valueOfMelee(battle, elephant, plain, false)).toBeGreaterThan(
      valueOfMelee(battle, { ...elephant, hasCharged: true }, plain, false),
    );
    const unsteady = { ...steady, profile: { ...steady.profile, traits: [] } };
    expect(valueOfShot(battle.bags.republic, 8, steady)).toBeLessThan(valueOfShot(battle.bags.republic, 8, unsteady));
  });

  test("fires overhead from where it stands", () => {
    const spots = { [FIRST]: [10, 35], [SECOND]: [45, 15], [ROMAN]: [10, 15] };
    const t = against(["mortar", "scutarii"], ["cohort"], spots, [block("wood", 10, 25, 12, 4)]);
    expect(t.playTurn()).toContain("shoot");
    expect(t.at(FIRST)).toEqual([10, 35]);
  });

  test("leaves armour that is in range, for a target that it can harm", () => {
    const t = against(
      ["tank", "rifles"],
      ["archers"],
      { [FIRST]: [5, 25], [SECOND]: [40, 40], [ROMAN]: [10, 40] },
      [],
      "rome",
    );
    expect(t.playTurn()).toEqual(["place"]);
    expect(t.at(ROMAN)).toEqual([16, 40]);
  });

  test("takes the sure-footed over rough ground at full pace", () => {
    const t = against(["lusitanians"], ["levy"], { [FIRST]: [10, 40], [ROMAN]: [10, 23] }, [
      block("scree", 10, 34, 20, 10),
    ]);
    t.playTurn();
    expect(t.at(FIRST)[1]).toBeLessThan(32);
  });

  test("drives slow infantry forward, sets it down out of reach, and then saves its fuel", () => {
    const t = against(["scutarii", "lorry"], ["scorpion"], { [FIRST]: [14, 44], [SECOND]: [10, 44], [ROMAN]: [10, 3] });
    expect([t.playTurn(), t.playTurn()]).toEqual([
      ["mount", "place"],
      ["place", "dismount"],
    ]);
    expect(t.at(FIRST)[1]).toBeLessThan(16);
    t.playTurn();
    expect(t.state().stocks.fuel).toBe(98);
  });

  test("lets infantry walk a short way, and takes an empty transport out of a charge's reach", () => {
    const t = against(["scutarii", "lorry"], ["cavalry"], { [FIRST]: [14, 28], [SECOND]: [10, 25], [ROMAN]: [10, 13] });
    expect(t.playTurn()).toEqual(["place"]);
    expect(t.at(SECOND)[1]).toBeGreaterThan(35);
  });
});

test(
  "CO-3 CO-4 self-play with every trait and with waves ends soundly, with no refused move",
  { timeout: GAMES * 2000 },
  () => {
    const seen = new Set<string>();
    for (let seed = 0; seed < GAMES; seed++) {
      const start = everyTraitInWaves({ onScreen: {}, scenario: SCENARIO_IDS[seed % 3], attacker: SIDES[seed % 2] });
      const bot = (every: number) => ({ bot: Math.floor(seed / every) % 2 ? "random" : "standard" }) as const;
      const { finished, refusal } = playOut(timeConquistadors, start, [bot(6), bot(12)], seed, (before, _, events) => {
        const { report, battle } = replayStep(timeConquistadors, before, events);
        expect(brokenClaims(timeConquistadors, battle, start, JSON.stringify(report)), `seed ${seed}`).toEqual([]);
        timeConquistadors.assertSound(battle);
        for (const { type } of events) seen.add(type);
      });
      expect([finished, refusal], `seed ${seed}`).toEqual([true, null]);
    }
    expect([...seen]).toEqual(expect.arrayContaining(["terrified", "mounted", "dismounted", "arrived"]));
  },
);
