import type { Action } from "../actions";
import { commandersOf, inPlay } from "../battle";
import { whyNoInitiative } from "../charges";
import { checksDue } from "../checks";
import type { Battle, Unit } from "../schemas";
import { fightsDue } from "../turn";
import { enemiesInSight } from "./measuring";
import { canShoot, isIsolated } from "./situations";

/** Whether the table shows that a unit has nothing to do in this phase. */
export function isExcused(battle: Battle, unit: Unit): boolean {
  if (!battle.screen) return false;
  if (battle.phase === "shooting") return !canShoot(battle, unit);
  return battle.phase === "stragglers" && !isIsolated(battle, unit);
}

function nextToCheck(battle: Battle): Unit | undefined {
  if (battle.phase !== "checks" && battle.phase !== "stragglers") return undefined;
  return checksDue(battle).find((unit) => !isExcused(battle, unit));
}

export function sidesInPlay(battle: Battle): readonly string[] {
  const side = battle.screen && (battle.screen.deploying[0] ?? nextToCheck(battle)?.side);
  return side ? [side] : inPlay(battle);
}

/** WM-1: those that it may charge or evade without an order. */
export function promptingEnemies(battle: Battle, unit: Unit): Unit[] {
  return whyNoInitiative(battle, unit) ? [] : enemiesInSight(battle, unit, battle.tables.orders.initiative);
}

function isCommandSpent(battle: Battle): boolean {
  return (
    commandersOf(battle, battle.active).every(({ moved }) => moved) &&
    battle.units.every((unit) => promptingEnemies(battle, unit).length === 0)
  );
}

export function forced(battle: Battle): Action | null {
  if (battle.pending) return null;
  if (battle.phase === "command") return isCommandSpent(battle) ? { type: "nextPhase" } : null;
  const checking = nextToCheck(battle);
  if (checking) return { type: "check", unitId: checking.id, distances: {} };
  const due = battle.phase === "combat" ? fightsDue(battle) : [];
  // A pursuit is fought out before the next melee.
  const fighter = due.find(({ done }) => done > 0) ?? due[0];
  return fighter ? { type: "fight", unitId: fighter.id } : null;
}
