import { nearest } from "@/lib/battle/bot-movement";
import { isInCover, isOn, isOnTable } from "@/lib/table/field";
import { distance, INCH, offset, onTheWay } from "@/lib/table/geometry";
import type { Point } from "@/lib/table/schemas";
import { sightBlocker } from "@/lib/table/sight";
import { isInMelee } from "../battle";
import { isProofAgainst } from "../combat";
import { type Edge, HOLDING_REACH } from "../missions/constants";
import { canHold } from "../missions/objectives";
import { reaches } from "../screen/measuring";
import { mostFire } from "../shooting";
import { onlyCarries, type UnitOnTable } from "./evaluation";
import { attackGoal, escapeGoal, fightingGoal, type Goal, hasTarget, isShooter, stay } from "./goals";
import { nearestTo, type Situation } from "./situation";
import { exitFor, isAtFlag, type Task, turnsTo, wayPast } from "./task";

// Where a unit goes for the mission's sake.

type MissionSituation = Situation & { task: Task };

/** What breaking a gate, or being chased, is expected to add to a march. */
const TURNS_AT_A_GATE = 2;
const TURNS_IN_PURSUIT = 1.5;

function canShell({ battle }: Situation, { unit }: UnitOnTable, target: UnitOnTable): boolean {
  return mostFire(battle, unit) > 0 && !isProofAgainst(target.unit, unit);
}

/** Shells it if it can. Otherwise it goes up to it, to assault it or to be first through. */
function gateGoal(situation: Situation, me: UnitOnTable, gate: UnitOnTable): Goal {
  const { unit, base } = me;
  if (unit.profile.arm === "gun" && canShell(situation, me, gate))
    return reaches(situation.battle.screen, unit, base, gate.base)
      ? stay(me)
      : { at: gate.base, why: "get a shot at the gate" };
  if (!isShooter(situation, me)) return { at: gate.base, why: "assault the gate" };
  const before = offset(gate.base, gate.base.facing, 6 * INCH);
  return distance(base, before) < 3 * INCH ? stay(me) : { at: before, why: "be ready when the gate falls" };
}

/** Towards a point, by way of any gate. */
function marchGoal(situation: MissionSituation, me: UnitOnTable, at: Point, why: string): Goal {
  const way = wayPast(situation.battle, situation.task.gates, me.base, at);
  return way && "unit" in way ? gateGoal(situation, me, way) : { at: way ?? at, why };
}

export function isPressed({ battle, task, tactics }: MissionSituation, me: UnitOnTable, point: Point): boolean {
  const delay = task.gates.length > 0 ? TURNS_AT_A_GATE : task.edge ? TURNS_IN_PURSUIT : 0;
  return turnsTo(battle, me, point) + delay + tactics.slack >= task.turnsLeft;
}

function enemiesNear({ enemies }: Situation, point: Point, reach: number): UnitOnTable[] {
  return enemies.filter(({ base }) => distance(base, point) <= reach);
}

function takingGoal(situation: MissionSituation, me: UnitOnTable, allowance: number): Goal {
  const { task, waiting } = situation;
  const point = task.points[task.chosen.indexOf(me.unit)] ?? nearest(me.base, task.points);
  if (!point || onlyCarries(me.unit)) return fightingGoal(situation, me, allowance);
  const why = task.kind === "hold" ? "reach the ground that you must hold" : "reach what you must destroy";
  const march = (): Goal => marchGoal(situation, me, point, why);
  const shoots = isShooter(situation, me);
  if (!canHold(me.unit)) {
    const isBusy =
      hasTarget(situation, me) ||
      task.marked.some(
        (one) => canShell(situation, me, one) && reaches(situation.battle.screen, me.unit, me.base, one.base),
      );
    const escape = me.unit.profile.arm === "gun" ? undefined : escapeGoal(situation, me, allowance);
    const isCovering =
      distance(me.base, point) <= me.unit.profile.range * INCH &&
      !sightBlocker(situation.battle.screen, me.base, point);
    return escape ?? (isBusy || isCovering ? stay(me) : march());
  }
  const guards = enemiesNear(situation, point, 2 * HOLDING_REACH * INCH).filter(({ unit }) => canHold(unit));
  if (task.kind === "hold" && isAtFlag(me.base, point) && (shoots || guards.length === 0)) return stay(me);
  if (!isPressed(situation, me, point) && (shoots ? hasTarget(situation, me) : waiting))
    return fightingGoal(situation, me, allowance);
  const goal = march();
  const mustFight =
    task.kind === "hold" &&
    !shoots &&
    goal.at === point &&
    guards.length > 0 &&
    distance(me.base, point) < 2 * allowance;
  return mustFight ? attackGoal(situation, me, guards, allowance) : goal;
}

const ESCORT_DISTANCE = 4 * INCH;

