import { hostname } from "node:os";
import { type BrowserContext, expect, test as base } from "@playwright/test";
import { LIMITS } from "@/lib/util/limits";
import { serve, type Server } from "./server";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** This computer's name on a network. The browser finds it on loopback, but does not trust it as it does localhost. */
export const LAN_NAME = `${hostname().split(".")[0].toLowerCase()}.local`;

/** The event tells of a blocked `eval` that a script caught, and the console of what a worker was refused. */
async function watchPolicy(context: BrowserContext, violations: string[]) {
  context.on("console", (message) => {
    if (/Content Security Policy/i.test(message.text())) violations.push(message.text());
  });
  await context.addInitScript(() =>
    addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI, sourceFile }) =>
      console.error(`Content Security Policy: ${violatedDirective} blocked ${blockedURI} in ${sourceFile}`),
    ),
  );
}

/** The pause after a tap and the computer's pauses pass ten times as fast. Time-outs, which are longer, do not. */
function hurry() {
  const wait = window.setTimeout;
  const hurried = (then: TimerHandler, ms = 0, ...rest: unknown[]) => wait(then, ms <= 1500 ? ms / 10 : ms, ...rest);
  Object.assign(window, { setTimeout: hurried });
}

function withoutControls(server: Server): Server {
  const refuse = (): never => {
    throw new Error("Other tests use this server. To stop it or reach its folder, use `testAlone`.");
  };
  const withheld = ["kill", "start", "close", "pid", "folder"].map((name) => [name, { get: refuse }]);
  return Object.create(server, Object.fromEntries(withheld));
}

interface Fixtures {
  /** If set, the test gets a server of its own, with these settings. */
  env: Record<string, string> | undefined;
  /** Leaves the page's timers alone, for a test of double taps or of the computer's pace. */
  realTime: boolean;
  server: Server;
  violations: string[];
}

/** Tests share the real launcher and its SQLite file, and fail if any page breaks the content policy. */
export const test = base.extend<Fixtures, { sharedServer: () => Promise<Server> }>({
  env: [undefined, { option: true }],
  realTime: [false, { option: true }],
  sharedServer: [
    async ({}, use) => {
      let started: Promise<Server> | undefined;
      // All its tests come from one address, so they get a hundred times one visitor's allowance.
      await use(() => (started ??= serve({ TC_RATE_LIMIT: String(100 * LIMITS.requestsAMinute) })));
      await (await started)?.close();
    },
    { scope: "worker" },
  ],
  server: async ({ env, sharedServer }, use) => {
    if (!env) return use(withoutControls(await sharedServer()));
    const server = await serve(env);
    await use(server);
    await server.close();
  },
  baseURL: ({ server }, use) => use(server.url),
  violations: [
    async ({ browser, realTime }, use) => {
      const violations: string[] = [];
      // Every context comes from here, both the test's own and its other players'.
      const { newContext } = browser;
      browser.newContext = async (options) => {
        const context = await newContext.call(browser, options);
        await watchPolicy(context, violations);
        if (!realTime) await context.addInitScript(hurry);
        return context;
      };
      await use(violations);
      browser.newContext = newContext;
      // A player's page that was left open would go on playing during later tests.
      for (const context of browser.contexts()) await context.close();
      expect(violations).toEqual([]);
    },
    { auto: true },
  ],
  page: async ({ page }, use) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** For a test that stops its server or touches its folder: it gets a new one, with the default settings. */
export const testAlone = test.extend({ env: [{}, { option: true }] });
