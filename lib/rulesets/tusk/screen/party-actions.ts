import { requireUnit, type RuleViolation } from "@/lib/battle/battle";
import { nearest } from "@/lib/battle/bot-movement";
import { whyHidden } from "@/lib/battle/placing";
import type { VirtualTable } from "@/lib/battle/schemas";
import { placeOf, tableOf } from "@/lib/battle/virtual-table";
import { contactWith } from "@/lib/table/contact";
import { baseAt, baseOf } from "@/lib/table/field";
import { offset, TOUCH } from "@/lib/table/geometry";
import { afterMove, faultInPlace, straightTo } from "@/lib/table/moves";
import { advance } from "@/lib/table/routes";
import type { Base, Move, Point } from "@/lib/table/schemas";
import { nearestClear } from "@/lib/table/zones";
import { byId } from "@/lib/util/lists";
import { againstRule, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "../actions";
import { requireHunter, type Step, whyDead } from "../battle";
import { attack, attackKindAt, control, move, stamp, whyCannotAct } from "../party-actions";
import type { Battle, Hunter, Unit } from "../schemas";
import { takePrize, whyNoPrize, winByEscape } from "../victory";
import { addTerrain, fireAt } from "./bombs-and-fire";
import { mapOf } from "./maps";
import { cmBetween, hunterMover, isGirl, isPlaced, pointsFor, standsOn, unitsWithin } from "./measuring";

/** Bases this near are touching. */
export const TOUCHING_CM = 1;

function whyAbsent(battle: Battle, unit: Unit): RuleViolation | null {
  return whyDead(battle, unit) ?? (isPlaced(battle, unit) ? null : ["TU-20", "is not on the table"]);
}

interface MeasuredPair {
  hunter: Hunter;
  target: Unit;
  cm: number;
}

function measurePair(
  battle: Battle,
  { unitId, targetId }: { unitId: string; targetId: string },
): MeasuredPair | Refusal {
  const hunter = requireHunter(battle, unitId, "act");
  if (isRefusal(hunter)) return hunter;
  const target = requireUnit(battle, targetId, "be a target", whyAbsent);
  return isRefusal(target) ? target : { hunter, target, cm: cmBetween(battle, hunter, target) };
}

export function whyUnseen(battle: Battle, { hunter, target, cm }: MeasuredPair): Refusal | null {
  const hidden = attackKindAt(hunter, cm) !== "melee" && whyHidden(tableOf(battle), hunter, target);
  return hidden ? againstRule("TU-20", hidden) : null;
}

export function measuredAttack(step: Step, action: ActionOf<"attack">): Refusal | void {
  const { battle } = step;
  const pair = measurePair(battle, action);
  if (isRefusal(pair)) return pair;
  const refusal = whyUnseen(battle, pair) ?? attack(step, { ...action, cm: pair.cm });
  if (refusal) return refusal;
  if (step.battle.fires > battle.fires) addTerrain(step, fireAt(placeOf(battle, pair.target)));
}

/** TU-20: on screen the aliens give their own orders, so only the party may ask. */
export function measuredControl(step: Step, action: ActionOf<"control">): Refusal | void {
  const controller = requireHunter(step.battle, action.unitId, "be told to control an ant", whyCannotAct);
  const pair = isRefusal(controller) ? controller : measurePair(step.battle, action);
  return isRefusal(pair) ? pair : control(step, { ...action, cm: pair.cm });
}

/** Null if the action points left are too few. */
export function moveToContact(battle: Battle, hunter: Hunter, other: Unit): Move | null {
  const [screen, base, mover] = [tableOf(battle), placeOf(battle, hunter), hunterMover(battle, hunter)];
  const straight = advance(screen, base, mover, placeOf(battle, other), base.facing);
  if (straight && unitsWithin(battle, afterMove(base, straight), TOUCHING_CM, [other]).length > 0) return straight;
  const round = contactWith(screen, base, placeOf(battle, other), mover);
  return "move" in round ? round.move : null;
}

/** TU-17: the hero ends beside the ant, since bases cannot overlap. */
export function measuredStamp(step: Step, action: ActionOf<"stamp">): Refusal | void {
  const { battle } = step;
  const pair = measurePair(battle, action);
  if (isRefusal(pair)) return pair;
  const { hunter, target, cm } = pair;
  if (cm <= TOUCHING_CM) return stamp(step, action);
  const run = moveToContact(battle, hunter, target);
  if (!run)
    return againstRule("TU-17", `${hunter.name} cannot get to ${target.name} with the action points that are left.`);
  const from = placeOf(battle, hunter);
  step.emit({ type: "placed", moves: [run] });
  return (
    stamp(step, action, pointsFor(battle, hunter, tableOf(battle), from, run.path)) ??
    afterHunterMove(step, hunter, from)
  );
}

function isHome(battle: Battle, { x, y }: Point): boolean {
  const { home } = mapOf(battle);
  return y >= home.y && x >= home.x && x <= home.x + home.width;
}

const SIDES_OF_A_BASE = [0, 90, 180, 270];

/** TU-17: on his roof if there is room, and otherwise on the side that he came from. */
function moveGirlBesideHero(step: Step, girl: Base, hero: Base, from: Point): void {
  const { battle } = step;
  const screen = tableOf(battle);
  const places = SIDES_OF_A_BASE.map((way) =>
    baseAt(girl, offset(hero, hero.facing + way, hero.width + TOUCH), hero.facing),
  );
  const clear = places.filter((place) => !faultInPlace(screen, place, { allowance: 0, standOff: 0 }));
  const sheltered = clear.filter((place) => standsOn(battle, place, "ruin"));
  const place =
    nearest(from, sheltered.length > 0 ? sheltered : clear) ?? nearestClear(screen, baseAt(girl, hero, girl.facing));
  step.emit({ type: "placed", moves: [straightTo(place)] });
}

/** Picks the prize up, brings it along, or wins by bringing it home. */
function afterHunterMove(step: Step, hunter: Hunter, from: Point): void {
  const { battle } = step;
  const base = placeOf(battle, hunter);
  if (!battle.carrying) {
    const [prize] = unitsWithin(
      battle,
      base,
      TOUCHING_CM,
      battle.units.filter((unit) => !whyNoPrize(battle, unit)),
    );
    if (prize) takePrize(step, { type: "reach", unitId: hunter.id, targetId: prize.id });
  } else if (battle.carrying.unitId === hunter.id) {
    const prize = byId(battle.units, battle.carrying.prizeId);
    if (isGirl(prize)) moveGirlBesideHero(step, placeOf(battle, prize), base, from);
    if (isHome(battle, base)) winByEscape(step, battle.carrying);
  }
}

export function moved(step: Step, moves: readonly Move[], before: VirtualTable): Refusal | void {
  for (const { unitId, path } of moves.filter((one) => one.path.length > 0)) {
    const [hunter, from] = [byId(step.battle.units, unitId) as Hunter, baseOf(before, unitId)];
    const refusal = move(step, { unitId }, pointsFor(step.battle, hunter, before, from, path));
    if (refusal) return refusal;
    afterHunterMove(step, hunter, from);
  }
}
