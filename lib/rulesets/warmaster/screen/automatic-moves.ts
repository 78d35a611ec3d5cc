import { minBy } from "es-toolkit";
import { DRAW } from "@/lib/battle/battle";
import { nearest } from "@/lib/battle/bot-movement";
import { removeBases, tableOf } from "@/lib/battle/virtual-table";
import { contactWith, edgeTowards } from "@/lib/table/contact";
import { baseAt } from "@/lib/table/field";
import { bearing, CM, distance, offset, TOUCH } from "@/lib/table/geometry";
import { afterMove, faultInOverlap, faultInPlace, type Mover, straightTo } from "@/lib/table/moves";
import { pushMoves } from "@/lib/table/pushing";
import { advance } from "@/lib/table/routes";
import type { Base, Move, Point } from "@/lib/table/schemas";
import { nearestClear } from "@/lib/table/zones";
import { byId } from "@/lib/util/lists";
import { isAlive, isEngaged, moveCm, unitsById, type WarmasterStep } from "../battle";
import { winnerOf } from "../combat";
import type { Battle, Commander, EventOf, Unit } from "../schemas";
import { ownEdgeBearing } from "./lay-out";
import { baseFor, enemiesInSight, enemiesOf, isInContact, nearestTo, touches } from "./measuring";
import { commanderMover, moverFor } from "./orders";
import { mainFoeOf } from "./situations";

const SWERVES = [20, -20, 45, -45];

/** Straight on, or where something is in the way, whichever course gets it furthest in that direction. */
function moveOnBearing(battle: Battle, unit: Unit, heading: number, mover: Mover): Move | null {
  const base = baseFor(battle, unit);
  const goal = (swerve: number): Point => offset(base, heading + swerve, mover.allowance);
  const course = (swerve: number): Move[] =>
    [advance(tableOf(battle), base, mover, goal(swerve), base.facing) ?? []].flat();
  const shortBy = (move: Move): number => distance(afterMove(base, move), goal(0));
  const straight = course(0);
  const clear = straight.some((move) => shortBy(move) < CM);
  return minBy(clear ? straight : [...straight, ...SWERVES.flatMap(course)], shortBy) ?? null;
}

/** WM-1 and WM-7: straight away from the enemy, as far as its move takes it. */
export function evadeMove(battle: Battle, unit: Unit, enemy: Unit, mover = moverFor(battle, unit)): Move | null {
  return moveOnBearing(battle, unit, bearing(baseFor(battle, enemy), baseFor(battle, unit)), mover);
}

function moveTowardsOwnEdge(battle: Battle, unit: Unit, moves: number): Move | null {
  const mover = moverFor(battle, unit);
  return moveOnBearing(battle, unit, ownEdgeBearing(tableOf(battle), unit.side), {
    ...mover,
    allowance: mover.allowance * moves,
  });
}

/** WM-2: a blunder's advance, which stops short of contact. */
function moveTowardsEnemy(battle: Battle, unit: Unit): Move | null {
  const [base, enemy] = [baseFor(battle, unit), nearestTo(battle, unit, enemiesOf(battle, unit))];
  return enemy ? advance(tableOf(battle), base, moverFor(battle, unit), baseFor(battle, enemy), base.facing) : null;
}

/** WM-21 */
function retreatMove(battle: Battle, unit: Unit): Move | null {
  const enemy = nearestTo(battle, unit, enemiesInSight(battle, unit, moveCm(battle, unit)));
  return enemy ? evadeMove(battle, unit, enemy) : moveTowardsOwnEdge(battle, unit, 1);
}

/** WM-5 and WM-6: square away from the edge that the enemy is on. Friends who are not in melee are carried along. */
function giveGroundMoves(battle: Battle, unit: Unit, enemy: Base, cm: number): Move[] {
  const base = baseFor(battle, unit);
  return pushMoves(tableOf(battle), base, base.facing + edgeTowards(base, enemy).turn + 180, cm * CM, ({ id }) => {
    const other = byId(battle.units, id);
    return id === unit.id || (other.side === unit.side && !isEngaged(other)) ? moverFor(battle, other) : null;
  });
}

/** WM-6: back into contact, if that is within a full move. */
export function pursuitMove(battle: Battle, unit: Unit): Move | null {
  const foe = mainFoeOf(battle, unit);
  if (!foe || unitsById(battle, unit.foes).some((one) => isInContact(battle, unit, one))) return null;
  const contact = contactWith(tableOf(battle), baseFor(battle, unit), baseFor(battle, foe), moverFor(battle, unit));
  return "move" in contact ? contact.move : null;
}

/** The free places where a commander would touch a unit: behind it, and on either flank. */
function placesBeside(battle: Battle, commander: Commander, unit: Unit): Base[] {
  const [commanderBase, base] = [baseFor(battle, commander), baseFor(battle, unit)];
  const [behind, aside] = [
    (base.depth + commanderBase.depth) / 2 + TOUCH,
    (base.width + commanderBase.width) / 2 + TOUCH,
  ];
  const spots = [0, -1, 1].map((flank) => offset(base, base.facing, -behind, (flank * base.width) / 2));
  const flanks = [-1, 1].map((flank) => offset(base, base.facing, -base.depth / 2, flank * aside));
  return [...spots, ...flanks]
    .map((spot) => baseAt(commanderBase, spot, base.facing))
    .filter((place) => !faultInPlace(tableOf(battle), place, commanderMover(battle)));
}

