import { minBy } from "es-toolkit";
import { nearest } from "@/lib/battle/bot-movement";
import { placeOf, tableOf } from "@/lib/battle/virtual-table";
import { baseAt, shapeOf, stepOf } from "@/lib/table/field";
import {
  bearing,
  CM,
  contains,
  distance,
  normalised,
  offset,
  onTheWay,
  overlaps,
  passesWithin,
  shareInside,
} from "@/lib/table/geometry";
import type { GroundKind } from "@/lib/table/grounds";
import { afterMove, blockerOf, faultInPlace, type Mover, obstaclesFor, straightTo } from "@/lib/table/moves";
import { advance } from "@/lib/table/routes";
import type { Base, Feature, Move, Point } from "@/lib/table/schemas";
import { nearestClear } from "@/lib/table/zones";
import { byId } from "@/lib/util/lists";
import { chainSpan, cross, whyCannotCross } from "../ant-actions";
import type { Reaction } from "../ants";
import { antsOf, type Step } from "../battle";
import type { Obstacle } from "../constants";
import { MELEE_CM } from "../party";
import type { Ant, Battle, TaskOf } from "../schemas";
import { antMover, firesNear, nearestPrey, standsOn, terrainOf, unitsWithin } from "./measuring";

/** How near other ants must be to join a chain. */
const CHAIN_CM = 5;
const GRAZING_TURN_DEGREES = 50;
const FLEEING_ANGLES = [0, 40, -40, 80, -80];
const GAPS: GroundKind[] = ["river", "chasm"];

/** TU-5: the nearest greenery. An ant that is already there walks in a circle. */
function grazingGoal(battle: Battle, base: Base, length: number): Point {
  const greenery = terrainOf(battle, "wood", "scrub", "crops").map(({ shape }) => shape);
  const green = nearest(base, greenery);
  return green && !contains(green, base) ? green : offset(base, base.facing + GRAZING_TURN_DEGREES, length);
}

/** Where a reaction takes it, best first. It runs from a fire before it runs from a human. */
function goalsOf(battle: Battle, ant: Ant, reaction: Reaction, length: number): Point[] {
  const [base, prey] = [placeOf(battle, ant), nearestPrey(battle, ant)];
  if (reaction === "G") return [grazingGoal(battle, base, length)];
  if (reaction === "A")
    return prey && distance(base, prey) > (base.width + prey.width) / 2 + (MELEE_CM * CM) / 2 ? [prey] : [];
  const danger = nearest(base, firesNear(battle, base)) ?? prey;
  const away = danger ? bearing(danger, base) : base.facing;
  return FLEEING_ANGLES.map((swerve) => offset(base, away + swerve, length));
}

function terrainBetween(battle: Battle, from: Point, to: Point, kinds: GroundKind[]): Feature | undefined {
  const met = terrainOf(battle, ...kinds).filter(({ shape }) => shareInside(shape, from, to) > 0);
  return minBy(met, ({ shape }) => distance(from, shape));
}

/** Straight through the air, to the furthest place where it can stand. `walls` are what it cannot clear. */
function flyingMove(battle: Battle, base: Base, mover: Mover, goal: Point, walls: GroundKind[]): Move | null {
  const screen = tableOf(battle);
  const barriers = obstaclesFor(screen, base, mover).filter(({ what }) => "kind" in what && walls.includes(what.kind));
  const facing = bearing(base, goal);
  for (let length = Math.min(mover.allowance, distance(base, goal)); length > 0; length -= stepOf(base)) {
    const landing = baseAt(base, onTheWay(base, goal, length), facing);
    if (!faultInPlace(screen, landing, mover) && !blockerOf(barriers, base, landing)) return straightTo(landing);
  }
  return null;
}

interface AntRoute {
  move: Move;
  airborne: boolean;
  /** The obstacle to report in the log. */
  over?: Obstacle;
}

/** TU-6 */
function routeFor(battle: Battle, ant: Ant, goal: Point, { cm, leapt }: TaskOf<"move">): AntRoute | null {
  const [base, mover] = [placeOf(battle, ant), antMover(battle, ant, cm)];
  const flying = (move: Move | null, over?: Obstacle): AntRoute | null => move && { move, airborne: true, over };
  if (ant.traits.includes("wings")) return flying(flyingMove(battle, base, mover, goal, []));
  if (
    ant.traits.includes("glides") &&
    standsOn(battle, base, "heights") &&
    terrainBetween(battle, base, goal, ["cliff"])
  ) {
    const glide = flyingMove(battle, base, antMover(battle, ant, battle.tables.rules.flight), goal, []);
    if (glide && terrainBetween(battle, base, afterMove(base, glide), ["cliff"])) return flying(glide, "drop");
  }
  const leap = leapt ? flyingMove(battle, base, mover, goal, ["cliff", "ruin", "rampart"]) : null;
  if (leap && terrainBetween(battle, base, afterMove(base, leap), GAPS)) return flying(leap);
  const move = advance(tableOf(battle), base, mover, goal, bearing(base, goal));
  const swum = move?.path.some((to, leg) => terrainBetween(battle, move.path[leg - 1] ?? base, to, ["river"]));
  return move && { move, airborne: false, over: swum ? "water" : undefined };
}

