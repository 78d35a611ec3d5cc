import { sum } from "es-toolkit";
import { meanOf } from "@/lib/chance/distribution";
import { edgeTowards } from "@/lib/table/contact";
import { answerCache } from "@/lib/util/answer-cache";
import { hasTrait, isConfused, isCore, isEngaged } from "../battle";
import type { Round } from "../combat";
import { DESTROYED, TO_HIT } from "../constants";
import { hitOdds, type Strike } from "../hits";
import type { Battle, Unit } from "../schemas";
import { baseFor } from "../screen/measuring";
import { positionOf } from "../screen/situations";

/** How much of a unit is gone, by its hits. A single hit matters only for what the next round may add to it. */
const SHARE_LOST = [0, 0.15, 0.5, 1];
/** What a core unit is worth beyond its points, since losing them breaks the army. */
const CORE_BONUS = 40;

const cache = answerCache<number>();

function shareLost(before: number, { dice, toHit, save }: Omit<Strike, "name">): number {
  const key = ((dice * 8 + toHit) * 8 + save) * 4 + before;
  const gone = (hits: number): number => SHARE_LOST[Math.min(DESTROYED, hits)] as number;
  const lost = (hits: number): number => gone(before + hits) - gone(before);
  return cache(key, () => meanOf(hitOdds([{ dice, toHit, save }]), lost));
}

/** In points. */
export function expectedLoss(unit: Unit, strike: Omit<Strike, "name">): number {
  return (unit.points + (isCore(unit) ? CORE_BONUS : 0)) * shareLost(unit.hits, strike);
}

/** What a side stands to gain by a round, less what it stands to lose. */
export function roundValue({ attacks }: Round, side: string): number {
  const units = attacks.map(({ unit }) => unit);
  const gains = attacks.flatMap((attack) =>
    units
      .filter(({ id }) => id === attack.targetId)
      .map((target) => expectedLoss(target, attack) * (target.side === side ? -1 : 1)),
  );
  return sum(gains);
}

/** A quick estimate of `roundValue` for a charge, to choose among many before any is measured. */
export function chargeValue(battle: Battle, unit: Unit, target: Unit): number {
  const position = positionOf(battle, target);
  const flank = edgeTowards(baseFor(battle, target), baseFor(battle, unit)).face !== "front";
  const dice = unit.attack + Number(position === "open") + Number(hasTrait(unit, "shock"));
  const reply = Math.max(1, target.attack - Number(flank) - Number(isConfused(target)));
  const risk = isEngaged(target) ? 0 : expectedLoss(unit, { dice: reply, toHit: TO_HIT.open, save: unit.save });
  return expectedLoss(target, { dice, toHit: TO_HIT[position], save: target.save }) - risk;
}
