import { maxBy } from "es-toolkit";
import { requireUnit, requireUnits } from "@/lib/battle/battle";
import type { ModuleTableRules } from "@/lib/battle/module/module";
import { movedUnitIds } from "@/lib/battle/placing";
import { removeBases, tableOf } from "@/lib/battle/virtual-table";
import { turnedTowards } from "@/lib/table/contact";
import { baseOf, isWithin } from "@/lib/table/field";
import { distance, INCH, offset } from "@/lib/table/geometry";
import { afterMove, enemiesOf, hasLeft } from "@/lib/table/moves";
import { advance } from "@/lib/table/routes";
import type { Move } from "@/lib/table/schemas";
import { byId } from "@/lib/util/lists";
import { isRefusal, type Refusal } from "@/lib/util/refusal";
import type { Action, ActionOf } from "../actions";
import { canAnyoneSquirt, fight, squirt, whyCannotSquirt } from "../attacks";
import { activeSide, type AntsStep, isAlive, isOnTable, meleesToFight } from "../battle";
import { TABLE_FEET } from "../constants";
import {
  charge,
  drop,
  isMovementPhase,
  pickUp,
  whyCannotBeAttacked,
  whyCannotBePickedUp,
  whyCannotCarry,
  whyCannotMove,
} from "../movement";
import type { AntsEvent, Base, Battle } from "../schemas";
import { endPhase } from "../turn";
import { layOut } from "./lay-out";
import {
  areWithin,
  measuredContact,
  moverFor,
  moveRules,
  ONE_MOVE,
  splashedBy,
  whyCannotMoveOrEnter,
  whyOutOfSquirtRange,
} from "./measuring";
import { newsOf } from "./news";

const FOOT = 12 * INCH;

function enterIfWaiting(step: AntsStep, ids: readonly string[]): void {
  const baseIds = ids.filter((id) => byId(step.battle.units, id).place === "waiting");
  if (baseIds.length > 0) step.emit({ type: "entered", baseIds });
}

function moved(step: AntsStep, moves: readonly Move[]): void {
  const screen = tableOf(step.battle);
  const baseIds = movedUnitIds(moves);
  const leaving = baseIds.filter((id) => hasLeft(screen, baseOf(screen, id)));
  enterIfWaiting(step, baseIds);
  if (baseIds.length > 0) step.emit({ type: "moved", baseIds });
  if (leaving.length > 0) step.emit({ type: "left", baseIds: leaving });
}

/** AN-13: where the ants stand beside the table is their mark. */
function deployed(step: AntsStep, side: string): Refusal | void {
  if (step.battle.phase !== "marking") return;
  if (side === "termites") return endPhase(step);
  for (const { id, x, y } of tableOf(step.battle).bases.filter((base) => base.side === side)) {
    const foot = Math.min(TABLE_FEET, Math.floor(x / FOOT) + 1);
    step.emit({ type: "marked", baseIds: [id], mark: { edge: y < 0 ? "left" : "right", foot } });
  }
}

function moveIntoContact(step: AntsStep, base: Base, target: Base): Refusal | void {
  const contact = measuredContact(step.battle, base, target);
  return isRefusal(contact) ? contact : step.emit({ type: "placed", moves: [contact.move] });
}

function measuredCharge(step: AntsStep, action: ActionOf<"charge">): Refusal | void {
  const bases = requireUnits(step.battle, action.baseIds, "charge", whyCannotMoveOrEnter);
  if (isRefusal(bases)) return bases;
  const target = requireUnit(step.battle, action.targetId, "be charged", whyCannotBeAttacked);
  if (isRefusal(target)) return target;
  enterIfWaiting(step, action.baseIds);
  for (const base of bases) {
    const refusal = base.carrying === 0 && moveIntoContact(step, base, target);
    if (refusal) return refusal;
  }
  return charge(step, action);
}

