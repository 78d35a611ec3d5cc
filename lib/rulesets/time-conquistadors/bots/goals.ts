import { minBy } from "es-toolkit";
import { nearest } from "@/lib/battle/bot-movement";
import { isInCover, isOn } from "@/lib/table/field";
import { distance, INCH, offset, onTheWay } from "@/lib/table/geometry";
import type { Base, Point } from "@/lib/table/schemas";
import { sightBlocker } from "@/lib/table/sight";
import { passengerOf } from "../battle";
import { isProofAgainst } from "../combat";
import { reaches } from "../screen/measuring";
import { mostFire } from "../shooting";
import { onlyCarries, type UnitOnTable, valueOfMelee } from "./evaluation";
import { escapeFor, NEAR, nearestTo, type Situation } from "./situation";
import { drivingGoal } from "./transport";

// Where a unit goes in order to fight, whatever the mission.

/** Where to go, and why, in words that follow "to" and suit one unit or several. */
export interface Goal {
  at: Point;
  why: string;
}

const PACE_OF_FOOT = 6 * INCH;
const GUARD_DISTANCE = 5 * INCH;

export function stay({ base }: UnitOnTable): Goal {
  return { at: base, why: "stand fast" };
}

function coverFor(
  { battle: { screen } }: Situation,
  { unit, base }: UnitOnTable,
  enemy: Base,
  allowance: number,
): Goal | undefined {
  if (unit.profile.arm === "vehicle" || isInCover(screen, base)) return undefined;
  const at = screen.terrain
    .filter(({ shape }) => distance(shape, base) <= allowance + 2 * INCH && isInCover(screen, shape))
    .map(({ shape }) => onTheWay(shape, base, Math.min(INCH, distance(shape, base))))
    .find(
      (spot) =>
        distance(base, spot) <= allowance &&
        distance(spot, enemy) >= distance(base, enemy) - INCH &&
        !sightBlocker(screen, spot, enemy),
    );
  return at && { at, why: "shoot from cover" };
}

/** Troops on a wall are safe from a charge, however near the enemy is. */
export function escapeGoal(situation: Situation, me: UnitOnTable, allowance: number): Goal | undefined {
  const at = isOn(situation.battle.screen, me.base, "battlements") ? undefined : escapeFor(situation, me, allowance);
  return at && { at, why: "avoid a losing melee" };
}

export function hasTarget({ battle, free }: Situation, { unit, base }: UnitOnTable): boolean {
  return free.some((other) => !isProofAgainst(other.unit, unit) && reaches(battle.screen, unit, base, other.base));
}

/** Whether it fights by fire rather than hand to hand. */
export function isShooter({ battle }: Situation, { unit }: UnitOnTable): boolean {
  return unit.profile.arm === "gun" || unit.profile.melee === 0 || mostFire(battle, unit) > 0;
}

/** Keeps its distance while it has something to shoot at, and otherwise closes to its range. */
function shootingGoal(situation: Situation, me: UnitOnTable, enemy: Base, allowance: number): Goal {
  const { battle, waiting } = situation;
  const { unit, base } = me;
  const intoSight = { at: enemy, why: "bring the enemy into sight" };
  if (unit.profile.arm === "gun") return waiting || hasTarget(situation, me) ? stay(me) : intoSight;
  const escape = escapeGoal(situation, me, allowance);
  if (escape) return escape;
  if ((waiting && distance(base, enemy) < 2 * NEAR) || hasTarget(situation, me))
    return coverFor(situation, me, enemy, allowance) ?? stay(me);
  if (sightBlocker(battle.screen, base, enemy)) return intoSight;
  const range = Math.min(distance(base, enemy), (unit.profile.range - 1) * INCH);
  return { at: onTheWay(enemy, base, range), why: "come within range" };
}

/** Prefers an enemy that is near, weak or already in melee. */
function meleeTarget(
  { battle, free }: Situation,
  me: UnitOnTable,
  among: readonly UnitOnTable[],
  allowance: number,
): UnitOnTable {
  return minBy(among, (enemy) => {
    const turnsAway = distance(me.base, enemy.base) / Math.max(INCH, allowance);
    return turnsAway - 1.5 * valueOfMelee(battle, me.unit, enemy.unit, !free.includes(enemy));
  }) as UnitOnTable;
}

/** Closes with the best of these enemies. */
export function attackGoal(
  situation: Situation,
  me: UnitOnTable,
  among: readonly UnitOnTable[],
  allowance: number,
): Goal {
  const { battle, friends, free } = situation;
  const { unit, base } = me;
  const target = meleeTarget(situation, me, among, allowance);
  const closing = { at: target.base, why: "close with the enemy" };
  // Cavalry keeps pace with the infantry, or it would take all the fire.
  if (distance(base, target.base) > 2 * allowance && friends.some((friend) => friend.unit.profile.arm === "foot")) {
    return allowance > PACE_OF_FOOT && !sightBlocker(battle.screen, base, target.base)
      ? { at: onTheWay(base, target.base, PACE_OF_FOOT), why: "advance in step with the infantry" }
      : closing;
  }
  if (free.includes(target) && valueOfMelee(battle, unit, target.unit, false) > 0.1) return closing;
  const flanks = [90, -90].map((turn) => offset(target.base, target.base.facing + turn, 4.5 * INCH));
  return { at: nearest(base, flanks) as Point, why: "work round to a flank" };
}

function meleeGoal(situation: Situation, me: UnitOnTable, allowance: number): Goal {
  const { friends, enemies, watching, waiting } = situation;
  const enemy = nearest(me.base, watching) as Base;
  const needsGuarding = ({ unit: { profile } }: UnitOnTable): boolean =>
    profile.weapon !== null && profile.melee < me.unit.profile.melee;
  const guarded = waiting && distance(me.base, enemy) > 2 * allowance && nearestTo(me, friends.filter(needsGuarding));
  return guarded
    ? { at: onTheWay(guarded.base, enemy, GUARD_DISTANCE), why: "screen the shooters" }
    : attackGoal(situation, me, enemies, allowance);
}

export function fightingGoal(situation: Situation, me: UnitOnTable, allowance: number): Goal {
  const { battle, enemies, savingFuel } = situation;
  const { unit } = me;
  if (enemies.length === 0) return stay(me);
  const passenger = passengerOf(battle, unit);
  if (passenger) return { at: drivingGoal(situation, me, passenger), why: "carry troops to the fight" };
  if (onlyCarries(unit)) return escapeGoal(situation, me, allowance) ?? stay(me);
  if (savingFuel && unit.profile.arm === "vehicle") return stay(me);
  const harmable = (): UnitOnTable[] => enemies.filter((enemy) => !isProofAgainst(enemy.unit, unit));
  const target = isShooter(situation, me) && nearestTo(me, harmable());
  if (target) return shootingGoal(situation, me, target.base, allowance);
  if (unit.profile.arm !== "gun" && unit.profile.melee > 0) return meleeGoal(situation, me, allowance);
  // Only armour is left, which it cannot harm.
  return escapeGoal(situation, me, allowance) ?? stay(me);
}
