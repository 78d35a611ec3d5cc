import { describeAmounts } from "@/lib/battle/stocks";
import { SIDE_NAMES, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { TRAIT_DETAILS } from "@/lib/rulesets/time-conquistadors/traits";
import { capitalised, counted, percent } from "@/lib/util/words";
import { type Campaign, type DrawnEvent, effectsOf, type Interval, rosterOf } from "../campaign";
import { paragraph } from "../chronicle/phrasing";
import { applicableEffects } from "../effects/apply-effects";
import { describeEffects, hasEffects } from "../effects/describe-effects";
import type { Effects } from "../effects/schemas";
import type { JournalEntry } from "../schemas";
import { chanceOfWorking } from "./computer";
import { orderSourceId } from "./orders";
import type { Answer, GivenOrder, RevealedOrder } from "./schemas";
import { textOfEvent } from "./story-events";
import { aimedAt, targetName } from "./targets";

// Orders and events in words, for cards, paper and the chronicle.

/** Effects that are yet to happen, as they would come out today. */
function describeAhead(campaign: Campaign, effects: Effects): string {
  return describeEffects(campaign, applicableEffects(campaign, effects));
}

/** Exactly what an order would do. */
export function describeOrder(campaign: Campaign, { order, target }: GivenOrder): string {
  const { cost, draw, foiledBy, effects, ifFoiled = {} } = order;
  const ahead = (some: Effects): string => describeAhead(campaign, aimedAt(campaign, some, target));
  const foil = campaign.orders.find(({ id }) => id === foiledBy);
  const foiled = campaign.orders.filter((other) => other.foiledBy === order.id);
  const backfire = (some: Effects = {}): string => (hasEffects(campaign, some) ? `, and then ${ahead(some)}` : "");
  const test =
    draw &&
    `Draw ${draw.count} from ${SIDE_NAMES[order.side]}’s bag. With ${draw.mostBlacks > 0 ? `${draw.mostBlacks} black at most` : "no black"} (${percent(chanceOfWorking(campaign, order))}),`;
  return paragraph(
    cost && `It costs ${describeAmounts(campaign, cost)}.`,
    test ? `${test} ${ahead(effects)}.` : `${capitalised(ahead(effects))}.`,
    ...foiled.map((other) => `It foils “${other.name}”${backfire(other.ifFoiled)}.`),
    foil && `“${foil.name}” foils it${backfire(ifFoiled)}.`,
  );
}

export function orderTitle(campaign: Campaign, { order, target }: GivenOrder): string {
  return target ? `${order.name} (${targetName(campaign, order.about, target)})` : order.name;
}

/** What came of an order. */
export function describeRevealed(campaign: Campaign, interval: Interval, revealed: RevealedOrder): string {
  const { order, outcome, draw, misfit } = revealed;
  if (outcome === "void") return paragraph("It came to nothing.", misfit);
  const { effects } = effectsOf(campaign, orderSourceId(interval.id, revealed));
  const foil = interval.revealed?.find((other) => other.order.id === order.foiledBy);
  const drawn =
    draw &&
    `It drew ${counted(draw.blacks, "black", "black")} in ${draw.count}${outcome === "failed" ? ", and failed" : ""}.`;
  return paragraph(
    outcome === "foiled" && `“${foil?.order.name}” foiled it.`,
    drawn,
    (hasEffects(campaign, effects) || outcome === "done") && `${capitalised(describeEffects(campaign, effects))}.`,
    misfit && `It no longer fits, but stands. ${misfit}`,
  );
}

/** What an answer does. `game` names where its time ripple leads. */
export function describeOutcome(
  campaign: Campaign,
  effects: Effects,
  { ripple }: Pick<Answer, "ripple">,
  game?: string,
): string {
  return paragraph(
    (!ripple || hasEffects(campaign, effects)) && `${capitalised(describeEffects(campaign, effects))}.`,
    ripple && `A time ripple opens${game ? `, into ${game}` : ""}.`,
  );
}

/** What came of an event. Null while it is unanswered. */
export function describeAnswer(campaign: Campaign, { id, event, answer }: DrawnEvent): string | null {
  if (answer === null) return null;
  const { effects } = effectsOf(campaign, id);
  return `${capitalised(SIDE_NAMES[event.side])} chose: “${event.answers[answer].label}”. ${describeOutcome(campaign, effects, event.answers[answer])}`;
}

/** What the Republic's towns brought as an interval opened. */
export function yieldsIn(campaign: Campaign, { id }: Interval): string[] {
  return campaign.effects
    .filter(({ sourceId }) => sourceId.startsWith(`${id}.town.`))
    .map(({ source, effects }) => `${source}: ${describeEffects(campaign, effects)}.`);
}

function eventParagraph(campaign: Campaign, drawn: DrawnEvent): string {
  const { event, misfit, battlesBefore } = drawn;
  const unanswered = battlesBefore < campaign.results.length ? "Nothing was done about it." : "It waits for an answer.";
  return paragraph(
    `${event.title}.`,
    textOfEvent(campaign, drawn),
    describeAnswer(campaign, drawn) ?? unanswered,
    misfit && `It no longer fits, but stands. ${misfit}`,
  );
}

function ordersParagraph(campaign: Campaign, interval: Interval): string {
  return paragraph(
    ...SIDES.flatMap((side) =>
      (interval.revealed ?? [])
        .filter(({ order }) => order.side === side)
        .map(
          (one, place) =>
            `${place === 0 ? `${capitalised(SIDE_NAMES[side])}’s order` : "Its second"}: ${orderTitle(campaign, one)}. ${describeRevealed(campaign, interval, one)}`,
        ),
    ),
  );
}

/** The chronicle's paragraphs on the time after this many battles. Orders that are still secret are never in them. */
export function interludeAfter(campaign: Campaign, battles: number): string[] {
  const intervals = campaign.intervals.filter(({ battlesBefore }) => battlesBefore === battles);
  const honours = campaign.honours
    .filter(({ battleId }) => battleId === campaign.results[battles - 1]?.id)
    .map(
      ({ unitId, trait }) =>
        `${rosterOf(campaign).get(unitId)?.name ?? "A unit"} was honoured, and is now ${TRAIT_DETAILS[trait].name.toLowerCase()}.`,
    );
  return [
    paragraph(...honours, ...intervals.flatMap((interval) => yieldsIn(campaign, interval))),
    ...campaign.drawnEvents
      .filter(({ battlesBefore }) => battlesBefore === battles)
      .map((drawn) => eventParagraph(campaign, drawn)),
    ...intervals.map((interval) => ordersParagraph(campaign, interval)),
  ].filter(Boolean);
}

/** For a correction's preview. */
export function misfitsIn(entry: JournalEntry): string[] {
  if (entry.type === "eventDrawn")
    return entry.drawn.misfit ? [`“${entry.drawn.event.title}” no longer fits. ${entry.drawn.misfit}`] : [];
  if (entry.type !== "ordersRevealed") return [];
  return entry.orders.flatMap(({ order, outcome, misfit }) =>
    misfit && outcome !== "void" ? `The order “${order.name}” no longer fits. ${misfit}` : [],
  );
}
