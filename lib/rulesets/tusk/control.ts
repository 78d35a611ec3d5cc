import type { RuleViolation } from "@/lib/battle/battle";
import { isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "./actions";
import { livingAnt, livingHunter, type Step, whyNotNow } from "./battle";
import type { Side } from "./constants";
import { spendPoints } from "./hunting";
import { isController } from "./party";
import { whyActed } from "./reactions";
import type { Ant, Battle, Hunter } from "./schemas";

/** TU-10 */
export function controlCost({ tables }: Battle, cm: number, ordered: boolean): number {
  return 1 + Math.floor(cm / tables.rules.controlBand) + (ordered ? tables.rules.order : 0);
}

function whyNoController(_: Battle, { type }: Hunter): RuleViolation | null {
  return isController(type) ? null : ["TU-10", "has no means to"];
}

export function whyUncontrollable(battle: Battle, ant: Ant): RuleViolation | null {
  return ant.control ? ["TU-10", "is under control this turn"] : whyActed(battle, ant);
}

export function control(step: Step, { unitId, targetId, cm, order }: ActionOf<"control">): Refusal | void {
  const { battle } = step;
  const controller = livingHunter(battle, unitId, "control an ant", whyNoController);
  if (isRefusal(controller)) return controller;
  const by = controller.side as Side;
  const ant =
    whyNotNow(battle, by === "humans" ? "party" : "ants") ??
    livingAnt(battle, targetId, "be taken over", whyUncontrollable);
  const refusal = isRefusal(ant) ? ant : spendPoints(step, controlCost(battle, cm, order !== undefined), "TU-10");
  if (refusal) return refusal;
  step.emit({ type: "controlled", unitId: targetId, by, order: order ?? null });
}
