import { test as base, type BrowserContext, expect } from "@playwright/test";
import { serve, type Server } from "./server";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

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
  return context;
}

/** Each test gets the real launcher on a SQLite file of its own, and fails if any page breaks the content policy. */
export const test = base.extend<{ env: Record<string, string>; server: Server; violations: string[] }>({
  env: [{}, { option: true }],
  server: async ({ env }, use) => {
    const server = await serve(env);
    await use(server);
    await server.close();
  },
  baseURL: ({ server }, use) => use(server.url),
  violations: [
    async ({ browser }, use) => {
      const violations: string[] = [];
      // Every context comes from here, both the test's own and its other players'.
      const { newContext } = browser;
      browser.newContext = async (options) => watchPolicy(await newContext.call(browser, options), violations);
      await use(violations);
      browser.newContext = newContext;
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
