import { sum } from "es-toolkit";
import { requireUnit } from "@/lib/battle/battle";
import type { Spending } from "@/lib/battle/schemas";
import { overspending } from "@/lib/battle/stocks";
import { drawSize } from "@/lib/chance/bag";
import type { Chance } from "@/lib/chance/chance";
import type { Bag } from "@/lib/chance/schemas";
import { firstRepeat } from "@/lib/util/lists";
import { allOrRefusal, type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import {
  activeSide,
  type Battle,
  isLocked,
  isShooting,
  nameOf,
  phaseName,
  type Unit,
  whyNotFree,
  whyOffTheTable,
} from "./battle";
import { effectOfFire, isProofAgainst, shockEvents } from "./combat";
import { enemyOf } from "./constants";
import { applyEvents, spendingEvents } from "./events";
import { hitEvents, strengthLeft } from "./losses";
import type { BattleEvent, EventOf, Firer, Weapon } from "./schemas";
import { canShootAt } from "./screen/measuring";
import { affordableFire, currentFire } from "./supply";
import { moraleOf } from "./traits";
import { ammunitionOf } from "./weapons";

/** The situation, as the players state it: these firers have range and sight. */
export interface Shot {
  firers: Firer[];
  targetId: string;
  cover?: boolean;
}

/** Everything known about a shot before its draw: the screen shows it and play follows it. */
export interface ShotPlan {
  target: Unit;
  spending: Spending[];
  shock: EventOf<"weaponsUsed">[];
  bag: Bag;
  /** The counters to draw. MS-4: at a fixture there is no draw, and each is a hit. */
  count: number;
}

interface Volley {
  unit: Unit;
  fire: number;
}

export function mostFire(battle: Battle, unit: Unit): number {
  return Math.min(currentFire(unit.profile, battle), battle.rules.maxFire);
}

/** TC-12: once a turn, never from a melee, and guns move or fire. */
export function whyCannotFire(battle: Battle, unit: Unit): string | null {
  const busy = whyNotFree(battle, unit);
  if (busy) return busy;
  if (unit.profile.fire === 0) return "has no missiles";
  if (unit.side !== activeSide(battle)) return "must wait for its own side’s shooting";
  if (unit.fired) return "has fired";
  if (unit.profile.arm === "gun" && unit.moved) return "moved this turn";
  return mostFire(battle, unit) === 0 ? "has no ammunition" : null;
}

export function whyNoTarget(battle: Battle, unit: Unit): string | null {
  const hidden = whyOffTheTable(battle, unit) ?? (isLocked(battle, unit) ? "is in melee" : null);
  return hidden ?? (unit.side === activeSide(battle) ? "is on the same side" : null);
}

/** `whyNoTarget`, for these firers in particular. */
export function whyNoTargetFor(battle: Battle, target: Unit, firers: readonly Unit[]): string | null {
  const isProof = firers.some((firer) => isProofAgainst(target, firer));
  const proof = target.fixture ? "is harmed only by guns, tanks and assault" : "is armoured against ancient missiles";
  return whyNoTarget(battle, target) ?? (isProof ? proof : null);
}

export function canAnyoneShoot(battle: Battle): boolean {
  const { units } = battle;
  return units.some(
    (unit) =>
      !whyCannotFire(battle, unit) &&
      units.some((target) => !whyNoTarget(battle, target) && canShootAt(battle, unit, target)),
  );
}

/** With no figure asked for, the unit fires all it can. */
export function volleyOf(
  battle: Battle,
  unitId: string,
  asked: number | undefined,
  whyNot: (battle: Battle, unit: Unit) => string | null,
): Volley | Refusal {
  const unit = requireUnit(battle, unitId, "fire", whyNot);
  if (isRefusal(unit)) return unit;
  const most = mostFire(battle, unit);
  const fire = asked ?? most;
  return fire > most ? refuse(`${unit.name} can fire ${most} at most just now, not ${fire}.`) : { unit, fire };
}

/** TC-3, TC-12: combined fire, less cover, within the limit of one draw. MS-4: a fixture has neither cover nor a draw. */
function fireReceived({ rules }: Battle, { firers, cover }: Shot, { fixture }: Unit): number | Refusal {
  const fire = sum(firers.map((firer) => firer.fire)) - (cover && !fixture ? rules.cover : 0);
  if (fire <= 0) return refuse("The cover stops all of that fire. Add more fire, or save the ammunition.");
  if (fixture || fire <= rules.maxFire) return fire;
  return refuse(`One draw is ${counted(rules.maxFire, "counter")} at most, and that fire comes to ${fire}.`);
}

export function ammunitionFor(battle: Battle, volleys: readonly Volley[]): Spending[] {
  const spending: Spending[] = [];
  for (const { unit, fire } of volleys) {
    const [{ weapon }, amount] = [unit.profile, fire * battle.rules.ammunitionPerFire];
    if (weapon && amount > 0) spending.push({ unitId: unit.id, stock: ammunitionOf(battle, weapon), amount });
  }
  return spending;
}

/** TC-8: only a unit that fires all it can adds shock. */
export function weaponsAtFullFire(battle: Battle, volleys: readonly Volley[]): Weapon[] {
  const weapons: Weapon[] = [];
  for (const { unit, fire } of volleys)
    if (unit.profile.weapon && fire === mostFire(battle, unit)) weapons.push(unit.profile.weapon);
  return weapons;
}

export function planShot(battle: Battle, shot: Shot): ShotPlan | Refusal {
  if (!isShooting(battle.phase)) return refuse(`Nobody shoots in this phase (${phaseName(battle)}).`);
  const twice = firstRepeat(shot.firers.map((firer) => firer.unitId));
  const volleys = allOrRefusal(shot.firers.map(({ unitId, fire }) => volleyOf(battle, unitId, fire, whyCannotFire)));
  if (isRefusal(volleys)) return volleys;
  if (twice) return refuse(`${nameOf(battle, twice)} is named twice, and fires once a turn.`);
  const firers = volleys.map(({ unit }) => unit);
  const target = requireUnit(battle, shot.targetId, "be shot at", (_, unit) => whyNoTargetFor(battle, unit, firers));
  if (isRefusal(target)) return target;
  const fire = fireReceived(battle, shot, target);
  if (isRefusal(fire)) return fire;

  const spending = ammunitionFor(battle, volleys);
  const shock = shockEvents(battle, enemyOf(target.side), weaponsAtFullFire(battle, volleys));
  const bag = applyEvents(battle, shock).bags[target.side];
  return (
    overspending(battle, spending) ?? {
      target,
      spending,
      shock,
      bag,
      count: target.fixture ? fire : drawSize(bag, fire),
    }
  );
}

export function shoot(battle: Battle, shot: Shot, chance: Chance): Decision<BattleEvent> {
  const plan = planShot(battle, shot);
  if (isRefusal(plan)) return plan;
  const { target } = plan;
  if (target.fixture)
    return [
      ...plan.shock,
      { type: "shelled", firers: shot.firers, targetId: target.id },
      ...hitEvents(battle, target, plan.count),
      ...spendingEvents(plan.spending),
    ];
  const draw = chance.draw(plan.bag, plan.count);
  const effect = effectOfFire(draw.blacks, moraleOf(target.profile));
  return [
    ...plan.shock,
    { type: "shot", firers: shot.firers, targetId: target.id, cover: shot.cover ?? false, draw, effect },
    ...hitEvents(battle, target, effect === "none" ? 0 : 1, effect === "rout"),
    ...spendingEvents(plan.spending),
  ];
}

/** The fire that fills one draw. A fixture gets no more than it needs. */
export function roomInVolley({ rules }: Battle, cover: boolean, target?: Unit): number {
  return target?.fixture ? strengthLeft(target) : rules.maxFire + (cover ? rules.cover : 0);
}

/** The most that these units can put into one volley, in order, on the stocks in hand and within any `caps`. */
export function fullestFire(
  battle: Battle,
  units: readonly Unit[],
  cover: boolean,
  caps: Record<string, number> = {},
  target?: Unit,
): Firer[] {
  let room = roomInVolley(battle, cover, target);
  let remaining = battle;
  return units.map((unit) => {
    const fire = Math.min(mostFire(battle, unit), affordableFire(unit.profile, remaining), room, caps[unit.id] ?? room);
    room -= fire;
    remaining = applyEvents(remaining, spendingEvents(ammunitionFor(battle, [{ unit, fire }])));
    return { unitId: unit.id, fire };
  });
}
