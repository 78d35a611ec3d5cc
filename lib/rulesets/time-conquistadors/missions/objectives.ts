import { baseOf, shapeOf } from "@/lib/table/field";
import { distance, distanceToShape, INCH } from "@/lib/table/geometry";
import type { Point } from "@/lib/table/schemas";
import { type Decision, refuse } from "@/lib/util/refusal";
import { type Battle, isOnTheTable, meleesToFight, passengerOf, type Unit } from "../battle";
import { enemyOf, type Side } from "../constants";
import type { BattleEvent, DeployedUnit, EventOf, Setup } from "../schemas";
import { HOLDING_REACH, type MissionRole, UNIT_GROUPS } from "./constants";
import { pointOf } from "./plan";
import type { Marker, MissionTerms } from "./schemas";

/** A battle, its set-up, or a mission that is being offered. */
export interface HasMission {
  attacker: Side;
  mission?: MissionTerms;
}

export function sideIn({ attacker }: HasMission, role: MissionRole): Side {
  return role === "attacker" ? attacker : enemyOf(attacker);
}

export function roleOf({ attacker }: HasMission, side: Side): MissionRole {
  return side === attacker ? "attacker" : "defender";
}

/** MS-3: null in a pitched battle. */
export function sideWithObjective(battle: HasMission): Side | null {
  const objective = battle.mission?.objective;
  return objective ? sideIn(battle, objective.by) : null;
}

/** The house rule is the longest that any battle lasts. */
export function turnLimitOf({ rules, mission }: Pick<Setup, "rules"> & Pick<HasMission, "mission">): number {
  return Math.min(rules.turnLimit, mission?.turnLimit ?? Infinity);
}

/** MS-2: whether it is one of those that must leave the table, or be destroyed. */
export function isMarked(battle: HasMission, unit: Pick<DeployedUnit, "side" | "profile" | "fixture">): boolean {
  const objective = battle.mission?.objective;
  if (!objective || objective.kind === "hold") return false;
  if (objective.kind === "destroyMarkers") return unit.fixture === "stores";
  const isOwn = unit.side === sideIn(battle, objective.by);
  const arms: readonly string[] = UNIT_GROUPS[objective.units].arms;
  if (unit.fixture || !arms.includes(unit.profile.arm)) return false;
  return objective.kind === "exit" ? isOwn && unit.profile.move > 0 : !isOwn;
}

export function markedUnits(battle: Battle): Unit[] {
  return [...battle.units, ...battle.reserves].filter((unit) => isMarked(battle, unit));
}

/** The markers that can be held. */
export function flagsOf({ mission }: HasMission): Marker[] {
  return mission?.markers.filter(({ kind }) => kind === "flag") ?? [];
}

/** Turns held, units off the table, or things destroyed. `most` is as many as there could yet be. */
export interface Score {
  done: number;
  needed: number;
  most: number;
}

export function scoreOf(battle: Battle): Score | null {
  const objective = battle.mission?.objective;
  if (!objective) return null;
  if (objective.kind === "hold") {
    const done = battle.holding.turns;
    return { done, needed: objective.turns, most: done + turnLimitOf(battle) - battle.turn + 1 };
  }
  const marked = markedUnits(battle);
  const needed = "count" in objective ? objective.count : Math.ceil((marked.length * objective.percent) / 100);
  const lost = marked.filter(({ fate }) => fate !== "standing").length;
  if (objective.kind !== "exit") return { done: lost, needed, most: marked.length };
  return { done: marked.filter(({ exited }) => exited).length, needed, most: marked.length - lost };
}

/** MS-3: like a break, it waits for the turn's last melee. */
export function objectiveEvents(battle: Battle): BattleEvent[] {
  const side = sideWithObjective(battle);
  if (!side || battle.outcome || meleesToFight(battle).length > 0) return [];
  const { done, needed, most } = scoreOf(battle) as Score;
  if (done >= needed) return [{ type: "ended", winner: side, how: "objective" }];
  const isLost = most < needed && battle.mission?.objective?.kind === "exit";
  return isLost ? [{ type: "ended", winner: enemyOf(side), how: "objectiveLost" }] : [];
}

/** MS-2 */
export function canHold({ profile: { arm } }: Pick<Unit, "profile">): boolean {
  return arm !== "skirmisher" && arm !== "gun";
}

function measuredHolder({ units, screen }: Battle, at: Point): Side | null {
  const reach = HOLDING_REACH * INCH;
  let holder: Side | null = null;
  for (const unit of units) {
    if (!screen || !isOnTheTable(unit) || !canHold(unit) || unit.side === holder) continue;
    const base = baseOf(screen, unit.id);
    if (distance(base, at) > 2 * reach || distanceToShape(at, shapeOf(base)) > reach) continue;
    if (holder) return null;
    holder = unit.side;
  }
  return holder;
}

/** On screen it is measured. At a real table it is as the players last said. */
export function holderOf(battle: Battle, flag: Marker): Side | null {
  if (battle.screen) return measuredHolder(battle, pointOf(flag));
  return battle.holding.holders.find(({ marker }) => marker === flag.name)?.side ?? null;
}

/** MS-2: what the end of this turn adds to the score. One that the GM has gone back to is not scored again. */
export function holdingEvents(battle: Battle): EventOf<"markersHeld">[] {
  const objective = battle.mission?.objective;
  if (objective?.kind !== "hold" || battle.turn <= battle.holding.lastScored) return [];
  const side = sideIn(battle, objective.by);
  const markers = flagsOf(battle).flatMap((flag) => (holderOf(battle, flag) === side ? flag.name : []));
  return markers.length >= objective.count ? [{ type: "markersHeld", side, markers }] : [];
}

/** MS-3: the players' answer at a real table. It stands until they give another. */
export function setHolder(battle: Battle, marker: string, side: Side | null): Decision<BattleEvent> {
  if (flagsOf(battle).some(({ name }) => name === marker)) return [{ type: "holderSet", marker, side }];
  return refuse(`This battle has no ground to hold called “${marker}”.`, "notFound");
}

/** A transport is worth driving off for its passenger's sake. */
export function mayExit(battle: Battle, unit: Unit): boolean {
  if (battle.mission?.objective?.kind !== "exit") return false;
  return isMarked(battle, unit) || isMarked(battle, passengerOf(battle, unit) ?? unit);
}

/** A passenger leaves with its transport. */
export function exitEvent(battle: Battle, units: readonly Unit[]): BattleEvent {
  const riding = units.flatMap((unit) => passengerOf(battle, unit) ?? []);
  return { type: "exited", unitIds: [...units, ...riding].map(({ id }) => id) };
}
