import { describeAmounts } from "@/lib/battle/stocks";
import type { Bag } from "@/lib/chance/schemas";
import { bagName, SIDE_NAMES, SIDES, type Winner } from "@/lib/rulesets/time-conquistadors/constants";
import { PITCHED } from "@/lib/rulesets/time-conquistadors/missions/standard";
import { TRAIT_DETAILS } from "@/lib/rulesets/time-conquistadors/traits";
import { counted } from "@/lib/util/words";
import { type Campaign, rosterOf } from "../campaign";
import type { AppliedEffects, Effects, Stakes } from "./schemas";

/** LK-2 */
export function effectsAtStake(stakes: Pick<Stakes, "win" | "loss">, winner: Winner): Effects {
  return { republic: stakes.win, rome: stakes.loss, draw: {} }[winner];
}

export function describeCounters({ white = 0, black = 0 }: Partial<Bag>): string {
  return [white > 0 && `${white} white`, black > 0 && `${black} black`].filter(Boolean).join(" and ");
}

function clausesOf(campaign: Campaign, effects: Effects): string {
  const {
    recruit,
    counters,
    shock,
    hitsRecovered,
    hitsTaken,
    absent,
    trait,
    stocksLost = {},
    budget,
    town,
    mission,
  } = effects;
  const nameOf = ({ unitId }: { unitId: string }): string => rosterOf(campaign).get(unitId)?.name ?? "a unit";
  const lost = describeAmounts(campaign, stocksLost);
  const bags = SIDES.map((side) => {
    const added = describeCounters(counters?.[side] ?? {});
    return added && `${bagName(side)} gains ${added} for the next battle`;
  });
  const clauses = [
    recruit && `a unit of ${campaign.types.find(({ id }) => id === recruit)?.name ?? "local troops"} offers to join`,
    ...bags,
    shock && `shock is ${Math.abs(shock)} ${shock > 0 ? "higher" : "lower"} in the next battle`,
    hitsRecovered && `each Republican unit recovers ${counted(hitsRecovered, "hit")}`,
    hitsTaken?.hits && `${nameOf(hitsTaken)} takes ${counted(hitsTaken.hits, "hit")}`,
    absent && `${nameOf(absent)} misses the next battle`,
    trait && `${nameOf(trait)} gains the trait ${TRAIT_DETAILS[trait.trait].name}`,
    lost && `the stores lose ${lost}`,
    budget && `Rome’s budget is ${Math.abs(budget)}% ${budget > 0 ? "larger" : "smaller"} from now on`,
    mission &&
      `the next mission is “${[...campaign.missions, PITCHED].find(({ id }) => id === mission)?.name ?? mission}”`,
    town && `${town.name} passes to ${SIDE_NAMES[town.side]}`,
  ];
  return clauses.filter(Boolean).join("; ");
}

/** A loss of stocks that the stores did not hold, for one, comes to nothing. */
export function hasEffects(campaign: Campaign, effects: Effects): boolean {
  return clausesOf(campaign, effects) !== "";
}

/** BB-1, as clauses. */
export function describeEffects(campaign: Campaign, effects: Effects): string {
  return clausesOf(campaign, effects) || "nothing more comes of it";
}

/** BB-1: where a figure appears, so does each effect that changed it: “plus 2 black from “Ambush””. */
export function reasonsFrom(
  applied: readonly AppliedEffects[],
  change: (effects: Effects) => string | false,
): string[] {
  return applied.flatMap(({ source, effects }) => {
    const words = change(effects);
    return words ? `${words} from “${source}”` : [];
  });
}

export function plusOrLess(change: number | undefined, unit = ""): string | false {
  return !!change && `${change > 0 ? "plus" : "less"} ${Math.abs(change)}${unit}`;
}
