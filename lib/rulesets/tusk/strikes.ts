import { requireUnit, type RuleViolation } from "@/lib/battle/battle";
import { byId } from "@/lib/util/lists";
import { against, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "./actions";
import { type Step, whyBusy, whyDead } from "./battle";
import { rollKills, rollTest } from "./harm";
import type { Test } from "./odds";
import { MELEE_CM, SPIT } from "./party";
import { biteBonus, killNumber } from "./profiles";
import { act } from "./reactions";
import type { Ant, Battle, Unit } from "./schemas";

/** TU-16 */
export const REPELS = 6;

function striker(battle: Battle): Ant | Refusal {
  const [task] = battle.tasks;
  if (task?.kind === "strike") return byId(battle.units, task.unitId) as Ant;
  return whyBusy(battle) ?? against("TU-5", "No ant is attacking.");
}

/** TU-10: an ant goes for humans, or for the enemies of whoever controls it. */
export function whyNotPrey(ant: Ant): (battle: Battle, unit: Unit) => RuleViolation | null {
  const friends = ant.control?.by ?? "ants";
  return (battle, unit) => {
    const spared = unit.side === friends || unit.id === ant.id || (unit.kind === "ant" && unit.control?.by === friends);
    return spared ? ["TU-10", `is no enemy of ${ant.name}`] : whyDead(battle, unit);
  };
}

export function strikeTest({ tables }: Battle, ant: Ant, target: Unit, cm: number): Test {
  return { dice: 2, needed: cm > MELEE_CM ? SPIT.kills : killNumber(tables, target) - biteBonus(tables, ant) };
}

export function facesRepellent(target: Unit, cm: number): boolean {
  return target.kind === "hunter" && target.repellent && !target.repellentTested && cm <= MELEE_CM;
}

function isRepelled(step: Step, ant: Ant, target: Unit): boolean {
  const worked = rollTest(step, { dice: 1, needed: REPELS }, `${target.name}’s repellent`, "TU-16");
  step.emit({ type: "repellentTested", unitId: target.id, worked });
  if (!worked) return false;
  act(step, ant, "W", "repellent");
  step.emit({ type: "taskSet", task: { kind: "repellent", unitId: target.id } });
  return true;
}

export function strike(step: Step, { targetId, cm }: ActionOf<"strike">): Refusal | void {
  const { battle } = step;
  const ant = striker(battle);
  if (isRefusal(ant)) return ant;
  const target = requireUnit(battle, targetId, "be attacked", whyNotPrey(ant));
  if (isRefusal(target)) return target;
  const reach = ant.traits.includes("spits") ? SPIT.cm : MELEE_CM;
  if (cm > reach) return against("TU-7", `${ant.name} reaches ${reach} cm, and the target is ${cm} cm away.`);
  step.emit({ type: "taskDone" });
  if (facesRepellent(target, cm) && isRepelled(step, ant, target)) return;
  step.emit({ type: "struck", unitId: ant.id, targetId, spit: cm > MELEE_CM });
  rollKills(step, [target], () => strikeTest(battle, ant, target, cm), "TU-7");
}

export function fallShort(step: Step): Refusal | void {
  const ant = striker(step.battle);
  if (isRefusal(ant)) return ant;
  step.emit({ type: "taskDone" });
}
