import { minBy } from "es-toolkit";
import { type MoveOrder, movesFor, nearest } from "@/lib/battle/bot-movement";
import { placeOf, tableOf } from "@/lib/battle/virtual-table";
import { distance, INCH, offset, onTheWay } from "@/lib/table/geometry";
import type { Base as Placed, Move, Point } from "@/lib/table/schemas";
import { isAmbush, isOnTable } from "../battle";
import { profileOf } from "../castes";
import type { Base, Battle } from "../schemas";
import { isInSquirtRange, moverFor, ONE_MOVE, whyCannotMoveOrEnter } from "../screen/measuring";
import { advantageOver, chargeThreshold, chargeValue, youngIn } from "./evaluation";

type Located = Placed & { unit: Base };

interface Situation {
  battle: Battle;
  enemies: Located[];
  /** Carried or dropped. */
  young: Located[];
  hidden: Located[];
}

function located(battle: Battle, units: readonly Base[]): Located[] {
  return units.map((unit) => ({ ...placeOf(battle, unit), unit }));
}

function reachOf(battle: Battle, { unit }: Located): number {
  return moverFor(battle, unit).allowance + 3 * INCH;
}

/** Within its own range, and if it can be, out of the enemy's. */
function squirtersGoal({ battle, enemies }: Situation, me: Located, enemy: Located): Point {
  const range = profileOf(me.unit).range * ONE_MOVE;
  const threatened = distance(me, enemy) <= reachOf(battle, enemy) && advantageOver(me.unit, enemy.unit) < 0;
  if (!threatened && me.unit.place === "table" && enemies.some(({ unit }) => isInSquirtRange(battle, me.unit, unit)))
    return me;
  return distance(me, enemy) <= range && !threatened ? enemy : onTheWay(enemy, me, range + 2 * INCH);
}

function huntersGoal(situation: Situation, me: Located): Point {
  const { battle, enemies } = situation;
  const enemy = nearest(me, enemies) as Located;
  if (me.unit.kind === "squirter") return squirtersGoal(situation, me, enemy);
  const turnsAway = (other: Located): number => distance(me, other) / reachOf(battle, me);
  const target = minBy(enemies, (other) => turnsAway(other) - chargeValue(battle, me.unit, other.unit)) as Located;
  // With nothing that it can beat, it hangs back until a friend has an enemy pinned.
  const outmatched = chargeValue(battle, me.unit, target.unit) < chargeThreshold(battle) && !isAmbush(battle);
  return outmatched ? onTheWay(enemy, me, reachOf(battle, enemy) + 2 * INCH) : target;
}

/** Down the lane that the ants ahead leave clearest. */
function carriersGoal({ battle, enemies }: Situation, me: Located): Point {
  const { width, depth } = tableOf(battle);
  const ahead = me.x + 2 * reachOf(battle, me);
  const lanes = [0.5, 0.35, 0.65, 0.15, 0.85].map((share) => ({
    x: Math.min(ahead, width + 2 * INCH),
    y: Math.round(depth * share),
  }));
  const danger = (lane: Point): number =>
    enemies.filter((ant) => distance(onTheWay(me, lane, 2 * ONE_MOVE), ant) < reachOf(battle, ant)).length;
  const straight = { x: (lanes[0] as Point).x, y: me.y };
  return me.x + 2 * ONE_MOVE > width ? straight : (minBy([straight, ...lanes], danger) as Point);
}

/** Between the young and the nearest ants, or else abreast of them. */
function escortsGoal(situation: Situation, me: Located): Point {
  const { battle, enemies, young } = situation;
  const [nearestYoung, enemy] = [nearest(me, young), nearest(me, enemies)];
  const dropped = nearest(
    me,
    young.filter(({ unit }) => unit.kind === "young"),
  );
  if (dropped && me.unit.kind === "worker") return dropped;
  if (!nearestYoung) return me;
  const lastLine = tableOf(battle).width - 3 * INCH;
  if (!enemy || distance(nearestYoung, enemy) > 6 * ONE_MOVE)
    return { x: Math.min(lastLine, me.x + 2 * ONE_MOVE), y: me.y };
  if (me.unit.kind === "squirter") return squirtersGoal(situation, me, enemy);
  const post = onTheWay(offset(nearestYoung, 90, ONE_MOVE), enemy, 1.5 * ONE_MOVE);
  return { x: Math.min(lastLine, post.x), y: post.y };
}

/** Hidden until the column is near, and then all at once into its path. */
function ambushersGoal(situation: Situation, me: Located): Point {
  const target = nearest(me, situation.young);
  if (!target) return huntersGoal(situation, me);
  const sprung = situation.battle.units.some((base) => base.side === me.side && base.place === "table");
  if (!sprung && !situation.hidden.some(({ x }) => target.x > x - 3 * ONE_MOVE)) return me;
  if (me.unit.kind === "squirter" && distance(me, target) < 4 * ONE_MOVE) return squirtersGoal(situation, me, target);
  return target.unit.kind === "young"
    ? target
    : offset(target, 90, Math.min(3 * ONE_MOVE, Math.max(ONE_MOVE, me.x - target.x)));
}

function goalOf(situation: Situation, me: Located): Point {
  if (!isAmbush(situation.battle)) return huntersGoal(situation, me);
  if (me.side === "ants") return ambushersGoal(situation, me);
  return (me.unit.carrying > 0 ? carriersGoal : escortsGoal)(situation, me);
}

export function plannedMoves(battle: Battle, side: string): Move[] {
  const present = battle.units.filter(isOnTable);
  const enemies = located(
    battle,
    present.filter((base) => base.side !== side),
  );
  const hidden = located(
    battle,
    battle.units.filter((base) => base.side === side && base.place === "waiting"),
  );
  const situation = {
    battle,
    enemies,
    hidden,
    young: located(
      battle,
      present.filter((base) => youngIn(base) > 0),
    ),
  };
  if (enemies.length === 0 && side === "ants") return [];
  const orders = located(
    battle,
    battle.units.filter((base) => !whyCannotMoveOrEnter(battle, base)),
  ).map((me): MoveOrder => {
    const { x, y } = enemies.length > 0 || isAmbush(battle) ? goalOf(situation, me) : me;
    const watching = me.unit.carrying > 0 || enemies.length === 0 ? [offset(me, 90, 20 * ONE_MOVE)] : enemies;
    return { base: placeOf(battle, me), mover: moverFor(battle, me.unit), goal: { x, y }, watching };
  });
  return movesFor(tableOf(battle), orders);
}
