import { requireUnit, type RuleViolation } from "@/lib/battle/battle";
import { ammunitionFor, costTo, fuelFor, pay } from "@/lib/battle/module/guests";
import type { Spending } from "@/lib/battle/schemas";
import { rollDie } from "@/lib/chance/dice";
import { againstRule, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "./actions";
import { whyActed } from "./ant-actions";
import { killNumber, requireAnt, requireHunter, type Step, whyDead, whyNotNow } from "./battle";
import type { Side } from "./constants";
import { rollKills, rollStun } from "./kill-rolls";
import type { Test } from "./odds";
import { FLAMETHROWER, isController, MELEE_CM } from "./party";
import { goalOf } from "./scenarios";
import type { Ant, Battle, Hunter, Unit } from "./schemas";

/** TU-17 */
export const STAMP_STUNS_ON = 5;

export function rollActionPoints(step: Step): Refusal | void {
  const refusal = whyNotNow(step.battle, "party");
  if (refusal) return refusal;
  if (step.battle.points !== null) return againstRule("TU-1", "The party has rolled its action points this turn.");
  step.emit({ type: "pointsRolled", points: rollDie(step, "Action points", "TU-1") });
}

export function whyCannotAct(_: Battle, hunter: Hunter): RuleViolation | null {
  if (hunter.side !== "humans") return ["TU-1", "is not one of the party"];
  return hunter.type === "girl" ? ["TU-17", "only follows the hero, once he has reached her"] : null;
}

export function whyNoAttack(battle: Battle, hunter: Hunter): RuleViolation | null {
  return whyCannotAct(battle, hunter) ?? (hunter.attacked ? ["TU-2", "has attacked this turn"] : null);
}

function spendPoints(step: Step, points: number, rule = "TU-1"): Refusal | null {
  const left = step.battle.points;
  if (left === null) return againstRule("TU-1", "Roll the party’s action points first.");
  if (left < points) return againstRule(rule, `That costs ${points}, and the action points left are ${left}.`);
  step.emit({ type: "pointsSpent", points });
  return null;
}

/** Checks that the hunter can act now, and spends the action points. */
export function activateHunter(
  step: Step,
  unitId: string,
  doing: string,
  whyNot = whyCannotAct,
  points = 1,
): Hunter | Refusal {
  const hunter = whyNotNow(step.battle, "party") ?? requireHunter(step.battle, unitId, doing, whyNot);
  return isRefusal(hunter) ? hunter : (spendPoints(step, points) ?? hunter);
}

export function move(step: Step, { unitId }: Pick<ActionOf<"move">, "unitId">, moves = 1): Refusal | void {
  const hunter = activateHunter(step, unitId, "move", whyCannotAct, moves);
  const refusal = isRefusal(hunter) ? hunter : pay(step, fuelFor(hunter, moves));
  if (refusal) return refusal;
  step.emit({ type: "moved", unitId });
}

export function stamp(step: Step, { unitId, targetId }: ActionOf<"stamp">, moves = 1): Refusal | void {
  if (!goalOf(step.battle).antAttack) return againstRule("TU-17", "Only the hero of Ant Attack jumps on ants.");
  const ant = requireAnt(step.battle, targetId, "be jumped on");
  if (isRefusal(ant)) return ant;
  return move(step, { unitId }, moves) ?? rollStun(step, ant, STAMP_STUNS_ON, "TU-17");
}

type AttackKind = "melee" | "shot" | "flame";

export function attackKindAt(hunter: Hunter, cm: number): AttackKind {
  if (hunter.type === "flamethrower") return "flame";
  return cm <= MELEE_CM ? "melee" : "shot";
}

export function reachOf({ tables }: Battle, hunter: Hunter): number {
  return Math.max(MELEE_CM, tables.hunters[hunter.type].range);
}

export function attackTest({ tables }: Battle, hunter: Hunter, attack: AttackKind, target: Unit): Test {
  if (attack === "flame") return { dice: 1, needed: FLAMETHROWER.kills };
  return { dice: 2, needed: killNumber(tables, target) - tables.hunters[hunter.type][attack] };
}

export function attackCost({ tables }: Battle, hunter: Hunter, attack: AttackKind): Spending[] {
  if (attack === "flame") return costTo(hunter, "fuel", tables.rules.flameFuel);
  return attack === "shot" ? ammunitionFor(hunter) : [];
}

export function whyNoTarget(battle: Battle, unit: Unit): RuleViolation | null {
  return unit.side === "humans" ? ["TU-2", "is one of the party"] : whyDead(battle, unit);
}

export function attack(step: Step, { unitId, targetId, cm }: ActionOf<"attack">): Refusal | void {
  const hunter = activateHunter(step, unitId, "attack", whyNoAttack);
  if (isRefusal(hunter)) return hunter;
  const { battle } = step;
  const target = requireUnit(battle, targetId, "be attacked", whyNoTarget);
  if (isRefusal(target)) return target;
  const weapon = attackKindAt(hunter, cm);
  const rule = weapon === "flame" ? "TU-12" : "TU-2";
  const reach = reachOf(battle, hunter);
  if (cm > reach) return againstRule(rule, `${hunter.name} reaches ${reach} cm, and the target is ${cm} cm away.`);
  const refusal = pay(step, attackCost(battle, hunter, weapon));
  if (refusal) return refusal;
  step.emit({ type: "attacked", unitId, weapon, targetIds: [targetId] });
  rollKills(step, [target], () => attackTest(battle, hunter, weapon, target), rule);
  if (weapon === "flame") step.emit({ type: "fireLit" });
}

/** TU-10 */
export function controlCost({ tables }: Battle, cm: number, ordered: boolean): number {
  return 1 + Math.floor(cm / tables.rules.controlBand) + (ordered ? tables.rules.order : 0);
}

function whyNoController(_: Battle, { type }: Hunter): RuleViolation | null {
  return isController(type) ? null : ["TU-10", "has no means to"];
}

export function whyUncontrollable(battle: Battle, ant: Ant): RuleViolation | null {
  return ant.control ? ["TU-10", "is under control this turn"] : whyActed(battle, ant);
}

export function control(step: Step, { unitId, targetId, cm, order }: ActionOf<"control">): Refusal | void {
  const { battle } = step;
  const controller = requireHunter(battle, unitId, "control an ant", whyNoController);
  if (isRefusal(controller)) return controller;
  const by = controller.side as Side;
  const ant =
    whyNotNow(battle, by === "humans" ? "party" : "ants") ??
    requireAnt(battle, targetId, "be taken over", whyUncontrollable);
  const refusal = isRefusal(ant) ? ant : spendPoints(step, controlCost(battle, cm, order !== undefined), "TU-10");
  if (refusal) return refusal;
  step.emit({ type: "controlled", unitId: targetId, by, order: order ?? null });
}
