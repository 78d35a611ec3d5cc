import { chanceOf, successes } from "@/lib/chance/dice";
import { byId } from "@/lib/util/lists";
import { isRefusal, type Refusal } from "@/lib/util/refusal";
import { type AntaresStep, isAlive, profileOf } from "./battle";
import { D10, d10s, passing } from "./fire";
import type { Battle, Squad } from "./schemas";
import { awaited, goTo } from "./stages";

/** AT-9, AT-10: command, less one a pin. */
export function commandFaces(battle: Battle, squad: Squad): number[] {
  return passing(battle.tables.rules, profileOf(battle, squad).command - squad.pins);
}

/** AT-9: only a pinned unit is tested. */
export function chanceToObey(battle: Battle, squad: Squad): number {
  return squad.pins > 0 ? chanceOf(commandFaces(battle, squad), D10) : 1;
}

export function passesCommand(step: AntaresStep, squad: Squad, test: string, rule: string): boolean {
  return successes(step, d10s(1, `${squad.name}, ${test}`, rule, commandFaces(step.battle, squad))) > 0;
}

export function isAtHalfStrength({ tables }: Battle, squad: Squad): boolean {
  return squad.models.length * 100 <= squad.raised.length * tables.rules.breakAt;
}

export function changePins(step: AntaresStep, squad: Squad, by: number): void {
  const pins = Math.max(0, squad.pins + by);
  if (pins !== squad.pins) step.emit({ type: "pinsSet", unitId: squad.id, pins, change: pins - squad.pins });
}

/** AT-10: the pin for being hit, and the break test if one is due. */
export function afterVolley(step: AntaresStep, unitId: string, tookCasualties: boolean): void {
  const hit = byId(step.battle.units, unitId);
  if (!isAlive(hit)) return goTo(step, { at: "draw" });
  changePins(step, hit, step.battle.tables.rules.pinsAVolley);
  const squad = byId(step.battle.units, unitId);
  const tests = (tookCasualties && isAtHalfStrength(step.battle, squad)) || squad.pins >= squad.models.length;
  goTo(step, tests ? { at: "break", unitId } : { at: "draw" });
}

export function breakTest(step: AntaresStep): Refusal | void {
  const stage = awaited(step.battle, "break");
  if (isRefusal(stage)) return stage;
  const squad = byId(step.battle.units, stage.unitId);
  const failure = isAtHalfStrength(step.battle, squad) ? "destroyed" : "down";
  const result = passesCommand(step, squad, "break test", "AT-10") ? "holds" : failure;
  step.emit({ type: "breakTested", unitId: squad.id, result });
  goTo(step, { at: "draw" });
}
