import { sum, uniqBy } from "es-toolkit";
import type { RuleViolation } from "@/lib/battle/battle";
import type { ModuleStep } from "@/lib/battle/module/module";
import { connectedTo } from "@/lib/util/lists";
import type { Side } from "./castes";
import type { AntsEvent, Base, Battle } from "./schemas";

export type AntsStep = ModuleStep<Battle, AntsEvent>;

export function isAmbush({ scenario }: Pick<Battle, "scenario">): boolean {
  return scenario === "ambush";
}

export function turnLimit(battle: Battle): number {
  return battle.tables.turns[isAmbush(battle) ? "ambush" : "battle"];
}

export function activeSide({ phase }: Battle): Side | null {
  if (phase === "melee") return null;
  return phase === "termitesMove" || phase === "termitesSquirt" ? "termites" : "ants";
}

export function isAlive(base: Base): boolean {
  return base.insects.length > 0;
}

export function isOnTable(base: Base): boolean {
  return isAlive(base) && base.place === "table";
}

export function attackersOf(battle: Battle, base: Base): Base[] {
  return battle.units.filter((other) => other.front === base.id);
}

export function isEngaged(battle: Battle, base: Base): boolean {
  return base.front !== null || attackersOf(battle, base).length > 0;
}

/** Every base joined to this one by contact, in the order that they roll. */
export function meleeOf(battle: Battle, base: Base): Base[] {
  const joined = connectedTo(base, battle.units, (one, other) => one.front === other.id || other.front === one.id);
  return battle.units.filter((unit) => joined.includes(unit));
}

export function meleesToFight(battle: Battle): Base[][] {
  const waiting = battle.phase === "melee" ? battle.units.filter((base) => base.front && !base.acted) : [];
  const melees = waiting.map((base) => meleeOf(battle, base));
  return uniqBy(melees, ([first]) => first);
}

export function whyAbsent(_: Battle, base: Base): RuleViolation | null {
  if (!isAlive(base)) return ["AN-5", base.kind === "young" ? "is gone" : "is destroyed"];
  if (base.place === "waiting") return ["AN-13", "has not entered"];
  return base.place === "away" ? ["AN-16", "has left the table"] : null;
}

/** AN-10: an engaged base neither moves nor squirts. */
export function whyNotFree(battle: Battle, base: Base): RuleViolation | null {
  return whyAbsent(battle, base) ?? (isEngaged(battle, base) ? ["AN-10", "is in melee"] : null);
}

export function youngSaved(battle: Battle): number {
  return sum(battle.units.map((base) => (base.place === "away" ? base.carrying : 0)));
}

export function youngOnTable(battle: Battle): number {
  return sum(
    battle.units.filter(isOnTable).map((base) => (base.kind === "young" ? base.insects.length : base.carrying)),
  );
}
