import { requireUnits } from "@/lib/battle/battle";
import { LIMITS } from "@/lib/util/limits";
import { against, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "./actions";
import { type Step, whyDead, whyNotNow } from "./battle";
import { rollKills } from "./harm";
import { acting } from "./hunting";
import { goalOf } from "./scenarios";

export function lightFire(step: Step, { unitId }: ActionOf<"lightFire">): Refusal | void {
  if (goalOf(step.battle).antAttack) return against("TU-17", "The hero of Ant Attack lights no fires.");
  const hunter = acting(step, unitId, "light a fire");
  if (isRefusal(hunter)) return hunter;
  step.emit({ type: "fireLit" });
}

export function rollForFires(step: Step): ("out" | "burns" | "spreads")[] {
  const { fires, tables } = step.battle;
  const faces = step.roll({
    count: Math.min(fires, LIMITS.dice),
    sides: 6,
    purpose: "One die for each fire",
    rule: "TU-2",
  });
  return faces.map((face) =>
    face <= tables.bombs.goesOut ? "out" : face >= tables.bombs.spreads ? "spreads" : "burns",
  );
}

export function spread(step: Step): Refusal | void {
  const refusal = whyNotNow(step.battle, "fire");
  if (refusal) return refusal;
  if (step.battle.firesRolled) return against("TU-2", "The fires have been rolled for this turn.");
  const fates = rollForFires(step);
  const count = (wanted: string): number => fates.filter((fate) => fate === wanted).length;
  step.emit({ type: "firesRolled", out: count("out"), spread: count("spreads") });
}

export function burn(step: Step, { unitIds }: ActionOf<"burn">): Refusal | void {
  const { battle } = step;
  const caught = whyNotNow(battle, "fire") ?? requireUnits(battle, unitIds, "burn", whyDead);
  if (isRefusal(caught)) return caught;
  if (!battle.firesRolled) return against("TU-2", "Roll for the fires first.");
  rollKills(step, caught, () => ({ dice: 1, needed: battle.tables.bombs.burns }), "TU-2");
}
