import { GM, type Role } from "@/lib/battle/battle";
import { battleSeenBy } from "@/lib/battle/play";
import { UNIT_TYPES } from "@/lib/rulesets/time-conquistadors/unit-types";
import { distinctNamer, nameKey } from "@/lib/util/names";
import { type Decision, isRefusal } from "@/lib/util/refusal";
import { type Campaign, isEpisode, isUnrevealed, type OpenFight, rosterOf } from "./campaign";
import { roleIn, rulesetOf } from "./fights/playing";
import { withoutUnits } from "./history/correction-log";
import { evolveHistory, type History } from "./history/history";
import type { CampaignEvent } from "./schemas";

/** The GM's own types that only unrevealed units have, and that nothing else names. */
function unrevealedTypes({ units, offers, episodes, openFights }: Campaign, unknown: ReadonlySet<string>): Set<string> {
  const stakes = [...episodes, ...openFights.filter(isEpisode)].flatMap(({ stakes }) => [stakes.win, stakes.loss]);
  const known = new Set([
    ...UNIT_TYPES.map(({ id }) => id),
    ...units.filter(({ id }) => !unknown.has(id)).map(({ type }) => type),
    ...offers.flatMap((offer) => (offer.kind === "locals" ? offer.types : [])),
    ...stakes.map(({ recruit }) => recruit),
  ]);
  return new Set(units.map(({ type }) => type).filter((type) => !known.has(type)));
}

function withoutUnrevealed(campaign: Campaign): Campaign {
  const unknown = new Set(campaign.units.filter((unit) => isUnrevealed(campaign, unit)).map(({ id }) => id));
  if (unknown.size === 0) return campaign;
  const secretTypes = unrevealedTypes(campaign, unknown);
  const known = <Item extends { unitId: string | null }>(items: readonly Item[]): Item[] =>
    items.filter(({ unitId }) => !unknown.has(unitId ?? ""));
  return {
    ...campaign,
    types: campaign.types.filter(({ id }) => !secretTypes.has(id)),
    units: campaign.units.filter(({ id }) => !unknown.has(id)),
    offers: known(campaign.offers),
    corrections: campaign.corrections.map((correction) => withoutUnits(correction, unknown)),
    results: campaign.results.map((result) => ({ ...result, recovered: known(result.recovered) })),
    episodes: campaign.episodes.map((one) => ({ ...one, units: known(one.units), recovered: known(one.recovered) })),
  };
}

function fightSeenBy<Fight extends OpenFight>(fight: Fight, role: Role): Fight {
  return { ...fight, state: battleSeenBy(rulesetOf(fight), fight.state, roleIn(fight, role)) };
}

/** The campaign as one seat may see it. Every page, view and download starts from this. */
export function seenBy(campaign: Campaign, role: Role): Campaign {
  const known = role === GM || role === "rome" ? campaign : withoutUnrevealed(campaign);
  const openFights = campaign.openFights.map((fight) => fightSeenBy(fight, role));
  if (role === GM) return { ...known, openFights };
  return { ...known, openFights, notes: "", chronicleNotes: campaign.chronicleNotes.filter((note) => !note.private) };
}

/** An earlier state of the campaign, with whatever is secret today hidden too. */
export function pastSeenBy(past: Campaign, today: Campaign, role: Role): Campaign {
  const secret = new Set(today.units.filter((unit) => isUnrevealed(today, unit)).map(({ id }) => id));
  const units = past.units.map((unit) => (secret.has(unit.id) ? { ...unit, hidden: true } : unit));
  return seenBy({ ...past, units, notes: today.notes, chronicleNotes: today.chronicleNotes }, role);
}

/** When a decision gives a hidden unit's name to another unit, adds an event that numbers the hidden one. */
export function renameHiddenNamesakes(history: History, decision: Decision<CampaignEvent>): Decision<CampaignEvent> {
  const { campaign: before } = history;
  const secretIds = before.units.filter((unit) => isUnrevealed(before, unit)).map(({ id }) => id);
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
