import { minBy } from "es-toolkit";
import { movesFor, nearest, onTheWay, type Order } from "@/lib/battle/manoeuvres";
import { placeOf, tableOf } from "@/lib/battle/virtual-table";
import { distance, INCH, offset } from "@/lib/table/geometry";
import type { Base as Placed, Move, Point } from "@/lib/table/schemas";
import { isAmbush, isOnTable } from "../battle";
import { profileOf } from "../castes";
import type { Base, Battle } from "../schemas";
import { canReach, moverFor, ONE_MOVE, whyCannotGo } from "../screen/measuring";
import { edgeOver, worthEnough, worthOfCharge, youngIn } from "./worth";

type Seen = Placed & { unit: Base };

interface Outlook {
  battle: Battle;
  enemies: Seen[];
  /** The young, carried or dropped. */
  brood: Seen[];
  hidden: Seen[];
}

function seen(battle: Battle, units: readonly Base[]): Seen[] {
  return units.map((unit) => ({ ...placeOf(battle, unit), unit }));
}

function reachOf(battle: Battle, { unit }: Seen): number {
  return moverFor(battle, unit).allowance + 3 * INCH;
}

/** Within its own range, and if it can be, out of the enemy's. */
function squirtersGoal({ battle, enemies }: Outlook, me: Seen, enemy: Seen): Point {
  const range = profileOf(me.unit).range * ONE_MOVE;
  const threatened = distance(me, enemy) <= reachOf(battle, enemy) && edgeOver(me.unit, enemy.unit) < 0;
  if (!threatened && me.unit.place === "table" && enemies.some(({ unit }) => canReach(battle, me.unit, unit)))
    return me;
  return distance(me, enemy) <= range && !threatened ? enemy : onTheWay(enemy, me, range + 2 * INCH);
}

function huntersGoal(outlook: Outlook, me: Seen): Point {
  const { battle, enemies } = outlook;
  const enemy = nearest(me, enemies) as Seen;
  if (me.unit.kind === "squirter") return squirtersGoal(outlook, me, enemy);
  const turnsAway = (other: Seen): number => distance(me, other) / reachOf(battle, me);
  const prey = minBy(enemies, (other) => turnsAway(other) - worthOfCharge(battle, me.unit, other.unit)) as Seen;
  // With nothing that it can beat, it hangs back until a friend has an enemy pinned.
  const outmatched = worthOfCharge(battle, me.unit, prey.unit) < worthEnough(battle) && !isAmbush(battle);
  return outmatched ? onTheWay(enemy, me, reachOf(battle, enemy) + 2 * INCH) : prey;
}

/** Down the lane that the ants ahead leave clearest. */
function carriersGoal({ battle, enemies }: Outlook, me: Seen): Point {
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
function escortsGoal(outlook: Outlook, me: Seen): Point {
  const { battle, enemies, brood } = outlook;
  const [ward, enemy] = [nearest(me, brood), nearest(me, enemies)];
  const dropped = nearest(
    me,
    brood.filter(({ unit }) => unit.kind === "young"),
  );
  if (dropped && me.unit.kind === "worker") return dropped;
  if (!ward) return me;
  const lastLine = tableOf(battle).width - 3 * INCH;
  if (!enemy || distance(ward, enemy) > 6 * ONE_MOVE) return { x: Math.min(lastLine, me.x + 2 * ONE_MOVE), y: me.y };
  if (me.unit.kind === "squirter") return squirtersGoal(outlook, me, enemy);
  const post = onTheWay(offset(ward, 90, ONE_MOVE), enemy, 1.5 * ONE_MOVE);
  return { x: Math.min(lastLine, post.x), y: post.y };
}

/** Hidden until the column is near, and then all at once into its path. */
function ambushersGoal(outlook: Outlook, me: Seen): Point {
  const quarry = nearest(me, outlook.brood);
  if (!quarry) return huntersGoal(outlook, me);
  const sprung = outlook.battle.units.some((base) => base.side === me.side && base.place === "table");
  if (!sprung && !outlook.hidden.some(({ x }) => quarry.x > x - 3 * ONE_MOVE)) return me;
  if (me.unit.kind === "squirter" && distance(me, quarry) < 4 * ONE_MOVE) return squirtersGoal(outlook, me, quarry);
  return quarry.unit.kind === "young"
    ? quarry
    : offset(quarry, 90, Math.min(3 * ONE_MOVE, Math.max(ONE_MOVE, me.x - quarry.x)));
}

function goalOf(outlook: Outlook, me: Seen): Point {
  if (!isAmbush(outlook.battle)) return huntersGoal(outlook, me);
  if (me.side === "ants") return ambushersGoal(outlook, me);
  return (me.unit.carrying > 0 ? carriersGoal : escortsGoal)(outlook, me);
}

export function marching(battle: Battle, side: string): Move[] {
  const present = battle.units.filter(isOnTable);
  const enemies = seen(
    battle,
    present.filter((base) => base.side !== side),
  );
  const hidden = seen(
    battle,
    battle.units.filter((base) => base.side === side && base.place === "waiting"),
  );
  const outlook = {
    battle,
    enemies,
    hidden,
    brood: seen(
      battle,
      present.filter((base) => youngIn(base) > 0),
    ),
  };
  if (enemies.length === 0 && side === "ants") return [];
  const orders = seen(
    battle,
    battle.units.filter((base) => !whyCannotGo(battle, base)),
  ).map((me): Order => {
    const { x, y } = enemies.length > 0 || isAmbush(battle) ? goalOf(outlook, me) : me;
    const watching = me.unit.carrying > 0 || enemies.length === 0 ? [offset(me, 90, 20 * ONE_MOVE)] : enemies;
    return { base: placeOf(battle, me), mover: moverFor(battle, me.unit), goal: { x, y }, watching };
  });
  return movesFor(tableOf(battle), orders);
}
