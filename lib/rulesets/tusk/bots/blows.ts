import { whyUnaffordable } from "@/lib/battle/module/guests";
import { placeOf } from "@/lib/battle/virtual-table";
import { chanceOf, orMore } from "@/lib/chance/dice";
import { between, CM, distance } from "@/lib/table/geometry";
import type { Point } from "@/lib/table/schemas";
import type { Action } from "../actions";
import { isAlive } from "../battle";
import { attackAt, attackCost, attackTest, reachOf, whyNoAttack } from "../hunting";
import { missileCost, missilesOf, missileTest, OBEYS, rangeOf } from "../missiles";
import { chanceToPass } from "../odds";
import type { Missile } from "../party";
import type { Battle, Hunter, Unit } from "../schemas";
import { whyUnseen } from "../screen/hunting";
import { cmBetween, isPlaced, thoseWithin } from "../screen/measuring";
import { cmTo, templateOf, underTemplate } from "../screen/templates";

/** An attack that the rules allow now, and its chance of putting each base out of the fight. */
export interface Blow {
  action: Action;
  chances: [target: Unit, chance: number][];
}

function enemiesOf(battle: Battle): Unit[] {
  return battle.units.filter((unit) => unit.side === "ants" && isAlive(unit) && isPlaced(battle, unit));
}

function attacksBy(battle: Battle, hunter: Hunter): Blow[] {
  return thoseWithin(battle, placeOf(battle, hunter), reachOf(battle, hunter), enemiesOf(battle)).flatMap((target) => {
    const cm = cmBetween(battle, hunter, target);
    const weapon = attackAt(hunter, cm);
    if (cm > reachOf(battle, hunter) || whyUnseen(battle, { hunter, target, cm })) return [];
    if (whyUnaffordable(battle.stores, attackCost(battle, hunter, weapon))) return [];
    const chance = chanceToPass(attackTest(battle, hunter, weapon, target));
    return {
      action: { type: "attack", unitId: hunter.id, targetId: target.id, cm },
      chances: [[target, chance]],
    } satisfies Blow;
  });
}

/** A stunned or frightened ant is out of the fight for a while only. */
const FOR_A_WHILE = 0.4;

function chanceAgainst(battle: Battle, missile: Missile, target: Unit): number {
  const test = missileTest(battle, missile, target);
  if (test) return chanceToPass(test);
  if (missile === "gas") return FOR_A_WHILE * chanceOf(orMore(battle.tables.bombs.gas));
  return missile === "pheromone" ? FOR_A_WHILE * chanceOf(orMore(OBEYS)) : 0;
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

function throwsBy(battle: Battle, hunter: Hunter): Blow[] {
  const missiles = missilesOf(hunter).filter(
    (missile) => !whyUnaffordable(battle.stores, missileCost(battle, hunter, missile)),
  );
  const points = missiles.length > 0 ? aimingPoints(battle).map((at) => ({ at, cm: cmTo(battle, hunter, at) })) : [];
  return missiles.flatMap((missile) =>
    points.flatMap(({ at, cm }) => {
      const under = cm <= rangeOf(battle, missile) && underTemplate(battle, missile, templateOf(missile, at));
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
      } satisfies Blow;
    }),
  );
}

export function blowsBy(battle: Battle, hunter: Hunter): Blow[] {
  return whyNoAttack(battle, hunter) ? [] : [...attacksBy(battle, hunter), ...throwsBy(battle, hunter)];
}
