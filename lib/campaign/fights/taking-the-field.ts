import type { Context } from "@/lib/battle/decider";
import { type Side, SIDES } from "@/lib/rulesets/time-conquistadors/sides";
import { LIMITS } from "@/lib/util/limits";
import { byId, firstRepeat } from "@/lib/util/lists";
import { against, allOrRefusal, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { figure } from "@/lib/util/words";
import { battleTitle, type Campaign, findUnit, isEpisode } from "../campaign";
import { findTown } from "../map/towns";
import { raiseUnits, type UnitRequest, WHY_NOT_READY } from "../roster/muster";
import type { BattleDetails, Unit } from "../schemas";
import { nextAttacker, nextDay, nextNumber } from "./next-battle";

interface FightRequest {
  attacker?: Side;
  town?: string | null;
  unitIds: readonly string[];
  requests: readonly UnitRequest[];
}

export interface PreparedFight {
  details: BattleDetails;
  /** From the roster, in the order asked for. */
  serving: Unit[];
  raised: Unit[];
}

function readyUnit(campaign: Campaign, unitId: string): Unit | Refusal {
  const unit = findUnit(campaign, unitId);
  if (isRefusal(unit)) return unit;
  const why = WHY_NOT_READY[unit.status];
  return why ? refuse(`${unit.name} cannot take the field. ${why}`) : unit;
}

/** LK-5: one table at a time, so no unit is ever in two unfinished battles. */
export function refuseIfFightIsOpen({ openFights: [fight] }: Campaign): Refusal | null {
  if (!fight) return null;
  return isEpisode(fight)
    ? against("LK-5", `“${fight.name}” is still being played. Finish or abandon it first.`)
    : refuse(`${battleTitle(fight)} is still being fought. Finish or abandon it first.`);
}

function whyCampaignIsFull({ results, episodes }: Campaign): Refusal | null {
  const full = Math.max(results.length, episodes.length) >= LIMITS.battles;
  return full ? refuse(`A campaign holds ${figure(LIMITS.battles)} battles at most, and as many episodes.`) : null;
}

/** What a battle or an episode needs before it can be either fought or recorded. */
export function prepareFight(campaign: Campaign, request: FightRequest, { newId }: Context): PreparedFight | Refusal {
  const town =
    refuseIfFightIsOpen(campaign) ?? whyCampaignIsFull(campaign) ?? (request.town ? findTown(campaign, request.town) : null);
  if (isRefusal(town)) return town;
  const serving = allOrRefusal(request.unitIds.map((id) => readyUnit(campaign, id)));
  if (isRefusal(serving)) return serving;
  const twice = firstRepeat(request.unitIds);
  if (twice) return refuse(`${byId(serving, twice).name} is named twice.`);
  const raised = raiseUnits(campaign, "rome", "rome", request.requests, newId);
  if (isRefusal(raised)) return raised;
  if (SIDES.some((side) => [...serving, ...raised].filter((unit) => unit.side === side).length > LIMITS.army)) {
    return refuse(`An army is ${LIMITS.army} units at most.`);
  }
  const attacker = request.attacker ?? nextAttacker(campaign);
  return {
    details: { id: newId(), number: nextNumber(campaign), day: nextDay(campaign), town: town?.name ?? null, attacker },
    serving,
    raised,
  };
}
