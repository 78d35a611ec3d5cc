import { expect, test } from "vitest";
import { isFromThisComputer, isOwnName, isStillServed } from "@/lib/server/access/host-names";

function laptop(...addresses: string[]) {
  const wifi = addresses.map((address) => ({ address, family: address.includes(":") ? "IPv6" : "IPv4" }));
  return { hostname: () => "Anas-Laptop.uni.example", networkInterfaces: () => ({ wifi }) } as never;
}

test.each([
  ["localhost", true],
  ["127.0.1.1", true],
  ["[::1]", true],
  ["anas-laptop", true],
  ["anas-laptop.local", true],
  ["anas-laptop.uni.example", true],
  ["192.168.1.20", true],
  ["[fd00::20]", true],
  ["192.168.1.21", false],
  ["another.local", false],
  ["anas-laptop.evil.example", false],
  ["localhost.evil.example", false],
  ["127.0.0.1.evil.example", false],
])("whether %s is this computer's own name: %s", (name, own) => {
  expect(isOwnName(name, laptop("192.168.1.20", "fd00::20"))).toBe(own);
});

test("a laptop that moves to another network answers to its new address, and not to its old", () => {
  const ownOn = (network: string) => ["192.168.1.20", "10.0.0.7"].filter((name) => isOwnName(name, laptop(network)));
  expect([ownOn("192.168.1.20"), ownOn("10.0.0.7")]).toEqual([["192.168.1.20"], ["10.0.0.7"]]);
});

test.each([
  ["http://192.168.1.20:3000", true],
  ["http://anas-laptop.local:3000", true],
  ["http://10.0.0.7:3000", false],
  ["http://192.168.1.20:3001", false],
  ["https://club.example", false],
])("whether a phone that joined at %s still finds the laptop: %s", (origin, found) => {
  expect(isStillServed(origin, 3000, laptop("192.168.1.20"))).toBe(found);
});

test.each([
  ["127.0.0.1", "127.0.1.1", true],
  ["192.168.1.20", "192.168.1.20", true],
  ["192.168.1.21", "192.168.1.20", false],
  [undefined, undefined, false],
])("whether a call from %s to %s is the host's own: %s", (remoteAddress, localAddress, own) => {
  expect(isFromThisComputer({ remoteAddress, localAddress })).toBe(own);
});
