import { countersIn } from "@/lib/chance/bag";
import { type Decision, isRefusal, refuse } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import { type Battle, findFighter } from "./battle";
import { blacksForFate, statedCondition } from "./losses";
import { findContact } from "./melee";
import type { Phase } from "./phases";
import type { BattleEvent, Fate, Pair } from "./schemas";

/** The bag follows the unit: its black goes in when it is lost, and comes out when it is put back. */
export function setUnit(battle: Battle, unitId: string, hits: number, fate: Fate | undefined): Decision<BattleEvent> {
  const unit = findFighter(battle, unitId);
  if (isRefusal(unit)) return unit;
  const condition = statedCondition(unit.name, unit.profile, hits, fate);
  if (isRefusal(condition)) return condition;
  const set: BattleEvent = { type: "hitsSet", unitId, hits: condition.hits };
  if (condition.fate === unit.fate) return [set];

  const bag = battle.bags[unit.side];
  const owed =
    blacksForFate(battle.rules, unit.profile, condition.fate) - blacksForFate(battle.rules, unit.profile, unit.fate);
  const canSpareOne = bag.black > 0 && countersIn(bag) > 1;
  return [set, { type: "fateChanged", unitId, fate: condition.fate, blacks: owed < 0 && !canSpareOne ? 0 : owed }];
}

export function setPhase({ rules }: Battle, turn: number, phase: Phase): Decision<BattleEvent> {
  if (turn > rules.turnLimit)
    return refuse(`This battle lasts ${counted(rules.turnLimit, "turn")}, so it has no turn ${turn}.`);
  return [{ type: "phaseBegan", turn, phase, byHand: true }];
}

export function separate(battle: Battle, pair: Pair): Decision<BattleEvent> {
  const contact = findContact(battle, pair);
  return isRefusal(contact)
    ? contact
    : [{ type: "separated", attackerId: pair.attackerId, defenderId: pair.defenderId }];
}
