import type { Browser, Page } from "@playwright/test";
import { open } from "../support/screens";
import { PHONE } from "../support/served";
import type { Server } from "../support/server";

/** A phone of its own for each link, each at `path` if one is given. */
export function phonesAt(browser: Browser, server: Server, links: string[], path?: string): Promise<Page[]> {
  return Promise.all(
    links.map(async (link) => {
      const context = await browser.newContext({ ...PHONE, baseURL: server.url });
      if (path) await context.request.get(link, { maxRedirects: 0 });
      const page = await context.newPage();
      await open(page, path ?? link);
      return page;
    }),
  );
}