/** A commander's move to join a unit, if he can get there. */
export function joinMove(battle: Battle, commander: Commander, unit: Unit): Move | undefined {
  const commanderBase = baseFor(battle, commander);
  for (const place of placesBeside(battle, commander, unit)) {
    const move = advance(
      tableOf(battle),
      commanderBase,
      commanderMover(battle),
      { x: place.x, y: place.y },
      place.facing,
    );
    if (move && distance(move.path.at(-1) ?? commanderBase, place) <= TOUCH) return move;
  }
  return undefined;
}

/** He goes with the unit that he fights with, as it retreats or pursues. */
function nearestPlaceBeside(battle: Battle, commander: Commander, unit: Unit): Base | undefined {
  return nearest(baseFor(battle, commander), placesBeside(battle, commander, unit));
}

type Emitted = Parameters<WarmasterStep["emit"]>[number];

/** Moves the units one at a time, so that each takes account of those before it. */
function moveEach(
  step: WarmasterStep,
  ids: readonly string[],
  moveFor: (battle: Battle, unit: Unit) => Move | null,
): void {
  for (const id of ids) {
    const move = moveFor(step.battle, byId(step.battle.units, id));
    if (move) step.emit({ type: "placed", moves: [move] });
  }
}

function pushBack(step: WarmasterStep, unit: Unit, enemy: Base, cm: number): void {
  const base = baseFor(step.battle, unit);
  const moves = giveGroundMoves(step.battle, unit, enemy, cm);
  if (moves.length > 0) step.emit({ type: "placed", moves });
  if (distance(base, baseFor(step.battle, unit)) < cm * CM - TOUCH) step.emit({ type: "heldUp", unitId: unit.id });
}

function retreatBeaten(step: WarmasterStep, { unitIds, scores }: EventOf<"fought">, start: Battle): void {
  const winner = winnerOf(scores);
  if (winner === DRAW) return;
  for (const unit of unitsById(step.battle, unitIds).filter((one) => one.side !== winner && isAlive(one))) {
    // The foe that beat it may have fallen in doing so.
    const foe = mainFoeOf(step.battle, unit) ?? (mainFoeOf(start, byId(start.units, unit.id)) as Unit);
    pushBack(step, unit, baseFor(start, foe), Math.abs(scores.red - scores.blue));
  }
}

/** `start` is the battle before the action, and `shooters` those whose volley it is. */
function makeAutomaticMove(step: WarmasterStep, event: Emitted, start: Battle, shooters: Unit[]): void {
  const foeOf = ({ id }: Unit): Unit => mainFoeOf(start, byId(start.units, id)) as Unit;
  switch (event.type) {
    case "blundered":
      if (event.blunder === "back")
        moveEach(step, event.unitIds, (battle, unit) => moveTowardsOwnEdge(battle, unit, 0.5));
      if (event.blunder === "forward") moveEach(step, event.unitIds, moveTowardsEnemy);
      return;
    case "evaded":
      return moveEach(step, [event.unitId], (battle, unit) => evadeMove(battle, unit, foeOf(unit)));
    case "retreated":
      return moveEach(step, [event.unitId], retreatMove);
    case "drivenBack": {
      const unit = byId(step.battle.units, event.unitId);
      return pushBack(step, unit, baseFor(start, nearestTo(start, unit, shooters) as Unit), event.cm);
    }
    case "fought":
      return retreatBeaten(step, event, start);
    case "pursued":
      return moveEach(step, event.unitIds, pursuitMove);
    case "parted":
      for (const unit of event.how === "fallBack" ? unitsById(step.battle, event.unitIds) : [])
        pushBack(step, unit, baseFor(start, foeOf(unit)), moveCm(start, unit) / 2);
  }
}

/** Wraps a step so that each event is followed by the moves that players would make at a real table. */
export function withAutomaticMoves(step: WarmasterStep, shooters: Unit[] = []): WarmasterStep {
  const start = step.battle;
  return {
    get battle() {
      return step.battle;
    },
    events: step.events,
    draw: (bag, wanted) => step.draw(bag, wanted),
    roll: (wanted) => step.roll(wanted),
    emit(...events) {
      for (const event of events) {
        step.emit(event);
        if (event.type === "hurt") removeDestroyed(step);
        makeAutomaticMove(step, event, start, shooters);
      }
    },
  };
}

function removeDestroyed(step: WarmasterStep): void {
  const { units } = step.battle;
  step.emit(...removeBases(tableOf(step.battle), (id) => !units.some((unit) => unit.id === id && !isAlive(unit))));
}

function endSeparatedMelees(step: WarmasterStep): void {
  const { battle } = step;
  for (const unit of battle.units.filter(({ side }) => side === battle.active))
    for (const foe of unitsById(battle, unit.foes))
      if (!isInContact(battle, unit, foe)) step.emit({ type: "lostTouch", unitIds: [unit.id, foe.id] });
}

function shiftCommanders(step: WarmasterStep): void {
  for (const commander of step.battle.commanders) {
    const { battle } = step;
    const [screen, base] = [tableOf(battle), baseFor(battle, commander)];
    const unit = battle.units.find((one) => one.id === commander.joined && isAlive(one));
    const underfoot = faultInOverlap(screen, base, {}) !== null;
    const beside =
      unit && (underfoot || !touches(battle, commander, unit)) && nearestPlaceBeside(battle, commander, unit);
    const place = beside || (underfoot && nearestClear(screen, base));
    if (place) step.emit({ type: "placed", moves: [straightTo(place)] });
  }
}

/** A melee ends between those that no longer touch, and commanders step out from under the troops. */
export function tidy(step: WarmasterStep): void {
  if (step.battle.pending?.at !== "victory") endSeparatedMelees(step);
  shiftCommanders(step);
}
