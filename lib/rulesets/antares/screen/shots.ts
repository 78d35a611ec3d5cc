import { placeOf } from "@/lib/battle/virtual-table";
import { isRefusal, type Refusal } from "@/lib/util/refusal";
import { isAlive } from "../battle";
import { resOf } from "../casualties";
import type { Burst } from "../fire";
import { meanFailures, type Target } from "../odds";
import type { Battle, Sighting, Squad } from "../schemas";
import { isInRange, volleyAt, weaponsOf } from "../shooting";
import { obscuringFor, sightingOf } from "./measuring";

/** A volley that the rules allow, as the table measures it. */
export interface Shot {
  squad: Squad;
  target: Squad;
  scatter: boolean;
  sighting: Sighting;
  bursts: Burst[];
}

export function targetIn(battle: Battle, { target, sighting: { cover } }: Shot): Target {
  const res = resOf(battle, { targetId: target.id, cover });
  return { res, models: target.models.length, down: target.order === "down" };
}

export function weightOf(battle: Battle, shot: Shot): number {
  return meanFailures(battle.tables.rules, shot.bursts, targetIn(battle, shot));
}

/** Carbines give a second choice only where their two shots reach. */
function modesOf({ tables }: Battle, squad: Squad, inches: number): boolean[] {
  return weaponsOf(squad).includes("carbine") && isInRange(tables.weapons.scatter, inches) ? [false, true] : [false];
}

export function shotOf(
  battle: Battle,
  squad: Squad,
  target: Squad,
  sighting: Sighting,
  scatter: boolean,
): Shot | Refusal {
  const bursts = volleyAt(battle, squad, target, { inches: sighting.inches, terrain: sighting.terrain, scatter });
  return isRefusal(bursts) ? bursts : { squad, target, scatter, sighting, bursts };
}

/** Every volley that it could fire, from where it is or from where it might go. */
export function shotsFrom(battle: Battle, squad: Squad, from = placeOf(battle, squad), targets = battle.units): Shot[] {
  const obscuring = obscuringFor(battle, from);
  return targets
    .filter((other) => other.side !== squad.side && isAlive(other))
    .flatMap((target) => {
      const sighting = sightingOf(battle, from, placeOf(battle, target), obscuring);
      return modesOf(battle, squad, sighting.inches).map((scatter) => shotOf(battle, squad, target, sighting, scatter));
    })
    .filter((shot): shot is Shot => !isRefusal(shot));
}
