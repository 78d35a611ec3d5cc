import { requireUnit, type RuleViolation } from "@/lib/battle/battle";
import { endBattle } from "@/lib/battle/module/module";
import { byId } from "@/lib/util/lists";
import { againstRule, isRefusal, type Refusal } from "@/lib/util/refusal";
import { midSentence } from "@/lib/util/words";
import type { ActionOf } from "./actions";
import { antsOf, huntersOf, isAlive, requireHunter, type Step, whyDead, whyNotNow } from "./battle";
import type { Side } from "./constants";
import { rollTest } from "./kill-rolls";
import { move, whyCannotAct } from "./party-actions";
import { goalOf } from "./scenarios";
import type { Battle, Unit } from "./schemas";

/** TU-15 */
const BAIT_KILLS_ON = 3;

function isOfType(what: string | undefined, unit: Unit): boolean {
  return (unit.kind === "ant" ? unit.caste : unit.type) === what;
}

export function isQuarry(battle: Battle, unit: Unit): boolean {
  return isOfType(goalOf(battle).kill, unit);
}

export function whyNoPrize(battle: Battle, unit: Unit): RuleViolation | null {
  return isOfType(goalOf(battle).bringOut, unit)
    ? whyDead(battle, unit)
    : [goalOf(battle).rule, "is not what the party came for"];
}

/** Costs no action point: reaching the girl or the egg is part of the move. */
export function takePrize(step: Step, { unitId, targetId }: ActionOf<"reach">): Refusal | void {
  const { battle } = step;
  const hunter = whyNotNow(battle, "party") ?? requireHunter(battle, unitId, "take it along", whyCannotAct);
  const prize = isRefusal(hunter) ? hunter : requireUnit(battle, targetId, "be taken along", whyNoPrize);
  if (isRefusal(prize)) return prize;
  step.emit({ type: "reached", unitId, prizeId: targetId });
}

export function bringOut(step: Step): Refusal | void {
  const { carrying } = step.battle;
  if (!carrying) return againstRule(goalOf(step.battle).rule, "The party has nothing to bring out yet.");
  return move(step, carrying) ?? winByEscape(step, carrying);
}

export function winByEscape(step: Step, { unitId, prizeId }: NonNullable<Battle["carrying"]>): void {
  const { units } = step.battle;
  const prize = midSentence(byId(units, prizeId).name);
  endAfterBait(step, "humans", `${byId(units, unitId).name} brought ${prize} out.`);
}

/** TU-15. These deaths emit no alarm, because the game is over. */
function rollForBait(step: Step): boolean {
  const survivors = antsOf(step.battle);
  if (!survivors.some(({ baited }) => baited)) return false;
  step.emit({ type: "baitTaken" });
  for (const { id, name } of survivors) {
    const dies = rollTest(step, { dice: 1, needed: BAIT_KILLS_ON }, `To poison ${name}`, "TU-15");
    step.emit(dies ? { type: "hit", unitId: id } : { type: "unharmed", unitIds: [id] });
  }
  return true;
}

function isWipedOut(battle: Battle): boolean {
  return goalOf(battle).kill !== undefined && antsOf(battle).length === 0;
}

function quarryIsDead(battle: Battle): boolean {
  const quarry = battle.units.filter((unit) => isQuarry(battle, unit));
  // An army that the GM fielded without its quarry is beaten when it is dead.
  return quarry.length > 0 ? !quarry.some(isAlive) : isWipedOut(battle);
}

function endAfterBait(step: Step, winner: Side, why: string): void {
  const poisoned = rollForBait(step) && (quarryIsDead(step.battle) || isWipedOut(step.battle));
  if (winner === "ants" && poisoned) endBattle(step, "humans", `${why} But the bait finished their work.`);
  else endBattle(step, winner, why);
}

export function runOutOfTime(step: Step): void {
  endAfterBait(step, "ants", "The party ran out of time.");
}

function verdictOn(battle: Battle): [winner: Side, why: string] | null {
  if (quarryIsDead(battle)) return ["humans", "The colony is broken."];
  if (huntersOf(battle, "humans").every(({ type }) => type === "girl")) return ["ants", "The party is dead."];
  const lost = goalOf(battle).bringOut && battle.units.every((unit) => whyNoPrize(battle, unit));
  return lost ? ["ants", goalOf(battle).bringOut === "girl" ? "The girl is dead." : "No egg is left."] : null;
}

export function isDecided(battle: Battle): boolean {
  return battle.outcome !== null || verdictOn(battle) !== null;
}

export function endIfDecided(step: Step): void {
  const verdict = verdictOn(step.battle);
  if (verdict) endAfterBait(step, ...verdict);
}
