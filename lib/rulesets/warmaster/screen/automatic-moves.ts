import { DRAW } from "@/lib/battle/battle";
import { removeBases, tableOf } from "@/lib/battle/virtual-table";
import { CM, distance, TOUCH } from "@/lib/table/geometry";
import { faultInPosition, straightTo } from "@/lib/table/moves";
import type { Base, Move } from "@/lib/table/schemas";
import { nearestClear } from "@/lib/table/zones";
import { byId } from "@/lib/util/lists";
import { isAlive, moveOf, unitsOf, type WarmasterStep } from "../battle";
import { winnerOf } from "../combat";
import type { Battle, EventOf, Unit } from "../schemas";
import {
  evasionFrom,
  givingGround,
  keepingUp,
  pursuitOf,
  retreatOf,
  towardsOwnEdge,
  towardsTheEnemy,
} from "./forced-moves";
import { baseFor, isInContact, nearestTo, touches } from "./measuring";
import { mainFoeOf } from "./situations";

type Emitted = Parameters<WarmasterStep["emit"]>[number];

/** One after another, each on the table as the last has left it. */
function moveEach(
  step: WarmasterStep,
  ids: readonly string[],
  moveOf: (battle: Battle, unit: Unit) => Move | null,
): void {
  for (const id of ids) {
    const move = moveOf(step.battle, byId(step.battle.units, id));
    if (move) step.emit({ type: "placed", moves: [move] });
  }
}

function pushBack(step: WarmasterStep, unit: Unit, enemy: Base, cm: number): void {
  const base = baseFor(step.battle, unit);
  const moves = givingGround(step.battle, unit, enemy, cm);
  if (moves.length > 0) step.emit({ type: "placed", moves });
  if (distance(base, baseFor(step.battle, unit)) < cm * CM - TOUCH) step.emit({ type: "heldUp", unitId: unit.id });
}

function retreatBeaten(step: WarmasterStep, { unitIds, scores }: EventOf<"fought">, start: Battle): void {
  const winner = winnerOf(scores);
  if (winner === DRAW) return;
  for (const unit of unitsOf(step.battle, unitIds).filter((one) => one.side !== winner && isAlive(one))) {
    // The foe that beat it may have fallen in doing so.
    const foe = mainFoeOf(step.battle, unit) ?? (mainFoeOf(start, byId(start.units, unit.id)) as Unit);
    pushBack(step, unit, baseFor(start, foe), Math.abs(scores.red - scores.blue));
  }
}

/** `start` is the battle before the action, and `shooters` those whose volley it is. */
function doChore(step: WarmasterStep, event: Emitted, start: Battle, shooters: Unit[]): void {
  const foeOf = ({ id }: Unit): Unit => mainFoeOf(start, byId(start.units, id)) as Unit;
  switch (event.type) {
    case "blundered":
      if (event.blunder === "back") moveEach(step, event.unitIds, (battle, unit) => towardsOwnEdge(battle, unit, 0.5));
      if (event.blunder === "forward") moveEach(step, event.unitIds, towardsTheEnemy);
      return;
    case "evaded":
      return moveEach(step, [event.unitId], (battle, unit) => evasionFrom(battle, unit, foeOf(unit)));
    case "retreated":
      return moveEach(step, [event.unitId], retreatOf);
    case "drivenBack": {
      const unit = byId(step.battle.units, event.unitId);
      return pushBack(step, unit, baseFor(start, nearestTo(start, unit, shooters) as Unit), event.cm);
    }
    case "fought":
      return retreatBeaten(step, event, start);
    case "pursued":
      return moveEach(step, event.unitIds, pursuitOf);
    case "parted":
      for (const unit of event.how === "fallBack" ? unitsOf(step.battle, event.unitIds) : [])
        pushBack(step, unit, baseFor(start, foeOf(unit)), moveOf(start, unit) / 2);
  }
}

/** The same step, on a table that itself makes each move which the rules would ask of the players. */
export function withChoresDone(step: WarmasterStep, shooters: Unit[] = []): WarmasterStep {
  const start = step.battle;
  return {
    get battle() {
      return step.battle;
    },
    events: step.events,
    draw: step.draw,
    roll: step.roll,
    emit(...events) {
      for (const event of events) {
        step.emit(event);
        if (event.type === "hurt") liftTheDestroyed(step);
        doChore(step, event, start, shooters);
      }
    },
  };
}

function liftTheDestroyed(step: WarmasterStep): void {
  const { units } = step.battle;
  step.emit(...removeBases(tableOf(step.battle), (id) => !units.some((unit) => unit.id === id && !isAlive(unit))));
}

function partThoseApart(step: WarmasterStep): void {
  const { battle } = step;
  for (const unit of battle.units.filter(({ side }) => side === battle.active))
    for (const foe of unitsOf(battle, unit.foes))
      if (!isInContact(battle, unit, foe)) step.emit({ type: "lostTouch", unitIds: [unit.id, foe.id] });
}

function shiftCommanders(step: WarmasterStep): void {
  for (const commander of step.battle.commanders) {
    const { battle } = step;
    const [screen, base] = [tableOf(battle), baseFor(battle, commander)];
    const unit = battle.units.find((one) => one.id === commander.joined && isAlive(one));
    const underfoot = faultInPosition(screen, base, {}) !== null;
    const beside = unit && (underfoot || !touches(battle, commander, unit)) && keepingUp(battle, commander, unit);
    const place = beside || (underfoot && nearestClear(screen, base));
    if (place) step.emit({ type: "placed", moves: [straightTo(place)] });
  }
}

/** A melee ends between those that no longer touch, and commanders step out from under the troops. */
export function tidy(step: WarmasterStep): void {
  if (step.battle.pending?.at !== "victory") partThoseApart(step);
  shiftCommanders(step);
}
