import { isRefusal, type Refusal } from "@/lib/battle/refusal";
import type { Base } from "@/lib/table/field";
import type { Feature } from "@/lib/table/terrain";
import { type Battle, isAlive, type Squad } from "../battle";
import { resOf } from "../casualties";
import type { Burst } from "../fire";
import { meanFailures, type Target } from "../odds";
import { volleyAt, weaponsOf } from "../shooting";
import { obscuringFor, placeOf, type Sighting, sightingOf } from "./measuring";

/** A volley that the rules allow, as the table measures it. */
export interface Shot {
  squad: Squad;
  target: Squad;
  scatter: boolean;
  sighting: Sighting;
  bursts: Burst[];
}

/** Where a squad shoots from, which may be where it has yet to go. */
interface Post {
  from: Base;
  obscuring: Feature[];
}

function postAt(battle: Battle, from: Base): Post {
  return { from, obscuring: obscuringFor(battle, from) };
}

export function targetIn(battle: Battle, { target, sighting: { cover } }: Shot): Target {
  const res = resOf(battle, { targetId: target.id, cover });
  return { res, models: target.models.length, down: target.order === "down" };
}

export function weightOf(battle: Battle, shot: Shot): number {
  return meanFailures(battle.tables.rules, shot.bursts, targetIn(battle, shot));
}

/** One for each mode of the carbines that reaches, or else why there is none. */
export function shotsAt(
  battle: Battle,
  squad: Squad,
  target: Squad,
  { from, obscuring }: Post = postAt(battle, placeOf(battle, squad)),
): [Shot, ...Shot[]] | Refusal {
  const sighting = sightingOf(battle, from, placeOf(battle, target), obscuring);
  const { inches, terrain } = sighting;
  const modes = weaponsOf(squad).includes("carbine") ? [false, true] : [false];
  const tried = modes.map((scatter) => {
    const bursts = volleyAt(battle, squad, target, { inches, terrain, scatter });
    return isRefusal(bursts) ? bursts : { squad, target, scatter, sighting, bursts };
  });
  const [first, ...others] = tried.filter((shot): shot is Shot => !isRefusal(shot));
  return first ? [first, ...others] : (tried[0] as Refusal);
}

export function shotsFrom(battle: Battle, squad: Squad, from = placeOf(battle, squad)): Shot[] {
  const post = postAt(battle, from);
  return battle.units
    .filter((other) => other.side !== squad.side && isAlive(other))
    .flatMap((target) => {
      const shots = shotsAt(battle, squad, target, post);
      return isRefusal(shots) ? [] : shots;
    });
}
