import { orMore, rollDie, rollTotal, successes } from "@/lib/chance/dice";
import type { Step } from "./battle";
import { newAnt } from "./forces";
import type { Test } from "./odds";
import { goalOf } from "./scenarios";
import type { Ant, Unit } from "./schemas";

const ALARM_ON = 4;
export const CLOCK_HOURS = 12;

export function rollTest(step: Step, { dice, needed }: Test, purpose: string, rule: string): boolean {
  if (dice === 1) return successes(step, { count: 1, sides: 6, purpose, rule, scoring: orMore(needed) }) > 0;
  return rollTotal(step, { count: 2, sides: 6, purpose: `${purpose}, on ${needed} or more`, rule }) >= needed;
}

/** TU-17: the direction is an hour of the clock. */
export function rollArrivalDirection(step: Step, unitId: string): void {
  const hour = rollDie(step, "Where the new ant appears", "TU-17", CLOCK_HOURS);
  step.emit({ type: "taskSet", task: { kind: "place", unitId, hour } });
}

function replaceAnt(step: Step, { side, size, caste, traits }: Ant): void {
  const number = step.battle.units.filter((unit) => unit.side === side).length + 1;
  const ant = newAnt({ id: `${side}-${number}`, name: `Ant ${number}`, side, guest: null }, { size, caste, traits });
  step.emit({ type: "antArrived", ant });
  rollArrivalDirection(step, ant.id);
}

function afterAntKilled(step: Step, ant: Ant): void {
  if (rollTest(step, { dice: 1, needed: ALARM_ON }, `${ant.name}’s dying alarm`, "TU-9")) {
    step.emit({ type: "taskSet", task: { kind: "pheromone", unitId: ant.id, reaction: "A" } });
  }
  if (goalOf(step.battle).antAttack) replaceAnt(step, ant);
}

export function rollKills(step: Step, targets: readonly Unit[], test: (target: Unit) => Test, rule: string): void {
  const killed = targets.filter((target) => rollTest(step, test(target), `To kill ${target.name}`, rule));
  const unitIds = targets.filter((target) => !killed.includes(target)).map(({ id }) => id);
  if (unitIds.length > 0) step.emit({ type: "unharmed", unitIds });
  for (const { id } of killed) step.emit({ type: "hit", unitId: id });
  for (const target of killed) if (target.kind === "ant") afterAntKilled(step, target);
}

/** Stuns for 1d6 turns, of which this is the first. */
export function rollStun(step: Step, ant: Ant, needed: number, rule: string): void {
  if (!rollTest(step, { dice: 1, needed }, `To stun ${ant.name}`, rule)) {
    return step.emit({ type: "unharmed", unitIds: [ant.id] });
  }
  const until = step.battle.turn + rollDie(step, "Turns stunned", rule) - 1;
  step.emit({ type: "stunned", unitId: ant.id, until: Math.max(until, ant.stunnedUntil) });
}
