import { requireUnit, type RuleViolation } from "@/lib/battle/battle";
import { byId } from "@/lib/util/lists";
import { isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "./actions";
import { type AntsStep, isEngaged, meleeOf, whyAbsent } from "./battle";
import { afterBites, bite } from "./combat";
import { harm, turnToFace } from "./losses";
import type { Base, Battle } from "./schemas";

function whyCannotFight(battle: Battle, base: Base): RuleViolation | null {
  const absent = whyAbsent(battle, base);
  if (absent) return absent;
  if (!isEngaged(battle, base)) return ["AN-9", "is not in contact"];
  if (battle.phase !== "melee") return ["AN-2", "must wait for the melee phase"];
  return base.acted ? ["AN-10", "has fought this turn"] : null;
}

/** AN-2, AN-9: all bite to their front at once, so nobody is removed until all have rolled. */
function fightRound(step: AntsStep, bases: readonly Base[], round: number): void {
  step.emit({ type: "roundBegan", baseIds: bases.map((base) => base.id), round });
  const taken = new Map<string, number>();
  for (const base of bases) {
    if (base.front) taken.set(base.front, (taken.get(base.front) ?? 0) + bite(step, base, byId(bases, base.front)));
  }
  for (const [id, hits] of taken) harm(step, byId(bases, id), afterBites(byId(bases, id).insects, hits));
  turnToFace(step);
}

export function fight(step: AntsStep, { baseId, toTheEnd }: ActionOf<"fight">): Refusal | void {
  const base = requireUnit(step.battle, baseId, "fight", whyCannotFight);
  if (isRefusal(base)) return base;
  let bases = meleeOf(step.battle, base);
  for (let round = 1; bases.length > 0 && (toTheEnd || round === 1); round++) {
    fightRound(step, bases, round);
    bases = bases.map(({ id }) => byId(step.battle.units, id)).filter((left) => isEngaged(step.battle, left));
  }
}
