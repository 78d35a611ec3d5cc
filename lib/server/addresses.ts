import { networkInterfaces } from "node:os";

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

/** Where other devices can reach the server: by the name that this browser used, unless that only works here. */
export function reachableOrigins(asked: URL, addresses: readonly string[]): string[] {
  const onlyHere = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(asked.hostname);
  return onlyHere ? addresses.map((address) => new URL(`http://${address}:${asked.port}`).origin) : [asked.origin];
}
