import { playOut } from "@/lib/battle/bots";
import type { Computer } from "@/lib/battle/schemas";
import { shareOf } from "@/lib/campaign/forecast/estimates";
import { SCENARIO_IDS, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { timeConquistadors } from "@/lib/rulesets/time-conquistadors/server";
import { refuse } from "@/lib/util/refusal";
import type { Part } from "./parts";
import { report } from "./report";

type Winner = "veteran" | "standard" | "draw";

/** The veteran against the standard bot in each one-off battle, changing sides after every game. */
export const VETERAN: Part<{ scenario: string }, Winner> = {
  runs: 24,
  trials: () => SCENARIO_IDS.map((scenario) => ({ scenario })),
  play({ scenario }, seed) {
    const side = SIDES[seed % 2];
    const player = (seat: string): Computer => ({ bot: seat === side ? "veteran" : "standard" });
    const start = timeConquistadors.readyBattles[scenario]?.();
    const ended = start && playOut(timeConquistadors, start, [player("republic"), player("rome")], seed);
    const winner = ended?.state.outcome?.winner;
    if (!winner) return ended?.refusal ?? refuse(`${scenario} did not end.`);
    return winner === "draw" ? winner : winner === side ? "veteran" : "standard";
  },
  report(samples, trials) {
    const won = (winners: Winner[]): ReturnType<typeof shareOf> =>
      shareOf(
        winners.filter((winner) => winner !== "draw"),
        (winner) => winner === "veteran",
      );
    for (const [place, { scenario }] of trials.entries())
      report(`Decided games won, ${scenario}`, won(samples[place] ?? []));
    report("Decided games won, in all", won(samples.flat()), 0.65);
  },
};