/** AN-14: workers go to the young unless they are there already, and move no further that turn. */
function measuredPickUp(step: AntsStep, action: ActionOf<"pickUp">): Refusal | void {
  const base = requireUnit(step.battle, action.baseId, "pick up young", whyCannotCarry);
  if (isRefusal(base)) return base;
  const young = requireUnit(step.battle, action.youngId, "be picked up", whyCannotBePickedUp);
  if (isRefusal(young)) return young;
  if (!areWithin(step.battle, base, young, INCH)) {
    const going = requireUnit(step.battle, base.id, "go to the young", whyCannotMoveOrEnter);
    const refusal = isRefusal(going) ? going : moveIntoContact(step, base, young);
    if (refusal) return refusal;
  }
  step.emit({ type: "moved", baseIds: [base.id] });
  return pickUp(step, action);
}

function measuredSquirt(step: AntsStep, action: ActionOf<"squirt">): Refusal | void {
  const shooter = requireUnit(step.battle, action.baseId, "squirt", whyCannotSquirt);
  if (isRefusal(shooter)) return shooter;
  const target = requireUnit(step.battle, action.targetId, "be squirted at", whyCannotBeAttacked);
  if (isRefusal(target)) return target;
  const splashIds = splashedBy(step.battle, shooter, target).map(({ id }) => id);
  return whyOutOfSquirtRange(step.battle, shooter, target) ?? squirt(step, { ...action, splashIds });
}

const ESCAPE_BEARINGS = Array.from({ length: 24 }, (_, way) => way * 15);

/** AN-15: the move that takes threatened carriers furthest from the ants, if there is one. */
export function escapeMove(battle: Battle, carriers: Base): Move | undefined {
  const screen = tableOf(battle);
  const [base, mover] = [baseOf(screen, carriers.id), moverFor(battle, carriers)];
  const ants = enemiesOf(screen, base);
  if (!ants.some((ant) => isWithin(base, ant, ONE_MOVE))) return undefined;
  const escapes = ESCAPE_BEARINGS.flatMap(
    (way) => advance(screen, base, mover, offset(base, way, mover.allowance), base.facing) ?? [],
  );
  return maxBy(escapes, (move) => Math.min(...ants.map((ant) => distance(afterMove(base, move), ant))));
}

/** Carriers that must move away, and have not, are moved as the phase ends. */
function endPhaseAfterEscapes(step: AntsStep): Refusal | void {
  for (const base of step.battle.units) {
    const escape = base.carrying > 0 && !whyCannotMoveOrEnter(step.battle, base) && escapeMove(step.battle, base);
    if (!escape) continue;
    step.emit({ type: "fled", baseId: base.id }, { type: "placed", moves: [escape] });
    moved(step, [escape]);
  }
  return endPhase(step);
}

/** AN-9: each base is turned to the enemy at its front. */
function tidy(step: AntsStep): void {
  const { units } = step.battle;
  const screen = tableOf(step.battle);
  const moves = units
    .flatMap(({ id, front }) => (front ? turnedTowards(baseOf(screen, id), baseOf(screen, front)) : []))
    .filter(({ unitId, facing }) => facing !== baseOf(screen, unitId).facing);
  if (moves.length > 0) step.emit({ type: "placed", moves });
  const staying = new Set(units.filter((base) => isAlive(base) && base.place !== "away").map(({ id }) => id));
  step.emit(...removeBases(screen, (id) => staying.has(id)));
}

function forced(battle: Battle): Action | null {
  const [[fighter] = []] = meleesToFight(battle);
  if (fighter) return { type: "fight", baseId: fighter.id };
  const free = (base: Base): boolean =>
    base.side === activeSide(battle) && (base.place === "waiting" || (isOnTable(base) && !whyCannotMove(battle, base)));
  return (isMovementPhase(battle) ? battle.units.some(free) : canAnyoneSquirt(battle)) ? null : { type: "endPhase" };
}

export const TABLE_RULES: ModuleTableRules<Battle, Action, AntsEvent> = {
  layOut,
  moveRules,
  moved,
  deployed,
  plays: {
    charge: measuredCharge,
    pickUp: measuredPickUp,
    squirt: measuredSquirt,
    drop,
    // AN-10: one round a turn, since others may yet join in.
    fight: (step, { baseId }) => fight(step, { type: "fight", baseId }),
    endPhase: endPhaseAfterEscapes,
  },
  tidy,
  forced,
  news: newsOf,
};
