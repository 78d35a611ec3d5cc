import { uniq } from "es-toolkit";
import { requireUnit, requireUnits } from "@/lib/battle/battle";
import type { Spending } from "@/lib/battle/schemas";
import { overspending } from "@/lib/battle/stocks";
import { type Decision, isRefusal, refuse } from "@/lib/util/refusal";
import {
  activeSide,
  type Battle,
  isMovement,
  isTally,
  phaseName,
  type Unit,
  whyNotFree,
  whyOffTheTable,
} from "./battle";
import { terrorEvents } from "./combat";
import { spendingEvents } from "./events";
import { shockOfTanks } from "./melee";
import { exitEvent, mayExit } from "./missions/objectives";
import type { BattleEvent, Pair } from "./schemas";
import { isOutOfFuel } from "./supply";

interface Charge extends Pair {
  flank?: boolean;
}

/** At a real table only these report their moves: a vehicle burns fuel, and a gun gives up its shot. */
export function moveMatters({ profile }: Unit): boolean {
  return profile.arm === "vehicle" || profile.arm === "gun";
}

export function whyNotItsPhase(battle: Battle, unit: Unit): string | null {
  const isItsPhase = isTally(battle) || (isMovement(battle.phase) && unit.side === activeSide(battle));
  return isItsPhase ? null : "must wait for its own side’s movement";
}

export function whyNotItsMove(battle: Battle, unit: Unit): string | null {
  return whyNotFree(battle, unit) ?? whyNotItsPhase(battle, unit);
}

export function whyCannotMove(battle: Battle, unit: Unit): string | null {
  const busy = whyNotItsMove(battle, unit);
  if (busy) return busy;
  if (unit.moved) return unit.dismounted ? "has just dismounted" : "has moved";
  if (unit.profile.move === 0) return "is fixed in place";
  if (unit.profile.arm === "gun" && unit.fired) return "fired this turn";
  return isOutOfFuel(unit.profile, battle) ? "has no fuel" : null;
}

/** In a tally, a vehicle's move may be marked before its charge. */
export function whyCannotCharge(battle: Battle, unit: Unit): string | null {
  const whyNot = isTally(battle) && unit.moved && !unit.dismounted ? whyNotItsMove : whyCannotMove;
  return whyNot(battle, unit) ?? (unit.profile.arm === "gun" ? "is a gun" : null);
}

export function whyCannotBeCharged(battle: Battle, unit: Unit, by = activeSide(battle)): string | null {
  return whyOffTheTable(battle, unit) ?? (unit.side === by ? "is on the same side" : null);
}

/** TC-10: a vehicle pays for each turn in which it moves. */
export function fuelFor({ rules }: Battle, units: readonly Unit[]): Spending[] {
  const paying = rules.fuelPerMove > 0 ? units.filter((unit) => unit.profile.arm === "vehicle") : [];
  return paying.map((unit) => ({ unitId: unit.id, stock: "fuel", amount: rules.fuelPerMove }));
}

export function move(battle: Battle, unitIds: readonly string[]): Decision<BattleEvent> {
  if (unitIds.length === 0) return [];
  const units = requireUnits(battle, uniq(unitIds), "move", whyCannotMove);
  if (isRefusal(units)) return units;
  const fuel = fuelFor(battle, units);
  return overspending(battle, fuel) ?? [{ type: "moved", unitIds: uniq(unitIds) }, ...spendingEvents(fuel)];
}

/** MS-2. One whose move is already reported may still say that it reached the edge. */
export function whyCannotExit(battle: Battle, unit: Unit): string | null {
  if (!mayExit(battle, unit)) return "is not one that the mission lets leave";
  return unit.moved && moveMatters(unit) ? whyNotItsMove(battle, unit) : whyCannotMove(battle, unit);
}

export function exit(battle: Battle, unitId: string): Decision<BattleEvent> {
  const unit = requireUnit(battle, unitId, "leave the table", whyCannotExit);
  if (isRefusal(unit)) return unit;
  const moved = move(battle, unit.moved ? [] : [unitId]);
  return isRefusal(moved) ? moved : [...moved, exitEvent(battle, [unit])];
}

/** Charging and dismounting are not reported moves, so only Undo takes those back. */
export function whyCannotTakeBack(battle: Battle, unit: Unit): string | null {
  if (unit.dismounted) return "has just dismounted";
  return whyNotItsMove(battle, unit) ?? (unit.moved ? null : "has not moved");
}

export function takeBackMove(battle: Battle, unitId: string): Decision<BattleEvent> {
  const unit = requireUnit(battle, unitId, "take its move back", whyCannotTakeBack);
  return isRefusal(unit) ? unit : [{ type: "moveTakenBack", unitId, refund: fuelFor(battle, [unit]) }];
}

export function charge(battle: Battle, { attackerId, defenderId, flank = false }: Charge): Decision<BattleEvent> {
  if (!isMovement(battle.phase) && !isTally(battle))
    return refuse(`Nobody charges in this phase (${phaseName(battle)}).`);
  const attacker = requireUnit(battle, attackerId, "charge", whyCannotCharge);
  if (isRefusal(attacker)) return attacker;
  const defender = requireUnit(battle, defenderId, "be charged", (_, unit) =>
    whyCannotBeCharged(battle, unit, attacker.side),
  );
  if (isRefusal(defender)) return defender;
  return [
    { type: "charged", attackerId, defenderId, flank: flank && !defender.fixture },
    ...terrorEvents(attacker),
    ...(isTally(battle) ? shockOfTanks(battle, [attacker, defender]) : []),
    ...spendingEvents(attacker.moved ? [] : fuelFor(battle, [attacker])),
  ];
}
