import { requireUnit } from "@/lib/battle/battle";
import type { Chance } from "@/lib/chance/chance";
import { byId } from "@/lib/util/lists";
import { type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { type Battle, type Contact, isSamePair, phaseName, type Unit, whyLost } from "./battle";
import { combatant, type Combatant, meleeScore, shockEvents, terrorEvents } from "./combat";
import { applyEvents } from "./events";
import { hitEvents } from "./losses";
import type { BattleEvent, EventOf, MeleeScore, Pair } from "./schemas";
import { isTank } from "./weapons";

export interface MeleeSide extends Combatant {
  unit: Unit;
}

/** Everything known about a round of melee before its draws. */
export interface MeleePlan {
  flank: boolean;
  shock: EventOf<"weaponsUsed">[];
  attacker: MeleeSide;
  defender: MeleeSide;
}

/** TC-8: a tank's first melee is a use of it. */
export function shockOfTanks(battle: Battle, units: readonly Unit[]): EventOf<"weaponsUsed">[] {
  return units.flatMap((unit) =>
    isTank(unit.profile) && !unit.hasFoughtMelee ? shockEvents(battle, unit.side, ["tank"]) : [],
  );
}

export function planMelee(battle: Battle, contact: Omit<Contact, "foughtThisTurn">): MeleePlan {
  const attacker = byId(battle.units, contact.attackerId);
  const defender = byId(battle.units, contact.defenderId);
  const flank = contact.flank && (contact.rounds === 0 || !battle.rules.flankFirstRoundOnly);
  const shock = shockOfTanks(battle, [attacker, defender]);
  const { bags } = applyEvents(battle, shock);
  return {
    flank,
    shock,
    attacker: { unit: attacker, ...combatant(bags[attacker.side], attacker.profile.melee, flank) },
    defender: { unit: defender, ...combatant(bags[defender.side], defender.profile.melee) },
  };
}

/** The first round of a charge that has yet to be made, with any terror already in the bag. */
export function planCharge(battle: Battle, charge: Pair & { flank: boolean }): MeleePlan {
  const terror = terrorEvents(byId(battle.units, charge.attackerId));
  return planMelee(applyEvents(battle, terror), { ...charge, rounds: 0 });
}

function findContact(battle: Battle, pair: Pair): Contact | Refusal {
  const units = [pair.attackerId, pair.defenderId].map((id) =>
    requireUnit(battle, id, "fight", (_, unit) => whyLost(unit)),
  );
  const contact = battle.contacts.find((candidate) => isSamePair(candidate, pair));
  return units.find(isRefusal) ?? contact ?? refuse("Those two units are not in melee with each other.");
}

function drawScore(side: Combatant, chance: Chance): MeleeScore {
  const draw = chance.draw(side.bag, side.count);
  return { draw, score: meleeScore(side, draw.blacks) };
}

/** TC-5: the loser takes the difference in hits, and a tie does nothing. */
export function fight(battle: Battle, pair: Pair, chance: Chance): Decision<BattleEvent> {
  if (battle.phase !== "melee")
    return refuse(`Melees are fought at the end of the turn, not now (${phaseName(battle)}).`);
  const contact = findContact(battle, pair);
  if (isRefusal(contact)) return contact;
  if (contact.foughtThisTurn) return refuse("That melee has been fought this turn.");

  const plan = planMelee(battle, contact);
  const attacker = drawScore(plan.attacker, chance);
  const defender = drawScore(plan.defender, chance);
  const margin = attacker.score - defender.score;
  const { attackerId, defenderId } = contact;
  return [
    ...plan.shock,
    { type: "meleeFought", attackerId, defenderId, flank: plan.flank, attacker, defender },
    ...hitEvents(battle, margin > 0 ? plan.defender.unit : plan.attacker.unit, Math.abs(margin)),
  ];
}

export function separate(battle: Battle, pair: Pair): Decision<BattleEvent> {
  const contact = findContact(battle, pair);
  return isRefusal(contact)
    ? contact
    : [{ type: "separated", attackerId: pair.attackerId, defenderId: pair.defenderId }];
}
