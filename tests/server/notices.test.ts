import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { shareableTemplate } from "@/lib/campaign/secrets";
import { activeSide } from "@/lib/rulesets/time-conquistadors/battle";
import { purge, setDeleted } from "@/lib/server/games/manage";
import { runSlices } from "@/lib/server/jobs/slices";
import { contentOf, post, whyNotAWebhook } from "@/lib/server/notices/discord";
import { GREETING, noteAsTold, noticesDue } from "@/lib/server/notices/due";
import { sendNext } from "@/lib/server/notices/notifier";
import { connectWebhook, removeWebhook, webhookStatus } from "@/lib/server/notices/webhook";
import { accepted, club, GUN, host, TANK } from "../support/club";
import { discordStandIn, WEBHOOK_SECRET } from "../support/discord";
import { fileOf } from "../support/games";
import { landed } from "../support/interval";
import { seatPlayer } from "../support/players";

let discord: Awaited<ReturnType<typeof discordStandIn>>;

beforeEach(async () => {
  discord = await discordStandIn();
  vi.stubEnv("TC_WEBHOOK_ORIGINS", discord.origin);
});
afterEach(() => {
  discord.close();
  vi.restoreAllMocks();
});

/** Its greeting counts as sent, since a picture needs the real server's processes. */
function connected<Club extends ReturnType<typeof club>>(c: Club) {
  accepted(connectWebhook(host, c.timeline(), { url: discord.url }));
  host.webhooks.markSent(c.id, [GREETING]);
  const due = () => noticesDue(host, c.timeline(), Date.now());
  return Object.assign(c, {
    due,
    status: () => webhookStatus(host, c.timeline()),
    /** What is due, which then counts as told. */
    told() {
      const notices = due().filter(({ isHeld }) => !isHeld);
      for (const { keys } of notices) noteAsTold(host, c.id, keys);
      return notices.map((notice) => ("text" in notice ? notice.text : notice.dispatch));
    },
  });
}

describe("an address", () => {
  test.each([
    ["https://discord.com/api/webhooks/123/a-B_c", true],
    ["https://discordapp.com/api/v10/webhooks/123/abc?thread_id=4", true],
    ["https://canary.discord.com/api/webhooks/123/abc", true],
    ["http://discord.com/api/webhooks/123/abc", false],
    ["https://discord.com:8443/api/webhooks/123/abc", false],
    ["https://discord.com.club.example/api/webhooks/123/abc", false],
    ["https://discord.com@club.example/api/webhooks/123/abc", false],
    ["https://a:b@discord.com/api/webhooks/123/abc", false],
    ["https://discord.com/api/webhooks/123/abc/../../../users", false],
    ["https://discord.com/channels/1/2", false],
    ["http://127.0.0.1:1/api/webhooks/123/abc", false],
    ["", false],
  ])("%s is allowed: %s", (address, isAllowed) => {
    // Only the words are checked here. Nothing is sent.
    expect(whyNotAWebhook(address) === null).toBe(isAllowed);
  });

  test("that the host no longer allows is not called", async () => {
    const c = connected(landed());
    vi.stubEnv("TC_WEBHOOK_ORIGINS", "");
    await sendNext(host, c.id);
    expect([discord.asked, c.status().stopped]).toEqual([[], true]);
  });

  test("is in no status, export or template, and goes with its game", async () => {
    const c = connected(landed());
    discord.replies.push({ status: 400, body: { message: discord.url } });
    await sendNext(host, c.id);
    expect(JSON.stringify([c.status(), c.view(), fileOf(c.id), shareableTemplate(c.state())])).not.toContain(
      WEBHOOK_SECRET,
    );
    setDeleted(host, { role: "gm", timeline: c.timeline() }, true);
    expect(await sendNext(host, c.id)).toBeGreaterThan(0);
    await runSlices(purge(host, c.timeline()));
    expect([host.webhooks.find(c.id), host.webhooks.sentKeys(c.id).size]).toEqual([undefined, 0]);
  });
});

