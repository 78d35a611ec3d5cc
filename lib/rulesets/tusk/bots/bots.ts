import { maxBy, sum } from "es-toolkit";
import { movesFor, randomMoveOrder } from "@/lib/battle/bot-movement";
import { whyUnaffordable } from "@/lib/battle/module/guests";
import type { CommonAction } from "@/lib/battle/requests";
import { placeOf, tableOf } from "@/lib/battle/virtual-table";
import { chanceOf, type Dice, orMore, randomBelow, randomItem } from "@/lib/chance/dice";
import { between, CM, distance } from "@/lib/table/geometry";
import type { Point } from "@/lib/table/schemas";
import type { Action } from "../actions";
import { huntersOf, isAlive } from "../battle";
import { missileCost, missilesOf, missileTest, OBEYS_ON, rangeOf } from "../bombs-and-fire";
import { chanceToPass } from "../odds";
import type { Missile } from "../party";
import { attackCost, attackKindAt, attackTest, reachOf, whyNoAttack } from "../party-actions";
import type { Battle, Hunter, Unit } from "../schemas";
import { blastTemplateOf, cmTo, underTemplate } from "../screen/bombs-and-fire";
import { cmBetween, hunterMover, isPlaced, unitsWithin } from "../screen/measuring";
import { whyUnseen } from "../screen/party-actions";
import { canAffordMove, moveOptions } from "./movement";
import { killScore } from "./scoring";

/** An attack that the rules allow now, and its chance of putting each base out of the fight. */
interface AttackOption {
  action: Action;
  chances: [target: Unit, chance: number][];
}

function enemiesOf(battle: Battle): Unit[] {
  return battle.units.filter((unit) => unit.side === "ants" && isAlive(unit) && isPlaced(battle, unit));
}

function directAttacks(battle: Battle, hunter: Hunter): AttackOption[] {
  return unitsWithin(battle, placeOf(battle, hunter), reachOf(battle, hunter), enemiesOf(battle)).flatMap((target) => {
    const cm = cmBetween(battle, hunter, target);
    const weapon = attackKindAt(hunter, cm);
    if (cm > reachOf(battle, hunter) || whyUnseen(battle, { hunter, target, cm })) return [];
    if (whyUnaffordable(battle.stores, attackCost(battle, hunter, weapon))) return [];
    const chance = chanceToPass(attackTest(battle, hunter, weapon, target));
    return {
      action: { type: "attack", unitId: hunter.id, targetId: target.id, cm },
      chances: [[target, chance]],
    } satisfies AttackOption;
  });
}

/** Stunning or frightening an ant counts for this share of a kill. */
const TEMPORARY_EFFECT_WEIGHT = 0.4;

function chanceAgainst(battle: Battle, missile: Missile, target: Unit): number {
  const test = missileTest(battle, missile, target);
  if (test) return chanceToPass(test);
  if (missile === "gas") return TEMPORARY_EFFECT_WEIGHT * chanceOf(orMore(battle.tables.bombs.gas));
  return missile === "pheromone" ? TEMPORARY_EFFECT_WEIGHT * chanceOf(orMore(OBEYS_ON)) : 0;
}

/** On each enemy, and half-way between each pair that one template might cover. */
function aimingPoints(battle: Battle): Point[] {
  const bases = enemiesOf(battle).map((unit) => placeOf(battle, unit));
  return bases.flatMap((base, place) => [
    { x: base.x, y: base.y },
    ...bases
      .slice(0, place)
      .flatMap((other) => (distance(base, other) < base.width + 2.5 * CM ? between(base, other, 0.5) : [])),
  ]);
}

function missileAttacks(battle: Battle, hunter: Hunter): AttackOption[] {
  const missiles = missilesOf(hunter).filter(
    (missile) => !whyUnaffordable(battle.stores, missileCost(battle, hunter, missile)),
  );
  const points = missiles.length > 0 ? aimingPoints(battle).map((at) => ({ at, cm: cmTo(battle, hunter, at) })) : [];
  return missiles.flatMap((missile) =>
    points.flatMap(({ at, cm }) => {
      const under = cm <= rangeOf(battle, missile) && underTemplate(battle, missile, blastTemplateOf(missile, at));
      if (!under || under.some(({ side }) => side === "humans")) return [];
      const action: Action = {
        type: "aim",
        unitId: hunter.id,
        missile,
        at,
        ...(missile === "pheromone" && { setting: "PF" }),
      };
      return {
        action,
        chances: under.map((target) => [target, chanceAgainst(battle, missile, target)]),
      } satisfies AttackOption;
    }),
  );
}

function attackOptions(battle: Battle, hunter: Hunter): AttackOption[] {
  return whyNoAttack(battle, hunter) ? [] : [...directAttacks(battle, hunter), ...missileAttacks(battle, hunter)];
}

type BotAction = Action | CommonAction;

const END_TURN: BotAction = { type: "nextPhase" };
const MIN_GAIN = 0.02;

/** Does whatever gains most for each action point. */
export function standard(battle: Battle): BotAction {
  const scores = new Map<string, number>();
  const options = huntersOf(battle, "humans").flatMap((hunter): { action: BotAction; gain: number }[] => [
    ...attackOptions(battle, hunter).map(({ action, chances }) => {
      for (const [target] of chances) if (!scores.has(target.id)) scores.set(target.id, killScore(battle, target));
      return { action, gain: sum(chances.map(([{ id }, chance]) => chance * (scores.get(id) ?? 0))) };
    }),
    // The exponent favours one long move over several short ones of equal gain.
    ...moveOptions(battle, hunter).map(({ move, gain, points }) => ({
      action: { type: "place" as const, moves: [move] },
      gain: gain / points ** 0.8,
    })),
  ]);
  const best = maxBy(options, ({ gain }) => gain);
  return best && best.gain > MIN_GAIN ? best.action : END_TURN;
}

export function random(battle: Battle, _side: string, dice: Dice): BotAction {
  const party = huntersOf(battle, "humans");
  const attack =
    randomBelow(dice, 2) === 0 &&
    randomItem(
      dice,
      party.flatMap((hunter) => attackOptions(battle, hunter)),
    );
  if (attack) return attack.action;
  const hunter = randomItem(
    dice,
    party.filter((one) => canAffordMove(battle, one)),
  );
  const moves = hunter
    ? movesFor(tableOf(battle), [randomMoveOrder(placeOf(battle, hunter), hunterMover(battle, hunter, 1), dice)])
    : [];
  return moves.length > 0 ? { type: "place", moves } : END_TURN;
}
