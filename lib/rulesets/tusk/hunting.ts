import { requireUnit, type RuleViolation } from "@/lib/battle/battle";
import { ammunitionFor, costTo, fuelFor, pay } from "@/lib/battle/module/guests";
import type { Spending } from "@/lib/battle/schemas";
import { rollDie } from "@/lib/chance/dice";
import { against, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "./actions";
import { livingAnt, livingHunter, type Step, whyDead, whyNotNow } from "./battle";
import { rollKills, rollStun } from "./harm";
import type { Test } from "./odds";
import { FLAMETHROWER, MELEE_CM } from "./party";
import { killNumber } from "./profiles";
import { goalOf } from "./scenarios";
import type { Battle, Hunter, Unit } from "./schemas";

/** TU-17 */
export const STAMP_STUNS = 5;

export function actionPoints(step: Step): Refusal | void {
  const refusal = whyNotNow(step.battle, "party");
  if (refusal) return refusal;
  if (step.battle.points !== null) return against("TU-1", "The party has rolled its action points this turn.");
  step.emit({ type: "pointsRolled", points: rollDie(step, "Action points", "TU-1") });
}

export function whyIdle(_: Battle, hunter: Hunter): RuleViolation | null {
  if (hunter.side !== "humans") return ["TU-1", "is not one of the party"];
  return hunter.type === "girl" ? ["TU-17", "only follows the hero, once he has reached her"] : null;
}

export function whyNoAttack(battle: Battle, hunter: Hunter): RuleViolation | null {
  return whyIdle(battle, hunter) ?? (hunter.attacked ? ["TU-2", "has attacked this turn"] : null);
}

export function spendPoints(step: Step, points: number, rule = "TU-1"): Refusal | null {
  const left = step.battle.points;
  if (left === null) return against("TU-1", "Roll the party’s action points first.");
  if (left < points) return against(rule, `That costs ${points}, and the action points left are ${left}.`);
  step.emit({ type: "pointsSpent", points });
  return null;
}

/** Finds a base of the party and charges the action points for what it does. */
export function acting(step: Step, unitId: string, doing: string, whyNot = whyIdle, points = 1): Hunter | Refusal {
  const hunter = whyNotNow(step.battle, "party") ?? livingHunter(step.battle, unitId, doing, whyNot);
  return isRefusal(hunter) ? hunter : (spendPoints(step, points) ?? hunter);
}

export function move(step: Step, { unitId }: Pick<ActionOf<"move">, "unitId">, moves = 1): Refusal | void {
  const hunter = acting(step, unitId, "move", whyIdle, moves);
  const refusal = isRefusal(hunter) ? hunter : pay(step, fuelFor(hunter, moves));
  if (refusal) return refusal;
  step.emit({ type: "moved", unitId });
}

export function stamp(step: Step, { unitId, targetId }: ActionOf<"stamp">, moves = 1): Refusal | void {
  if (!goalOf(step.battle).antAttack) return against("TU-17", "Only the hero of Ant Attack jumps on ants.");
  const ant = livingAnt(step.battle, targetId, "be jumped on");
  if (isRefusal(ant)) return ant;
  return move(step, { unitId }, moves) ?? rollStun(step, ant, STAMP_STUNS, "TU-17");
}

export type Attack = "melee" | "shot" | "flame";

export function attackAt(hunter: Hunter, cm: number): Attack {
  if (hunter.type === "flamethrower") return "flame";
  return cm <= MELEE_CM ? "melee" : "shot";
}

export function reachOf({ tables }: Battle, hunter: Hunter): number {
  return Math.max(MELEE_CM, tables.hunters[hunter.type].range);
}

export function attackTest({ tables }: Battle, hunter: Hunter, attack: Attack, target: Unit): Test {
  if (attack === "flame") return { dice: 1, needed: FLAMETHROWER.kills };
  return { dice: 2, needed: killNumber(tables, target) - tables.hunters[hunter.type][attack] };
}

export function attackCost({ tables }: Battle, hunter: Hunter, attack: Attack): Spending[] {
  if (attack === "flame") return costTo(hunter, "fuel", tables.rules.flameFuel);
  return attack === "shot" ? ammunitionFor(hunter) : [];
}

export function whyNoTarget(battle: Battle, unit: Unit): RuleViolation | null {
  return unit.side === "humans" ? ["TU-2", "is one of the party"] : whyDead(battle, unit);
}

export function attack(step: Step, { unitId, targetId, cm }: ActionOf<"attack">): Refusal | void {
  const hunter = acting(step, unitId, "attack", whyNoAttack);
  if (isRefusal(hunter)) return hunter;
  const { battle } = step;
  const target = requireUnit(battle, targetId, "be attacked", whyNoTarget);
  if (isRefusal(target)) return target;
  const weapon = attackAt(hunter, cm);
  const rule = weapon === "flame" ? "TU-12" : "TU-2";
  const reach = reachOf(battle, hunter);
  if (cm > reach) return against(rule, `${hunter.name} reaches ${reach} cm, and the target is ${cm} cm away.`);
  const refusal = pay(step, attackCost(battle, hunter, weapon));
  if (refusal) return refusal;
  step.emit({ type: "attacked", unitId, weapon, targetIds: [targetId] });
  rollKills(step, [target], () => attackTest(battle, hunter, weapon, target), rule);
  if (weapon === "flame") step.emit({ type: "fireLit" });
}