describe("a message", () => {
  test("keeps users' text as text, and pings nobody", async () => {
    await post(discord.url, {
      lines: ["# **a** @everyone <@&1> [b](https://c.test) \\", "1. ||d||"],
      link: "https://club.example/a_b",
    });
    expect(discord.taken).toEqual([
      {
        content:
          String.raw`\# \*\*a\*\* \@everyone \<\@&1\> \[b\](https\://c.test) \\` +
          `\n1\\. \\|\\|d\\|\\|\n<https://club.example/a_b>`,
        allowed_mentions: { parse: [] },
        flags: 4,
      },
    ]);
    expect(discord.asked[0]).toMatch(/\?wait=true$/);
  });

  test.each(["*", "a*", "🔥", "a🔥"])("of many %s is cut to 2,000 characters, between letters", (piece) => {
    const content = contentOf({ lines: [piece.repeat(3000)], link: "https://club.example" });
    expect(content.length).toBeGreaterThan(1990);
    expect(content.length).toBeLessThanOrEqual(2000);
    expect(content).toMatch(/^(a|\\\*|🔥)+…\n<https:\/\/club\.example>$/u);
  });

  test("that gets no answer is given up on", async () => {
    discord.replies.push("hang");
    expect(await post(discord.url, { lines: ["a"] }, 50)).toEqual({ fault: "Discord did not answer in time." });
  });
});

describe("what is due", () => {
  test("is each new result in order, once, and again only if its winner is corrected", () => {
    const c = connected(landed({ secretOrders: false }));
    c.told();
    c.record("rome");
    c.record("rome");
    const [, second, third] = c.state().results.map(({ id }) => id);
    expect(c.told()).toEqual([{ fightId: second }, { fightId: third }]);
    c.send({ type: "undo" });
    c.send({ type: "redo" });
    c.amend(3, { spent: { fuel: 1 } });
    expect(c.due().filter((notice) => "dispatch" in notice)).toEqual([]);
    for (const winner of ["draw", "rome"]) {
      c.amend(3, { winner });
      expect(c.told()).toEqual([{ fightId: third, heading: "A correction." }]);
    }
  });

  test("is each decision once, though it is taken back and owed again", () => {
    const c = connected(landed());
    expect(c.told()).toEqual([
      "The Republic, your move in “Thursday club”: orders, recruits and the next town.",
      "Rome, your move in “Thursday club”: orders.",
    ]);
    c.give("republic", "rest");
    c.send({ type: "undo" });
    expect(c.told()).toEqual([]);
  });

  test("is no move at a real table", () => {
    const c = connected(club());
    c.start();
    c.act({ type: "endPhase" });
    expect(c.told()).toEqual([]);
  });

  test("on screen is a side's move, once until it has played, and not while it is watching", () => {
    const c = connected(club());
    const waitedFor = () => c.told().map((text) => String(text).split(",")[0]);
    c.start({ onScreen: {} });
    expect(waitedFor()).toEqual(["Rome"]);
    c.act({ type: "ready" }, undefined, "rome");
    expect(waitedFor()).toEqual(["The Republic"]);
    c.act({ type: "ready" }, undefined, "republic");
    c.act({ type: "endPhase" }, undefined, "republic");
    c.send({ type: "addNote", text: "Rain" });
    expect(waitedFor()).toEqual([]);

    const watcher = { credentials: { bearer: c.tokens.rome }, send() {}, tell() {}, close() {} };
    host.watchers.set(c.id, new Set([watcher]));
    while (activeSide(c.battle().state) === "republic") c.act({ type: "endPhase" }, undefined, "republic");
    expect([waitedFor(), c.status().waiting]).toEqual([[], false]);
    host.watchers.delete(c.id);
    expect([waitedFor(), waitedFor()]).toEqual([["Rome"], []]);
  });

  test("on screen is the move of a player whose comrade is ready, though the comrade is watching", () => {
    const c = connected(club());
    const [ana] = [seatPlayer(c, "Ana", "republic", TANK), seatPlayer(c, "Bo", "republic", GUN)];
    c.start({ onScreen: {} });
    c.act({ type: "ready" }, undefined, "rome");
    host.watchers.set(c.id, new Set([{ credentials: { bearer: ana.token }, send() {}, tell() {}, close() {} }]));
    ana.act({ type: "ready" });
    expect(c.told()).toEqual(["The Republic (Bo), your move in “Thursday club”: Battle 1, turn 1."]);
    host.watchers.delete(c.id);
    expect(c.told()).toEqual([]);
  });

  test("is each change to the next evening, even back to a date that was told before", () => {
    const c = connected(club());
    const set = (day?: number) => {
      c.send({
        type: "setNextEvening",
        evening: day ? { startsAt: `2098-01-${day}T19:30:00Z`, timeZone: "UTC" } : null,
      });
      return c.told().map((text) => String(text).replace("The next evening of “Thursday club” ", ""));
    };
    expect([set(16), set(16), set(23), set(16), set(), set()]).toEqual([
      ["is Thursday 16 January, 19:30."],
      [],
      ["has changed. It is now Thursday 23 January, 19:30, and was Thursday 16 January, 19:30."],
      ["has changed. It is now Thursday 16 January, 19:30, and was Thursday 23 January, 19:30."],
      ["is called off. It was to be Thursday 16 January, 19:30."],
      [],
    ]);
  });

  test("is kept for a new address, but not once the notices have been stopped", () => {
    const c = connected(landed());
    c.record("rome");
    accepted(connectWebhook(host, c.timeline(), { url: `${discord.url}2` }));
    expect(c.due()).toMatchObject([{ dispatch: { fightId: c.state().results[1].id } }]);
    removeWebhook(host, c.timeline());
    accepted(connectWebhook(host, c.timeline(), { url: discord.url }));
    expect(c.told()).toEqual([{}]);
  });
});

