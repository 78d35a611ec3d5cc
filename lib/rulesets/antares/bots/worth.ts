import { maxBy, sum } from "es-toolkit";
import { nearest } from "@/lib/battle/manoeuvres";
import { placeOf, tableOf } from "@/lib/battle/virtual-table";
import { distance, INCH } from "@/lib/table/geometry";
import { enemiesOf } from "@/lib/table/moves";
import type { Base, Point } from "@/lib/table/schemas";
import { isAlive } from "../battle";
import type { Battle, Squad } from "../schemas";
import { objectivesOf } from "../screen/maps";
import { coverOf, isAt, sidesAt } from "../screen/measuring";
import { type Shot, weightOf } from "../screen/shots";

// Every worth here is in enemy models killed.

/** A model counts for more in a unit that is nearer to breaking, or that stands on an objective. */
export function worthOfShot(battle: Battle, shot: Shot): number {
  const { models } = shot.target;
  const holding = objectivesOf(battle).some((objective) => isAt(placeOf(battle, shot.target), objective));
  return Math.min(models.length, weightOf(battle, shot)) * (1 + 1.5 / models.length) * (holding ? 1.6 : 1);
}

export function bestOf(battle: Battle, shots: readonly Shot[]): Shot | undefined {
  return maxBy(shots, (shot) => worthOfShot(battle, shot));
}

/** Each objective is given the nearest unit that is free, squads before weapon teams. The rest have none of their own. */
function holders(battle: Battle, side: string): Map<string, Point> {
  const free = battle.units.filter((squad) => squad.side === side && isAlive(squad));
  const pairs = free.flatMap((squad) =>
    objectivesOf(battle).map((objective) => {
      const base = placeOf(battle, squad);
      const far = isAt(base, objective) ? 0 : distance(base, objective) + (squad.served ? 15 * INCH : 0);
      return { id: squad.id, objective, far };
    }),
  );
  const given = new Map<string, Point>();
  for (const { id, objective } of pairs.sort((a, b) => a.far - b.far))
    if (!given.has(id) && ![...given.values()].includes(objective)) given.set(id, objective);
  return given;
}

/** Where a unit is wanted, and how much it matters that it is there at the end. */
export interface Errand {
  goal: Point;
  stake: number;
}

export function errandOf(battle: Battle, squad: Squad): Errand {
  const own = holders(battle, squad.side).get(squad.id);
  if (own) return { goal: own, stake: 4 };
  const [base, all] = [placeOf(battle, squad), objectivesOf(battle)];
  const disputed = all.filter((objective) => sidesAt(battle, objective).join() !== squad.side);
  return { goal: nearest(base, disputed) ?? (nearest(base, all) as Point), stake: squad.served ? 0.3 : 1.2 };
}

/** What can be counted on in a turn, with rough ground and failed orders allowed for. */
const PACE = 6 * INCH;
/** From the middle of a base to an objective that it just holds. */
const NEAR_ENOUGH = 4.2 * INCH;
const COVER = 0.15;

export function worthOfPlace(battle: Battle, base: Base, { goal, stake }: Errand): number {
  const turnsLeft = battle.tables.rules.turns - battle.turn;
  const there = isAt(base, goal);
  const toGo = there ? 0 : Math.max(INCH, distance(base, goal) - NEAR_ENOUGH);
  const lateness = there ? 0 : Math.min(1.5, toGo / (turnsLeft * PACE + INCH / 2));
  const enemies = enemiesOf(tableOf(battle), base);
  const cover = sum(enemies.map((enemy) => coverOf(battle, base, enemy).cover)) / enemies.length;
  return COVER * cover - stake * lateness;
}
