import { placeOf, tableOf } from "@/lib/battle/virtual-table";
import { isOnTable } from "@/lib/table/field";
import { CM, offset } from "@/lib/table/geometry";
import type { Feature, Point } from "@/lib/table/schemas";
import { surveyorIn } from "@/lib/table/terrain";
import { isAlive, type Step } from "../battle";
import { burn, rollForFires } from "../fire";
import type { Battle } from "../schemas";
import { mapOf } from "./maps";
import { groundsOf, isPlaced, standsOn } from "./measuring";
import { isInFire } from "./movers";

const FIRE_CM = 3;

export function fireAt({ x, y }: Point): Feature {
  return surveyorIn(CM).patch("fire", x / CM, y / CM, FIRE_CM, FIRE_CM);
}

export function mark(step: Step, feature: Feature): void {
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
  const fires = groundsOf(step.battle, "fire");
  const fates = rollForFires(step);
  let spread = 0;
  for (const { shape } of fires.filter((_, place) => fates[place] === "spreads")) {
    const caught = downwindOf(step.battle, shape);
    if (caught) mark(step, fireAt(caught));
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
