import { minBy, sum } from "es-toolkit";
import { isWithin } from "@/lib/table/field";
import { bearing, distance, INCH, offset } from "@/lib/table/geometry";
import type { Base, Point } from "@/lib/table/schemas";
import { isInMelee } from "../battle";
import { isProofAgainst } from "../combat";
import type { Side } from "../constants";
import type { ScreenBattle } from "../screen/measuring";
import { mostFire } from "../shooting";
import { currentMove } from "../supply";
import type { Tactics } from "./tactics";
import { type Task, taskOf } from "./task";
import { type UnitOnTable, unitsOnTable, valueOfMelee } from "./evaluation";

/** What a side knows as it plans its moves. */
export interface Situation {
  battle: ScreenBattle;
  tactics: Tactics;
  task: Task | null;
  friends: UnitOnTable[];
  enemies: UnitOnTable[];
  /** The enemies that are not in melee. */
  free: UnitOnTable[];
  watching: Base[];
  /** It outguns the enemy, who must therefore come to it, or is near already. */
  waiting: boolean;
  savingFuel: boolean;
}

export const NEAR = 15 * INCH;
const TURNS_TO_WAIT = 3;

export function nearestTo({ base }: UnitOnTable, others: readonly UnitOnTable[]): UnitOnTable | undefined {
  return minBy(others, (other) => distance(base, other.base));
}

export function situationOf(battle: ScreenBattle, side: Side, sparing: boolean, tactics: Tactics): Situation {
  const friends = unitsOnTable(battle, (unit) => unit.side === side && !unit.fixture);
  const enemies = unitsOnTable(battle, (unit) => unit.side !== side && !unit.fixture);
  const task = taskOf(battle, side, { friends, enemies }, tactics);
  const firepower = (army: UnitOnTable[], targets: UnitOnTable[]): number =>
    sum(
      army.map(({ unit }) =>
        targets.every((target) => isProofAgainst(target.unit, unit)) ? 0 : mostFire(battle, unit) * unit.profile.range,
      ),
    );
  const isEnemyNear = (): boolean =>
    enemies.some((enemy) => friends.some((friend) => distance(friend.base, enemy.base) < NEAR));
  const hasTime = task ? !task.isOurs : battle.turn <= TURNS_TO_WAIT;
  const waiting =
    tactics.waits && firepower(friends, enemies) > 2 * firepower(enemies, friends) && (hasTime || isEnemyNear());
  const free = enemies.filter(({ unit }) => !isInMelee(battle, unit));
  const watching = enemies.map(({ base }) => base);
  return {
    battle,
    tactics,
    task,
    friends,
    enemies,
    free,
    watching,
    waiting,
    savingFuel: sparing && waiting && !task?.isOurs,
  };
}

/** The nearest enemy that could charge it next turn, and would expect to win. */
function threatTo({ battle, free }: Situation, me: UnitOnTable): Base | undefined {
  const dangerous = free.filter(
    ({ unit, base }) =>
      isWithin(me.base, base, currentMove(unit.profile, battle) * INCH) &&
      valueOfMelee(battle, unit, me.unit, false) > 0,
  );
  return nearestTo(me, dangerous)?.base;
}

/** Where to run to, if it is threatened. */
export function escapeFor(situation: Situation, me: UnitOnTable, allowance: number): Point | undefined {
  const threat = situation.tactics.evades ? threatTo(situation, me) : undefined;
  return threat && offset(me.base, bearing(threat, me.base), allowance);
}