describe("a failure", () => {
  function clock() {
    let now = Date.now();
    vi.spyOn(Date, "now").mockImplementation(() => now);
    return (ms: number) => (now += ms);
  }

  test.each([
    [{ status: 429, body: { retry_after: 64.57 }, headers: { "Retry-After": "65" } }, 64_570, "pause"],
    [{ status: 429, headers: { "Retry-After": "65" } }, 65_000, "pause"],
    [{ status: 429 }, 5000, "pause"],
    [{ status: 500 }, 5000, "error 500"],
    [{ status: 400 }, 5000, "error 400"],
    [{ status: 307, headers: { Location: "/elsewhere" } }, 5000, "does not follow"],
  ])("%j is shown, and tried again after %i ms and no sooner", async (reply, waitMs, words) => {
    const [c, pass] = [connected(landed()), clock()];
    discord.replies.push(reply);
    await sendNext(host, c.id);
    expect(c.status()).toMatchObject({ waiting: true, stopped: false, fault: expect.stringContaining(words) });
    pass(waitMs - 1);
    expect([await sendNext(host, c.id), discord.asked.length]).toEqual([1, 1]);
    pass(1);
    while ((await sendNext(host, c.id)) !== null);
    expect(discord.taken.map(({ content }) => content.split(",")[0])).toEqual(["The Republic", "Rome"]);
    expect(c.status()).toMatchObject({ waiting: false, fault: null });
  });

  test("that goes on is tried less and less often, but never given up", async () => {
    const [c, pass] = [connected(landed()), clock()];
    discord.close();
    const waits: number[] = [];
    for (let failure = 0; failure < 10; failure++) {
      await sendNext(host, c.id);
      waits.push((await sendNext(host, c.id)) as number);
      pass(waits[failure]);
    }
    expect(waits.map((ms) => ms / 1000)).toEqual([5, 10, 20, 40, 80, 160, 320, 640, 900, 900]);
    expect(c.status().fault).toContain("could not be reached");
  });

  test("of a webhook that has gone stops the notices, until the GM tries again", async () => {
    const [c, pass] = [connected(landed()), clock()];
    discord.replies.push({ status: 404 });
    await sendNext(host, c.id);
    pass(1e9);
    expect([await sendNext(host, c.id), discord.asked.length, c.status().stopped]).toEqual([null, 1, true]);
    accepted(connectWebhook(host, c.timeline(), {}));
    await sendNext(host, c.id);
    expect(discord.taken).toHaveLength(1);
  });

  test("is avoided by waiting out an allowance that is used up", async () => {
    const c = connected(landed());
    clock();
    discord.replies.push({ status: 200, headers: { "X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "1.5" } });
    await sendNext(host, c.id);
    expect([await sendNext(host, c.id), discord.taken.length]).toEqual([1500, 1]);
  });
});
