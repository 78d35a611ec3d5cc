import { pick } from "es-toolkit";
import { MODULES } from "@/lib/rulesets/registry";
import { PITCHED } from "@/lib/rulesets/time-conquistadors/missions/standard";
import { LIMITS } from "@/lib/util/limits";
import { type Decision, type Refusal, refuse } from "@/lib/util/refusal";
import { listed } from "@/lib/util/words";
import type { Campaign } from "../campaign";
import type { CommandOf } from "../commands";
import { unknownNamesIn } from "../effects/check-effects";
import type { Effects } from "../effects/schemas";
import { STANDARD_MISSIONS } from "../missions/standard";
import type { JournalEvent } from "../schemas";
import { DONOR, TARGET, type TargetKind } from "./constants";
import type { Order, StoryEvent } from "./schemas";

/** A campaign, or a template in the same shape. */
type Names = Pick<Campaign, "stockList" | "types" | "missions" | "weaponClasses">;

function targetFaults({ weaponClasses }: Names, about: TargetKind | undefined, effects: Effects): string[] {
  const { hitsTaken, hitsMended, absent, trait, studied, fortified } = effects;
  const allowed =
    !about || about === "town" || about === "weapon" ? [] : [TARGET, ...(about === "machines" ? [DONOR] : [])];
  const weapons = [...weaponClasses.map(({ id }) => id), ...(about === "weapon" ? [TARGET] : [])];
  return [
    [hitsTaken, hitsMended, absent, trait].some((effect) => effect && !allowed.includes(effect.unitId)) &&
      "An effect on a unit needs a card that is about a unit, and names it as “target”.",
    studied && !weapons.includes(studied.weapon) && `There is no weapon class “${studied.weapon}”.`,
    fortified &&
      !(about === "town" && fortified.town === TARGET) &&
      "Fortifying needs a card that is about a town, and names it as “target”.",
  ].filter((fault) => typeof fault === "string");
}

function effectFaults(names: Names, about: TargetKind | undefined, effects: Effects): string[] {
  const recruit = effects.recruit === TARGET ? undefined : effects.recruit;
  // A card may name a standard mission that the campaign lacks, or any if it has none. The effect then does nothing.
  const mission = names.missions.length > 0 ? effects.mission : undefined;
  const missionIds = [PITCHED, ...STANDARD_MISSIONS, ...names.missions].map(({ id }) => id);
  return [
    ...targetFaults(names, about, effects),
    ...unknownNamesIn(names, missionIds, { ...effects, recruit, mission }),
  ];
}

export function orderFaults(names: Names, orders: readonly Order[], order: Order): string[] {
  const { about, effects, ifFoiled = {}, cost, foiledBy, side } = order;
  const isFoilable = foiledBy === undefined || orders.some((other) => other.id === foiledBy && other.side !== side);
  return [
    ...[effects, ifFoiled, { stocksLost: cost }].flatMap((some) => effectFaults(names, about, some)),
    ...(isFoilable ? [] : [`The other side has no order “${foiledBy}” to foil it.`]),
  ];
}

export function eventFaults(names: Names, { about, answers }: StoryEvent): string[] {
  const games = MODULES.map(({ id }) => id);
  return answers.flatMap(({ effects, ripple }) => [
    ...effectFaults(names, about, effects),
    ...(ripple === undefined || games.includes(ripple) ? [] : [`A time ripple leads to ${listed(games)}.`]),
  ]);
}

/** A card that names what has been removed could not be saved again, and would spoil the campaign's template. */
export function whyACardNeeds(campaign: Campaign, name: string, without: Partial<Names>): Refusal | null {
  const { orders, storyEvents } = campaign;
  const isSpoilt = (faults: (names: Names) => string[]): boolean =>
    faults({ ...campaign, ...without }).length > faults(campaign).length;
  const card =
    storyEvents.find((event) => isSpoilt((names) => eventFaults(names, event)))?.title ??
    orders.find((order) => isSpoilt((names) => orderFaults(names, orders, order)))?.name;
  return card ? refuse(`“${card}” needs ${name}. Change or remove that first.`) : null;
}

/** It replaces the event with the same id, if there is one. One that has been drawn keeps its own copy. */
export function saveEvent(campaign: Campaign, { event }: CommandOf<"saveEvent">): Decision<JournalEvent> {
  const saved = campaign.storyEvents.find(({ id }) => id === event.id);
  if (!saved && campaign.storyEvents.length >= LIMITS.cards)
    return refuse(`A campaign holds ${LIMITS.cards} events at most.`);
  // Switching one off must work even if a unit type that it names has since gone.
  const terms = (one?: StoryEvent): string => JSON.stringify(one && pick(one, ["about", "answers"]));
  const faults = terms(saved) === terms(event) ? [] : eventFaults(campaign, event);
  return faults.length > 0 ? refuse([...new Set(faults)].join(" ")) : [{ type: "storyEventSaved", event }];
}

export function removeEvent({ storyEvents }: Campaign, { eventId }: CommandOf<"removeEvent">): Decision<JournalEvent> {
  return storyEvents.some(({ id }) => id === eventId)
    ? [{ type: "storyEventRemoved", eventId }]
    : refuse("This campaign has no such event.", "notFound");
}
