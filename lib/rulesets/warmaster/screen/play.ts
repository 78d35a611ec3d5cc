import { requireUnit, requireUnits } from "@/lib/battle/battle";
import type { ModuleTableRules } from "@/lib/battle/module/module";
import { movedUnitIds } from "@/lib/battle/placing";
import type { Move } from "@/lib/table/schemas";
import { byId } from "@/lib/util/lists";
import { againstRule, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { Action, ActionOf } from "../actions";
import {
  commandersOf,
  enemyOf,
  findCommander,
  generalOf,
  isEngaged,
  tabletopSidesInPlay,
  type WarmasterStep,
  whyNotNow,
} from "../battle";
import { fight, followUp, whyCannotFight } from "../combat";
import { check, checksDue, reaches, whyNoCheck } from "../command-rolls";
import { evade, initiative, requireInitiative, whyCannotEvade } from "../movement";
import { type ItemisedOrder, muddle, portents, rollOrder, standingOrder, whyNotMuddled } from "../orders";
import type { Battle, Commander, Unit, WarmasterEvent } from "../schemas";
import { shoot, whyCannotBeShot, whyCannotShoot } from "../shooting";
import { nextPhase, nextToFight } from "../turn";
import { evadeMove, tidy, withAutomaticMoves } from "./automatic-moves";
import { chargeOnInitiative, workOutCharge } from "./charging";
import { layOut } from "./lay-out";
import { cmBetween, nearestTo } from "./measuring";
import { newsOf } from "./news";
import { moversUnder, moveRules, workOutMarch } from "./orders";
import {
  canShoot,
  distancesTo,
  initiativeTargets,
  isIsolated,
  mainFoeOf,
  measuredFight,
  positionOf,
  whyNotItsTarget,
} from "./situations";

/** Whether the table shows that a unit has nothing to do in this phase. */
export function hasNothingToDo(battle: Battle, unit: Unit): boolean {
  if (!battle.screen) return false;
  if (battle.phase === "shooting") return !canShoot(battle, unit);
  return battle.phase === "stragglers" && !isIsolated(battle, unit);
}

function nextToCheck(battle: Battle): Unit | undefined {
  if (battle.phase !== "checks" && battle.phase !== "stragglers") return undefined;
  return checksDue(battle).find((unit) => !hasNothingToDo(battle, unit));
}

export function sidesInPlay(battle: Battle): readonly string[] {
  const side = battle.screen && (battle.screen.deploying[0] ?? nextToCheck(battle)?.side);
  return side ? [side] : tabletopSidesInPlay(battle);
}

function isCommandPhaseOver(battle: Battle): boolean {
  return (
    commandersOf(battle, battle.active).every(({ moved }) => moved) &&
    battle.units.every((unit) => initiativeTargets(battle, unit).length === 0)
  );
}

function forced(battle: Battle): Action | null {
  if (battle.pending) return null;
  if (battle.phase === "command") return isCommandPhaseOver(battle) ? { type: "nextPhase" } : null;
  const checking = nextToCheck(battle);
  if (checking) return { type: "check", unitId: checking.id, distances: {} };
  const fighter = battle.phase === "combat" && nextToFight(battle);
  return fighter ? { type: "fight", unitId: fighter.id } : null;
}

/** Only commanders move without an order, and one who moves gives no more orders. */
function moved(step: WarmasterStep, moves: readonly Move[]): Refusal | void {
  const unit = step.battle.units.find(({ id }) => moves.some(({ unitId }) => unitId === id));
  if (unit) return againstRule("WM-2", `${unit.name} moves only on an order, or on its initiative.`);
  for (const commanderId of movedUnitIds(moves)) step.emit({ type: "rode", commanderId });
}

/** WM-7: play waits for any of these that have room to evade. */
function offerEvasion(step: WarmasterStep, ids: readonly string[]): void {
  const { battle } = step;
  const mayEvade = (unit: Unit): boolean =>
    !whyCannotEvade(battle, unit) && evadeMove(battle, unit, mainFoeOf(battle, unit) as Unit) !== null;
  const unitIds = ids.filter((id) => mayEvade(byId(battle.units, id)));
  if (unitIds.length > 0)
    step.emit({ type: "asked", pending: { at: "charged", side: enemyOf(battle.active), unitIds } });
}

function playThenOfferEvasion(step: WarmasterStep, play: (step: WarmasterStep) => Refusal | void): Refusal | void {
  const free = step.battle.units.filter((unit) => !isEngaged(unit)).map(({ id }) => id);
  return play(withAutomaticMoves(step)) ?? offerEvasion(step, free);
}

function giveOrder(step: WarmasterStep, worked: ItemisedOrder | Refusal): Refusal | void {
  return isRefusal(worked) ? worked : playThenOfferEvasion(step, (wrapped) => rollOrder(wrapped, worked.order));
}

/** WM-1: from the nearest enemy in sight. */
export function evasionOnInitiative(battle: Battle, unitId: string): Move | Refusal {
  const unit = requireInitiative(battle, unitId);
  if (isRefusal(unit)) return unit;
  const enemy = nearestTo(battle, unit, initiativeTargets(battle, unit));
  if (!enemy) return againstRule("WM-1", `${unit.name} sees no enemy within ${battle.tables.orders.initiative} cm.`);
  const move = evadeMove(battle, unit, enemy, moversUnder(battle, [unit])(unit));
  return move ?? againstRule("WM-1", `${unit.name} has no room to evade.`);
}

function measuredInitiative(step: WarmasterStep, action: ActionOf<"initiative">): Refusal | void {
  const [targetId, another] = action.targetIds;
  if (another) return againstRule("WM-1", "On screen, a unit charges one enemy.");
  const planned = targetId
    ? chargeOnInitiative(step.battle, action.unitId, targetId)
    : evasionOnInitiative(step.battle, action.unitId);
  if (isRefusal(planned)) return planned;
  step.emit({ type: "placed", moves: "moves" in planned ? planned.moves : [planned] });
  return playThenOfferEvasion(step, (wrapped) => initiative(wrapped, action));
}

function answerCharge(step: WarmasterStep, { type, unitId }: ActionOf<"evade" | "standFirm">): Refusal | void {
  const { pending } = step.battle;
  if (pending?.at !== "charged" || !pending.unitIds.includes(unitId))
    return againstRule("WM-7", "Only skirmishers that have just been charged choose whether to evade.");
  step.emit({ type: "asked", pending: null });
  const refusal =
    type === "evade" ? evade(withAutomaticMoves(step), { type, unitId }) : step.emit({ type: "stoodFirm", unitId });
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

function measuredStandingOrder(step: WarmasterStep, action: ActionOf<"standingOrder">): Refusal | void {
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
  const units = whyNotNow(battle, "shooting") ?? requireUnits(battle, action.unitIds, "shoot", whyCannotShoot);
  if (isRefusal(units)) return units;
  const target = requireUnit(battle, action.targetId, "be shot at", whyCannotBeShot);
  if (isRefusal(target)) return target;
  const [refusal] = units.flatMap((unit) => whyNotItsTarget(battle, unit, target) ?? []);
  return refusal ?? shoot(withAutomaticMoves(step, units), { ...action, position: positionOf(battle, target) });
}

function measuredCheck(step: WarmasterStep, { type, unitId }: ActionOf<"check">): Refusal | void {
  const { battle } = step;
  const unit = whyNotNow(battle, "checks", "stragglers") ?? requireUnit(battle, unitId, "make a check", whyNoCheck);
  if (isRefusal(unit)) return unit;
  if (hasNothingToDo(battle, unit)) return againstRule("WM-21", `${unit.name} is in a brigade or near a commander.`);
  return check(withAutomaticMoves(step), { type, unitId, distances: distancesTo(battle, unit) });
}

function measuredRound(step: WarmasterStep, { unitId }: ActionOf<"fight">): Refusal | void {
  const unit = whyNotNow(step.battle, "combat") ?? requireUnit(step.battle, unitId, "fight", whyCannotFight);
  return isRefusal(unit) ? unit : fight(withAutomaticMoves(step), measuredFight(step.battle, unit));
}

export const TABLE_RULES: ModuleTableRules<Battle, Action, WarmasterEvent> = {
  layOut,
  moveRules,
  moved,
  deployed: () => null,
  plays: {
    march: (step, action) => giveOrder(step, workOutMarch(step.battle, action)),
    charge: (step, action) => giveOrder(step, workOutCharge(step.battle, action)),
    portents: (step, action) => playThenOfferEvasion(step, (wrapped) => portents(wrapped, action)),
    initiative: measuredInitiative,
    evade: answerCharge,
    standFirm: answerCharge,
    standingOrder: measuredStandingOrder,
    shoot: measuredShot,
    check: measuredCheck,
    fight: measuredRound,
    followUp: (step, action) => followUp(withAutomaticMoves(step), action),
    nextPhase,
  },
  tidy,
  forced,
  news: newsOf,
};
