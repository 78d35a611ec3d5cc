import { LIMITS } from "@/lib/battle/limits";
import { against, isRefusal, type Refusal } from "@/lib/battle/refusal";
import { allAble } from "../module/battle";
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

export function spread(step: Step): Refusal | void {
  const { fires, firesRolled, tables } = step.battle;
  const refusal = whyNotNow(step.battle, "fire");
  if (refusal) return refusal;
  if (firesRolled) return against("TU-2", "The fires have been rolled for this turn.");
  const faces = step.roll({
    count: Math.min(fires, LIMITS.dice),
    sides: 6,
    purpose: "One die for each fire",
    rule: "TU-2",
  });
  const out = faces.filter((face) => face <= tables.bombs.goesOut).length;
  step.emit({ type: "firesRolled", out, spread: faces.filter((face) => face >= tables.bombs.spreads).length });
}

export function burn(step: Step, { unitIds }: ActionOf<"burn">): Refusal | void {
  const { battle } = step;
  const caught = whyNotNow(battle, "fire") ?? allAble(battle, unitIds, "burn", whyDead);
  if (isRefusal(caught)) return caught;
  if (!battle.firesRolled) return against("TU-2", "Roll for the fires first.");
  rollKills(step, caught, () => ({ dice: 1, needed: battle.tables.bombs.burns }), "TU-2");
}