/** TU-6: if it reaches a gap that it and the ants near it can span, they all cross. */
function chainAcross(step: Step, ant: Ant, goal: Point, cm: number): boolean {
  const { battle } = step;
  const base = placeOf(battle, ant);
  const gap = ant.traits.includes("chains") && terrainBetween(battle, base, goal, GAPS);
  if (!gap || shareInside(gap.shape, base, onTheWay(base, goal, cm * CM)) === 0) return false;
  const width = Math.ceil((shareInside(gap.shape, base, goal) * distance(base, goal)) / CM);
  const others = unitsWithin(battle, base, CHAIN_CM, antsOf(battle)).filter(
    (other) => !whyCannotCross("gap")(battle, other) && !terrainBetween(battle, base, placeOf(battle, other), GAPS),
  );
  const chain = [ant, ...others];
  if (chainSpan(battle, chain) < width) return false;
  cross(step, { type: "cross", unitIds: chain.map(({ id }) => id), obstacle: "gap", cm: width });
  for (const link of chain) landBeyond(step, link, gap, base, goal);
  return true;
}

/** Puts the ant on the far bank, which ends its turn. */
function landBeyond(step: Step, ant: Ant, gap: Feature, from: Point, goal: Point): void {
  const base = placeOf(step.battle, ant);
  let bank = baseAt(base, goal, bearing(from, goal));
  const isOver = (point: Point): boolean =>
    shareInside(gap.shape, from, point) > 0 && !overlaps(gap.shape, shapeOf(baseAt(base, point, bank.facing)));
  for (let length = distance(from, goal); length > 0 && isOver(onTheWay(from, goal, length)); length -= stepOf(base))
    bank = baseAt(base, onTheWay(from, goal, length), bank.facing);
  const [screen, mover] = [tableOf(step.battle), antMover(step.battle, ant, 0)];
  const { x, y } = faultInPlace(screen, bank, mover)
    ? nearestClear(screen, baseAt(bank, bank, normalised(bank.facing + 180)), mover)
    : bank;
  step.emit(
    { type: "placed", moves: [{ unitId: ant.id, path: [{ x, y }], facing: bank.facing }] },
    { type: "chained", unitId: ant.id },
  );
}

/** TU-14, TU-15 */
function crossPatches(step: Step, from: Base, { move: { unitId, path }, airborne }: AntRoute): void {
  const touches = ({ shape }: Feature): boolean =>
    path.some((to, leg) => passesWithin(shape, airborne ? to : (path[leg - 1] ?? from), to, from.width / 2));
  const meet = (obstacle: Obstacle): unknown => cross(step, { type: "cross", unitIds: [unitId], obstacle });
  if (!(byId(step.battle.units, unitId) as Ant).baited && terrainOf(step.battle, "bait").some(touches)) meet("bait");
  if (terrainOf(step.battle, "poison").some(touches)) meet("insecticide");
}

/** TU-5, TU-6: moves an ant as its reaction says. */
export function moveAnt(step: Step, ant: Ant, task: TaskOf<"move">): void {
  const { battle } = step;
  const base = placeOf(battle, ant);
  const goals = goalsOf(battle, ant, task.reaction, task.cm * CM);
  if (goals[0] && task.reaction === "A" && chainAcross(step, ant, goals[0], task.cm)) return;
  let best: AntRoute | null = null;
  const lengthOf = (way: AntRoute | null): number => (way ? distance(base, afterMove(base, way.move)) : 0);
  for (const goal of goals) {
    const way = routeFor(battle, ant, goal, task);
    if (lengthOf(way) > lengthOf(best)) best = way;
    if (lengthOf(best) > (task.cm * CM) / 2) break;
  }
  if (!best) return;
  // A square base covers the same ground when it is turned about.
  const facing = normalised(best.move.facing + (task.reaction === "W" ? 180 : 0));
  step.emit({ type: "placed", moves: [{ ...best.move, facing }] });
  if (best.over) cross(step, { type: "cross", unitIds: [ant.id], obstacle: best.over });
  crossPatches(step, base, best);
}
