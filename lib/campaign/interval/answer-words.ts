import { findModule } from "@/lib/rulesets/registry";
import type { Campaign, DrawnEvent } from "../campaign";
import { applicableEffects } from "../effects/apply-effects";
import type { Effects } from "../effects/schemas";
import { describeOutcome } from "./interval-words";
import type { Answer } from "./schemas";
import { effectsOfAnswer } from "./story-events";

// Separate from `interval-words.ts`, which a browser loads, since these need the list of games.

export function answerInWords(campaign: Campaign, effects: Effects, answer: Answer): string {
  return describeOutcome(campaign, effects, answer, findModule(answer.ripple ?? "")?.name);
}

/** What one of a drawn event's answers would do, if it were given now. */
export function describeAnswerAhead(campaign: Campaign, drawn: DrawnEvent, answer: 0 | 1): string {
  const effects = applicableEffects(campaign, effectsOfAnswer(campaign, drawn, answer));
  return answerInWords(campaign, effects, drawn.event.answers[answer]);
}
