import { uniq } from "es-toolkit";
import { requireUnit } from "@/lib/battle/battle";
import { refusalFor } from "@/lib/battle/placing";
import { tableOf } from "@/lib/battle/virtual-table";
import { contactInArc } from "@/lib/table/contact";
import { shapeOf } from "@/lib/table/field";
import { bearing, CM, distance, distanceToLine, normalised, offset, overlaps } from "@/lib/table/geometry";
import { afterMove, type Mover, withMoves } from "@/lib/table/moves";
import { advance } from "@/lib/table/routes";
import type { Base, Field, Move, Shape } from "@/lib/table/schemas";
import { againstRule, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "../actions";
import { hasTrait, isEngaged } from "../battle";
import { requireInitiative, whyCannotBeAttacked, whyCannotCharge } from "../movement";
import type { ItemisedOrder } from "../orders";
import type { Battle, Manoeuvre, Unit } from "../schemas";
import { areWithin, baseFor, enemiesOf, sees } from "./measuring";
import { measuredOrder, moversUnder, moveRules, orderGroupOf } from "./orders";

function laneAhead(base: Base, depth: number): Shape {
  return shapeOf({ ...base, ...offset(base, base.facing, (base.depth + depth) / 2), depth });
}

/** WM-15. Skirmishers have none. */
export function zoneOfControl(battle: Battle, unit: Unit): Shape | null {
  const base = baseFor(battle, unit);
  return hasTrait(unit, "skirmishers") ? null : laneAhead(base, base.width / 2);
}

/** WM-15: one that starts in its target's zone is not held by another that it also stands in. */
function zonesInTheWay(battle: Battle, unit: Unit, target: Unit, { allowance }: Mover): Mover["keepsOutOf"] {
  const base = baseFor(battle, unit);
  const standsIn = (zone: Shape | null): boolean => zone !== null && overlaps(shapeOf(base), zone);
  const facingUp = standsIn(zoneOfControl(battle, target));
  return enemiesOf(battle, unit).flatMap((enemy) => {
    const what = baseFor(battle, enemy);
    const shape = enemy !== target && distance(base, what) < allowance + 2 * what.width && zoneOfControl(battle, enemy);
    return shape && !(facingUp && standsIn(shape)) ? { shape, what } : [];
  });
}

/** `field` is the table with any of its brigade that have gone before it already moved. */
function moveIntoContact(battle: Battle, field: Field, unit: Unit, target: Unit, mover: Mover): Move | Refusal {
  const refusal = whyCannotCharge(battle, [unit], [target.id]);
  if (refusal) return refusal;
  if (!sees(battle, unit, target))
    return againstRule("WM-24", `${unit.name} cannot see ${target.name}, so cannot charge.`);
  const keepsOutOf = zonesInTheWay(battle, unit, target, mover);
  const contact = contactInArc(field, baseFor(battle, unit), baseFor(battle, target), { ...mover, keepsOutOf });
  return "move" in contact ? contact.move : refusalFor(unit.id, contact, mover, moveRules(battle));
}

/** As near as it can get to where it stood beside the leading unit. */
function formationMove(field: Field, base: Base, mover: Mover, leader: Base, lead: Move): Move | null {
  const turn = lead.facing - leader.facing;
  const station = offset(afterMove(leader, lead), bearing(leader, base) + turn, distance(leader, base));
  return advance(field, base, mover, station, normalised(base.facing + turn));
}

/** The enemies in the lane straight ahead of a unit, the nearest and most squarely ahead first. */
function enemiesInFront(battle: Battle, unit: Unit, depth: number): Unit[] {
  const base = baseFor(battle, unit);
  const [lane, end] = [laneAhead(base, depth), offset(base, base.facing, 2 * depth)];
  const apart = (enemy: Base): number => distance(base, enemy) + 2 * distanceToLine(enemy, base, end);
  return enemiesOf(battle, unit)
    .filter((enemy) => overlaps(lane, shapeOf(baseFor(battle, enemy))))
    .sort((a, b) => apart(baseFor(battle, a)) - apart(baseFor(battle, b)));
}

/**
 * One unit must reach the target. Each of the rest takes the free enemy in front of it, or else the nearest that it
 * can reach, or keeps station.
 */
function chargeBy(battle: Battle, units: Unit[], target: Unit, moverOf: (unit: Unit) => Mover): Manoeuvre | Refusal {
  const nearestFirst = (from: Unit, others: Unit[]): Unit[] => {
    const apart = (other: Unit): number => distance(baseFor(battle, from), baseFor(battle, other));
    return others.toSorted((a, b) => apart(a) - apart(b));
  };
  const { moves, charges }: Manoeuvre = { moves: [], charges: [] };
  const refusals: Refusal[] = [];
  function tryCharge(unit: Unit, enemy: Unit): boolean {
    const move = moveIntoContact(battle, withMoves(tableOf(battle), moves), unit, enemy, moverOf(unit));
    if (isRefusal(move)) refusals.push(move);
    else {
      moves.push(move);
      charges.push({ unitId: unit.id, targetId: enemy.id });
    }
    return !isRefusal(move);
  }
  const inReach = (unit: Unit): Unit[] =>
    enemiesOf(battle, unit).filter((enemy) => areWithin(battle, unit, enemy, moverOf(unit).allowance / CM));
  const isFree = (enemy: Unit): boolean => !isEngaged(enemy) && !charges.some(({ targetId }) => targetId === enemy.id);
  const inFront = (unit: Unit): Unit[] => enemiesInFront(battle, unit, moverOf(unit).allowance);
  const opposite = (unit: Unit): Unit[] => inFront(unit).slice(0, 1);
  const chargesAny = (unit: Unit, enemies: Unit[]): boolean => enemies.some((enemy) => tryCharge(unit, enemy));
  // Those opposite the target have first claim on it, and those opposite another free enemy have the last.
  const claim = (unit: Unit): number =>
    opposite(unit).includes(target) ? 0 : 1 + opposite(unit).filter(isFree).length;
  const brigade = nearestFirst(target, units);
  const leader = brigade.toSorted((a, b) => claim(a) - claim(b)).find((unit) => tryCharge(unit, target));
  if (!leader) return refusals[0] as Refusal;
  const following = brigade
    .filter((unit) => unit !== leader && !chargesAny(unit, opposite(unit).filter(isFree)))
    .filter((unit) => !chargesAny(unit, uniq([...inFront(unit).filter(isFree), ...nearestFirst(unit, inReach(unit))])));
  for (const unit of following) {
    const [field, lead] = [withMoves(tableOf(battle), moves), moves[0] as Move];
    const move = formationMove(field, baseFor(battle, unit), moverOf(unit), baseFor(battle, leader), lead);
    if (move) moves.push(move);
  }
  return { moves, charges };
}

export function workOutCharge(battle: Battle, action: ActionOf<"charge">): ItemisedOrder | Refusal {
  const group = orderGroupOf(battle, action.commanderId, action.unitIds);
  if (isRefusal(group)) return group;
  const target = requireUnit(battle, action.targetId, "be charged", whyCannotBeAttacked);
  if (isRefusal(target)) return target;
  const manoeuvre = chargeBy(battle, group.units, target, moversUnder(battle, group.units, group.commander));
  return isRefusal(manoeuvre) ? manoeuvre : measuredOrder(battle, group, manoeuvre);
}

/** WM-1 */
export function chargeOnInitiative(battle: Battle, unitId: string, targetId: string): Manoeuvre | Refusal {
  const unit = requireInitiative(battle, unitId);
  if (isRefusal(unit)) return unit;
  const target = requireUnit(battle, targetId, "be charged", whyCannotBeAttacked);
  if (isRefusal(target)) return target;
  const cm = battle.tables.orders.initiative;
  return areWithin(battle, unit, target, cm)
    ? chargeBy(battle, [unit], target, moversUnder(battle, [unit]))
    : againstRule("WM-1", `${target.name} is over ${cm} cm from ${unit.name}, too far for initiative.`);
}
