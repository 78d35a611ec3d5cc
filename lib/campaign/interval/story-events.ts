import { omit } from "es-toolkit";
import type { Context } from "@/lib/battle/decider";
import { shortStock } from "@/lib/battle/stocks";
import { type Dice, randomItem } from "@/lib/chance/dice";
import { againstRule, type Decision, refuse } from "@/lib/util/refusal";
import { type Campaign, currentStocks, type DrawnEvent } from "../campaign";
import type { CommandOf } from "../commands";
import { effectEvents } from "../effects/apply-effects";
import type { Effects } from "../effects/schemas";
import type { EventOf, JournalEntry, JournalEvent } from "../schemas";
import { withinStores } from "../stores/shares";
import { OCCASIONS, TARGET_KINDS } from "./constants";
import { isBattleUnderWay, isEventWaiting } from "./interval";
import type { StoredDrawnEvent, StoryEvent } from "./schemas";
import { aimedAt, targetKey, targetName, targetsOfKind } from "./targets";

// BB-5: drawing a story event, and answering it.

function isOccasion({ results, rules }: Campaign, when: StoryEvent["when"]): boolean {
  const [winner, isEarly] = [results.at(-1)?.winner, 2 * results.length < rules.battles];
  return { any: true, won: winner === "republic", lost: winner === "rome", early: isEarly, late: !isEarly }[when];
}

/** An answer that takes stores which are not there would cost nothing. */
function canBePaid(campaign: Campaign, { answers }: StoryEvent): boolean {
  const stocks = currentStocks(campaign);
  return answers.every(({ effects }) => !shortStock(campaign, effects.stocksLost, stocks));
}

/** No event comes twice until all that fit have come. */
function eventsThatFit(campaign: Campaign): StoryEvent[] {
  const fitting = campaign.storyEvents.filter(
    (event) =>
      !event.off &&
      isOccasion(campaign, event.when) &&
      canBePaid(campaign, event) &&
      targetsOfKind(campaign, event.about).length > 0,
  );
  const fresh = fitting.filter(({ id }) => !campaign.drawnEvents.some(({ event }) => event.id === id));
  return fresh.length > 0 ? fresh : fitting;
}

export function drawEvent(campaign: Campaign, id: string, dice: Dice): JournalEvent[] {
  const event = campaign.rules.storyEvents ? randomItem(dice, eventsThatFit(campaign)) : undefined;
  if (!event) return [];
  const target = randomItem(dice, targetsOfKind(campaign, event.about)) ?? null;
  return [{ type: "eventDrawn", drawn: { id, event, target, byHand: false } }];
}

/** The GM may play any event, whatever its occasion. */
export function playEvent(
  campaign: Campaign,
  { eventId }: CommandOf<"playEvent">,
  { newId, chance }: Context,
): Decision<JournalEvent> {
  const event = campaign.storyEvents.find(({ id }) => id === eventId);
  if (!event) return refuse("This campaign has no such event.", "notFound");
  if (isBattleUnderWay(campaign)) return againstRule("BB-5", "An event comes between battles, and one is under way.");
  const target = randomItem(chance, targetsOfKind(campaign, event.about));
  if (target === undefined && event.about)
    return refuse(`“${event.title}” is about this, and there is none: ${TARGET_KINDS[event.about].toLowerCase()}.`);
  return [{ type: "eventDrawn", drawn: { id: newId(), event, target: target ?? null, byHand: true } }];
}

export function effectsOfAnswer(campaign: Campaign, { event, target }: StoredDrawnEvent, answer: 0 | 1): Effects {
  return aimedAt(campaign, event.answers[answer].effects, target);
}

/** The one way from an answer to its entry, new or corrected. */
export function answeredEntry(
  campaign: Campaign,
  drawn: DrawnEvent,
  answer: 0 | 1,
  effects = withinStores(campaign, effectsOfAnswer(campaign, drawn, answer)),
): EventOf<"eventAnswered"> {
  const source = { id: drawn.id, name: drawn.event.title, town: campaign.held.at(-1) ?? null };
  return { type: "eventAnswered", drawnId: drawn.id, answer, effects, events: effectEvents(campaign, source, effects) };
}

export function answerEvent(campaign: Campaign, { drawnId, answer }: CommandOf<"answerEvent">): Decision<JournalEntry> {
  const drawn = campaign.drawnEvents.find(({ id }) => id === drawnId);
  if (!drawn) return refuse("No such event has been drawn.", "notFound");
  if (drawn.answer !== null) return refuse(`“${drawn.event.title}” has been answered already.`);
  if (!isEventWaiting(campaign, drawn))
    return againstRule("BB-5", `“${drawn.event.title}” lapsed when the next battle began.`);
  return [answeredEntry(campaign, drawn, answer)];
}

function whyMisfit(campaign: Campaign, { event, target, byHand }: StoredDrawnEvent): string | null {
  if (!targetsOfKind(campaign, event.about).some((one) => targetKey(one) === targetKey(target)))
    return `It is about ${targetName(campaign, event.about, target)}, which was not there.`;
  if (byHand || isOccasion(campaign, event.when)) return null;
  return `It comes only ${OCCASIONS[event.when].replace(/^./, (first) => first.toLowerCase())}.`;
}

/** A drawn event, as a correction to an earlier battle leaves it. */
export function markedEvent(campaign: Campaign, drawn: StoredDrawnEvent): StoredDrawnEvent {
  const misfit = whyMisfit(campaign, drawn);
  return { ...omit(drawn, ["misfit"]), ...(misfit && { misfit }) };
}

export function textOfEvent(campaign: Campaign, { event, target }: Pick<StoredDrawnEvent, "event" | "target">): string {
  return event.text.replaceAll("{target}", () => targetName(campaign, event.about, target) || "a unit");
}
