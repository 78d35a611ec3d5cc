import { requireUnit, requireUnits, type RuleViolation } from "@/lib/battle/battle";
import type { ModuleStep } from "@/lib/battle/module/module";
import { againstRule, type Refusal } from "@/lib/util/refusal";
import { canMove, isWorker, placeInOrder, type Reaction } from "./ants";
import { type Phase, PHASES, type Side } from "./constants";
import type { Ant, Battle, Hunter, Task, TuskEvent, Unit } from "./schemas";
import type { ReactionTable, Tables } from "./tables";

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

/** The ants that have yet to act this turn, in the order of TU-4. */
export function antsWaiting(battle: Battle): Ant[] {
  return antsOf(battle)
    .filter((ant) => !ant.reaction && ant.caste !== "egg" && !isStunned(battle, ant))
    .sort((a, b) => placeInOrder(a.caste) - placeInOrder(b.caste));
}

export function inPlay({ phase, tasks, screen }: Battle): Side[] {
  // The ants run themselves, so the party may roll for them.
  return screen || (phase === "party" && tasks.length === 0) ? ["humans"] : ["ants", "humans"];
}

const TASK_REMINDERS: Record<Task["kind"], [rule: string, reminder: string]> = {
  pheromone: ["TU-8", "Say which ants the pheromone reaches first."],
  repellent: ["TU-16", "Say which ants the repellent drives off first."],
  move: ["TU-5", "The ants must move first."],
  strike: ["TU-7", "Settle the ant’s attack first."],
  place: ["TU-17", "Place the new ant first."],
};

export function whyTaskPending({ tasks: [task] }: Battle): Refusal | null {
  return task ? againstRule(...TASK_REMINDERS[task.kind]) : null;
}

export function whyNotNow(battle: Battle, phase: Phase): Refusal | null {
  const wrong = againstRule("TU-1", `That belongs to “${PHASES[phase]}”, and this is “${PHASES[battle.phase]}”.`);
  return whyTaskPending(battle) ?? (battle.phase === phase ? null : wrong);
}

type UnitCheck<Kind> = (battle: Battle, unit: Kind) => RuleViolation | null;

const DEAD: RuleViolation = ["TU-2", "is dead"];

export function requireHunter(battle: Battle, id: string, doing: string, whyNot?: UnitCheck<Hunter>): Hunter | Refusal {
  return requireUnit(battle, id, doing, (_, unit: Unit) => {
    if (unit.kind === "ant") return ["TU-1", "is an ant"];
    return isAlive(unit) ? (whyNot?.(battle, unit) ?? null) : DEAD;
  }) as Hunter | Refusal;
}

function livingAntCheck(whyNot?: UnitCheck<Ant>): UnitCheck<Unit> {
  return (battle, unit) => {
    if (unit.kind !== "ant") return ["TU-1", "is not an ant"];
    return unit.dead ? DEAD : (whyNot?.(battle, unit) ?? null);
  };
}

export function requireAnt(battle: Battle, id: string, doing: string, whyNot?: UnitCheck<Ant>): Ant | Refusal {
  return requireUnit(battle, id, doing, livingAntCheck(whyNot)) as Ant | Refusal;
}

export function whyDead(_: Battle, unit: Unit): RuleViolation | null {
  return isAlive(unit) ? null : DEAD;
}

export function requireAnts(
  battle: Battle,
  ids: readonly string[],
  doing: string,
  whyNot?: UnitCheck<Ant>,
): Ant[] | Refusal {
  return requireUnits(battle, ids, doing, livingAntCheck(whyNot)) as Ant[] | Refusal;
}

type AntKind = Pick<Ant, "size" | "caste" | "traits">;

export function antKillNumber({ sizes, castes }: Tables, { size, caste }: AntKind): number {
  return sizes[size].kill + castes[caste].kill;
}

/** TU-2: what 2d6 must reach to kill it. */
export function killNumber(tables: Tables, unit: Unit): number {
  return unit.kind === "ant" ? antKillNumber(tables, unit) : tables.hunters[unit.type].kill;
}

/** TU-7 */
export function biteBonus({ sizes, castes }: Tables, { size, caste, traits }: AntKind): number {
  return sizes[size].bite + castes[caste].bite + Number(traits.includes("jaws"));
}

/** TU-6 */
export function moveOf({ sizes, castes, rules }: Tables, { size, caste, traits }: AntKind): number {
  if (!canMove(caste)) return 0;
  return traits.includes("wings") ? rules.flight : Math.max(1, sizes[size].move + castes[caste].move);
}

/** TU-5: how many moves each reaction is. */
export const MOVES_BY_REACTION: Readonly<Record<Reaction, number>> = { A: 1, W: 0.5, F: 1, PF: 2, G: 0.5, S: 0 };

export function reactionTableOf(tables: Tables, { caste }: AntKind): ReactionTable {
  if (isWorker(caste)) return tables.workers;
  if (caste === "queen") return tables.queens;
  return caste === "drone" ? tables.drones : tables.brood;
}
