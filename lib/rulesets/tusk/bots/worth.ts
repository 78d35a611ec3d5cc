import { sum } from "es-toolkit";
import { placeOf } from "@/lib/battle/virtual-table";
import { chanceThat } from "@/lib/chance/distribution";
import { gapBetween } from "@/lib/table/field";
import { CM, distance } from "@/lib/table/geometry";
import type { Base } from "@/lib/table/schemas";
import { canKill, reactionIn } from "../ants";
import { antsOf, huntersOf } from "../battle";
import { chanceToPass, reactionOdds } from "../odds";
import { MELEE_CM } from "../party";
import { moveOf } from "../profiles";
import { goalOf } from "../scenarios";
import type { Ant, Battle, Hunter, Unit } from "../schemas";
import { isGirl, isPlaced, standsOn } from "../screen/measuring";
import { strikeTest } from "../strikes";
import { isQuarry, whyNoPrize } from "../victory";

/** Everything is weighed in distant ants killed. */
const WORTH = { quarry: 25, prize: -20, ant: 0.6, hunter: 6, indispensable: 40 };

/** The chance that this ant kills a hunter who ends the turn there. It leaves pheromones out. */
function threatOf(battle: Battle, ant: Ant, hunter: Hunter, there: Base): number {
  const { tables, turn } = battle;
  const base = placeOf(battle, ant);
  const reach = Math.min(tables.rules.near, moveOf(tables, ant) + MELEE_CM) * CM;
  if (
    !canKill(ant.caste) ||
    ant.stunnedUntil >= turn ||
    ant.reaction ||
    distance(base, there) > reach + base.width + there.width
  )
    return 0;
  const apart = gapBetween(base, there);
  if (apart > reach) return 0;
  const odds = reactionOdds(tables, ant, apart <= MELEE_CM * CM ? "melee" : "near");
  return chanceThat(odds, (result) => reactionIn(result) === "A") * chanceToPass(strikeTest(battle, ant, hunter, 0));
}

function valueOf(battle: Battle, hunter: Hunter): number {
  const needed = goalOf(battle).antAttack || battle.carrying?.unitId === hunter.id;
  return (needed ? WORTH.indispensable : WORTH.hunter) / (hunter.strength - hunter.hits);
}

/** What it may cost to end the turn there. */
export function perilAt(battle: Battle, hunter: Hunter, there: Base): number {
  if (standsOn(battle, there, "ruin")) return 0;
  const ants = antsOf(battle).filter((ant) => isPlaced(battle, ant));
  const inTow = battle.carrying?.unitId === hunter.id ? huntersOf(battle, "humans").filter(isGirl) : [];
  const threats = [hunter, ...inTow].map((prey) => sum(ants.map((ant) => threatOf(battle, ant, prey, there))));
  return valueOf(battle, hunter) * Math.max(...threats);
}

export function worthOfKilling(battle: Battle, unit: Unit): number {
  if (isQuarry(battle, unit)) return WORTH.quarry;
  if (unit.kind === "hunter" || !whyNoPrize(battle, unit))
    return unit.side === "ants" && unit.kind === "hunter" ? WORTH.ant : WORTH.prize;
  if (!canKill(unit.caste)) return 0;
  const threats = huntersOf(battle, "humans").map((hunter) => {
    const there = placeOf(battle, hunter);
    return standsOn(battle, there, "ruin") ? 0 : valueOf(battle, hunter) * threatOf(battle, unit, hunter, there);
  });
  // Where each kill brings another, it is worth only the danger that it ends.
  return Math.max(...threats) + (goalOf(battle).antAttack ? 0 : 2 * WORTH.ant);
}
