import { requireUnit, requireUnits, type RuleViolation } from "@/lib/battle/battle";
import type { ModuleStep } from "@/lib/battle/module/module";
import { against, type Refusal } from "@/lib/util/refusal";
import { placeInOrder } from "./ants";
import { type Phase, PHASES, type Side } from "./constants";
import type { Ant, Battle, Hunter, Task, TuskEvent, Unit } from "./schemas";

export type Step = ModuleStep<Battle, TuskEvent>;

export function isAlive(unit: Unit): boolean {
  return unit.kind === "ant" ? !unit.dead : unit.hits < unit.strength;
}

export function antsOf({ units }: Battle): Ant[] {
  return units.filter((unit): unit is Ant => unit.kind === "ant" && !unit.dead);
}

export function huntersOf({ units }: Battle, side: Side): Hunter[] {
  return units.filter((unit): unit is Hunter => unit.kind === "hunter" && unit.side === side && isAlive(unit));
}

export function isStunned({ turn }: Battle, ant: Ant): boolean {
  return ant.stunnedUntil >= turn;
}

/** Those that have yet to act this turn, in the order of TU-4. */
export function antsWaiting(battle: Battle): Ant[] {
  return antsOf(battle)
    .filter((ant) => !ant.reaction && ant.caste !== "egg" && !isStunned(battle, ant))
    .sort((a, b) => placeInOrder(a.caste) - placeInOrder(b.caste));
}

export function inPlay({ phase, tasks, screen }: Battle): Side[] {
  // The ants run themselves, so the party may roll for them.
  return screen || (phase === "party" && tasks.length === 0) ? ["humans"] : ["ants", "humans"];
}

const TASKS: Record<Task["kind"], [rule: string, first: string]> = {
  pheromone: ["TU-8", "Say which ants the pheromone reaches first."],
  repellent: ["TU-16", "Say which ants the repellent drives off first."],
  move: ["TU-5", "The ants must move first."],
  strike: ["TU-7", "Settle the ant’s attack first."],
  place: ["TU-17", "Place the new ant first."],
};

export function whyBusy({ tasks: [task] }: Battle): Refusal | null {
  return task ? against(...TASKS[task.kind]) : null;
}

export function whyNotNow(battle: Battle, phase: Phase): Refusal | null {
  const wrong = against("TU-1", `That belongs to “${PHASES[phase]}”, and this is “${PHASES[battle.phase]}”.`);
  return whyBusy(battle) ?? (battle.phase === phase ? null : wrong);
}

type WhyNot<Kind> = (battle: Battle, unit: Kind) => RuleViolation | null;

const DEAD: RuleViolation = ["TU-2", "is dead"];

export function livingHunter(battle: Battle, id: string, doing: string, whyNot?: WhyNot<Hunter>): Hunter | Refusal {
  return requireUnit(battle, id, doing, (_, unit: Unit) => {
    if (unit.kind === "ant") return ["TU-1", "is an ant"];
    return isAlive(unit) ? (whyNot?.(battle, unit) ?? null) : DEAD;
  }) as Hunter | Refusal;
}

function asAnt(whyNot?: WhyNot<Ant>): WhyNot<Unit> {
  return (battle, unit) => {
    if (unit.kind !== "ant") return ["TU-1", "is not an ant"];
    return unit.dead ? DEAD : (whyNot?.(battle, unit) ?? null);
  };
}

export function livingAnt(battle: Battle, id: string, doing: string, whyNot?: WhyNot<Ant>): Ant | Refusal {
  return requireUnit(battle, id, doing, asAnt(whyNot)) as Ant | Refusal;
}

export function whyDead(_: Battle, unit: Unit): RuleViolation | null {
  return isAlive(unit) ? null : DEAD;
}

export function livingAnts(
  battle: Battle,
  ids: readonly string[],
  doing: string,
  whyNot?: WhyNot<Ant>,
): Ant[] | Refusal {
  return requireUnits(battle, ids, doing, asAnt(whyNot)) as Ant[] | Refusal;
}
