import type { RuleViolation } from "@/lib/battle/battle";
import type { ModuleStep } from "@/lib/battle/module/module";
import type { ModuleBattle, Piece } from "@/lib/battle/module/schemas";
import { byId } from "@/lib/util/lists";
import type { AntaresEvent } from "./events";
import type { Tables, Troops, WeaponId } from "./tables";

export const SIDES = { algoryn: "Algoryn", concord: "Concord" } as const;
export type Side = keyof typeof SIDES;
export const SIDE_IDS = ["algoryn", "concord"] as const;

export const ORDERS = ["fire", "advance", "run", "rally", "down"] as const;
export type Order = (typeof ORDERS)[number];

export const ADVANCE_INCHES = 5;
export const RUN_INCHES = 10;
export const MOVE_INCHES: Readonly<Partial<Record<Order, number>>> = { advance: ADVANCE_INCHES, run: RUN_INCHES };
export const HOLDS_WITHIN_INCHES = 3;

export interface Model {
  /** Its place in the squad as it was raised. */
  id: number;
  leader: boolean;
  /** Null for the crew of a team's weapon. */
  weapon: WeaponId | null;
}

export interface Squad extends Piece {
  troops: Troops;
  raised: Model[];
  models: Model[];
  /** A weapon that the whole unit serves, and the crew that it needs. */
  served: { weapon: WeaponId; crew: number } | null;
  inexperienced: boolean;
  pins: number;
  order: Order | null;
}

export interface Hit {
  sv: number;
  /** The model that must take it: by a critical, or by a failed Tough re-roll. */
  on: number | null;
}

export interface Volley {
  targetId: string;
  cover: number;
  /** Those still to be tested, and afterwards those whose test failed. */
  hits: Hit[];
}

/** What the battle is waiting for. */
export type Stage =
  | { at: "draw" }
  | { at: "order"; side: Side }
  | { at: "shoot"; unitId: string }
  | ({ at: "critical"; sv: number } & Volley)
  | ({ at: "res" } & Volley)
  | ({ at: "casualties"; toughUsed: boolean } & Volley)
  | { at: "break"; unitId: string }
  | { at: "objectives" };

export type StageAt<At extends Stage["at"]> = Extract<Stage, { at: At }>;

export interface Battle extends ModuleBattle {
  units: Squad[];
  tables: Tables;
  stage: Stage;
}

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
