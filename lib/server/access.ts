import { createHash, timingSafeEqual } from "node:crypto";
import type { Token } from "@/db/token-store";
import { type AnyGameKind, GM, type Role, SPECTATOR } from "@/lib/battle/game";
import { unique } from "@/lib/battle/lists";
import { isRefusal, type Refusal, refuse } from "@/lib/battle/refusal";
import type { Host } from "./host";
import { type Collection, collectionOf } from "./kinds";
import { newSecret } from "./secrets";
import { loadTimeline, type Timeline } from "./timeline";

export const BROWSER_COOKIE = "tc_browser";

export interface Credentials {
  bearer?: string;
  browser?: string;
}

/** Someone let into one game. */
export interface Visit {
  role: Role;
  timeline: Timeline;
}

function rolesIn(kind: AnyGameKind): Role[] {
  return [GM, ...kind.sides, SPECTATOR];
}

/** A game's tokens, in the order of its seats. */
export function linksOf(host: Host, { id, kind }: Timeline): Token[] {
  const roles = rolesIn(kind);
  return host.tokens.ofGame(id).sort((a, b) => roles.indexOf(a.role) - roles.indexOf(b.role));
}

export function issueTokens(host: Host, gameId: string, kind: AnyGameKind): Record<Role, string> {
  const issued = rolesIn(kind).map((role) => ({ token: newSecret(), gameId, role }));
  host.tokens.add(issued);
  return Object.fromEntries(issued.map(({ role, token }) => [role, token]));
}

/** Opening a lesser link never demotes a browser. Between two players' links, the later one holds. */
function bestRole(held: readonly Token[], gameId: string): Role | undefined {
  const roles = held.filter((token) => token.gameId === gameId).map((token) => token.role);
  return roles.find((role) => role === GM) ?? roles.find((role) => role !== SPECTATOR) ?? roles[0];
}

function tokensHeld(host: Host, { bearer, browser }: Credentials): Token[] {
  if (bearer === undefined) return browser ? host.tokens.ofBrowser(browser) : [];
  const token = host.tokens.find(bearer);
  return token ? [token] : [];
}

export function admitEvenIfDeleted(
  host: Host,
  collection: Collection,
  gameId: string,
  credentials: Credentials,
): Visit | Refusal {
  const noToken = refuse(
    "This needs a link from the GM. Open it again, or send its token as “Authorization: Bearer”.",
    "noToken",
  );
  const held = tokensHeld(host, credentials);
  if (held.length === 0) return noToken;
  const timeline = loadTimeline(host, gameId);
  if (!timeline || collectionOf(timeline.kind.id) !== collection)
    return refuse("There is no such game on this server.", "notFound");
  const role = bestRole(held, gameId);
  return role ? { role, timeline } : noToken;
}

/** The one gate, for pages and the API alike. */
export const admit: typeof admitEvenIfDeleted = (...asked) => {
  const visit = admitEvenIfDeleted(...asked);
  const deleted = !isRefusal(visit) && visit.timeline.deleted;
  return deleted ? refuse("This game was deleted. Its GM can bring it back from the home page.", "notFound") : visit;
};

export function visitsOf(host: Host, browser: string | undefined): Visit[] {
  const held = tokensHeld(host, { browser });
  return unique(held.map((token) => token.gameId)).flatMap((gameId) => {
    const timeline = loadTimeline(host, gameId);
    const role = bestRole(held, gameId);
    return timeline && role && (!timeline.deleted || role === GM) ? [{ role, timeline }] : [];
  });
}

/** Seats a browser at the game that a link belongs to. */
export function join(host: Host, browser: string, link: string): Timeline | undefined {
  const token = host.tokens.find(link);
  if (!token) return undefined;
  host.tokens.seat(browser, token.token, Date.now());
  return loadTimeline(host, token.gameId);
}

export function needsCreateKey(): boolean {
  return Boolean(process.env.TC_CREATE_KEY);
}

function digest(text = ""): Buffer {
  return createHash("sha256").update(text).digest();
}

export function whyCannotCreate({ bearer }: Credentials): Refusal | null {
  if (!needsCreateKey() || timingSafeEqual(digest(bearer), digest(process.env.TC_CREATE_KEY))) return null;
  return refuse("This server needs its create key to start anything. Ask whoever runs it.", "noToken");
}
