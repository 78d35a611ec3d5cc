import type { LayOut } from "@/lib/battle/virtual-table";
import { CM, normalised } from "@/lib/table/geometry";
import type { Base, Field, Point, Size } from "@/lib/table/schemas";
import { type Arrival, linedUp } from "@/lib/table/zones";
import { byId } from "@/lib/util/lists";
import { type Refusal, refuse } from "@/lib/util/refusal";
import { canKill } from "../ants";
import type { Battle, Unit } from "../schemas";
import { mapOf } from "./maps";
import { isGirl } from "./measuring";
import { WALKING } from "./movers";

const HUNTER_BASE = 3 * CM;
const PACK = 3;

function square(side: number): Size {
  return { width: side, depth: side };
}

export function baseSizeOf({ tables }: Battle, unit: Unit): Size {
  return square(unit.kind === "ant" ? tables.sizes[unit.size].base * CM : HUNTER_BASE);
}

const ALIENS_APART = 18 * CM;

/** Each has room to face any way, and is near enough to its pack to smell them. */
function withColony(battle: Battle, field: Field): Field | null {
  const { range, heart, haunts } = mapOf(battle);
  const colony = battle.units.filter(({ side }) => side === "ants");
  const roaming = colony.filter((unit) => unit.kind === "ant" && canKill(unit.caste) && unit.caste !== "queen");
  const cell = square(Math.ceil(1.45 * Math.max(...colony.map((unit) => baseSizeOf(battle, unit).width))));
  // The aliens stand apart, or one napalm strike from the baseline would end the game.
  const aliens: Unit[] = colony.filter((unit) => unit.kind !== "ant");
  const lairOf = (unit: Unit): Point =>
    aliens.indexOf(unit) % 2 === 1 ? { ...heart, x: heart.x - ALIENS_APART } : heart;
  const arrivals = [...colony.filter((unit) => !roaming.includes(unit)), ...roaming].map((unit): Arrival => {
    const near = haunts[Math.floor(roaming.indexOf(unit) / PACK) % haunts.length] ?? lairOf(unit);
    return { id: unit.id, side: unit.side, ...cell, near, going: WALKING };
  });
  const farHalf = { ...range, x: 0, y: 0, width: field.width, depth: field.depth * 0.6 };
  const table = linedUp(field, [range], cell, arrivals) ?? linedUp(field, [farHalf], cell, arrivals);
  const settled = (base: Base, place: number): Base => {
    const unit = byId(battle.units, base.id);
    return { ...base, ...baseSizeOf(battle, unit), facing: unit.kind === "ant" ? normalised(137 * place) : 0 };
  };
  return table && { ...table, bases: table.bases.map(settled) };
}

function withParty(battle: Battle, field: Field): Field | null {
  const { home, heart } = mapOf(battle);
  const party = battle.units.filter(({ side }) => side === "humans");
  const arriving = (unit: Unit): Arrival => {
    const near = isGirl(unit) ? heart : { x: home.x + home.width / 2, y: home.y };
    return { id: unit.id, side: unit.side, ...baseSizeOf(battle, unit), near };
  };
  const cell = square(HUNTER_BASE + CM);
  const rooftop = {
    x: heart.x - 1.5 * cell.width,
    y: heart.y - cell.depth / 2,
    width: 3 * cell.width,
    depth: cell.depth,
    facing: 0,
  };
  const waiting = linedUp(field, [rooftop], cell, party.filter(isGirl).map(arriving));
  return waiting && linedUp(waiting, [home], cell, party.filter((unit) => !isGirl(unit)).map(arriving));
}

export function layOut(battle: Battle): LayOut | Refusal {
  const { size, terrain, home } = mapOf(battle);
  const party = withParty(battle, { ...square(size), terrain, bases: [] });
  const table = party && withColony(battle, party);
  if (table) return { ...table, zones: { humans: [home] }, deploying: ["humans"] };
  return refuse(`So many ${party ? "ants" : "of the party"} do not fit on this map. Field fewer, or use a real table.`);
}
