import { group } from "d3-array";
import { range, sum } from "es-toolkit";
import { type Dice, facesOf, passes } from "@/lib/chance/dice";
import type { Throw } from "@/lib/chance/schemas";
import { type Modifier, MODIFIERS } from "./constants";
import type { Hit } from "./schemas";
import type { Rules } from "./tables";

export const D10 = 10;
const HITS_ON = 5;
const CRITICAL = 1;

/** The shots of one kind of weapon in a volley. */
export interface Burst {
  name: string;
  shots: number;
  sv: number;
  blast: number;
  modifiers: readonly Modifier[];
}

/** AT-4: the faces that pass a test against this number. */
export function passingFaces({ extremes }: Rules, needed: number): number[] {
  return facesOf(extremes ? Math.min(D10 - 1, Math.max(1, needed)) : Math.min(D10, Math.max(0, needed)));
}

/** AT-2, AT-3. */
export function hitFaces(rules: Rules, { modifiers }: Pick<Burst, "modifiers">): number[] {
  return passingFaces(rules, HITS_ON + sum(modifiers.map((modifier) => MODIFIERS[modifier][1])));
}

/** AT-5. `res` includes cover. */
export function resFaces(rules: Rules, res: number, sv: number): number[] {
  return passingFaces(rules, res - (rules.svCounts ? sv : 0));
}

export function d10s(count: number, purpose: string, rule: string, scoring: number[]): Required<Throw> {
  return { count, sides: D10, purpose, rule, scoring };
}

function rollBurst(dice: Dice, rules: Rules, burst: Burst, down: boolean): number[] {
  const scoring = hitFaces(rules, burst);
  const hitting = (count: number, purpose: string, rule: string): number[] =>
    dice.roll(d10s(count, purpose, rule, scoring)).filter((face) => scoring.includes(face));
  const first = hitting(burst.shots, `${burst.name}, to hit`, "AT-2");
  return down ? hitting(first.length, `${burst.name}, hits re-rolled on a unit that is Down`, "AT-9") : first;
}

interface HitRoll {
  hits: Hit[];
  /** AT-7: the best SV among the weapons that rolled a 1. */
  criticalSv: number | null;
}

export function rollToHit(dice: Dice, rules: Rules, bursts: readonly Burst[], down: boolean): HitRoll {
  const result: HitRoll = { hits: [], criticalSv: null };
  for (const burst of bursts) {
    const faces = rollBurst(dice, rules, burst, down);
    const blast = { count: faces.length, sides: burst.blast, purpose: `${burst.name}, blast`, rule: "AT-9" };
    const hits = burst.blast > 1 ? sum(dice.roll(blast)) : faces.length;
    result.hits.push(...Array<Hit>(hits).fill({ sv: burst.sv, on: null }));
    if (faces.includes(CRITICAL)) result.criticalSv = Math.max(burst.sv, result.criticalSv ?? 0);
  }
  return result;
}

/** AT-5: one throw for each SV, and one for a placed hit. Returns the hits whose test failed. */
export function rollRes(dice: Dice, rules: Rules, res: number, hits: readonly Hit[]): Hit[] {
  return [...group(hits, ({ sv, on }) => `${on === null ? "" : "the placed hit, "}SV ${sv}`)].flatMap(
    ([what, alike]) => {
      const scoring = resFaces(rules, res, alike[0]?.sv ?? 0);
      const passed = passes(dice, d10s(alike.length, `Res against ${what}`, "AT-5", scoring));
      return alike.filter((_, index) => !passed[index]);
    },
  );
}

/** AT-8: the second edition deals the hits round the models before any is tested. */
export function dealHits(hits: readonly Hit[], models: number): Hit[][] {
  return range(models).map((model) => hits.filter((_, index) => index % models === model));
}
