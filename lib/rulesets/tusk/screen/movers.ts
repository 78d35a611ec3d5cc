import { centimetres, type MoveRules } from "@/lib/battle/placing";
import { isDeploying, placeOf } from "@/lib/battle/virtual-table";
import { shapeOf } from "@/lib/table/field";
import { CM, overlaps, TOUCH } from "@/lib/table/geometry";
import { costOf, type Mover, type TerrainLimits } from "@/lib/table/moves";
import type { Base, Field, Point } from "@/lib/table/schemas";
import { byId } from "@/lib/util/lists";
import { isRefusal } from "@/lib/util/refusal";
import { livingHunter, whyNotNow } from "../battle";
import { whyIdle } from "../hunting";
import { goalOf } from "../scenarios";
import type { Ant, Battle, Hunter } from "../schemas";
import { groundsOf } from "./measuring";

type Going = NonNullable<TerrainLimits["going"]>;

/** TU-6, TU-17: undergrowth does not slow an ant, but water and a climb stop it. */
export const WALKING: Going = { wood: "open", scree: "open", river: "impassable", ruin: "impassable" };

export function isInFire(battle: Battle, base: Base): boolean {
  return groundsOf(battle, "fire").some(({ shape }) => overlaps(shape, shapeOf(base), 0));
}

/** Nothing walks into a fire, but what is caught in one may walk out. */
function shunningFire(battle: Battle, base: Base, going: Going): Going {
  return isInFire(battle, base) ? going : { ...going, fire: "impassable" };
}

export function antMover(battle: Battle, ant: Ant, cm: number): Mover {
  const going: Going = ant.traits.includes("swims") ? { ...WALKING, river: "rough" } : WALKING;
  return { allowance: Math.round(cm * CM), standOff: 0, going: shunningFire(battle, placeOf(battle, ant), going) };
}

export function strideOf({ tables }: Battle, { type }: Hunter): number {
  return tables.hunters[type].move * CM;
}

/** TU-1: one move for each action point. */
export function hunterMover(battle: Battle, hunter: Hunter, points = battle.points ?? 0): Mover {
  const going = shunningFire(battle, placeOf(battle, hunter), {});
  return { allowance: strideOf(battle, hunter) * points, standOff: 0, going };
}

/** The action points that a path costs from `from`. */
export function pointsFor(battle: Battle, hunter: Hunter, field: Field, from: Point, path: readonly Point[]): number {
  return Math.max(1, Math.ceil((costOf(field, from, path, {}) - TOUCH) / (strideOf(battle, hunter) || 1)));
}

export function moveRules(battle: Battle): MoveRules {
  const { rule } = goalOf(battle);
  return {
    measure: centimetres,
    rule: ({ kind }) => (kind === "outsideZone" ? rule : kind === "tooFar" ? "TU-1" : "TU-20"),
    nameOf: (unitId) => byId(battle.units, unitId).name,
    moverOf(unitId) {
      const early = !isDeploying(battle) && whyNotNow(battle, "party");
      const hunter = early || livingHunter(battle, unitId, "move", whyIdle);
      return isRefusal(hunter) ? hunter : hunterMover(battle, hunter);
    },
  };
}
