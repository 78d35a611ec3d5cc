import { type LayOut, layOutArmies } from "@/lib/battle/virtual-table";
import { INCH } from "@/lib/table/geometry";
import type { Zone } from "@/lib/table/schemas";
import type { Arrival } from "@/lib/table/zones";
import type { Refusal } from "@/lib/util/refusal";
import { type Side, SIDE_IDS, SIDES } from "../constants";
import type { Battle } from "../schemas";
import { mapOf } from "./maps";

export const BASE = { width: 3 * INCH, depth: 3 * INCH };
const CELL = { width: 3.25 * INCH, depth: 3.25 * INCH };

/** Each army starts spread along the front of its zone, with its first units in the middle. */
function arrivals(battle: Battle, side: Side): Arrival[] {
  const { width, zones } = mapOf(battle);
  const squads = battle.units.filter((squad) => squad.side === side);
  const [zone] = zones[side] as [Zone];
  const front = zone.y === 0 ? zone.depth : zone.y;
  const stations = squads
    .map((_, place) => (width * (place + 1)) / (squads.length + 1))
    .sort((a, b) => Math.abs(a - width / 2) - Math.abs(b - width / 2));
  return squads.map(({ id }, place) => ({ id, side, ...BASE, near: { x: stations[place] ?? 0, y: front } }));
}

export function layOut(battle: Battle): LayOut | Refusal {
  const armies = SIDE_IDS.map((side) => {
    const squads = arrivals(battle, side);
    return { side, arrivals: squads, called: `${SIDES[side]}: ${squads.length} units` };
  });
  return layOutArmies(mapOf(battle), CELL, armies);
}
