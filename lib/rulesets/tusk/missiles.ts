import { requireUnits } from "@/lib/battle/battle";
import { costTo, pay } from "@/lib/battle/module/guests";
import type { Spending } from "@/lib/battle/schemas";
import { rollDie } from "@/lib/chance/dice";
import { against, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "./actions";
import { isWorker, type Reaction } from "./ants";
import { antsWaiting, type Step } from "./battle";
import { rollKills, rollStun } from "./harm";
import { acting, whyNoAttack, whyNoTarget } from "./hunting";
import type { Test } from "./odds";
import { BY_AIR, INCENDIARY, type Missile, MISSILE_IDS, MISSILES } from "./party";
import { killNumber } from "./profiles";
import { act } from "./reactions";
import type { Ant, Battle, Hunter, Unit } from "./schemas";

/** TU-11 */
export const OBEYS = 4;
const AT_RANDOM: readonly Reaction[] = ["PF", "F", "W", "A", "G", "S"];

const RULES: Readonly<Record<Missile, string>> = {
  bomb: "TU-2",
  gas: "TU-2",
  flare: "TU-2",
  petrol: "TU-13",
  napalm: "TU-13",
  insecticide: "TU-14",
  spray: "TU-14",
  bait: "TU-15",
  baitSpray: "TU-15",
  pheromone: "TU-11",
};

export function missilesOf({ endless, missiles }: Hunter): Missile[] {
  return MISSILE_IDS.filter((missile) => endless.includes(missile) || missiles[missile]);
}

export function rangeOf({ tables }: Battle, missile: Missile): number {
  if (BY_AIR.includes(missile)) return Infinity;
  return missile === "flare" ? tables.bombs.flare : tables.bombs.thrown;
}

export function missileCost({ tables }: Battle, hunter: Hunter, missile: Missile): Spending[] {
  return missile === "petrol" ? costTo(hunter, "fuel", tables.rules.petrolFuel) : [];
}

/** Null where the missile cannot kill that target. */
export function missileTest({ tables }: Battle, missile: Missile, target: Unit): Test | null {
  if (missile === "insecticide" || missile === "spray") return target.kind === "ant" ? { dice: 1, needed: 5 } : null;
  if (missile === "napalm") return { dice: 2, needed: killNumber(tables, target) - tables.bombs.napalm };
  const explodes = missile === "bomb" || missile === "petrol";
  return explodes ? { dice: 2, needed: killNumber(tables, target) - tables.bombs.bonus } : null;
}

function smellBomb(step: Step, ant: Ant, setting: Reaction): void {
  const face = rollDie(step, `${ant.name} smells the bomb`, "TU-11");
  if (face >= OBEYS) return act(step, ant, setting === "G" && !isWorker(ant.caste) ? "S" : setting, "pheromone");
  if (face > 1) return step.emit({ type: "ignored", unitId: ant.id });
  act(step, ant, AT_RANDOM[rollDie(step, "What it does instead", "TU-11") - 1] as Reaction, "confusion");
}

function land(step: Step, { missile, setting }: ActionOf<"throw">, targets: readonly Unit[]): void {
  const { battle } = step;
  const ants = targets.filter((target) => target.kind === "ant");
  if (missile === "gas") for (const ant of ants) rollStun(step, ant, battle.tables.bombs.gas, "TU-2");
  if (missile === "pheromone" && setting) {
    const smelling = antsWaiting(battle).filter(({ id }) => ants.some((ant) => ant.id === id));
    for (const ant of smelling) smellBomb(step, ant, setting);
  }
  const atRisk = targets.filter((target) => missileTest(battle, missile, target));
  rollKills(step, atRisk, (target) => missileTest(battle, missile, target) as Test, RULES[missile]);
  if (INCENDIARY.includes(missile)) step.emit({ type: "fireLit" });
}

function whyNotThrown(battle: Battle, hunter: Hunter, { missile, cm, setting }: ActionOf<"throw">): Refusal | null {
  const name = MISSILES[missile].toLowerCase();
  const range = rangeOf(battle, missile);
  if (!missilesOf(hunter).includes(missile)) return against(RULES[missile], `${hunter.name} has no ${name}.`);
  if (cm > range) return against(RULES[missile], `The ${name} reaches ${range} cm, not ${cm} cm.`);
  return missile === "pheromone" && !setting ? against("TU-11", "Say what the pheromone bomb is set to.") : null;
}

export function throwMissile(step: Step, action: ActionOf<"throw">): Refusal | void {
  const { unitId, missile, targetIds } = action;
  const hunter = acting(step, unitId, "throw", whyNoAttack);
  if (isRefusal(hunter)) return hunter;
  const targets = requireUnits(step.battle, targetIds, "be a target", whyNoTarget);
  if (isRefusal(targets)) return targets;
  const refusal = whyNotThrown(step.battle, hunter, action) ?? pay(step, missileCost(step.battle, hunter, missile));
  if (refusal) return refusal;
  step.emit({ type: "attacked", unitId, weapon: missile, targetIds });
  land(step, action, targets);
}
