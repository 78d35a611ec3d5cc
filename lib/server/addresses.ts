import { hostname, networkInterfaces } from "node:os";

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

/** Where the server is reached through a proxy or by a name of the host's choosing. */
export function publicUrl(): URL | null {
  const setting = process.env.TC_PUBLIC_URL;
  if (!setting) return null;
  const url = URL.parse(setting);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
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
  const onlyHere = LOOPBACK.test(asked.hostname);
  return onlyHere ? addresses.map((address) => new URL(`http://${address}:${asked.port}`).origin) : [asked.origin];
}
