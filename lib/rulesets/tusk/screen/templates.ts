import { placeOf, tableOf } from "@/lib/battle/virtual-table";
import { isOnTable, shapeOf } from "@/lib/table/field";
import { CM, gap, overlaps, shapeFrom } from "@/lib/table/geometry";
import type { GroundKind } from "@/lib/table/grounds";
import type { Point, Shape } from "@/lib/table/schemas";
import { featureFrom } from "@/lib/table/terrain";
import { against, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "../actions";
import { isAlive, livingHunter, type Step } from "../battle";
import { lightFire } from "../fire";
import { missileTest, throwMissile } from "../missiles";
import { AREAS, MELEE_CM, type Missile } from "../party";
import type { Battle, Hunter, Unit } from "../schemas";
import { fireAt, mark } from "./fires";
import { inCm, isPlaced } from "./measuring";

/** What stays on the table afterwards, over the whole template. */
const LEAVES: Partial<Record<Missile, GroundKind>> = {
  napalm: "fire",
  insecticide: "poison",
  spray: "poison",
  bait: "bait",
  baitSpray: "bait",
};

/** TU-13, TU-14 */
export function templateOf(missile: Missile, { x, y }: Point, facing = 0): Shape {
  const [width, depth] = AREAS[missile];
  return shapeOf({ id: "", side: "", x, y, facing, width: width * CM, depth: depth * CM });
}

/** Those that it can do anything to. The party breathes gas and poison unharmed. */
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

function aiming(battle: Battle, unitId: string, at: Point, doing: string): Hunter | Refusal {
  return isOnTable(tableOf(battle), at)
    ? livingHunter(battle, unitId, doing)
    : against("TU-20", "That is off the table.");
}

export function aim(step: Step, { unitId, missile, at, facing, setting }: ActionOf<"aim">): Refusal | void {
  const { battle } = step;
  const hunter = aiming(battle, unitId, at, "throw");
  if (isRefusal(hunter)) return hunter;
  const template = templateOf(missile, at, facing);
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
  const left = LEAVES[missile];
  if (left) mark(step, featureFrom(left, template.corners));
  else if (step.battle.fires > battle.fires) mark(step, fireAt(at));
}

/** A fire is lit at arm's length, which is far enough not to catch the one who lights it. */
export const KINDLING_CM = 2 * MELEE_CM;

export function kindle(step: Step, action: ActionOf<"lightFire">): Refusal | void {
  const { unitId, at } = action;
  if (!at) return against("TU-20", "Say where the fire is lit.");
  const hunter = aiming(step.battle, unitId, at, "light a fire");
  if (isRefusal(hunter)) return hunter;
  const cm = cmTo(step.battle, hunter, at);
  if (cm > KINDLING_CM) return against("TU-20", `A fire is lit within ${KINDLING_CM} cm, not ${cm} cm away.`);
  return lightFire(step, action) ?? mark(step, fireAt(at));
}
