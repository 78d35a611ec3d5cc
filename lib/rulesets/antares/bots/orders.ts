import { maxBy, minBy } from "es-toolkit";
import { fuelFor, whyUnaffordable } from "@/lib/battle/module/guests";
import { placeOf, tableOf } from "@/lib/battle/virtual-table";
import { bearing, distance, INCH, offset } from "@/lib/table/geometry";
import { afterMove } from "@/lib/table/moves";
import { advance } from "@/lib/table/routes";
import type { Base, Point } from "@/lib/table/schemas";
import type { ActionOf } from "../actions";
import type { Order } from "../constants";
import { chanceToObey } from "../morale";
import type { Battle, Squad } from "../schemas";
import { moverOn } from "../screen/measuring";
import { type Shot, shotsFrom } from "../screen/shots";
import { bestOf, errandOf, worthOfPlace, worthOfShot } from "./worth";

type Given = ActionOf<"order">;

export function firing({ squad, target, scatter }: Shot): Given {
  return { type: "order", unitId: squad.id, order: "fire", targetId: target.id, scatter };
}

/** As far towards the goal as the order goes, if the unit can start and can pay. */
export function going(battle: Battle, squad: Squad, order: Order, goal: Point): { action: Given; end: Base } | null {
  const base = placeOf(battle, squad);
  if (whyUnaffordable(battle.stores, fuelFor(squad)) || distance(base, goal) < INCH / 2) return null;
  const move = advance(tableOf(battle), base, moverOn(order), goal, base.facing);
  return move && { action: { type: "order", unitId: squad.id, order, path: move.path }, end: afterMove(base, move) };
}

const SIDESTEP = 40;
const A_PIN = 0.3;

/** The goal, each side of the way to it, and the cover that is most nearly on the way. */
function waysTo(battle: Battle, base: Base, goal: Point, order: Order): Point[] {
  const { allowance } = moverOn(order);
  const reach = Math.min(allowance, distance(base, goal));
  const shelters = tableOf(battle).terrain.filter(
    ({ kind, shape }) => kind !== "wall" && distance(base, shape) < allowance + shape.radius,
  );
  const shelter = minBy(shelters, ({ shape }) => distance(shape, goal));
  const aside = [-SIDESTEP, SIDESTEP].map((turn) => offset(base, bearing(base, goal) + turn, reach));
  return [goal, ...aside, ...(shelter ? [{ x: shelter.shape.x, y: shelter.shape.y }] : [])];
}

/** Each order is worth the best shot that it allows, and the place where it leaves the unit. */
export function bestOrder(battle: Battle, squad: Squad): Given {
  const [base, errand] = [placeOf(battle, squad), errandOf(battle, squad)];
  const staying = worthOfPlace(battle, base, errand);
  const harm = (shot?: Shot): number => (shot ? worthOfShot(battle, shot) : 0);
  const plain = (order: Order): Given => ({ type: "order", unitId: squad.id, order });
  const shot = bestOf(battle, shotsFrom(battle, squad));
  const moves = (["advance", "run"] as const).flatMap((order) =>
    waysTo(battle, base, errand.goal, order).flatMap((goal) => {
      const move = going(battle, squad, order, goal);
      if (!move) return [];
      const then = order === "advance" ? bestOf(battle, shotsFrom(battle, { ...squad, order }, move.end)) : undefined;
      return { action: move.action, worth: harm(then) + worthOfPlace(battle, move.end, errand) - staying };
    }),
  );
  const turnsLeft = battle.tables.rules.turns - battle.turn;
  const options = [
    ...(shot ? [{ action: firing(shot), worth: harm(shot) }] : []),
    ...moves,
    { action: plain("rally"), worth: A_PIN * Math.min(squad.pins, 3) * Math.min(1, turnsLeft / 2) },
  ];
  const best = maxBy(options, ({ worth }) => worth) as (typeof options)[number];
  return best.worth * chanceToObey(battle, squad) > 0.05 ? best.action : plain("down");
}
