import { GM } from "@/lib/battle/battle";
import { type Refusal, refuse } from "@/lib/util/refusal";
import type { Visit } from "./access";
import type { Host } from "./host";
import { collectionOf } from "./kinds";
import { shutOutStrangers } from "./live";
import { newSecret } from "./secrets";

export function whyNotGm({ role }: Visit): Refusal | null {
  return role === GM ? null : refuse("Only the GM can do that.", "forbidden");
}

/** The GM's browser keeps its seat when it replaces the GM's own link. */
export function replaceLink(
  host: Host,
  { timeline }: Visit,
  role: string,
  browser?: string,
): { token: string } | Refusal {
  const { id: gameId, decider: kind } = timeline;
  const old = host.tokens.ofGame(gameId).find((token) => token.role === role);
  if (!old) return refuse("This game has no such seat.", "notFound");
  const token = newSecret();
  host.events.transaction(() => {
    host.tokens.remove(old.token);
    host.tokens.add([{ token, gameId, role }]);
    if (role === GM && browser) host.tokens.seat(browser, token, Date.now());
  });
  shutOutStrangers(host, collectionOf(kind.id), gameId);
  return { token };
}

/** A deleted game is only put out of reach, so that it can be brought back. */
export function setDeleted(host: Host, { timeline }: Visit, deleted: boolean): { deleted: boolean } {
  host.events.setDeleted(timeline.id, deleted);
  host.timelines.delete(timeline.id);
  shutOutStrangers(host, collectionOf(timeline.decider.id), timeline.id);
  return { deleted };
}
