import type { RuleViolation } from "@/lib/battle/battle";
import type { ModuleStep } from "@/lib/battle/module/module";
import { byId } from "@/lib/util/lists";
import { againstRule, type Refusal } from "@/lib/util/refusal";
import { type Side, SIDE_IDS } from "./constants";
import type { AntaresEvent, Battle, Squad, Stage, StageAt } from "./schemas";
import type { Tables, Troops } from "./tables";

export type Step = ModuleStep<Battle, AntaresEvent>;

export const STAGE_NAMES: Record<Stage["at"], string> = {
  draw: "The order bag",
  order: "An order",
  shoot: "Shooting",
  critical: "A critical hit",
  res: "Res tests",
  casualties: "Casualties",
  break: "A break test",
  objectives: "Objectives",
};

export function enemyOf(side: string): Side {
  return side === "algoryn" ? "concord" : "algoryn";
}

export function isAlive(squad: Squad): boolean {
  return squad.models.length > 0;
}

export function profileOf({ tables }: Pick<Battle, "tables">, squad: Squad): Tables["troops"][Troops] {
  return tables.troops[squad.troops];
}

/** AT-9: one die for each unit that has no order yet. */
export function diceInBag(battle: Battle, side: string): number {
  return battle.units.filter((squad) => squad.side === side && isAlive(squad) && !squad.order).length;
}

export function destroyedBy(battle: Battle, side: string): number {
  return battle.units.filter((squad) => squad.side !== side && !isAlive(squad)).length;
}

export function whyNoOrder({ stage }: Battle, squad: Squad): RuleViolation | null {
  if (!isAlive(squad)) return ["AT-10", "is destroyed"];
  if (squad.order) return ["AT-9", "has had its order this turn"];
  return stage.at === "order" && stage.side === squad.side ? null : ["AT-9", "has no die drawn for it"];
}

export function inPlay({ stage, units, screen }: Battle): readonly string[] {
  if (screen?.deploying.length) return screen.deploying.slice(0, 1);
  if (stage.at === "order") return [stage.side];
  if (stage.at === "critical") return [enemyOf(byId(units, stage.targetId).side)];
  if ("targetId" in stage) return [byId(units, stage.targetId).side];
  return "unitId" in stage ? [byId(units, stage.unitId).side] : SIDE_IDS;
}

const STAGE_REMINDERS: Record<Stage["at"], readonly [rule: string, what: string]> = {
  draw: ["AT-9", "a die must be drawn from the bag"],
  order: ["AT-9", "the side that was drawn must give an order"],
  shoot: ["AT-10", "the unit that was ordered must shoot or hold its fire"],
  critical: ["AT-7", "the attacker must choose what the critical hit does"],
  res: ["AT-5", "the Res tests must be rolled"],
  casualties: ["AT-5", "the defender must remove the casualties"],
  break: ["AT-10", "a break test must be rolled"],
  objectives: ["AT-10", "the objectives must be counted"],
};

/** Refuses an action that belongs to another stage. */
export function requireStage<At extends Stage["at"]>({ stage }: Battle, at: At): StageAt<At> | Refusal {
  const [rule, what] = STAGE_REMINDERS[stage.at];
  return stage.at === at ? (stage as StageAt<At>) : againstRule(rule, `Not now: ${what}.`);
}

export function setStage(step: Step, stage: Stage): void {
  step.emit({ type: "stageSet", stage });
}
