import { isUndefined, omitBy } from "es-toolkit";
import { cappedAt } from "@/lib/battle/stocks";
import { type Campaign, currentStocks, republicanUnit, republicanUnits, typeOf } from "../campaign";
import { holderOf } from "../map/towns";
import { fightingUnits } from "../roster/armies";
import { fieldableRecruits } from "../roster/collection";
import { localOffer } from "../roster/recruitment";
import type { JournalEvent, Unit } from "../schemas";
import type { AppliedEffects, Effects } from "./schemas";

function hitsThatLand(campaign: Campaign, taken: Effects["hitsTaken"]): Effects["hitsTaken"] {
  const unit = taken && republicanUnit(campaign, taken);
  const hits = unit ? Math.min(taken.hits, typeOf(campaign, unit).strength - 1 - unit.hits) : 0;
  return unit && hits > 0 ? { unitId: unit.id, hits } : undefined;
}

function hitsThatMend(campaign: Campaign, mended: Effects["hitsMended"]): Effects["hitsMended"] {
  const unit = mended && republicanUnit(campaign, mended);
  return unit && unit.hits > 0 ? { unitId: unit.id, hits: Math.min(mended.hits, unit.hits) } : undefined;
}

/** The Republic's last unit is never kept away, since no battle could then be fought. */
function canBeSpared(campaign: Campaign, absent: { unitId: string }): boolean {
  return (
    !!republicanUnit(campaign, absent) && fightingUnits(campaign, "republic").some(({ id }) => id !== absent.unitId)
  );
}

/** Drops effects whose unit is gone, and caps each loss at what is there. */
export function applicableEffects(campaign: Campaign, effects: Effects): Effects {
  const { recruit, hitsTaken, hitsMended, absent, trait, stocksLost } = effects;
  const cut: Effects = {
    ...effects,
    recruit: recruit && fieldableRecruits(campaign, [recruit])[0],
    hitsTaken: hitsThatLand(campaign, hitsTaken),
    hitsMended: hitsThatMend(campaign, hitsMended),
    absent: absent && canBeSpared(campaign, absent) ? absent : undefined,
    trait: trait && republicanUnit(campaign, trait) && trait,
    stocksLost: stocksLost && cappedAt(campaign, stocksLost, currentStocks(campaign)),
  };
  return omitBy(cut, isUndefined);
}

function recoveries({ units }: Campaign, { hitsRecovered = 0, hitsMended }: Effects): AppliedEffects["recovered"] {
  const most = ({ id }: Unit): number => hitsRecovered + (hitsMended?.unitId === id ? hitsMended.hits : 0);
  return republicanUnits(units)
    .map((unit) => ({ unitId: unit.id, hits: Math.min(unit.hits, most(unit)) }))
    .filter(({ hits }) => hits > 0);
}

/** BB-1: the one way from effects to events. `offerKey` tells a recruit's offer from the source's others. */
export function effectEvents(
  campaign: Campaign,
  source: { id: string; name: string; town: string | null },
  wanted: Effects,
  offerKey: number | string = 0,
): JournalEvent[] {
  const effects = applicableEffects(campaign, wanted);
  const { recruit, town } = effects;
  const applied = { sourceId: source.id, source: source.name, effects, recovered: recoveries(campaign, effects) };
  const events: JournalEvent[] = [{ type: "effectsApplied", applied }];
  if (town && holderOf(campaign, town.name) !== town.side)
    events.push({ type: "townTaken", town: town.name, side: town.side });
  if (recruit) events.push({ type: "offersMade", offers: [localOffer(campaign, source, offerKey, [recruit])] });
  return events;
}
