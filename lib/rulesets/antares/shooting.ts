import { uniq } from "es-toolkit";
import { requireUnit, type RuleViolation } from "@/lib/battle/battle";
import { ammunitionFor, pay, whyUnaffordable } from "@/lib/battle/module/guests";
import { byId, keysOf } from "@/lib/util/lists";
import { againstRule, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "./actions";
import { inPlay, isAlive, profileOf, requireStage, setStage, type Step } from "./battle";
import type { Modifier } from "./constants";
import { type Burst, rollToHit } from "./rolls";
import type { Battle, Hit, Squad, StageAt } from "./schemas";
import { WEAPON_NAMES, type WeaponId } from "./tables";

export const SEES_THROUGH_INCHES = 4;

export type Aim = Omit<ActionOf<"shoot">, "type" | "targetId"> & { inches: number };

type Reach = { least: number; range: number };

/** One entry for each weapon that the squad can fire. */
export function weaponsOf(squad: Squad, scatter = false): WeaponId[] {
  const carried = squad.served ? [squad.served.weapon] : squad.models.flatMap(({ weapon }) => weapon ?? []);
  return carried.map((weapon) => (weapon === "carbine" && scatter ? "scatter" : weapon));
}

export function isInRange({ least, range }: Reach, inches: number): boolean {
  return inches >= least && inches <= range;
}

/** AT-1: the nearest and the furthest that anything in the squad can shoot. */
export function reachOfWeapons({ tables }: Battle, squad: Squad, scatter = false): Reach {
  const weapons = weaponsOf(squad, scatter).map((id) => tables.weapons[id]);
  return {
    least: Math.min(...weapons.map(({ least }) => least)),
    range: Math.max(...weapons.map(({ range }) => range)),
  };
}

/** AT-3. */
function modifiersFor(battle: Battle, squad: Squad, target: Squad, weapon: WeaponId, aim: Aim): Modifier[] {
  const { size } = profileOf(battle, target);
  const applies: Record<Modifier, boolean> = {
    advance: squad.order === "advance",
    pinned: squad.pins > 0,
    obscured: (aim.terrain ?? 0) > 0,
    inexperienced: squad.inexperienced,
    crewShort: squad.models.length < (squad.served?.crew ?? 0),
    small: size === "small",
    large: size === "large",
    overhead: battle.tables.weapons[weapon].least > 0,
  };
  return keysOf(applies).filter((modifier) => applies[modifier]);
}

/** AT-1: the weapons that are in range, kind by kind. */
export function burstsAt(battle: Battle, squad: Squad, target: Squad, aim: Aim): Burst[] {
  const { weapons, rules } = battle.tables;
  const carried = weaponsOf(squad, aim.scatter);
  return uniq(carried)
    .filter((id) => isInRange(weapons[id], aim.inches))
    .map((id) => ({
      name: WEAPON_NAMES[id],
      shots: weapons[id].shots * carried.filter((other) => other === id).length,
      sv: weapons[id].sv + (id === "compressor" && aim.inches <= rules.shortRange ? rules.shortRangeSv : 0),
      blast: weapons[id].blast,
      modifiers: modifiersFor(battle, squad, target, id, aim),
    }));
}

export function whyNoTarget(battle: Battle, squad: Squad): RuleViolation | null {
  if (!isAlive(squad)) return ["AT-10", "is destroyed"];
  return inPlay(battle).includes(squad.side) ? ["AT-2", "is on the same side"] : null;
}

/** AT-1, AT-3, LK-4: the volley, if it can be fired at all. */
export function volleyAt(battle: Battle, squad: Squad, target: Squad, aim: Aim): Burst[] | Refusal {
  if ((aim.terrain ?? 0) > SEES_THROUGH_INCHES) {
    const limit = `More than ${SEES_THROUGH_INCHES}″ blocks sight.`;
    return againstRule("AT-3", `${target.name} is behind ${aim.terrain}″ of obscuring terrain. ${limit}`);
  }
  const bursts = burstsAt(battle, squad, target, aim);
  if (bursts.length > 0) return whyUnaffordable(battle.stores, ammunitionFor(squad)) ?? bursts;
  const { least, range } = reachOfWeapons(battle, squad, aim.scatter);
  const reach = least > 0 ? `from ${least}″ to ${range}″` : `to ${range}″`;
  return againstRule("AT-1", `${target.name} is ${aim.inches}″ away, and ${squad.name} shoots ${reach}.`);
}

export function shoot(step: Step, action: ActionOf<"shoot">): Refusal | void {
  const { battle } = step;
  const stage = requireStage(battle, "shoot");
  if (isRefusal(stage)) return stage;
  const squad = byId(battle.units, stage.unitId);
  const target = requireUnit(battle, action.targetId, "be shot at", whyNoTarget);
  if (isRefusal(target)) return target;
  if (action.inches === undefined) return againstRule("AT-1", `Say how many inches away ${target.name} is.`);
  const bursts = volleyAt(battle, squad, target, { ...action, inches: action.inches });
  if (isRefusal(bursts)) return bursts;
  pay(step, ammunitionFor(squad));

  const { hits, criticalSv: sv } = rollToHit(step, battle.tables.rules, bursts, target.order === "down");
  step.emit({ type: "shot", unitId: squad.id, targetId: target.id, hits: hits.length, critical: sv !== null });
  const volley = { targetId: target.id, cover: action.cover ?? 0, hits };
  if (hits.length === 0) return setStage(step, { at: "draw" });
  setStage(step, sv === null ? { at: "res", ...volley } : { at: "critical", sv, ...volley });
}

export function holdFire(step: Step): Refusal | void {
  const stage = requireStage(step.battle, "shoot");
  if (isRefusal(stage)) return stage;
  step.emit({ type: "heldFire", unitId: stage.unitId });
  setStage(step, { at: "draw" });
}

/** AT-7: one more hit, or the critical one moved onto a model. */
export function hitsAfterCritical({ hits, sv }: StageAt<"critical">, on?: number): Hit[] {
  const own = hits.findIndex((hit) => hit.sv === sv);
  return on === undefined ? [...hits, { sv, on: null }] : [...hits.toSpliced(own, 1), { sv, on }];
}

export function critical(step: Step, { on }: ActionOf<"critical">): Refusal | void {
  const stage = requireStage(step.battle, "critical");
  if (isRefusal(stage)) return stage;
  const { targetId, cover } = stage;
  const target = byId(step.battle.units, targetId);
  if (on !== undefined && !target.models.some(({ id }) => id === on))
    return againstRule("AT-7", `${target.name} has no model number ${on} standing.`);
  step.emit({ type: "criticalChosen", targetId, on: on ?? null });
  setStage(step, { at: "res", targetId, cover, hits: hitsAfterCritical(stage, on) });
}
