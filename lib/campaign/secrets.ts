import { GM, type Role } from "@/lib/battle/game";
import { type Campaign, isOnTheTable, stocksToday, type Unit } from "./campaign";
import { asItStands } from "./episodes/episode";
import { moduleFor, roleIn } from "./episodes/playing";

/** A Roman unit that the GM hid stays unknown until it takes the field. */
export function isUnrevealed(campaign: Campaign, { id, side, hidden }: Unit): boolean {
  if (!hidden || side !== "rome" || isOnTheTable(campaign, id)) return false;
  return !campaign.results.some(({ units }) => units.some(({ unitId }) => unitId === id));
}

function withoutUnrevealed(campaign: Campaign): Campaign {
  const unknown = new Set(campaign.units.filter((unit) => isUnrevealed(campaign, unit)).map(({ id }) => id));
  if (unknown.size === 0) return campaign;
  const known = <Item extends { unitId: string | null }>(items: readonly Item[]): Item[] =>
    items.filter(({ unitId }) => !unknown.has(unitId ?? ""));
  return {
    ...campaign,
    units: campaign.units.filter(({ id }) => !unknown.has(id)),
    offers: known(campaign.offers),
    results: campaign.results.map((result) => ({ ...result, recovered: known(result.recovered) })),
    episodes: campaign.episodes.map((one) => ({ ...one, units: known(one.units), recovered: known(one.recovered) })),
  };
}

function episodeSeenBy(campaign: Campaign, role: Role): Campaign["episode"] {
  const { episode } = campaign;
  if (!episode) return null;
  const state = moduleFor(episode).view(asItStands(campaign, episode, stocksToday(campaign)), roleIn(episode, role));
  return { ...episode, state };
}

/** The campaign as one seat may see it. Every page, view and download starts from this. */
export function seenBy(campaign: Campaign, role: Role): Campaign {
  const known = role === GM || role === "rome" ? campaign : withoutUnrevealed(campaign);
  return { ...known, notes: role === GM ? campaign.notes : "", episode: episodeSeenBy(campaign, role) };
}
