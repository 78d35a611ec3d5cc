import { randomBytes } from "node:crypto";
import sharp from "sharp";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { clientOf } from "@/lib/cli/rate-limits";
import { join } from "@/lib/server/access/seats";
import { storageLimit } from "@/lib/server/storage-limit";
import { LIMITS } from "@/lib/util/limits";
import { club, host } from "../support/club";
import { serve } from "../support/server";

const PUBLIC = "https://club.example";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["", "127.0.0.1", "198.51.100.7", undefined, "127.0.0.1"],
  [PUBLIC, "127.0.0.1", "198.51.100.7", undefined, "198.51.100.7"],
  [PUBLIC, "127.0.0.1", "203.0.113.1, 198.51.100.7", undefined, "198.51.100.7"],
  [PUBLIC, "127.0.0.1", "::ffff:198.51.100.7", undefined, "198.51.100.7"],
  [PUBLIC, "127.0.0.1", "2001:db8:0:1:a:b:c:d", undefined, "8193:3512:0:1"],
  [PUBLIC, "127.0.0.1", "nonsense", undefined, "127.0.0.1"],
  [PUBLIC, "192.0.2.9", "198.51.100.7", undefined, "192.0.2.9"],
  [PUBLIC, "192.0.2.9", "198.51.100.7", "192.0.2.9", "198.51.100.7"],
])(
  "at “%s”, a request from %s for “%s”, with the proxy %s, counts against %s",
  (url, remoteAddress, forwarded, proxy, client) => {
    vi.stubEnv("TC_PUBLIC_URL", url);
    const request = { socket: { remoteAddress, localAddress: "127.0.0.1" }, headers: { "x-forwarded-for": forwarded } };
    expect(clientOf(request as never, proxy)).toBe(client);
  },
);

test("only a public server has a storage limit by default, and a wrong setting is named", () => {
  expect(storageLimit()).toBeNull();
  vi.stubEnv("TC_PUBLIC_URL", PUBLIC);
  expect(storageLimit()).toBe(500);
  vi.stubEnv("TC_STORAGE_MB", "2 GB");
  expect(storageLimit).toThrow(/TC_STORAGE_MB.*2 GB/);
});

test("opening one link without end keeps only its latest seats, and no other link's is lost", () => {
  const { tokens } = club();
  let now = 0;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => now++);
  join(host, "the GM's", tokens.gm);
  for (let browser = 0; browser <= LIMITS.browsersALink; browser++) join(host, String(browser), tokens.spectator);
  clock.mockRestore();
  expect(["the GM's", "0", "1"].map((browser) => host.tokens.ofBrowser(browser).length)).toEqual([1, 0, 1]);
});

test("near the storage limit new things are refused and play goes on, and at it a purge makes room", async () => {
  const server = await serve({ TC_STORAGE_MB: "2" });
  onTestFinished(() => server.close());
  const [kept, hoarder] = [await server.campaign(), await server.campaign()];
  async function sendPhoto() {
    const noise = sharp(randomBytes(400 * 400 * 3), { raw: { width: 400, height: 400, channels: 3 } });
    const request = {
      method: "POST",
      headers: { Authorization: `Bearer ${hoarder.tokens.rome}` },
      body: new Uint8Array(await noise.png().toBuffer()),
    };
    const answer = await fetch(`${server.url}/api/v1${hoarder.home}/photos`, request);
    return { status: answer.status, body: await answer.json() };
  }
  async function firstRefusal(attempt: () => Promise<{ status: number; body: { detail: string } }>) {
    for (let tries = 0; tries < 100; tries++) {
      const { status, body } = await attempt();
      if (status >= 400) return [status, body.detail];
    }
  }
  const noRoom = [413, expect.stringContaining("keeps 2 MB at most")];
  expect(await firstRefusal(sendPhoto)).toEqual(noRoom);
  expect(await firstRefusal(() => server.call("/campaigns", undefined, { name: "More" }))).toEqual(noRoom);
  expect((await kept.send({ type: "recordBattle", winner: "rome" })).status).toBe(200);

  const write = () => hoarder.send({ type: "addNote", text: "a".repeat(LIMITS.notes) }, "rome");
  expect(await firstRefusal(write)).toEqual([503, expect.stringContaining("limit of 2 MB")]);
  await fetch(`${server.url}/api/v1${hoarder.home}`, {
    method: "DELETE",
    headers: { Authorization: `Bearer ${hoarder.tokens.gm}` },
  });
  expect((await server.call(`${hoarder.home}/purge`, hoarder.tokens.gm, {})).status).toBe(200);
  expect((await kept.send({ type: "addNote", text: "a".repeat(LIMITS.notes) })).status).toBe(200);
});
