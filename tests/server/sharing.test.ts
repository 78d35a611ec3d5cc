import { describe, expect, test } from "vitest";
import { campaignView } from "@/lib/campaign/api-view";
import type { Campaign } from "@/lib/campaign/campaign";
import { lanAddresses, reachableOrigins } from "@/lib/server/access/host-names";
import { type Access, checkAccess, join } from "@/lib/server/access/seats";
import { streamOf } from "@/lib/server/games/live";
import { replaceLink, setDeleted } from "@/lib/server/games/manage";
import { accepted, club, host, TANK } from "../support/club";

type Club = ReturnType<typeof club>;

const asGm = (c: Club): Access => ({ role: "gm", timeline: c.timeline() });

function watching(c: Club, role: string, disconnected = new AbortController().signal) {
  const reader = streamOf(
    host,
    { role, timeline: c.timeline() },
    { bearer: c.tokens[role] },
    null,
    disconnected,
  ).getReader();
  return { next: async () => new TextDecoder().decode((await reader.read()).value), leave: () => reader.cancel() };
}

test("a client that disconnects is forgotten, even if its stream is never cancelled", () => {
  const [c, connection] = [club(), new AbortController()];
  const watchers = () => host.watchers.get(c.timeline().id)?.size;
  watching(c, "spectator", AbortSignal.abort());
  watching(c, "spectator", connection.signal);
  expect(watchers()).toBe(1);
  connection.abort();
  expect(watchers()).toBeUndefined();
});

test("a stream opens with the present version, then tells of each change once, and of nothing else", async () => {
  const [c, other] = [club(), club()];
  c.record("rome");
  const stream = watching(c, "spectator");
  const rename = { commandId: "once", type: "renameCampaign", name: "Friday club" };
  c.send(rename);
  c.send(rename);
  c.attempt({ type: "recordBattle" });
  other.record("rome");
  c.send({ type: "undo" });
  for (const version of [1, 2, 3]) expect(await stream.next()).toBe(`data: {"version":${version}}\n\n`);
  await stream.leave();
  expect(host.watchers.has(c.id)).toBe(false);
});

test("a replaced link shuts out its token, its browsers and its streams, and no others", async () => {
  const c = club();
  join(host, "phone", c.tokens.rome);
  const [leaked, safe] = [watching(c, "rome"), watching(c, "republic")];
  const { token } = accepted(replaceLink(host, asGm(c), "rome"));
  c.record("rome");
  const seats = [{ bearer: c.tokens.rome }, { browser: "phone" }, { bearer: token }].map((held) =>
    checkAccess(host, "campaigns", c.id, held),
  );
  expect(seats).toMatchObject([{ refused: "noToken" }, { refused: "noToken" }, { role: "rome" }]);
  expect([await leaked.next(), await leaked.next(), await leaked.next()].slice(1)).toEqual([
    expect.stringContaining("shutOut"),
    "",
  ]);
  expect([await safe.next(), await safe.next()][1]).toContain('"version":1');
});

test("a GM who replaces their own link stays GM in that browser only", () => {
  const c = club();
  for (const browser of ["laptop", "stolen"]) join(host, browser, c.tokens.gm);
  replaceLink(host, asGm(c), "gm", "laptop");
  expect(["laptop", "stolen"].map((browser) => checkAccess(host, "campaigns", c.id, { browser }))).toMatchObject([
    { role: "gm" },
    { refused: "noToken" },
  ]);
});

test("a deleted campaign is out of reach, and comes back whole with the same links", () => {
  const c = club();
  c.record("republic");
  const before = c.state();
  const visit = () => checkAccess(host, "campaigns", c.id, { bearer: c.tokens.rome });
  setDeleted(host, asGm(c), true);
  expect(visit()).toMatchObject({ refused: "notFound" });
  setDeleted(host, asGm(c), false);
  expect(accepted(visit()).timeline.state).toMatchObject({ campaign: before });
});

test.each([
  ["http://127.0.0.1:3000", [], []],
  ["http://localhost:3000", ["192.168.1.20"], ["http://192.168.1.20:3000"]],
  ["http://[::1]", ["10.0.0.2"], ["http://10.0.0.2"]],
  ["http://laptop.local:3000", ["192.168.1.20"], ["http://laptop.local:3000"]],
  ["https://club.example", [], ["https://club.example"]],
])("asked at %s with the addresses %j, links start with %j", (asked, addresses, origins) => {
  expect(reachableOrigins(new URL(asked), addresses)).toEqual(origins);
});

test("the address of a home router comes before a container's or a VPN's", () => {
  const card = (address: string, more = {}) => [{ address, family: "IPv4", internal: false, ...more }];
  const cards = {
    lo: card("127.0.0.1", { internal: true }),
    vpn: card("100.64.0.1"),
    docker: card("172.17.0.1"),
    six: card("fe80::1", { family: "IPv6" }),
    wifi: card("192.168.1.20"),
  };
  expect(lanAddresses(cards as never)).toEqual(["192.168.1.20", "172.17.0.1", "100.64.0.1"]);
});

describe("the GM's secrets", () => {
  const whoSees = (campaign: Campaign, secret: string) =>
    ["gm", "republic", "rome", "spectator"].filter((role) =>
      JSON.stringify(campaignView(campaign, role)).includes(secret),
    );

  test("notes are the GM's alone", () => {
    const c = club();
    c.send({ type: "saveNotes", notes: "An ambush at Dertosa" });
    expect(whoSees(c.state(), "An ambush")).toEqual(["gm"]);
  });

  test("a hidden Roman unit is unknown until it takes the field, and known for good after", () => {
    const c = club();
    c.send({ type: "addUnit", side: "rome", unitType: "veterans", name: "Tenth", hidden: true, hits: 1 });
    c.record("rome", { units: c.fates("standing", TANK) });
    expect([whoSees(c.state(), "Tenth"), whoSees(c.state(), c.idOf("Tenth"))]).toEqual([
      ["gm", "rome"],
      ["gm", "rome"],
    ]);
    c.start();
    expect(whoSees(c.state(), "Tenth")).toHaveLength(4);
    c.act({ type: "declare", winner: "draw" });
    expect(whoSees(c.state(), "Tenth")).toHaveLength(4);
  });
});
