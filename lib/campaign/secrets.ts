import { omit } from "es-toolkit";
import { GM, type Role } from "@/lib/battle/battle";
import { battleSeenBy } from "@/lib/battle/play";
import { SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { recordOf } from "@/lib/util/lists";
import { distinctNamer, nameKey } from "@/lib/util/names";
import { type Decision, isRefusal } from "@/lib/util/refusal";
import { type Campaign, type OpenFight, rosterOf, unrevealedIds, unrevealedTypes } from "./campaign";
import type { AppliedEffects } from "./effects/schemas";
import { roleIn, rulesetOf } from "./fights/playing";
import { withoutUnits } from "./history/correction-log";
import { evolveHistory, type History } from "./history/history";
import type { CampaignEvent } from "./schemas";
import { templateOf, withReadableIds } from "./template/opening";
import type { Template } from "./template/schemas";

function withoutUnrevealed(campaign: Campaign): Campaign {
  const unknown = new Set(unrevealedIds(campaign));
  if (unknown.size === 0) return campaign;
  const secretTypes = unrevealedTypes(campaign);
  const known = <Item extends { unitId: string | null }>(items: readonly Item[]): Item[] =>
    items.filter(({ unitId }) => !unknown.has(unitId ?? ""));
  const knownEffects = (applied: AppliedEffects): AppliedEffects => ({
    ...applied,
    recovered: known(applied.recovered),
  });
  return {
    ...campaign,
    types: campaign.types.filter(({ id }) => !secretTypes.has(id)),
    collection: campaign.collection && omit(campaign.collection, [...secretTypes]),
    units: campaign.units.filter(({ id }) => !unknown.has(id)),
    offers: known(campaign.offers),
    honours: known(campaign.honours),
    chosenArmy: campaign.chosenArmy.filter((id) => !secretTypes.has(id)),
    corrections: campaign.corrections.map((correction) => withoutUnits(correction, unknown)),
    results: campaign.results.map((result) => ({ ...result, recovered: known(result.recovered) })),
    episodes: campaign.episodes.map((one) => ({ ...one, units: known(one.units) })),
    effects: campaign.effects.map(knownEffects),
    recentEffects: campaign.recentEffects.map(knownEffects),
  };
}

/** BB-2: until they are revealed, a side's orders are for its own player and the GM. */
function withoutSecretOrders(campaign: Campaign, role: Role): Campaign {
  if (role === GM || campaign.intervals.every(({ revealed }) => revealed)) return campaign;
  const intervals = campaign.intervals.map((interval) =>
    interval.revealed
      ? interval
      : { ...interval, given: recordOf(SIDES, (side) => (side === role ? interval.given[side] : [])) },
  );
  return { ...campaign, intervals };
}

function fightSeenBy<Fight extends OpenFight>(fight: Fight, role: Role): Fight {
  return { ...fight, state: battleSeenBy(rulesetOf(fight), fight.state, roleIn(fight, role)) };
}

/** The campaign as one seat may see it. Every page, view and download starts from this. */
export function seenBy(campaign: Campaign, role: Role): Campaign {
  const known = withoutSecretOrders(role === GM || role === "rome" ? campaign : withoutUnrevealed(campaign), role);
  const openFights = campaign.openFights.map((fight) => fightSeenBy(fight, role));
  if (role === GM) return { ...known, openFights };
  return { ...known, openFights, notes: "", chronicleNotes: campaign.chronicleNotes.filter((note) => !note.private) };
}

/** An earlier state of the campaign, with whatever is secret today hidden too. */
export function pastSeenBy(past: Campaign, today: Campaign, role: Role): Campaign {
  const secret = new Set(unrevealedIds(today));
  const units = past.units.map((unit) => (secret.has(unit.id) ? { ...unit, hidden: true } : unit));
  return seenBy({ ...past, units, notes: today.notes, chronicleNotes: today.chronicleNotes }, role);
}

/** When a decision gives a hidden unit's name to another unit, adds an event that numbers the hidden one. */
export function renameHiddenNamesakes(history: History, decision: Decision<CampaignEvent>): Decision<CampaignEvent> {
  const { campaign: before } = history;
  const secretIds = unrevealedIds(before);
  if (isRefusal(decision) || secretIds.length === 0) return decision;
  const { units } = decision.reduce(evolveHistory, history).campaign;
  const newlyNamed = units.filter(({ id, name }) => !secretIds.includes(id) && rosterOf(before).get(id)?.name !== name);
  const given = new Set(newlyNamed.map(({ name }) => nameKey(name)));
  const namesakes = units.filter(({ id, name }) => secretIds.includes(id) && given.has(nameKey(name)));
  const nameFor = distinctNamer(units.map(({ name }) => name));
  return [
    ...decision,
    ...namesakes.map(
      ({ id, name }) => ({ type: "unitChanged", unitId: id, changes: { name: nameFor(name) } }) as const,
    ),
  ];
}

/** A campaign's set-up, with no type that only hidden units have. */
export function shareableTemplate(campaign: Campaign): Template {
  return withReadableIds(templateOf(withoutUnrevealed(campaign)));
}
