import { minBy } from "es-toolkit";
import { nearest } from "@/lib/battle/manoeuvres";
import { tableOf } from "@/lib/battle/virtual-table";
import { contactWith, edgeTowards } from "@/lib/table/contact";
import { posed } from "@/lib/table/field";
import { bearing, CM, distance, offset, TOUCH } from "@/lib/table/geometry";
import { afterMove, faultInPlace, type Mover } from "@/lib/table/moves";
import { advance } from "@/lib/table/routes";
import type { Base, Move, Point } from "@/lib/table/schemas";
import { shoved } from "@/lib/table/shoves";
import { byId } from "@/lib/util/lists";
import { isEngaged, moveOf, unitsOf } from "../battle";
import type { Battle, Commander, Unit } from "../schemas";
import { homeward } from "./lay-out";
import { baseFor, enemiesInSight, enemiesTo, isInContact, nearestTo } from "./measuring";
import { moverFor, riderIn } from "./movers";
import { mainFoeOf } from "./situations";

const SWERVES = [20, -20, 45, -45];

/** Straight on, or where something is in the way, whichever course gets it furthest in that direction. */
function goingOn(battle: Battle, unit: Unit, way: number, mover: Mover): Move | null {
  const base = baseFor(battle, unit);
  const goal = (swerve: number): Point => offset(base, way + swerve, mover.allowance);
  const course = (swerve: number): Move[] =>
    [advance(tableOf(battle), base, mover, goal(swerve), base.facing) ?? []].flat();
  const shortBy = (move: Move): number => distance(afterMove(base, move), goal(0));
  const straight = course(0);
  const clear = straight.some((move) => shortBy(move) < CM);
  return minBy(clear ? straight : [...straight, ...SWERVES.flatMap(course)], shortBy) ?? null;
}

/** WM-1 and WM-7: straight away from the enemy, as far as its move takes it. */
export function evasionFrom(battle: Battle, unit: Unit, enemy: Unit, mover = moverFor(battle, unit)): Move | null {
  return goingOn(battle, unit, bearing(baseFor(battle, enemy), baseFor(battle, unit)), mover);
}

export function towardsOwnEdge(battle: Battle, unit: Unit, moves: number): Move | null {
  const mover = moverFor(battle, unit);
  return goingOn(battle, unit, homeward(tableOf(battle), unit.side), { ...mover, allowance: mover.allowance * moves });
}

/** WM-2: a blunder's advance, which stops short of contact. */
export function towardsTheEnemy(battle: Battle, unit: Unit): Move | null {
  const [base, enemy] = [baseFor(battle, unit), nearestTo(battle, unit, enemiesTo(battle, unit))];
  return enemy ? advance(tableOf(battle), base, moverFor(battle, unit), baseFor(battle, enemy), base.facing) : null;
}

/** WM-21 */
export function retreatOf(battle: Battle, unit: Unit): Move | null {
  const enemy = nearestTo(battle, unit, enemiesInSight(battle, unit, moveOf(battle, unit)));
  return enemy ? evasionFrom(battle, unit, enemy) : towardsOwnEdge(battle, unit, 1);
}

/** WM-5 and WM-6: square away from the edge that the enemy is on. Friends who are not in melee are carried along. */
export function givingGround(battle: Battle, unit: Unit, enemy: Base, cm: number): Move[] {
  const base = baseFor(battle, unit);
  return shoved(tableOf(battle), base, base.facing + edgeTowards(base, enemy).turn + 180, cm * CM, ({ id }) => {
    const other = byId(battle.units, id);
    return id === unit.id || (other.side === unit.side && !isEngaged(other)) ? moverFor(battle, other) : null;
  });
}

/** WM-6: back into contact, if that is within a full move. */
export function pursuitOf(battle: Battle, unit: Unit): Move | null {
  const foe = mainFoeOf(battle, unit);
  if (!foe || unitsOf(battle, unit.foes).some((one) => isInContact(battle, unit, one))) return null;
  const contact = contactWith(tableOf(battle), baseFor(battle, unit), baseFor(battle, foe), moverFor(battle, unit));
  return "move" in contact ? contact.move : null;
}

/** The free places where a commander would touch a unit: behind it, and on either flank. */
function placesBeside(battle: Battle, commander: Commander, unit: Unit): Base[] {
  const [rider, base] = [baseFor(battle, commander), baseFor(battle, unit)];
  const [behind, aside] = [(base.depth + rider.depth) / 2 + TOUCH, (base.width + rider.width) / 2 + TOUCH];
  const spots = [0, -1, 1].map((hand) => offset(base, base.facing, -behind, (hand * base.width) / 2));
  const flanks = [-1, 1].map((hand) => offset(base, base.facing, -base.depth / 2, hand * aside));
  return [...spots, ...flanks]
    .map((spot) => posed(rider, spot, base.facing))
    .filter((place) => !faultInPlace(tableOf(battle), place, riderIn(battle)));
}

/** A commander's ride to join a unit, if he can get there. */
export function joining(battle: Battle, commander: Commander, unit: Unit): Move | undefined {
  const rider = baseFor(battle, commander);
  for (const place of placesBeside(battle, commander, unit)) {
    const move = advance(tableOf(battle), rider, riderIn(battle), { x: place.x, y: place.y }, place.facing);
    if (move && distance(move.path.at(-1) ?? rider, place) <= TOUCH) return move;
  }
  return undefined;
}

/** He goes with the unit that he fights with, as it retreats or pursues. */
export function keepingUp(battle: Battle, commander: Commander, unit: Unit): Base | undefined {
  return nearest(baseFor(battle, commander), placesBeside(battle, commander, unit));
}
