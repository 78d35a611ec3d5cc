import { minBy } from "es-toolkit";
import { requireUnit, requireUnits } from "@/lib/battle/battle";
import { centimetres, type MoveRules, whyNotPlaced } from "@/lib/battle/placing";
import { isDeploying, tableOf } from "@/lib/battle/virtual-table";
import { isOnRoad, isWithin } from "@/lib/table/field";
import { CM, offset, turnBetween } from "@/lib/table/geometry";
import { afterMove, type Fault, type Mover, posesOn } from "@/lib/table/moves";
import type { Base, Move } from "@/lib/table/schemas";
import { byId, connectedTo } from "@/lib/util/lists";
import { againstRule, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "../actions";
import { commandersOf, findCommander, hasTrait, isAlive, moveCm, whyNotNow } from "../battle";
import { reaches } from "../command-rolls";
import { CLOSE_CM, type StandingOrder } from "../constants";
import { whyCannotMove } from "../movement";
import { type ItemisedOrder, type OrderRequest, standingOrderFor, workOutOrder } from "../orders";
import type { Battle, Commander, Manoeuvre, Unit } from "../schemas";
import {
  areWithin,
  baseFor,
  cmBetween,
  commanderNear,
  enemiesOf,
  isInDense,
  terrainLimitsOf,
  touches,
  TOUCHING,
} from "./measuring";

/** Degrees by which the units of a regular brigade may differ in facing. */
const IN_LINE = 10;

/** WM-3 */
function whyNoBrigade(bases: readonly Base[], when: "start" | "end"): Refusal | null {
  const chain = connectedTo(bases[0] as Base, bases, (one, other) => isWithin(one, other, TOUCHING));
  return chain.length === bases.length
    ? null
    : againstRule("WM-3", `Units share an order only as a brigade, so they must ${when} the move touching.`);
}

/** WM-3: these units in brigades, each as large as it may be. A long line is divided from one end. */
export function brigadesAmong(battle: Battle, units: readonly Unit[]): Unit[][] {
  const neighbours = new Map(units.map((unit) => [unit, units.filter((other) => touches(battle, unit, other))]));
  const linked = (one: Unit, other: Unit): boolean => neighbours.get(one)?.includes(other) ?? false;
  const brigades: Unit[][] = [];
  for (let left = units; left.length > 0;) {
    const end = minBy(left, (unit) => left.filter((other) => linked(unit, other)).length) as Unit;
    const brigade = connectedTo(end, left, linked).slice(0, battle.tables.orders.brigade);
    brigades.push(brigade);
    left = left.filter((unit) => !brigade.includes(unit));
  }
  return brigades;
}

/** WM-4 and WM-12: its units face different ways, and not because they follow a road. */
function isIrregular(battle: Battle, units: readonly Unit[]): boolean {
  const bases = units.map((unit) => baseFor(battle, unit));
  const askew = bases.some((one) => bases.some((other) => Math.abs(turnBetween(one.facing, other.facing)) > IN_LINE));
  return askew && !bases.every((base) => isOnRoad(tableOf(battle), base));
}

/** WM-4, WM-7, WM-13 and WM-19. Commanders are in nobody's way. */
export function moverFor(battle: Battle, unit: Unit, under: StandingOrder = "none", irregular = false): Mover {
  const pace = irregular && !hasTrait(unit, "skirmishers") ? 0.5 : 1;
  const { going, usesRoads } = terrainLimitsOf(unit.arm);
  return {
    going,
    usesRoads,
    allowance: moveCm(battle, unit, under) * pace * CM,
    standOff: TOUCHING,
    byCorner: true,
    ignores: battle.commanders.map(({ id }) => id),
  };
}

export function commanderMover({ tables }: Battle): Mover {
  return { ...terrainLimitsOf("infantry"), allowance: tables.moves.commander * CM, standOff: TOUCHING };
}

/** To the furthest of them, since a brigade suffers each modifier that any of its units has. */
export function commandDistance(battle: Battle, commander: Commander, units: readonly Unit[]): number {
  return Math.max(...units.map((unit) => cmBetween(battle, commander, unit)));
}

export function commandersFor(battle: Battle, units: readonly Unit[]): Commander[] {
  return commandersOf(battle, battle.active).filter(
    (one) => !one.failed && (one.general || reaches(battle, one, commandDistance(battle, one, units))),
  );
}

/** How each of these units may move, on this commander's order or on its own initiative. */
export function moversUnder(battle: Battle, units: readonly Unit[], commander?: Commander): (unit: Unit) => Mover {
  const under = standingOrderFor(
    units,
    [commanderNear(battle, units), commander].filter((one) => one !== undefined),
  );
  const irregular = isIrregular(battle, units);
  return (unit) => moverFor(battle, unit, under, irregular);
}

function whyCommanderCannotMove(battle: Battle, { name, side, moved }: Commander): Refusal | null {
  if (side !== battle.active) return againstRule("WM-1", `${name} must wait for his own turn.`);
  return whyNotNow(battle, "command") ?? (moved ? againstRule("WM-4", `${name} has moved this turn.`) : null);
}

/** The longest move that any commander could order. */
function orderedMover(battle: Battle, unitId: string, groupIds: readonly string[]): Mover | Refusal {
  const unit = whyNotNow(battle, "command") ?? requireUnit(battle, unitId, "move", whyCannotMove);
  if (isRefusal(unit)) return unit;
  const group = battle.units.filter((one) => one === unit || (groupIds.includes(one.id) && isAlive(one)));
  const movers = commandersFor(battle, group).map((commander) => moversUnder(battle, group, commander)(unit));
  const [longest] = movers.sort((a, b) => b.allowance - a.allowance);
  return longest ?? againstRule("WM-2", `No commander who can still give orders has ${unit.name} within his reach.`);
}

function ruleBrokenBy({ kind }: Fault, { byCorner }: Mover): string {
  if (kind === "tooFar") return byCorner ? "WM-13" : "WM-4";
  if (kind === "controlled") return "WM-15";
  return kind === "blocked" ? "WM-12" : "WM-23";
}

export function moveRules(battle: Battle): MoveRules {
  return {
    measure: centimetres,
    rule: ruleBrokenBy,
    nameOf: (id) => [...battle.units, ...battle.commanders].find((one) => one.id === id)?.name ?? "That unit",
    moverOf(id, going, groupIds = []) {
      const deploying = isDeploying(battle);
      const commander = battle.commanders.find((one) => one.id === id);
      if (commander && !deploying && !going) return againstRule("WM-4", `${commander.name} has no front to turn.`);
      if (commander) return (deploying ? null : whyCommanderCannotMove(battle, commander)) ?? commanderMover(battle);
      if (!deploying) return orderedMover(battle, id, groupIds);
      const unit = requireUnit(battle, id, "deploy", () => null);
      return isRefusal(unit) ? unit : { ...moverFor(battle, unit), ignores: [] };
    },
  };
}

const SHARP_TURN = 90;

/** A commander, and the units that he orders. */
export interface OrderGroup {
  commander: Commander;
  units: Unit[];
}

function isBehindTheFront(base: Base, other: Base): boolean {
  const front = offset(base, base.facing, base.depth / 2);
  return (other.x - front.x) * (front.x - base.x) + (other.y - front.y) * (front.y - base.y) < 0;
}

/** WM-3 */
function enemyNear(battle: Battle, units: readonly Unit[]): OrderRequest["enemy"] {
  const flanking = units.flatMap((unit) =>
    enemiesOf(battle, unit)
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

/** An order whose modifiers are measured on the virtual table. */
export function measuredOrder(
  battle: Battle,
  { commander, units }: OrderGroup,
  manoeuvre: Manoeuvre,
): ItemisedOrder | Refusal {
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

export function orderGroupOf(battle: Battle, commanderId: string, unitIds: readonly string[]): OrderGroup | Refusal {
  const commander = whyNotNow(battle, "command") ?? findCommander(battle, commanderId, battle.active);
  if (isRefusal(commander)) return commander;
  const units = requireUnits(battle, unitIds, "be ordered", whyCannotMove);
  if (isRefusal(units)) return units;
  const bases = units.map((unit) => baseFor(battle, unit));
  return whyNoBrigade(bases, "start") ?? { commander, units };
}

export function workOutMarch(battle: Battle, { commanderId, moves }: ActionOf<"march">): ItemisedOrder | Refusal {
  const unitIds = moves.map(({ unitId }) => unitId);
  const group = orderGroupOf(battle, commanderId, unitIds);
  if (isRefusal(group)) return group;
  const worked = measuredOrder(battle, group, { moves, charges: [] });
  if (isRefusal(worked)) return worked;
  const moverOf = moversUnder(battle, group.units, group.commander);
  const rules = { ...moveRules(battle), moverOf: (id: string) => moverOf(byId(group.units, id)) };
  const ends = moves.map((move) => afterMove(baseFor(battle, { id: move.unitId }), move));
  return whyNotPlaced(tableOf(battle), moves, rules) ?? whyNoBrigade(ends, "end") ?? worked;
}

/** In a tie the general's order comes last, since his failure would stop them all. */
export function likeliestFirst(battle: Battle, orders: readonly (ItemisedOrder | Refusal)[]): ItemisedOrder[] {
  const rank = ({ order }: ItemisedOrder): number =>
    order.needed - Number(byId(battle.commanders, order.commanderId).general) / 2;
  return orders.filter((worked) => "order" in worked).sort((a, b) => rank(b) - rank(a));
}
