import { findUnit, type HasType } from "@/lib/battle/battle";
import { countersIn } from "@/lib/chance/bag";
import { type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import { allUnits, type Battle, meleesToFight, passengerOf, type Unit } from "./battle";
import { enemyOf, type Side, SIDES } from "./constants";
import type { BattleEvent, BattleRules, Fate, Profile } from "./schemas";
import { dueNextTurn } from "./waves";

/** TC-7: the blacks that a unit's fate puts in its own bag. */
export function blacksForFate(rules: BattleRules, profile: Profile, fate: Fate): number {
  if (profile.arm === "skirmisher" || fate === "standing") return 0;
  return fate === "eliminated" || rules.routAddsBlack ? 1 : 0;
}

export function strengthLeft(unit: Unit): number {
  return unit.profile.strength - unit.hits;
}

/** CO-4: whoever rides in a lost transport routs. */
function passengerEvents(battle: Battle, transport: Unit): BattleEvent[] {
  const passenger = passengerOf(battle, transport);
  if (!passenger) return [];
  const blacks = blacksForFate(battle.rules, passenger.profile, "routed");
  return [{ type: "fateChanged", unitId: passenger.id, fate: "routed", blacks, transportId: transport.id }];
}

/** TC-7: hits that reach a unit's strength eliminate it, even as it routs. */
export function hitEvents(battle: Battle, unit: Unit, dealt: number, routs = false): BattleEvent[] {
  const hits = Math.min(dealt, strengthLeft(unit));
  if (hits === 0) return [];
  const taken: BattleEvent = { type: "hitsTaken", unitId: unit.id, hits };
  if (hits < strengthLeft(unit) && !routs) return [taken];
  const fate = hits === strengthLeft(unit) ? "eliminated" : "routed";
  return [
    taken,
    { type: "fateChanged", unitId: unit.id, fate, blacks: blacksForFate(battle.rules, unit.profile, fate) },
    ...passengerEvents(battle, unit),
  ];
}

/** Reconciles the hits and fate that a GM states: either one can imply elimination. */
export function statedCondition(
  name: string,
  { strength }: Profile,
  hits: number,
  fate: Fate | undefined,
): { hits: number; fate: Fate } | Refusal {
  if (hits > strength)
    return refuse(`${name} has a strength of ${strength}, so it cannot have ${counted(hits, "hit")}.`);
  if (fate === "eliminated" || (hits === strength && !fate)) return { hits: strength, fate: "eliminated" };
  if (hits === strength)
    return refuse(`With ${counted(hits, "hit")}, ${name} is eliminated. Give it fewer to keep it.`);
  return { hits, fate: fate ?? "standing" };
}

/** TC-13: skirmishers do not count, unless they are the whole army. CO-3: reserves do. */
export function countingUnits(battle: Battle, side: Side): Unit[] {
  const army = allUnits(battle).filter((unit) => unit.side === side);
  const formed = army.filter((unit) => unit.profile.arm !== "skirmisher");
  return formed.length > 0 ? formed : army;
}

export function breakPoint(battle: Battle, side: Side): { lost: number; breaksAt: number } {
  const counting = countingUnits(battle, side);
  return {
    lost: counting.filter((unit) => unit.fate !== "standing").length,
    breaksAt: Math.ceil((counting.length * battle.rules.breakPercent) / 100),
  };
}

/** CO-3: a side has only reserves left, so any action may leave it with none due. */
export function isBetweenWaves(battle: Battle, side: Side): boolean {
  return (
    battle.reserves.some((unit) => unit.side === side) &&
    !battle.units.some((unit) => unit.side === side && unit.fate === "standing" && !unit.fixture)
  );
}

function isBroken(battle: Battle, side: Side): boolean {
  const { lost, breaksAt } = breakPoint(battle, side);
  return lost >= breaksAt || (isBetweenWaves(battle, side) && !dueNextTurn(battle).some((unit) => unit.side === side));
}

/** TC-13: a turn's melees happen together, so armies break only once all are fought. */
export function breakEvents(battle: Battle): BattleEvent[] {
  if (battle.outcome || meleesToFight(battle).length > 0) return [];
  const [first, second] = SIDES.filter((side) => isBroken(battle, side));
  if (!first) return [];
  return [{ type: "ended", winner: second ? "draw" : enemyOf(first), how: "broken" }];
}

/** TC-13, MS-3: a loss or an exit may end the battle, and so may the end of the turn's last melee. */
export function mayEndTheBattle(event: HasType): boolean {
  const { type } = event;
  return (
    type === "fateChanged" ||
    type === "exited" ||
    type === "meleeFought" ||
    type === "separated" ||
    (type === "phaseBegan" && "byHand" in event)
  );
}

/** The GM's edit. A lost unit's black goes into its bag, and comes out again if the unit is restored. */
export function setUnit(battle: Battle, unitId: string, hits: number, fate: Fate | undefined): Decision<BattleEvent> {
  const waiting = battle.reserves.find(({ id }) => id === unitId);
  if (waiting) return refuse(`${waiting.name} is still in reserve. Set it once it has come on.`);
  const unit = findUnit(battle, unitId);
  if (isRefusal(unit)) return unit;
  if (unit.exited) return refuse(`${unit.name} has left the table. Undo that to change it.`);
  const condition = statedCondition(unit.name, unit.profile, hits, fate);
  if (isRefusal(condition)) return condition;
  const set: BattleEvent = { type: "hitsSet", unitId, hits: condition.hits };
  if (condition.fate === unit.fate) return [set];

  const bag = battle.bags[unit.side];
  const owed =
    blacksForFate(battle.rules, unit.profile, condition.fate) - blacksForFate(battle.rules, unit.profile, unit.fate);
  const canSpareOne = bag.black > 0 && countersIn(bag) > 1;
  const blacks = owed < 0 && !canSpareOne ? 0 : owed;
  return [set, { type: "fateChanged", unitId, fate: condition.fate, blacks }, ...passengerEvents(battle, unit)];
}
