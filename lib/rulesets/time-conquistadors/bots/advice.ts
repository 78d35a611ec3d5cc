import { groupBy, maxBy } from "es-toolkit";
import { chanceThat } from "@/lib/chance/distribution";
import type { Move } from "@/lib/table/schemas";
import { isRefusal } from "@/lib/util/refusal";
import { counted, listedBriefly, midSentence, percent } from "@/lib/util/words";
import type { Action } from "../actions";
import { activeSide, isMovement, nameOf, type Unit } from "../battle";
import { meleeOdds, shootingOdds } from "../combat";
import type { Side } from "../constants";
import { strengthLeft } from "../losses";
import { planCharge } from "../melee";
import { isMarked } from "../missions/objectives";
import type { Pair } from "../schemas";
import { moverFor, type ScreenBattle } from "../screen/measuring";
import { measuredCharge, measuredShot } from "../screen/play";
import { planShot, type Shot } from "../shooting";
import { moraleOf } from "../traits";
import { chooseCharge } from "./charges";
import { chooseDeployment } from "./deployment";
import { ammunitionPrice } from "./evaluation";
import { chooseMoves, goalFor } from "./movement";
import { chooseShot } from "./shooting";
import { type Situation, situationOf } from "./situation";
import { END_PHASE, shouldWithdraw } from "./standard";
import { USUAL_TACTICS } from "./tactics";

/** What the standard bot would do in a person's place, and why. */
interface Advice {
  text: string;
  action: Action;
  moves: Move[];
  /** Those that it is about. */
  unitIds: string[];
}

function namesOf(battle: ScreenBattle, ids: readonly string[]): string {
  return listedBriefly(ids.map((id) => nameOf(battle, id)));
}

function plain(text: string, action: Action): Advice {
  return { text, action, moves: [], unitIds: [] };
}

function deploymentAdvice({ battle, task }: Situation, side: Side): Advice {
  const action = chooseDeployment(battle, side);
  const moves = ("moves" in action && action.moves) || [];
  if (!task || moves.length === 0) return plain("Stay as you are: in line, every unit can join the fight.", action);
  const text = task.isOurs
    ? "Gather as near to the objective as you may, since time is against you."
    : "Put shooters where they can see, and keep the rest out of sight near what you must guard.";
  return { text, action, moves, unitIds: [] };
}

function whyThisTarget(battle: ScreenBattle, target: Unit): string {
  if (isMarked(battle, target)) return ", and the mission turns on it";
  return strengthLeft(target) === 1 ? ", and one more hit finishes it" : "";
}

function chargeAdvice(battle: ScreenBattle, action: Action & Pair): Advice {
  const { attackerId, defenderId } = action;
  const contact = measuredCharge(battle, action);
  const flank = !isRefusal(contact) && contact.face !== "front";
  const plan = planCharge(battle, { attackerId, defenderId, flank });
  const wins = chanceThat(meleeOdds(plan.attacker, plan.defender), (margin) => margin > 0);
  const target = plan.defender.unit;
  const worth = wins >= 0.5 ? whyThisTarget(battle, target) : ", but it ties the enemy down";
  return {
    text: `Charge ${midSentence(target.name)}${flank ? " in the flank" : ""} with ${nameOf(battle, attackerId)}: the chance of winning the first round is ${percent(wins)}${worth}.`,
    action,
    moves: isRefusal(contact) ? [] : [contact.move],
    unitIds: [attackerId, defenderId],
  };
}

/** It advises on one purpose at a time, starting with the units that the mission depends on. */
function moveAdvice(situation: Situation): Advice {
  const { battle, friends } = situation;
  const purposes = groupBy(friends, (me) => goalFor(situation, me, moverFor(battle, me.unit).allowance).why);
  const planned = Object.entries(purposes).map(([why, alike]) => ({ why, moves: chooseMoves(situation, alike) }));
  const isChosen = ({ unitId }: Move): boolean => situation.task?.chosen.some(({ id }) => id === unitId) ?? false;
  const { why, moves = [] } =
    maxBy(planned, (one) => one.moves.length + (one.moves.some(isChosen) ? friends.length : 0)) ?? {};
  if (moves.length === 0) return plain("End your movement: no unit that has yet to move would gain by it.", END_PHASE);
  const unitIds = moves.map(({ unitId }) => unitId);
  return {
    text: `Move ${namesOf(battle, unitIds)} as shown, to ${why}.`,
    action: { type: "place", moves },
    moves,
    unitIds,
  };
}

function shotAdvice(battle: ScreenBattle, action: Action & Shot): Advice {
  const shot = measuredShot(battle, action);
  const plan = isRefusal(shot) ? shot : planShot(battle, shot);
  if (isRefusal(plan)) return plain(plan.detail, END_PHASE);
  const { target, bag, count, shock } = plan;
  const firerIds = action.firers.map(({ unitId }) => unitId);
  const harm = 1 - (shootingOdds(bag, count, moraleOf(target.profile)).get("none") ?? 0);
  const effect = target.fixture ? `that is ${counted(count, "sure hit")}` : `the chance of a hit is ${percent(harm)}`;
  const more = shock.some(({ blacks }) => blacks > 0)
    ? ", and its shock adds black to the enemy’s bag"
    : whyThisTarget(battle, target);
  const text = `Fire ${namesOf(battle, firerIds)} at ${midSentence(target.name)}: ${effect}${more}.`;
  return { text, action, moves: [], unitIds: [...firerIds, target.id] };
}

/** For the side that is deploying, moving or shooting. */
export function advise(battle: ScreenBattle): Advice {
  const [deploying] = battle.screen.deploying as Side[];
  const side = deploying ?? (activeSide(battle) as Side);
  const situation = situationOf(battle, side, false, USUAL_TACTICS);
  if (deploying) return deploymentAdvice(situation, side);
  const price = ammunitionPrice(battle, { bot: "standard" });
  if (!isMovement(battle.phase)) {
    const shot = chooseShot(battle, price);
    return shot.type === "shoot"
      ? shotAdvice(battle, shot)
      : plain("Hold your fire: no shot that is left is worth its cost.", shot);
  }
  if (shouldWithdraw(situation, side))
    return plain("Withdraw: the battle is all but lost, and the army can still be saved.", { type: "concede", side });
  const charge = chooseCharge(situation, price);
  return charge?.type === "charge" ? chargeAdvice(battle, charge) : moveAdvice(situation);
}
