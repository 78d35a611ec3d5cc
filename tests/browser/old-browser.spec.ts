import { expect, type Page } from "@playwright/test";
import { open } from "../support/screens";
import { PHONE, test } from "../support/served";
import { lone } from "../support/virtual-table";

test.use(PHONE);

const notice = (page: Page) => page.getByText("It needs at least Safari 16.4, Chrome 111, Edge 111 or Firefox 128.");

/** Chromium passes for an older browser when the words that it would not know are spoilt. */
const OLD_BROWSERS = {
  "one with no @supports": { "@supports": "@unknown" },
  "Safari 16.3 or Chrome 110": { "1rlh": "1unknown" },
  "Firefox 127": { "-moz-orient: inline": "display: inline", "rgb(from": "unknown(from" },
};

for (const [name, spoilt] of Object.entries(OLD_BROWSERS)) {
  test(`${name} is told what it needs, without the app's scripts or styles`, async ({ page, server }) => {
    const { home, link } = await server.campaign();
    await page.request.get(link("republic"));
    await page.route("**/*", async (route) => {
      if (!route.request().isNavigationRequest()) return route.abort();
      const response = await route.fetch();
      const body = Object.entries(spoilt).reduce((html, [a, b]) => html.replaceAll(a, b), await response.text());
      return route.fulfill({ response, body });
    });
    for (const path of ["/", home, "/no-such-link"]) {
      await page.goto(path);
      await expect(notice(page)).toBeInViewport({ ratio: 1 });
    }
  });
}

test("a browser that is new enough is told nothing, and on the virtual table nothing would cover the notice", async ({
  page,
  server,
}) => {
  await open(page, (await lone(server, "time-conquistadors", {})).link("gm"));
  await expect(page.getByRole("group", { name: "The table" })).toBeVisible();
  await expect(notice(page)).toBeAttached();
  await expect(notice(page)).toBeHidden();
  await page.addStyleTag({ content: "#old-browser { display: block !important }" });
  await notice(page).click({ trial: true });
});
