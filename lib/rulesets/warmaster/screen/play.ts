import { requireUnit, requireUnits } from "@/lib/battle/battle";
import type { ModuleTableRules } from "@/lib/battle/module/module";
import { travellers } from "@/lib/battle/placing";
import type { Move } from "@/lib/table/schemas";
import { byId } from "@/lib/util/lists";
import { against, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { Action, ActionOf } from "../actions";
import { enemyOf, generalOf, isEngaged, type WarmasterStep } from "../battle";
import { evade, initiative, whyNoEvading, whyNoInitiative } from "../charges";
import { check, whyNoCheck } from "../checks";
import { fight, followUp } from "../combat";
import { findCommander, reaches, whyNotNow } from "../command";
import { whyNoFight } from "../melee";
import { attempt, portents, type WorkedOrder } from "../orders";
import type { Battle, Commander, Unit, WarmasterEvent } from "../schemas";
import { shoot, whyNoShot, whyNotShotAt } from "../shooting";
import { muddle, standingOrder, whyNotMuddled } from "../standing-orders";
import { nextPhase } from "../turn";
import { tidy, withChoresDone } from "./automatic-moves";
import { chargeOnInitiative, workOutCharge } from "./charging";
import { evasionFrom } from "./forced-moves";
import { layOut } from "./lay-out";
import { cmBetween, nearestTo } from "./measuring";
import { moversUnder, moveRules } from "./movers";
import { workOutMarch } from "./ordering";
import { distancesTo, mainFoeOf, measuredFight, positionOf, whyNotItsTarget } from "./situations";
import { forced, isExcused, promptingEnemies } from "./turn";

/** Only commanders move without an order, and each has then given his last. */
function moved(step: WarmasterStep, moves: readonly Move[]): Refusal | void {
  const unit = step.battle.units.find(({ id }) => moves.some(({ unitId }) => unitId === id));
  if (unit) return against("WM-2", `${unit.name} moves only on an order, or on its initiative.`);
  for (const commanderId of travellers(moves)) step.emit({ type: "rode", commanderId });
}

/** WM-7: play waits for any of these that have room to evade. */
function offerEvasion(step: WarmasterStep, ids: readonly string[]): void {
  const { battle } = step;
  const mayEvade = (unit: Unit): boolean =>
    !whyNoEvading(battle, unit) && evasionFrom(battle, unit, mainFoeOf(battle, unit) as Unit) !== null;
  const unitIds = ids.filter((id) => mayEvade(byId(battle.units, id)));
  if (unitIds.length > 0)
    step.emit({ type: "asked", pending: { at: "charged", side: enemyOf(battle.active), unitIds } });
}

/** For an action that may end in a charge. */
function commanding(step: WarmasterStep, play: (step: WarmasterStep) => Refusal | void): Refusal | void {
  const free = step.battle.units.filter((unit) => !isEngaged(unit)).map(({ id }) => id);
  return play(withChoresDone(step)) ?? offerEvasion(step, free);
}

function give(step: WarmasterStep, worked: WorkedOrder | Refusal): Refusal | void {
  return isRefusal(worked) ? worked : commanding(step, (table) => attempt(table, worked.order));
}

/** WM-1: from the nearest enemy in sight. */
export function evasionOnInitiative(battle: Battle, unitId: string): Move | Refusal {
  const unit = whyNotNow(battle, "command") ?? requireUnit(battle, unitId, "use initiative", whyNoInitiative);
  if (isRefusal(unit)) return unit;
  const enemy = nearestTo(battle, unit, promptingEnemies(battle, unit));
  if (!enemy) return against("WM-1", `${unit.name} sees no enemy within ${battle.tables.orders.initiative} cm.`);
  const move = evasionFrom(battle, unit, enemy, moversUnder(battle, [unit])(unit));
  return move ?? against("WM-1", `${unit.name} has no room to evade.`);
}

function actAlone(step: WarmasterStep, action: ActionOf<"initiative">): Refusal | void {
  const [targetId, another] = action.targetIds;
  if (another) return against("WM-1", "On screen, a unit charges one enemy.");
  const way = targetId
    ? chargeOnInitiative(step.battle, action.unitId, targetId)
    : evasionOnInitiative(step.battle, action.unitId);
  if (isRefusal(way)) return way;
  step.emit({ type: "placed", moves: "moves" in way ? way.moves : [way] });
  return commanding(step, (table) => initiative(table, action));
}

function answerCharge(step: WarmasterStep, { type, unitId }: ActionOf<"evade" | "standFirm">): Refusal | void {
  const { pending } = step.battle;
  if (pending?.at !== "charged" || !pending.unitIds.includes(unitId))
    return against("WM-7", "Only skirmishers that have just been charged choose whether to evade.");
  step.emit({ type: "asked", pending: null });
  const refusal =
    type === "evade" ? evade(withChoresDone(step), { type, unitId }) : step.emit({ type: "stoodFirm", unitId });
  const others = pending.unitIds.filter((id) => id !== unitId);
  return refusal ?? offerEvasion(step, others);
}

/** WM-20: those that a failed change of his standing order would confuse. */
export function unitsInRangeOf(battle: Battle, commander: Commander): Unit[] {
  const muddled: Battle = { ...battle, pending: { at: "muddle", commanderId: commander.id } };
  return battle.units.filter(
    (unit) => !whyNotMuddled(muddled, unit) && reaches(battle, commander, cmBetween(battle, commander, unit)),
  );
}

function brief(step: WarmasterStep, action: ActionOf<"standingOrder">): Refusal | void {
  const { battle } = step;
  const commander = findCommander(battle, action.commanderId, battle.active);
  if (isRefusal(commander)) return commander;
  const refusal = standingOrder(step, {
    ...action,
    cm: cmBetween(battle, generalOf(battle, battle.active), commander),
  });
  if (refusal || !step.battle.pending) return refusal;
  return muddle(step, { type: "muddle", unitIds: unitsInRangeOf(battle, commander).map(({ id }) => id) });
}

function measuredShot(step: WarmasterStep, action: ActionOf<"shoot">): Refusal | void {
  const { battle } = step;
  const units = whyNotNow(battle, "shooting") ?? requireUnits(battle, action.unitIds, "shoot", whyNoShot);
  if (isRefusal(units)) return units;
  const target = requireUnit(battle, action.targetId, "be shot at", whyNotShotAt);
  if (isRefusal(target)) return target;
  const [astray] = units.flatMap((unit) => whyNotItsTarget(battle, unit, target) ?? []);
  return astray ?? shoot(withChoresDone(step, units), { ...action, position: positionOf(battle, target) });
}

function measuredCheck(step: WarmasterStep, { type, unitId }: ActionOf<"check">): Refusal | void {
  const { battle } = step;
  const unit = whyNotNow(battle, "checks", "stragglers") ?? requireUnit(battle, unitId, "make a check", whyNoCheck);
  if (isRefusal(unit)) return unit;
  if (isExcused(battle, unit)) return against("WM-21", `${unit.name} is in a brigade or near a commander.`);
  return check(withChoresDone(step), { type, unitId, distances: distancesTo(battle, unit) });
}

function measuredRound(step: WarmasterStep, { unitId }: ActionOf<"fight">): Refusal | void {
  const unit = whyNotNow(step.battle, "combat") ?? requireUnit(step.battle, unitId, "fight", whyNoFight);
  return isRefusal(unit) ? unit : fight(withChoresDone(step), measuredFight(step.battle, unit));
}

export const SCREEN: ModuleTableRules<Battle, Action, WarmasterEvent> = {
  layOut,
  moveRules,
  moved,
  deployed: () => null,
  plays: {
    march: (step, action) => give(step, workOutMarch(step.battle, action)),
    charge: (step, action) => give(step, workOutCharge(step.battle, action)),
    portents: (step, action) => commanding(step, (table) => portents(table, action)),
    initiative: actAlone,
    evade: answerCharge,
    standFirm: answerCharge,
    standingOrder: brief,
    shoot: measuredShot,
    check: measuredCheck,
    fight: measuredRound,
    followUp: (step, action) => followUp(withChoresDone(step), action),
    nextPhase,
  },
  tidy,
  forced,
};
