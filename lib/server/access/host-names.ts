import type { IncomingHttpHeaders } from "node:http";
import { hostname, networkInterfaces } from "node:os";
import { type Refusal, refuse } from "@/lib/util/refusal";

/** Home routers and hotspots first. The 172 range is often a container's. */
const LIKELIEST_FIRST = ["192.168.", "10.", "172."];

export function lanAddresses(cards = networkInterfaces()): string[] {
  const rank = (address: string): number => [...LIKELIEST_FIRST, ""].findIndex((start) => address.startsWith(start));
  return Object.values(cards)
    .flatMap((card) => card ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .sort((a, b) => rank(a) - rank(b));
}

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

/** What Bonjour and home routers put after a computer's name. Nobody can register a name under one. */
const LOCAL_DOMAINS = ["", ".local", ".lan", ".home", ".home.arpa", ".localdomain", ".internal"];

/** Null unless it is a web address with nothing after the host. */
export function bareOrigin(text: string): URL | null {
  const url = URL.parse(text);
  return url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/` ? url : null;
}

/** Where the server is reached through a proxy or by a name of the host's choosing. */
export function publicUrl(): URL | null {
  const setting = process.env.TC_PUBLIC_URL;
  if (!setting) return null;
  const url = bareOrigin(setting);
  if (url) return url;
  throw new Error(`TC_PUBLIC_URL must be an address with no path, such as https://club.example, not “${setting}”.`);
}

/** Asked afresh each time, since a laptop changes networks while it runs. */
const thisComputer = { hostname, networkInterfaces };

/** `name` is a URL's `hostname`. */
export function isOwnName(name: string, computer = thisComputer): boolean {
  if (LOOPBACK.test(name)) return true;
  const full = computer.hostname().toLowerCase();
  if (name === full || LOCAL_DOMAINS.some((domain) => name === full.split(".")[0] + domain)) return true;
  const cards = Object.values(computer.networkInterfaces()).flatMap((card) => card ?? []);
  return cards.some(({ address, family }) => name === (family === "IPv6" ? `[${address}]` : address));
}

/** A computer that calls itself does so from the address that it calls, or from 127.0.0.1. */
export function isFromThisComputer(socket: { remoteAddress?: string; localAddress?: string }): boolean {
  return socket.remoteAddress !== undefined && ["127.0.0.1", socket.localAddress].includes(socket.remoteAddress);
}

/** Where other devices can reach the server: by its public address, or the name that this browser used if they can. */
export function reachableOrigins(asked: URL, addresses: readonly string[]): string[] {
  const published = publicUrl();
  if (published) return [published.origin];
  return isLoopback(asked)
    ? addresses.map((address) => new URL(`http://${address}:${asked.port}`).origin)
    : [asked.origin];
}

export function isLoopback({ hostname }: URL): boolean {
  return LOOPBACK.test(hostname);
}

/** Whether a phone that joined at this address would still find the server there. */
export function isStillServed(origin: string, port: number | undefined, computer = thisComputer): boolean {
  const joined = new URL(origin);
  return (
    origin === publicUrl()?.origin ||
    (joined.protocol === "http:" && Number(joined.port || 80) === port && isOwnName(joined.hostname, computer))
  );
}

function nameIn(host: string): string | undefined {
  const isOnlyAHost = /^([\w.-]+|\[[\da-f:.]+\])(:\d*)?$/i.test(host);
  return isOnlyAHost ? URL.parse(`http://${host}`)?.hostname.replace(/\.$/, "") : undefined;
}

/**
 * Another site can point its own name at this computer, and its pages would then count as the app's. A proxy's
 * forwarded name is held to the same test, since behind one every visitor would pass for the host.
 */
export function whyForeignHost(headers: IncomingHttpHeaders, addressCalled?: string): Refusal | null {
  const forwarded = headers["x-forwarded-host"]?.toString().split(",") ?? [];
  const isOurs = (name?: string): boolean =>
    name !== undefined && (name === addressCalled || name === publicUrl()?.hostname || isOwnName(name));
  const foreign = [headers.host ?? "", ...forwarded].find((host) => !isOurs(nameIn(host.trim())));
  if (foreign === undefined) return null;
  return refuse(
    `This server does not answer to the name “${foreign.slice(0, 100)}”. Use an address that it printed when it started. To serve that name, set TC_PUBLIC_URL to its full address and start the server again.`,
    "forbidden",
  );
}