function leavingGoal(situation: MissionSituation, me: UnitOnTable, edge: Edge, allowance: number): Goal {
  const { task, tactics, enemies } = situation;
  const exit = exitFor(edge, me.base);
  const run = (): Goal => marchGoal(situation, me, exit, "get off the table in time");
  const isGun = me.unit.profile.arm === "gun";
  if (task.chosen.includes(me.unit)) {
    const mayLinger = isShooter(situation, me) && !isPressed(situation, me, exit) && hasTarget(situation, me);
    if (!mayLinger || !tactics.waits) return run();
    return isGun || !escapeGoal(situation, me, allowance) ? stay(me) : run();
  }
  const runner = nearestTo(
    me,
    task.marked.filter(({ unit }) => task.chosen.includes(unit)),
  );
  if (!runner || isGun) return fightingGoal(situation, me, allowance);
  if (isShooter(situation, me) && hasTarget(situation, me)) return fightingGoal(situation, me, allowance);
  const threats = enemiesNear(situation, runner.base, 10 * INCH);
  if (threats.length > 0 && !isShooter(situation, me)) return attackGoal(situation, me, threats, allowance);
  const enemy = nearestTo(runner, enemies);
  return enemy
    ? { at: onTheWay(runner.base, enemy.base, ESCORT_DISTANCE), why: "guard those who must get away" }
    : run();
}

/** The enemies that a guard should go out to meet. It pursues runners at once, but lies in wait for them as long as it dares. */
function threatsTo({ battle, task, tactics, enemies }: MissionSituation, me: UnitOnTable, point: Point): UnitOnTable[] {
  const { edge, marked, points, turnsToExit = Infinity, turnsLeft } = task;
  if (!edge) return enemies.filter(({ base }) => points.some((one) => distance(base, one) <= tactics.leash * INCH));
  if (me.unit.side === battle.attacker) return marked;
  const isColumnMoving = marked.some(({ unit }) => unit.moved || isInMelee(battle, unit));
  const warning = (isColumnMoving ? turnsTo(battle, me, point) : 1) + tactics.leash / INCHES_A_TURN;
  return turnsToExit <= Math.min(warning, turnsLeft) ? marked : [];
}

const INCHES_A_TURN = 8;

/** How far from what it guards a unit may wait, in its own moves. */
const MOVES_FROM_POST = { keeper: 1.4, other: 2.4 };

const BEARINGS = [0, 45, 90, 135, 180, 225, 270, 315];

/** The spot in reach that is least open to the enemy's fire, without leaving its post. */
function hidingGoal(
  { battle, task, enemies }: MissionSituation,
  me: UnitOnTable,
  post: Point,
  allowance: number,
): Goal {
  const { screen } = battle;
  const shooters = enemies.filter(({ unit }) => unit.profile.fire > 0 && !isProofAgainst(me.unit, unit));
  const tether = MOVES_FROM_POST[task.chosen.includes(me.unit) ? "keeper" : "other"] * Math.max(allowance, 6 * INCH);
  const dangerAt = (spot: Point): number => {
    let fire = 0;
    for (const { unit, base } of shooters)
      if (distance(base, spot) <= (unit.profile.range + unit.profile.move) * INCH && !sightBlocker(screen, base, spot))
        fire += unit.profile.fire;
    const astray = task.edge ? 0 : Math.max(0, distance(spot, post) - tether) / INCH;
    return (fire > 0 && isInCover(screen, spot) ? 0.7 * fire : fire) + 3 * astray;
  };
  let [at, least]: [Point, number] = [me.base, dangerAt(me.base) - 1];
  for (const turn of BEARINGS)
    for (const length of [0.45 * allowance, 0.9 * allowance]) {
      if (least <= 0) break;
      const spot = offset(me.base, turn, length);
      const danger = isOnTable(screen, spot) && !isOn(screen, spot, "battlements") ? dangerAt(spot) : Infinity;
      if (danger < least) [at, least] = [spot, danger];
    }
  return {
    at,
    why: distance(me.base, post) > tether ? "get back to what you must guard" : "wait out of the enemy’s sight",
  };
}

function guardingGoal(situation: MissionSituation, me: UnitOnTable, allowance: number): Goal {
  const { battle, task } = situation;
  const point = task.points[task.chosen.indexOf(me.unit)] ?? nearest(me.base, task.points);
  if (!point || onlyCarries(me.unit)) return fightingGoal(situation, me, allowance);
  const threats = threatsTo(situation, me, point);
  const couldTake = ({ unit, base }: UnitOnTable): boolean => {
    // The attacker moves first, so the defender can wait to see who comes.
    const move = me.unit.side === battle.attacker ? unit.profile.move : 0;
    return canHold(unit) && distance(base, point) <= (move + 2 * HOLDING_REACH) * INCH;
  };
  if (task.chosen.includes(me.unit) && situation.enemies.some(couldTake))
    return isAtFlag(me.base, point) ? stay(me) : { at: point, why: "deny the enemy the ground" };
  if (!isShooter(situation, me))
    return threats.length > 0
      ? attackGoal(situation, me, threats, allowance)
      : hidingGoal(situation, me, point, allowance);
  if (hasTarget(situation, me)) return fightingGoal(situation, me, allowance);
  if (threats.length > 0) return fightingGoal({ ...situation, waiting: false, savingFuel: false }, me, allowance);
  const reach = Math.min(POST_REACH, me.unit.profile.range * INCH);
  const isAstray = !task.edge && distance(me.base, point) > reach && !isOn(battle.screen, me.base, "battlements");
  return isAstray ? { at: point, why: "get back to what you must guard" } : stay(me);
}

/** A shooter that is further than this, or than its range, from what it guards comes back. */
const POST_REACH = 18 * INCH;

export function missionGoal(situation: MissionSituation, me: UnitOnTable, allowance: number): Goal {
  const { isOurs, edge } = situation.task;
  if (!isOurs) return guardingGoal(situation, me, allowance);
  return edge ? leavingGoal(situation, me, edge, allowance) : takingGoal(situation, me, allowance);
}
