import { unitEditor, type UnitEditor } from "@/lib/battle/module/module";
import { fields, intField, switchField } from "@/lib/battle/sheet";
import { chanceOf, type Dice, orMore, successes } from "@/lib/chance/dice";
import { binomial, type Distribution, sumOfTrials } from "@/lib/chance/distribution";
import { byId } from "@/lib/util/lists";
import { isConfused, isEngaged, type WarmasterStep, whyPending } from "./battle";
import { DESTROYED } from "./constants";
import type { Battle, Unit, WarmasterEvent } from "./schemas";
import { NO_SAVE } from "./tables";

/** One unit's dice against one enemy, in shooting or in combat. */
export interface Strike {
  name: string;
  dice: number;
  toHit: number;
  save: number;
}

/** The hits that get past the saves. */
export function rollStrike(dice: Dice, strike: Strike, rule: string): number {
  const { name, toHit, save } = strike;
  const hits = successes(dice, {
    count: strike.dice,
    sides: 6,
    purpose: `${name}, to hit`,
    rule,
    scoring: orMore(toHit),
  });
  if (save >= NO_SAVE) return hits;
  return (
    hits - successes(dice, { count: hits, sides: 6, purpose: `Saves against ${name}`, rule, scoring: orMore(save) })
  );
}

export function hitOdds(strikes: readonly Omit<Strike, "name">[]): Distribution<number> {
  const unsaved = (save: number): number => Math.min(1, (save - 1) / 6);
  return sumOfTrials(strikes.map(({ dice, toHit, save }) => binomial(dice, chanceOf(orMore(toHit)) * unsaved(save))));
}

/** WM-9 */
export function hurt(step: WarmasterStep, unitId: string, hits: number): void {
  const before = byId(step.battle.units, unitId).hits;
  if (hits > 0) step.emit({ type: "hurt", unitId, hits: Math.min(DESTROYED, before + hits) });
}

/** WM-5: it lasts until the end of the units' own next command phase. */
export function confuse(step: WarmasterStep, unitIds: string[]): void {
  const [first] = unitIds;
  if (first)
    step.emit({ type: "confused", unitIds, until: nextCommandTurn(step, byId(step.battle.units, first).side) });
}

function nextCommandTurn({ battle }: WarmasterStep, side: string): number {
  return battle.active === "red" && side === "blue" ? battle.turn : battle.turn + 1;
}

export function editorFor(_: Battle, unit: Unit): UnitEditor<Battle, WarmasterEvent> {
  const sheet = fields(unit.name, "Two hits are a wound, and three destroy it.", {
    hits: [intField("Hits", 0, DESTROYED), unit.hits],
    confused: [switchField("Confused"), isConfused(unit)],
    ...(isEngaged(unit) && { freed: [switchField("Take it out of melee"), false] as const }),
  });
  return unitEditor(sheet, (step, { hits, confused, freed }) => {
    const refusal = whyPending(step.battle);
    if (refusal) return refusal;
    const confusedUntil = confused ? (unit.confusedUntil ?? nextCommandTurn(step, unit.side)) : null;
    step.emit({
      type: "unitSet",
      unitId: unit.id,
      changes: { hits, confusedUntil },
      freed: freed || hits === DESTROYED,
    });
  });
}
