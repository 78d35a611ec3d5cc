import type { Role } from "@/lib/battle/battle";
import type { AnyDecider } from "@/lib/battle/decider";
import { loneBattle } from "@/lib/battle/lone-battle";
import type { Campaign } from "@/lib/campaign/campaign";
import { campaignDecider } from "@/lib/campaign/decider";
import type { History } from "@/lib/campaign/history/history";
import { seenBy } from "@/lib/campaign/secrets";
import { RULESETS } from "@/lib/rulesets/registry";
import { byId } from "@/lib/util/lists";

export const BATTLE_DECIDERS: readonly AnyDecider[] = RULESETS.map(loneBattle);
export const DECIDERS: readonly AnyDecider[] = [campaignDecider, ...BATTLE_DECIDERS];

export function deciderOf(id: string): AnyDecider {
  return byId(DECIDERS, id);
}

/** The API's name for where games of this kind live. */
export type Collection = "campaigns" | "battles";

export function collectionOf(kindId: string): Collection {
  return kindId === campaignDecider.id ? "campaigns" : "battles";
}

export function pagePathOf(kindId: string, gameId: string): string {
  return collectionOf(kindId) === "campaigns" ? `/campaigns/${gameId}` : `/games/${kindId}/${gameId}`;
}

export function apiPathOf(kindId: string, gameId: string): string {
  return `/api/v1/${collectionOf(kindId)}/${gameId}`;
}

/** For a game that is known to be a campaign. */
export function historyIn({ state }: { state: unknown }): History {
  return state as History;
}

export function campaignOf({ timeline, role }: { timeline: { state: unknown }; role: Role }): Campaign {
  return seenBy(historyIn(timeline).campaign, role);
}
