import { requireUnits } from "@/lib/battle/battle";
import { costTo, pay } from "@/lib/battle/module/guests";
import type { Spending } from "@/lib/battle/schemas";
import { rollDie } from "@/lib/chance/dice";
import { LIMITS } from "@/lib/util/limits";
import { againstRule, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "./actions";
import { applyReaction } from "./ant-actions";
import { isWorker, type Reaction } from "./ants";
import { antsWaiting, killNumber, type Step, whyDead, whyNotNow } from "./battle";
import { rollKills, rollStun } from "./kill-rolls";
import type { Test } from "./odds";
import { BY_AIR, INCENDIARY, type Missile, MISSILE_IDS, MISSILES } from "./party";
import { activateHunter, whyNoAttack, whyNoTarget } from "./party-actions";
import { goalOf } from "./scenarios";
import type { Ant, Battle, Hunter, Unit } from "./schemas";

/** TU-11 */
export const OBEYS_ON = 4;
const RANDOM_REACTIONS: readonly Reaction[] = ["PF", "F", "W", "A", "G", "S"];

const MISSILE_RULES: Readonly<Record<Missile, string>> = {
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

function testPheromoneBomb(step: Step, ant: Ant, setting: Reaction): void {
  const face = rollDie(step, `${ant.name} smells the bomb`, "TU-11");
  if (face >= OBEYS_ON)
    return applyReaction(step, ant, setting === "G" && !isWorker(ant.caste) ? "S" : setting, "pheromone");
  if (face > 1) return step.emit({ type: "ignored", unitId: ant.id });
  applyReaction(
    step,
    ant,
    RANDOM_REACTIONS[rollDie(step, "What it does instead", "TU-11") - 1] as Reaction,
    "confusion",
  );
}

function resolveMissile(step: Step, { missile, setting }: ActionOf<"throw">, targets: readonly Unit[]): void {
  const { battle } = step;
  const ants = targets.filter((target) => target.kind === "ant");
  if (missile === "gas") for (const ant of ants) rollStun(step, ant, battle.tables.bombs.gas, "TU-2");
  if (missile === "pheromone" && setting) {
    const smelling = antsWaiting(battle).filter(({ id }) => ants.some((ant) => ant.id === id));
    for (const ant of smelling) testPheromoneBomb(step, ant, setting);
  }
  const atRisk = targets.filter((target) => missileTest(battle, missile, target));
  rollKills(step, atRisk, (target) => missileTest(battle, missile, target) as Test, MISSILE_RULES[missile]);
  if (INCENDIARY.includes(missile)) step.emit({ type: "fireLit" });
}

function whyNotThrown(battle: Battle, hunter: Hunter, { missile, cm, setting }: ActionOf<"throw">): Refusal | null {
  const name = MISSILES[missile].toLowerCase();
  const range = rangeOf(battle, missile);
  if (!missilesOf(hunter).includes(missile))
    return againstRule(MISSILE_RULES[missile], `${hunter.name} has no ${name}.`);
  if (cm > range) return againstRule(MISSILE_RULES[missile], `The ${name} reaches ${range} cm, not ${cm} cm.`);
  return missile === "pheromone" && !setting ? againstRule("TU-11", "Say what the pheromone bomb is set to.") : null;
}

export function throwMissile(step: Step, action: ActionOf<"throw">): Refusal | void {
  const { unitId, missile, targetIds } = action;
  const hunter = activateHunter(step, unitId, "throw", whyNoAttack);
  if (isRefusal(hunter)) return hunter;
  const targets = requireUnits(step.battle, targetIds, "be a target", whyNoTarget);
  if (isRefusal(targets)) return targets;
  const refusal = whyNotThrown(step.battle, hunter, action) ?? pay(step, missileCost(step.battle, hunter, missile));
  if (refusal) return refusal;
  step.emit({ type: "attacked", unitId, weapon: missile, targetIds });
  resolveMissile(step, action, targets);
}

export function lightFire(step: Step, { unitId }: ActionOf<"lightFire">): Refusal | void {
  if (goalOf(step.battle).antAttack) return againstRule("TU-17", "The hero of Ant Attack lights no fires.");
  const hunter = activateHunter(step, unitId, "light a fire");
  if (isRefusal(hunter)) return hunter;
  step.emit({ type: "fireLit" });
}

export function rollForFires(step: Step): ("out" | "burns" | "spreads")[] {
  const { fires, tables } = step.battle;
  const faces = step.roll({
    count: Math.min(fires, LIMITS.dice),
    sides: 6,
    purpose: "One die for each fire",
    rule: "TU-2",
  });
  return faces.map((face) =>
    face <= tables.bombs.goesOut ? "out" : face >= tables.bombs.spreads ? "spreads" : "burns",
  );
}

export function spreadFires(step: Step): Refusal | void {
  const refusal = whyNotNow(step.battle, "fire");
  if (refusal) return refusal;
  if (step.battle.firesRolled) return againstRule("TU-2", "The fires have been rolled for this turn.");
  const fates = rollForFires(step);
  const count = (wanted: string): number => fates.filter((fate) => fate === wanted).length;
  step.emit({ type: "firesRolled", out: count("out"), spread: count("spreads") });
}

export function burn(step: Step, { unitIds }: ActionOf<"burn">): Refusal | void {
  const { battle } = step;
  const caught = whyNotNow(battle, "fire") ?? requireUnits(battle, unitIds, "burn", whyDead);
  if (isRefusal(caught)) return caught;
  if (!battle.firesRolled) return againstRule("TU-2", "Roll for the fires first.");
  rollKills(step, caught, () => ({ dice: 1, needed: battle.tables.bombs.burns }), "TU-2");
}
