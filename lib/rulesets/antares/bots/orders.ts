import { maxBy, minBy, sum } from "es-toolkit";
import { nearest } from "@/lib/battle/bot-movement";
import { fuelFor, whyUnaffordable } from "@/lib/battle/module/guests";
import { placeOf, tableOf } from "@/lib/battle/virtual-table";
import { bearing, distance, INCH, offset } from "@/lib/table/geometry";
import { afterMove, enemiesOf } from "@/lib/table/moves";
import { advance } from "@/lib/table/routes";
import type { Base, Point } from "@/lib/table/schemas";
import type { ActionOf } from "../actions";
import { isAlive } from "../battle";
import type { Order } from "../constants";
import type { Battle, Squad } from "../schemas";
import { objectivesOf } from "../screen/maps";
import { coverOf, isAtObjective, meanFailuresOf, moverFor, type Shot, shotsFrom, sidesAt } from "../screen/measuring";
import { chanceToObey } from "../turn";

// Every score here is in enemy models killed.

/** A model counts for more in a unit that is nearer to breaking, or that stands on an objective. */
export function shotScore(battle: Battle, shot: Shot): number {
  const { models } = shot.target;
  const holding = objectivesOf(battle).some((objective) => isAtObjective(placeOf(battle, shot.target), objective));
  return Math.min(models.length, meanFailuresOf(battle, shot)) * (1 + 1.5 / models.length) * (holding ? 1.6 : 1);
}

export function bestShot(battle: Battle, shots: readonly Shot[]): Shot | undefined {
  return maxBy(shots, (shot) => shotScore(battle, shot));
}

/** Each objective is given the nearest unit that is free, squads before weapon teams. The rest have none of their own. */
function assignObjectives(battle: Battle, side: string): Map<string, Point> {
  const free = battle.units.filter((squad) => squad.side === side && isAlive(squad));
  const pairs = free.flatMap((squad) =>
    objectivesOf(battle).map((objective) => {
      const base = placeOf(battle, squad);
      const far = isAtObjective(base, objective) ? 0 : distance(base, objective) + (squad.served ? 15 * INCH : 0);
      return { id: squad.id, objective, far };
    }),
  );
  const given = new Map<string, Point>();
  for (const { id, objective } of pairs.sort((a, b) => a.far - b.far))
    if (!given.has(id) && ![...given.values()].includes(objective)) given.set(id, objective);
  return given;
}

/** Where a unit is wanted, and how much it matters that it is there at the end. */
interface Destination {
  goal: Point;
  weight: number;
}

function destinationOf(battle: Battle, squad: Squad): Destination {
  const own = assignObjectives(battle, squad.side).get(squad.id);
  if (own) return { goal: own, weight: 4 };
  const [base, all] = [placeOf(battle, squad), objectivesOf(battle)];
  const disputed = all.filter((objective) => sidesAt(battle, objective).join() !== squad.side);
  return { goal: nearest(base, disputed) ?? (nearest(base, all) as Point), weight: squad.served ? 0.3 : 1.2 };
}

/** The distance that a unit can expect to move in a turn, with rough ground and failed orders allowed for. */
const PACE = 6 * INCH;
/** From the middle of a base to an objective that it just holds. */
const HOLDING_DISTANCE = 4.2 * INCH;
const COVER_SCORE = 0.15;

function placeScore(battle: Battle, base: Base, { goal, weight }: Destination): number {
  const turnsLeft = battle.tables.rules.turns - battle.turn;
  const there = isAtObjective(base, goal);
  const toGo = there ? 0 : Math.max(INCH, distance(base, goal) - HOLDING_DISTANCE);
  const lateness = there ? 0 : Math.min(1.5, toGo / (turnsLeft * PACE + INCH / 2));
  const enemies = enemiesOf(tableOf(battle), base);
  const cover = sum(enemies.map((enemy) => coverOf(battle, base, enemy).cover)) / enemies.length;
  return COVER_SCORE * cover - weight * lateness;
}

type OrderAction = ActionOf<"order">;

export function fireOrder({ squad, target, scatter }: Shot): OrderAction {
  return { type: "order", unitId: squad.id, order: "fire", targetId: target.id, scatter };
}

/** As far towards the goal as the order goes, if the unit can start and can pay. */
export function moveOrder(
  battle: Battle,
  squad: Squad,
  order: Order,
  goal: Point,
): { action: OrderAction; end: Base } | null {
  const base = placeOf(battle, squad);
  if (whyUnaffordable(battle.stores, fuelFor(squad)) || distance(base, goal) < INCH / 2) return null;
  const move = advance(tableOf(battle), base, moverFor(order), goal, base.facing);
  return move && { action: { type: "order", unitId: squad.id, order, path: move.path }, end: afterMove(base, move) };
}

const SIDESTEP_DEGREES = 40;
const PIN_SCORE = 0.3;

/** The goal, each side of the way to it, and the cover that is most nearly on the way. */
function candidateGoals(battle: Battle, base: Base, goal: Point, order: Order): Point[] {
  const { allowance } = moverFor(order);
  const reach = Math.min(allowance, distance(base, goal));
  const shelters = tableOf(battle).terrain.filter(
    ({ kind, shape }) => kind !== "wall" && distance(base, shape) < allowance + shape.radius,
  );
  const shelter = minBy(shelters, ({ shape }) => distance(shape, goal));
  const aside = [-SIDESTEP_DEGREES, SIDESTEP_DEGREES].map((turn) => offset(base, bearing(base, goal) + turn, reach));
  return [goal, ...aside, ...(shelter ? [{ x: shelter.shape.x, y: shelter.shape.y }] : [])];
}

/** An order scores for the best shot that it allows, and for where it leaves the unit. */
export function bestOrder(battle: Battle, squad: Squad): OrderAction {
  const [base, destination] = [placeOf(battle, squad), destinationOf(battle, squad)];
  const staying = placeScore(battle, base, destination);
  const scoreOf = (shot?: Shot): number => (shot ? shotScore(battle, shot) : 0);
  const plain = (order: Order): OrderAction => ({ type: "order", unitId: squad.id, order });
  const shot = bestShot(battle, shotsFrom(battle, squad));
  const moves = (["advance", "run"] as const).flatMap((order) =>
    candidateGoals(battle, base, destination.goal, order).flatMap((goal) => {
      const move = moveOrder(battle, squad, order, goal);
      if (!move) return [];
      const then = order === "advance" ? bestShot(battle, shotsFrom(battle, { ...squad, order }, move.end)) : undefined;
      return { action: move.action, score: scoreOf(then) + placeScore(battle, move.end, destination) - staying };
    }),
  );
  const turnsLeft = battle.tables.rules.turns - battle.turn;
  const options = [
    ...(shot ? [{ action: fireOrder(shot), score: scoreOf(shot) }] : []),
    ...moves,
    { action: plain("rally"), score: PIN_SCORE * Math.min(squad.pins, 3) * Math.min(1, turnsLeft / 2) },
  ];
  const best = maxBy(options, ({ score }) => score) as (typeof options)[number];
  return best.score * chanceToObey(battle, squad) > 0.05 ? best.action : plain("down");
}
