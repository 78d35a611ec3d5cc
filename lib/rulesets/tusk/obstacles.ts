import { sum } from "es-toolkit";
import type { RuleViolation } from "@/lib/battle/battle";
import { against, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "./actions";
import { livingAnts, type Step } from "./battle";
import type { Obstacle } from "./constants";
import { rollKills } from "./harm";
import { whyUnmoved } from "./reactions";
import type { Ant, Battle } from "./schemas";

/** TU-14 */
export const LINGERING_KILLS = 6;

const NEEDS = {
  water: ["swims", "cannot swim"],
  drop: ["glides", "cannot glide"],
  gap: ["chains", "does not form chains"],
} as const;

export function whyStopped(obstacle: Obstacle): (battle: Battle, ant: Ant) => RuleViolation | null {
  return (battle, ant) => {
    if (obstacle === "bait" || obstacle === "insecticide") return whyUnmoved(battle, ant);
    const [trait, why] = NEEDS[obstacle];
    const passes = ant.traits.includes(trait) || (obstacle !== "gap" && ant.traits.includes("wings"));
    return whyUnmoved(battle, ant) ?? (passes ? null : ["TU-6", why]);
  };
}

/** TU-6 */
export function spanOf({ tables }: Battle, ants: readonly Ant[]): number {
  return sum(ants.map(({ size }) => tables.sizes[size].base));
}

function whyNotThere(battle: Battle, ants: readonly Ant[], { obstacle, cm }: ActionOf<"cross">): Refusal | null {
  if (obstacle === "bait" && !battle.marked.bait) return against("TU-15", "No bait has been laid.");
  if (obstacle === "insecticide" && !battle.marked.insecticide)
    return against("TU-14", "No insecticide has been used.");
  if (obstacle !== "gap") return null;
  if (cm === undefined) return against("TU-6", "Say how wide the gap is.");
  const span = spanOf(battle, ants);
  return span < cm ? against("TU-6", `This chain spans ${span} cm, and the gap is ${cm} cm.`) : null;
}

/** A pheromone can move ants in any phase, so this belongs to none. */
export function cross(step: Step, action: ActionOf<"cross">): Refusal | void {
  const { unitIds, obstacle } = action;
  const ants = livingAnts(step.battle, unitIds, "cross", whyStopped(obstacle));
  if (isRefusal(ants)) return ants;
  const refusal = whyNotThere(step.battle, ants, action);
  if (refusal) return refusal;
  step.emit({ type: "crossed", unitIds, obstacle });
  if (obstacle === "insecticide") rollKills(step, ants, () => ({ dice: 1, needed: LINGERING_KILLS }), "TU-14");
}
