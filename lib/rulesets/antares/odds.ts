import { group } from "d3-array";
import { sum } from "es-toolkit";
import { chanceOf, diceOdds } from "@/lib/chance/dice";
import {
  binomial,
  certainly,
  combine,
  type Distribution,
  either,
  followedBy,
  mapOutcomes,
  sumOfTrials,
} from "@/lib/chance/distribution";
import { type Burst, D10, dealHits, hitFaces, resFaces } from "./rolls";
import type { Hit } from "./schemas";
import type { Rules } from "./tables";

export interface Target {
  /** With cover. */
  res: number;
  models: number;
  down?: boolean;
}

function failChance(rules: Rules, { res }: Target, sv: number): number {
  return 1 - chanceOf(resFaces(rules, res, sv), D10);
}

function hitChance(rules: Rules, burst: Burst, { down }: Target): number {
  return chanceOf(hitFaces(rules, burst), D10) ** (down ? 2 : 1);
}

/** The mean of the failed Res tests, with no critical: quick enough to weigh every shot on the table. */
export function meanFailures(rules: Rules, bursts: readonly Burst[], target: Target): number {
  const hits = (burst: Burst): number =>
    (burst.shots * hitChance(rules, burst, target) * (Math.max(1, burst.blast) + 1)) / 2;
  return sum(bursts.map((burst) => hits(burst) * failChance(rules, target, burst.sv)));
}

/** The failed tests that one hitting shot causes, and the chance that a shot is a critical. */
function shotOdds(rules: Rules, burst: Burst, target: Target): { plain: Distribution<number>; critical: number } {
  const once = chanceOf(hitFaces(rules, burst), D10);
  const survivesReRoll = target.down ? once : 1;
  const hits = burst.blast > 1 ? diceOdds(1, burst.blast) : certainly(1);
  const plain = followedBy(hits, (count) => binomial(count, failChance(rules, target, burst.sv)));
  return { plain, critical: once > 0 ? survivesReRoll / D10 : 0 };
}

/** Casualties, with a critical taken as one more hit and no Tough re-roll. */
export function volleyOdds(rules: Rules, bursts: readonly Burst[], target: Target): Distribution<number> {
  // A state is twice the casualties, plus one once the critical is taken. The best SV goes first, so as to claim it.
  let states = certainly(0);
  for (const burst of bursts.toSorted((a, b) => b.sv - a.sv)) {
    const { plain, critical } = shotOdds(rules, burst, target);
    const hit = hitChance(rules, burst, target);
    const ordinary = (chance: number): Distribution<number> =>
      followedBy(either(chance, true, false), (hits) => (hits ? mapOutcomes(plain, (n) => 2 * n) : certainly(0)));
    const extra = combine(plain, either(failChance(rules, target, burst.sv), 1, 0), (a, b) => 2 * (a + b) + 1);
    const after = ordinary(hit);
    const before = followedBy(either(critical, true, false), (is) =>
      is ? extra : ordinary((hit - critical) / (1 - critical)),
    );
    for (let shot = 0; shot < burst.shots; shot++) {
      states = followedBy(states, (state) =>
        state >= 2 * target.models ? certainly(state) : mapOutcomes(state % 2 ? after : before, (more) => state + more),
      );
    }
  }
  return mapOutcomes(states, (state) => Math.min(target.models, Math.floor(state / 2)));
}

/** AT-5: every failure is a casualty. */
export function heroicOdds(rules: Rules, hits: readonly Hit[], target: Target): Distribution<number> {
  const bySv = [...group(hits, ({ sv }) => sv)];
  const failures = sumOfTrials(bySv.map(([sv, alike]) => binomial(alike.length, failChance(rules, target, sv))));
  return mapOutcomes(failures, (count) => Math.min(count, target.models));
}

/** AT-8: a model falls once, however many of its own tests it fails. */
export function secondEditionOdds(rules: Rules, hits: readonly Hit[], target: Target): Distribution<number> {
  const survival = (own: Hit[]): number => own.reduce((all, { sv }) => all * (1 - failChance(rules, target, sv)), 1);
  const alike = group(dealHits(hits, target.models), survival);
  return sumOfTrials([...alike].map(([survives, models]) => binomial(models.length, 1 - survives)));
}
