import { byId, unique } from "@/lib/battle/lists";
import { against, isRefusal, type Refusal } from "@/lib/battle/refusal";
import { able, type Bar } from "../module/battle";
import { ammunitionFor } from "../module/link";
import { pay } from "../module/step";
import type { ActionOf } from "./actions";
import { type AntaresStep, type Battle, inPlay, isAlive, profileOf, type Squad } from "./battle";
import { type Burst, type Modifier, rollToHit } from "./fire";
import { awaited, goTo } from "./stages";
import { WEAPON_NAMES, type WeaponId } from "./tables";

export const SEES_THROUGH_INCHES = 4;

export type Aim = Omit<ActionOf<"shoot">, "type" | "targetId">;

/** One entry for each weapon that the squad can fire. */
export function weaponsOf(squad: Squad, scatter = false): WeaponId[] {
  const carried = squad.served ? [squad.served.weapon] : squad.models.flatMap(({ weapon }) => weapon ?? []);
  return carried.map((weapon) => (weapon === "carbine" && scatter ? "scatter" : weapon));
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
  return (Object.keys(applies) as Modifier[]).filter((modifier) => applies[modifier]);
}

/** AT-1: the weapons that are in range, kind by kind. */
export function burstsAt(battle: Battle, squad: Squad, target: Squad, aim: Aim): Burst[] {
  const { weapons, rules } = battle.tables;
  const carried = weaponsOf(squad, aim.scatter);
  return unique(carried)
    .filter((id) => aim.inches >= weapons[id].least && aim.inches <= weapons[id].range)
    .map((id) => ({
      name: WEAPON_NAMES[id],
      shots: weapons[id].shots * carried.filter((other) => other === id).length,
      sv: weapons[id].sv + (id === "compressor" && aim.inches <= rules.shortRange ? rules.shortRangeSv : 0),
      blast: weapons[id].blast,
      modifiers: modifiersFor(battle, squad, target, id, aim),
    }));
}

export function whyNoTarget(battle: Battle, squad: Squad): Bar | null {
  if (!isAlive(squad)) return ["AT-10", "is destroyed"];
  return inPlay(battle).includes(squad.side) ? ["AT-2", "is on the same side"] : null;
}

export function shoot(step: AntaresStep, action: ActionOf<"shoot">): Refusal | void {
  const { battle } = step;
  const stage = awaited(battle, "shoot");
  if (isRefusal(stage)) return stage;
  const squad = byId(battle.units, stage.unitId);
  const target = able(battle, action.targetId, "be shot at", whyNoTarget);
  if (isRefusal(target)) return target;
  if ((action.terrain ?? 0) > SEES_THROUGH_INCHES)
    return against("AT-3", `More than ${SEES_THROUGH_INCHES}″ of obscuring terrain blocks sight.`);
  const bursts = burstsAt(battle, squad, target, action);
  if (bursts.length === 0) return against("AT-1", `No weapon of ${squad.name} can fire at ${action.inches}″.`);
  const unpaid = pay(step, ammunitionFor(squad));
  if (unpaid) return unpaid;

  const { hits, criticalSv: sv } = rollToHit(step, battle.tables.rules, bursts, target.order === "down");
  step.emit({ type: "shot", unitId: squad.id, targetId: target.id, hits: hits.length, critical: sv !== null });
  const volley = { targetId: target.id, cover: action.cover ?? 0, hits };
  if (hits.length === 0) return goTo(step, { at: "draw" });
  goTo(step, sv === null ? { at: "res", ...volley } : { at: "critical", sv, ...volley });
}

export function holdFire(step: AntaresStep): Refusal | void {
  const stage = awaited(step.battle, "shoot");
  if (isRefusal(stage)) return stage;
  step.emit({ type: "heldFire", unitId: stage.unitId });
  goTo(step, { at: "draw" });
}

/** AT-7. */
export function critical(step: AntaresStep, { on }: ActionOf<"critical">): Refusal | void {
  const stage = awaited(step.battle, "critical");
  if (isRefusal(stage)) return stage;
  const { targetId, cover, hits, sv } = stage;
  const target = byId(step.battle.units, targetId);
  if (on !== undefined && !target.models.some(({ id }) => id === on))
    return against("AT-7", `${target.name} has no model number ${on} standing.`);
  const others =
    on === undefined
      ? hits
      : hits.toSpliced(
          hits.findIndex((hit) => hit.sv === sv),
          1,
        );
  step.emit({ type: "criticalChosen", targetId, on: on ?? null });
  goTo(step, { at: "res", targetId, cover, hits: [...others, { sv, on: on ?? null }] });
}
