import { placeOf, tableOf } from "@/lib/battle/virtual-table";
import { isOnTable, shapeOf } from "@/lib/table/field";
import { CM, gap, offset, overlaps, shapeFrom } from "@/lib/table/geometry";
import type { GroundKind } from "@/lib/table/grounds";
import type { Feature, Point, Shape } from "@/lib/table/schemas";
import { featureFrom, terrainBuilder } from "@/lib/table/terrain";
import { againstRule, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "../actions";
import { isAlive, requireHunter, type Step } from "../battle";
import { burn, lightFire, missileTest, rollForFires, throwMissile } from "../bombs-and-fire";
import { AREAS, MELEE_CM, type Missile } from "../party";
import type { Battle, Hunter, Unit } from "../schemas";
import { mapOf } from "./maps";
import { inCm, isInFire, isPlaced, standsOn, terrainOf } from "./measuring";

const FIRE_CM = 3;

export function fireAt({ x, y }: Point): Feature {
  return terrainBuilder(CM).patch("fire", x / CM, y / CM, FIRE_CM, FIRE_CM);
}

export function addTerrain(step: Step, feature: Feature): void {
  step.emit({ type: "terrainChanged", added: [feature], removed: [] });
}

/** The first ground downwind that is not alight already, unless that is water, a ravine or off the table. */
function downwindOf(battle: Battle, fire: Point): Point | null {
  const next = offset(fire, mapOf(battle).wind, FIRE_CM * CM);
  if (!isOnTable(tableOf(battle), next) || standsOn(battle, next, "river") || standsOn(battle, next, "chasm"))
    return null;
  return standsOn(battle, next, "fire") ? downwindOf(battle, next) : next;
}

/** TU-1, TU-2: each fire goes out, burns on or spreads, and then whatever stands in one may burn. */
export function spreadAndBurn(step: Step): void {
  const fires = terrainOf(step.battle, "fire");
  const fates = rollForFires(step);
  let spread = 0;
  for (const { shape } of fires.filter((_, place) => fates[place] === "spreads")) {
    const caught = downwindOf(step.battle, shape);
    if (caught) addTerrain(step, fireAt(caught));
    spread += Number(caught !== null);
  }
  const removed = fires
    .filter((_, place) => fates[place] === "out")
    .map((fire) => tableOf(step.battle).terrain.indexOf(fire));
  if (removed.length > 0) step.emit({ type: "terrainChanged", added: [], removed });
  step.emit({ type: "firesRolled", out: removed.length, spread });
  const { battle } = step;
  const caught = battle.units.filter(
    (unit) => isAlive(unit) && isPlaced(battle, unit) && isInFire(battle, placeOf(battle, unit)),
  );
  if (caught.length > 0) burn(step, { type: "burn", unitIds: caught.map(({ id }) => id) });
}

/** It covers the whole template. */
const TERRAIN_LEFT: Partial<Record<Missile, GroundKind>> = {
  napalm: "fire",
  insecticide: "poison",
  spray: "poison",
  bait: "bait",
  baitSpray: "bait",
};

/** TU-13, TU-14 */
export function blastTemplateOf(missile: Missile, { x, y }: Point, facing = 0): Shape {
  const [width, depth] = AREAS[missile];
  return shapeOf({ id: "", side: "", x, y, facing, width: width * CM, depth: depth * CM });
}

/** Only the units that the missile can affect. Gas and poison do not harm hunters. */
export function underTemplate(battle: Battle, missile: Missile, template: Shape): Unit[] {
  const feels = (unit: Unit): boolean =>
    missile !== "flare" && (unit.kind === "ant" || missileTest(battle, missile, unit) !== null);
  return battle.units.filter(
    (unit) =>
      isAlive(unit) && isPlaced(battle, unit) && feels(unit) && overlaps(template, shapeOf(placeOf(battle, unit)), 0),
  );
}

/** From the edge of its base. */
export function cmTo(battle: Battle, hunter: Hunter, point: Point): number {
  return inCm(
    gap(
      shapeOf(placeOf(battle, hunter)),
      shapeFrom([point, { x: point.x + 1, y: point.y }, { x: point.x, y: point.y + 1 }]),
    ),
  );
}

function requireAimer(battle: Battle, unitId: string, at: Point, doing: string): Hunter | Refusal {
  return isOnTable(tableOf(battle), at)
    ? requireHunter(battle, unitId, doing)
    : againstRule("TU-20", "That is off the table.");
}

export function aim(step: Step, { unitId, missile, at, facing, setting }: ActionOf<"aim">): Refusal | void {
  const { battle } = step;
  const hunter = requireAimer(battle, unitId, at, "throw");
  if (isRefusal(hunter)) return hunter;
  const template = blastTemplateOf(missile, at, facing);
  const targetIds = underTemplate(battle, missile, template).map(({ id }) => id);
  const refusal = throwMissile(step, {
    type: "throw",
    unitId,
    missile,
    setting,
    targetIds,
    cm: cmTo(battle, hunter, at),
  });
  if (refusal) return refusal;
  const left = TERRAIN_LEFT[missile];
  if (left) addTerrain(step, featureFrom(left, template.corners));
  else if (step.battle.fires > battle.fires) addTerrain(step, fireAt(at));
}

/** Far enough that a fire need not touch the base that lights it. */
export const LIGHT_FIRE_CM = 2 * MELEE_CM;

export function measuredLightFire(step: Step, action: ActionOf<"lightFire">): Refusal | void {
  const { unitId, at } = action;
  if (!at) return againstRule("TU-20", "Say where the fire is lit.");
  const hunter = requireAimer(step.battle, unitId, at, "light a fire");
  if (isRefusal(hunter)) return hunter;
  const cm = cmTo(step.battle, hunter, at);
  if (cm > LIGHT_FIRE_CM) return againstRule("TU-20", `A fire is lit within ${LIGHT_FIRE_CM} cm, not ${cm} cm away.`);
  return lightFire(step, action) ?? addTerrain(step, fireAt(at));
}
