import type { RuleViolation } from "@/lib/battle/battle";
import type { ModuleStep } from "@/lib/battle/module/module";
import { byId } from "@/lib/util/lists";
import { type Side, SIDE_IDS } from "./constants";
import type { AntaresEvent, Battle, Squad, Stage } from "./schemas";
import type { Tables, Troops } from "./tables";

export type AntaresStep = ModuleStep<Battle, AntaresEvent>;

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
