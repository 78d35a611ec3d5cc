import { uniq } from "es-toolkit";
import type { Token } from "@/db/token-store";
import { GM, type Role, SPECTATOR } from "@/lib/battle/battle";
import type { AnyDecider } from "@/lib/battle/decider";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { type Collection, collectionOf } from "../games/deciders";
import { loadTimeline } from "../games/timeline";
import type { Credentials, Host, Timeline } from "../host";
import { newSecret } from "./random";

export const BROWSER_COOKIE = "tc_browser";

/** Someone let into one game. */
export interface Access {
  role: Role;
  timeline: Timeline;
  /** Set for a GM who is playing as a side, and may go back. */
  gmAsSide?: true;
}

function rolesIn(decider: AnyDecider): Role[] {
  return [GM, ...decider.sides, SPECTATOR];
}

/** A game's tokens, in the order of its seats. */
export function linksOf(host: Host, { id, decider }: Timeline): Token[] {
  const roles = rolesIn(decider);
  return host.tokens.ofGame(id).sort((a, b) => roles.indexOf(a.role) - roles.indexOf(b.role));
}

export function issueTokens(host: Host, gameId: string, decider: AnyDecider): Record<Role, string> {
  const issued = rolesIn(decider).map((role) => ({ token: newSecret(), gameId, role }));
  host.tokens.add(issued);
  return Object.fromEntries(issued.map(({ role, token }) => [role, token]));
}

/** A browser sits where its latest link put it, except that the spectator's link takes nobody out of their seat. */
function accessWith(held: readonly Token[], timeline: Timeline): Access | undefined {
  const roles = held.filter((token) => token.gameId === timeline.id).map((token) => token.role);
  const role = roles.find((one) => one !== SPECTATOR) ?? roles[0];
  if (!role) return undefined;
  if (role === GM || !roles.includes(GM)) return { role, timeline };
  // Only the GM can bring a deleted game back, and it has no page on which to change seats.
  return timeline.deleted ? { role: GM, timeline } : { role, timeline, gmAsSide: true };
}

function tokensHeld(host: Host, { bearer, browser }: Credentials): Token[] {
  if (bearer === undefined) return browser ? host.tokens.ofBrowser(browser) : [];
  const token = host.tokens.find(bearer);
  return token ? [token] : [];
}

export function checkAccessEvenIfDeleted(
  host: Host,
  collection: Collection,
  gameId: string,
  credentials: Credentials,
): Access | Refusal {
  const noToken = refuse(
    "This needs a link from the GM. Open it again, or send its token as “Authorization: Bearer”.",
    "noToken",
  );
  const held = tokensHeld(host, credentials);
  if (held.length === 0) return noToken;
  const timeline = loadTimeline(host, gameId);
  if (!timeline || collectionOf(timeline.decider.id) !== collection)
    return refuse("There is no such game on this server.", "notFound");
  return accessWith(held, timeline) ?? noToken;
}

/** The one gate, for pages and the API alike. */
export const checkAccess: typeof checkAccessEvenIfDeleted = (...asked) => {
  const access = checkAccessEvenIfDeleted(...asked);
  const deleted = !isRefusal(access) && access.timeline.deleted;
  return deleted ? refuse("This game was deleted. Its GM can bring it back from the home page.", "notFound") : access;
};

export function accessesOf(host: Host, browser: string | undefined): Access[] {
  const held = tokensHeld(host, { browser });
  return uniq(held.map((token) => token.gameId)).flatMap((gameId) => {
    const timeline = loadTimeline(host, gameId);
    const access = timeline && accessWith(held, timeline);
    return access && (!timeline.deleted || access.role === GM) ? [access] : [];
  });
}

/** Seats a browser at the game that a link belongs to. */
export function join(host: Host, browser: string, link: string): Timeline | undefined {
  const token = host.tokens.find(link);
  if (!token) return undefined;
  host.tokens.seat(browser, token.token, Date.now());
  return loadTimeline(host, token.gameId);
}

/** Moves a GM's browser to a side's seat, or back to its own. */
export function takeSeat(
  host: Host,
  access: Access,
  browser: string | undefined,
  role: Role,
): { role: Role } | Refusal {
  if (access.role !== GM && !access.gmAsSide) return refuse("Only the GM can change seats.", "forbidden");
  const link = host.tokens.ofGame(access.timeline.id).find((token) => token.role === role && role !== SPECTATOR);
  if (!link) return refuse("This game has no such side.", "notFound");
  // A program has no seat to move: it sends whichever token it wants.
  if (browser) host.tokens.seat(browser, link.token, Date.now());
  return { role };
}
