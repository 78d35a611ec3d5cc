import type { AnyGameKind, Role } from "@/lib/battle/game";
import { byId } from "@/lib/battle/lists";
import { loneBattle } from "@/lib/battle/lone-battle";
import type { Campaign } from "@/lib/campaign/campaign";
import type { History } from "@/lib/campaign/history/history";
import { campaignKind } from "@/lib/campaign/kind";
import { seenBy } from "@/lib/campaign/secrets";
import { RULESETS } from "@/lib/rulesets/registry";

export const BATTLE_KINDS: readonly AnyGameKind[] = RULESETS.map(loneBattle);
export const KINDS: readonly AnyGameKind[] = [campaignKind, ...BATTLE_KINDS];

export function kindOf(id: string): AnyGameKind {
  return byId(KINDS, id);
}

/** The API's name for where games of this kind live. */
export type Collection = "campaigns" | "battles";

export function collectionOf(kindId: string): Collection {
  return kindId === campaignKind.id ? "campaigns" : "battles";
}

export function pageOf(kindId: string, gameId: string): string {
  return collectionOf(kindId) === "campaigns" ? `/campaigns/${gameId}` : `/games/${kindId}/${gameId}`;
}

export function apiOf(kindId: string, gameId: string): string {
  return `/api/v1/${collectionOf(kindId)}/${gameId}`;
}

/** For a game that is known to be a campaign. */
export function historyIn({ state }: { state: unknown }): History {
  return state as History;
}

export function campaignOf({ timeline, role }: { timeline: { state: unknown }; role: Role }): Campaign {
  return seenBy(historyIn(timeline).campaign, role);
}
