import { overspending } from "@/lib/battle/stocks";
import type { Action } from "@/lib/rulesets/time-conquistadors/actions";
import {
  type Battle,
  isInMelee,
  isMovement,
  isShooting,
  meleesToFight,
  type Unit,
} from "@/lib/rulesets/time-conquistadors/battle";
import { fuelFor, whyCannotBeCharged, whyCannotCharge } from "@/lib/rulesets/time-conquistadors/movement";
import { fullestFire, whyCannotFire, whyNoTargetFor } from "@/lib/rulesets/time-conquistadors/shooting";

// There is no table, so the armies are taken to start this far apart and close at a steady pace.
const OPENING_GAP = 36;
const CLOSING_PACE = 6;

function gap({ turn }: Battle): number {
  return OPENING_GAP - CLOSING_PACE * (turn - 1);
}

function movement(battle: Battle): Action {
  const able = battle.units.filter((unit) => !whyCannotCharge(battle, unit));
  const attacker = able.find(({ profile }) => profile.melee >= 3 && profile.move >= gap(battle));
  const defender = battle.units.find((unit) => !whyCannotBeCharged(battle, unit) && !isInMelee(battle, unit));
  if (attacker && defender) {
    return {
      type: "charge",
      attackerId: attacker.id,
      defenderId: defender.id,
      flank: attacker.profile.arm === "cavalry",
    };
  }
  const vehicles = able.filter((unit) => unit.profile.arm === "vehicle");
  const affordable = !overspending(battle, fuelFor(battle, vehicles));
  return { type: "endPhase", moved: affordable ? vehicles.map((unit) => unit.id) : [] };
}

function shooting(battle: Battle): Action {
  const inRange = battle.units.filter((unit) => !whyCannotFire(battle, unit) && unit.profile.range >= gap(battle));
  const targetsOf = (firer: Unit): Unit[] => battle.units.filter((unit) => !whyNoTargetFor(battle, unit, [firer]));
  const firer = inRange.find((unit) => targetsOf(unit).length > 0);
  const targets = firer ? targetsOf(firer) : [];
  // Each unit fires at whoever stands opposite it in the line.
  const target = targets[(battle.turn + inRange.length) % targets.length];
  if (!firer || !target) return { type: "endPhase" };
  const firers = fullestFire(battle, [firer], false);
  return { type: "shoot", firers, targetId: target.id };
}

/** Plain, legal play for both sides. It fills long histories for tests and benchmarks, and makes no claim to skill. */
export function scriptedAction(battle: Battle): Action {
  if (isMovement(battle.phase)) return movement(battle);
  if (isShooting(battle.phase)) return shooting(battle);
  const [next] = meleesToFight(battle);
  return next ? { type: "fight", attackerId: next.attackerId, defenderId: next.defenderId } : { type: "endPhase" };
}
