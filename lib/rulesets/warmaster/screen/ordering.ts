import { requireUnits } from "@/lib/battle/battle";
import { whyNotPlaced } from "@/lib/battle/placing";
import { tableOf } from "@/lib/battle/virtual-table";
import { offset, turnBetween } from "@/lib/table/geometry";
import { afterMove, posesOn } from "@/lib/table/moves";
import type { Base, Move } from "@/lib/table/schemas";
import { byId } from "@/lib/util/lists";
import { isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "../actions";
import { whyNoMove } from "../charges";
import { findCommander, whyNotNow } from "../command";
import { CLOSE_CM } from "../constants";
import { type Asked, type WorkedOrder, workOutOrder } from "../orders";
import type { Battle, Commander, Manoeuvre, Unit } from "../schemas";
import { whyNoBrigade } from "./brigades";
import { isInDense } from "./ground";
import { areWithin, baseFor, commanderNear, enemiesTo } from "./measuring";
import { commandDistance, moversUnder, moveRules } from "./movers";

const SHARP_TURN = 90;

/** Those whom an order is given by and to. */
export interface Party {
  commander: Commander;
  units: Unit[];
}

function isBehindTheFront(base: Base, other: Base): boolean {
  const front = offset(base, base.facing, base.depth / 2);
  return (other.x - front.x) * (front.x - base.x) + (other.y - front.y) * (front.y - base.y) < 0;
}

/** WM-3 */
function enemyNear(battle: Battle, units: readonly Unit[]): Asked["enemy"] {
  const flanking = units.flatMap((unit) =>
    enemiesTo(battle, unit)
      .filter((enemy) => areWithin(battle, unit, enemy, CLOSE_CM))
      .map((enemy) => isBehindTheFront(baseFor(battle, unit), baseFor(battle, enemy))),
  );
  if (flanking.length === 0) return "far";
  return flanking.includes(true) ? "flank" : "near";
}

/** WM-14: on any leg, from the facing that it starts with. */
function turnsSharply(base: Base, move: Move): boolean {
  return posesOn(base, move).some(({ facing }) => Math.abs(turnBetween(base.facing, facing)) > SHARP_TURN);
}

/** An order, with all that the players would have stated of it measured. */
export function measuredOrder(
  battle: Battle,
  { commander, units }: Party,
  manoeuvre: Manoeuvre,
): WorkedOrder | Refusal {
  const worked = workOutOrder(battle, {
    commanderId: commander.id,
    unitIds: units.map(({ id }) => id),
    cm: commandDistance(battle, commander, units),
    enemy: enemyNear(battle, units),
    dense: units.filter((unit) => isInDense(tableOf(battle), baseFor(battle, unit))).map(({ id }) => id),
    sharpTurn: manoeuvre.moves
      .filter((move) => turnsSharply(baseFor(battle, { id: move.unitId }), move))
      .map(({ unitId }) => unitId),
    nearer: commanderNear(battle, units)?.id,
  });
  return isRefusal(worked) ? worked : { ...worked, order: { ...worked.order, manoeuvre } };
}

export function partyOf(battle: Battle, commanderId: string, unitIds: readonly string[]): Party | Refusal {
  const commander = whyNotNow(battle, "command") ?? findCommander(battle, commanderId, battle.active);
  if (isRefusal(commander)) return commander;
  const units = requireUnits(battle, unitIds, "be ordered", whyNoMove);
  if (isRefusal(units)) return units;
  const bases = units.map((unit) => baseFor(battle, unit));
  return whyNoBrigade(bases, "start") ?? { commander, units };
}

export function workOutMarch(battle: Battle, { commanderId, moves }: ActionOf<"march">): WorkedOrder | Refusal {
  const unitIds = moves.map(({ unitId }) => unitId);
  const party = partyOf(battle, commanderId, unitIds);
  if (isRefusal(party)) return party;
  const worked = measuredOrder(battle, party, { moves, charges: [] });
  if (isRefusal(worked)) return worked;
  const moverOf = moversUnder(battle, party.units, party.commander);
  const rules = { ...moveRules(battle), moverOf: (id: string) => moverOf(byId(party.units, id)) };
  const ends = moves.map((move) => afterMove(baseFor(battle, { id: move.unitId }), move));
  return whyNotPlaced(tableOf(battle), moves, rules) ?? whyNoBrigade(ends, "end") ?? worked;
}

/** Of equals the general's comes last, since his failure would stop them all. */
export function likeliestFirst(battle: Battle, orders: readonly (WorkedOrder | Refusal)[]): WorkedOrder[] {
  const rank = ({ order }: WorkedOrder): number =>
    order.needed - Number(byId(battle.commanders, order.commanderId).general) / 2;
  return orders.filter((worked) => "order" in worked).sort((a, b) => rank(b) - rank(a));
}
