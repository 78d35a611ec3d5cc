import { against, type Refusal } from "@/lib/util/refusal";
import type { AntaresStep } from "./battle";
import type { Battle, Stage, StageAt } from "./schemas";

const NEXT: Record<Stage["at"], readonly [rule: string, what: string]> = {
  draw: ["AT-9", "a die must be drawn from the bag"],
  order: ["AT-9", "the side that was drawn must give an order"],
  shoot: ["AT-10", "the unit that was ordered must shoot or hold its fire"],
  critical: ["AT-7", "the attacker must choose what the critical hit does"],
  res: ["AT-5", "the Res tests must be rolled"],
  casualties: ["AT-5", "the defender must remove the casualties"],
  break: ["AT-10", "a break test must be rolled"],
  objectives: ["AT-10", "the objectives must be counted"],
};

/** The stage, if it is the one that an action belongs to. */
export function awaited<At extends Stage["at"]>({ stage }: Battle, at: At): StageAt<At> | Refusal {
  const [rule, what] = NEXT[stage.at];
  return stage.at === at ? (stage as StageAt<At>) : against(rule, `Not now: ${what}.`);
}

export function goTo(step: AntaresStep, stage: Stage): void {
  step.emit({ type: "stageSet", stage });
}
