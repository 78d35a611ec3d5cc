import { sum } from "es-toolkit";
import { placeOf } from "@/lib/battle/virtual-table";
import { chanceThat } from "@/lib/chance/distribution";
import { gapBetween } from "@/lib/table/field";
import { CM, distance } from "@/lib/table/geometry";
import type { Base } from "@/lib/table/schemas";
import { strikeTest } from "../ant-actions";
import { canKill, reactionIn } from "../ants";
import { antsOf, huntersOf, moveOf } from "../battle";
import { chanceToPass, reactionOdds } from "../odds";
import { MELEE_CM } from "../party";
import { goalOf } from "../scenarios";
import type { Ant, Battle, Hunter, Unit } from "../schemas";
import { isGirl, isPlaced, standsOn } from "../screen/measuring";
import { isQuarry, whyNoPrize } from "../victory";

/** The unit of score is about one distant ant killed. */
const SCORES = { quarry: 25, prize: -20, ant: 0.6, hunter: 6, indispensable: 40 };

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

function hunterScore(battle: Battle, hunter: Hunter): number {
  const needed = goalOf(battle).antAttack || battle.carrying?.unitId === hunter.id;
  return (needed ? SCORES.indispensable : SCORES.hunter) / (hunter.strength - hunter.hits);
}

/** The expected loss from ending the turn there. */
export function riskAt(battle: Battle, hunter: Hunter, there: Base): number {
  if (standsOn(battle, there, "ruin")) return 0;
  const ants = antsOf(battle).filter((ant) => isPlaced(battle, ant));
  const inTow = battle.carrying?.unitId === hunter.id ? huntersOf(battle, "humans").filter(isGirl) : [];
  const threats = [hunter, ...inTow].map((prey) => sum(ants.map((ant) => threatOf(battle, ant, prey, there))));
  return hunterScore(battle, hunter) * Math.max(...threats);
}

export function killScore(battle: Battle, unit: Unit): number {
  if (isQuarry(battle, unit)) return SCORES.quarry;
  if (unit.kind === "hunter" || !whyNoPrize(battle, unit))
    return unit.side === "ants" && unit.kind === "hunter" ? SCORES.ant : SCORES.prize;
  if (!canKill(unit.caste)) return 0;
  const threats = huntersOf(battle, "humans").map((hunter) => {
    const there = placeOf(battle, hunter);
    return standsOn(battle, there, "ruin") ? 0 : hunterScore(battle, hunter) * threatOf(battle, unit, hunter, there);
  });
  // In Ant Attack a killed ant is replaced, so only the threat that it posed counts.
  return Math.max(...threats) + (goalOf(battle).antAttack ? 0 : 2 * SCORES.ant);
}
