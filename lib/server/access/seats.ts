import { difference, sortBy, uniq } from "es-toolkit";
import type { Token } from "@/db/token-store";
import { GM, type Role, SPECTATOR } from "@/lib/battle/battle";
import type { AnyDecider, NamedPlayer } from "@/lib/battle/decider";
import { LIMITS } from "@/lib/util/limits";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { type Collection, collectionOf } from "../games/deciders";
import { loadTimeline } from "../games/timeline";
import type { Credentials, Host, Timeline } from "../host";
import { isLoopback, isStillServed } from "./host-names";
import { newSecret } from "./random";
import { seatNameOf, type Sitter } from "./seat-names";

export const BROWSER_COOKIE = "tc_browser";

/** Someone let into one game. */
export interface Access extends Sitter {
  timeline: Timeline;
  /** Set for a GM who is in another seat, and may go back. */
  gmAsSide?: true;
  /** The seats whose links they have opened. */
  held?: readonly string[];
}

/** Opening the spectator's link never changes a browser's seat, so a GM takes that seat with a separate token. */
const GM_AS_SPECTATOR = "gm-as-spectator";

function sittersIn(decider: AnyDecider, players: readonly NamedPlayer[]): Sitter[] {
  const sides = decider.sides.flatMap((role) => [
    { role },
    ...players.filter(({ side }) => side === role).map((player) => ({ role, player })),
  ]);
  return [{ role: GM }, ...sides, { role: SPECTATOR }];
}

export function sittersAt(timeline: Timeline): Sitter[] {
  // A game that cannot be read has no opening, and its four links must still work.
  const players = timeline.opening === null ? undefined : timeline.decider.players?.(timeline.state);
  return sittersIn(timeline.decider, players ?? []);
}

export interface Link extends Sitter {
  seatName: string;
  token: string;
}

/** In the order of its seats. The token of a player who has been removed is kept, since an undo may bring them back. */
export function linksOf(host: Host, timeline: Timeline): Link[] {
  const tokens = host.tokens.ofGame(timeline.id);
  return sittersAt(timeline).flatMap((sitter) =>
    tokens
      .filter(({ role }) => role === seatNameOf(sitter))
      .map(({ role, token }) => ({ ...sitter, seatName: role, token })),
  );
}

/** For each seat that has none. */
export function issueTokens(
  host: Host,
  gameId: string,
  decider: AnyDecider,
  players: readonly NamedPlayer[] = [],
): Record<string, string> {
  const have = host.tokens.ofGame(gameId).map(({ role }) => role);
  const missing = difference(sittersIn(decider, players).map(seatNameOf), have);
  const issued = missing.map((role) => ({ token: newSecret(), gameId, role }));
  if (issued.length > 0) host.tokens.add(issued);
  return Object.fromEntries(issued.map(({ role, token }) => [role, token]));
}

/** A browser sits where its latest link put it. */
function accessWith(tokens: readonly Token[], timeline: Timeline): Access | undefined {
  const held = tokens.filter((token) => token.gameId === timeline.id).map((token) => token.role);
  const [sitters, isGm] = [sittersAt(timeline), held.includes(GM)];
  const seats = sortBy(
    held.map((name) => ({ name })),
    [({ name }) => Number(name === SPECTATOR)],
  );
  const [sitter] = seats.flatMap(({ name }) =>
    sitters.filter((one) => seatNameOf(one) === (isGm && name === GM_AS_SPECTATOR ? SPECTATOR : name)),
  );
  if (!sitter) return undefined;
  if (sitter.role === GM || !isGm) return { ...sitter, timeline, held };
  // Only the GM can bring a deleted game back, and it has no page on which to change seats.
  return timeline.deleted ? { role: GM, timeline } : { ...sitter, timeline, held, gmAsSide: true };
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

/** Seats a browser at the game that a link belongs to. `asked` is the address that it came by. */
export function join(host: Host, browser: string, link: string, asked?: URL): Timeline | undefined {
  const token = host.tokens.find(link);
  if (!token) return undefined;
  host.tokens.seat(browser, token.token, Date.now());
  host.tokens.keepLatestSeats(token.token, LIMITS.browsersALink);
  if (asked && !isLoopback(asked) && isStillServed(asked.origin, host.port))
    host.tokens.setJoinOrigin(token.gameId, token.role, asked.origin);
  return loadTimeline(host, token.gameId);
}

/** The GM may take any seat. Whoever has opened a side's link may sit as that side, or as any of its players. */
function mayTake({ role, held = [role] }: Access, sitter: Sitter): boolean {
  return held.includes(GM) || (sitter.role !== SPECTATOR && held.includes(sitter.role));
}

export interface SeatChoice extends Sitter {
  name: string;
}

export function otherSeats(access: Access): SeatChoice[] {
  return sittersAt(access.timeline)
    .filter((sitter) => mayTake(access, sitter) && seatNameOf(sitter) !== seatNameOf(access))
    .map((sitter) => ({ ...sitter, name: seatNameOf(sitter) }));
}

function tokenFor(host: Host, gameId: string, role: string): string {
  const kept = host.tokens.ofGame(gameId).find((token) => token.role === role)?.token;
  const token = kept ?? newSecret();
  if (!kept) host.tokens.add([{ token, gameId, role }]);
  return token;
}

/** Moves a browser to another seat. */
export function takeSeat(
  host: Host,
  access: Access,
  browser: string | undefined,
  name: string,
): { role: Role } | Refusal {
  const sitter = sittersAt(access.timeline).find((one) => seatNameOf(one) === name);
  if (access.role !== GM && !access.gmAsSide && !otherSeats(access).some((seat) => seat.name === name))
    return refuse("Only the GM can take that seat. A side’s link lets you pick among its own players.", "forbidden");
  if (!sitter) return refuse("This game has no such seat.", "notFound");
  // A program has no seat to move: it sends whichever token it wants.
  if (!browser) return { role: sitter.role };
  const { id } = access.timeline;
  host.events.transaction(() => {
    host.tokens.seat(browser, tokenFor(host, id, name === SPECTATOR ? GM_AS_SPECTATOR : name), Date.now());
    // A player gives the side's seat up for their own, so that replacing their link shuts this browser out.
    if (sitter.player) host.tokens.unseat(browser, tokenFor(host, id, sitter.role));
    // They pick their name just after scanning the side's code.
    const origin = sitter.player && !access.held?.includes(GM) && host.tokens.joinOrigins(id).get(sitter.role);
    if (origin) host.tokens.setJoinOrigin(id, name, origin);
  });
  return { role: sitter.role };
}
