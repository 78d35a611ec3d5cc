import { expect } from "@playwright/test";
import { BATTLE, faultChecks } from "../support/faults";
import { alter, lock } from "../support/sabotage";
import { button, heading, open } from "../support/screens";
import { testAlone as served } from "../support/served";

const { problem, clubOn } = faultChecks(expect);

const test = served.extend<{ club: Awaited<ReturnType<typeof clubOn>> }>({
  club: async ({ server }, use) => use(await clubOn(server)),
});

test.describe("while serving", { tag: "@slow" }, () => {
  test("a locked database is named to every client and on the page, until it is let go", async ({
    page,
    server,
    club,
  }) => {
    await open(page, club.link("gm"));
    const letGo = lock(club.file);
    const answers = await Promise.all([server.call("/health"), ...Array.from({ length: 20 }, () => club.send(BATTLE))]);
    for (const answer of answers) expect(answer).toMatchObject(problem(/locked the database.*Close/));
    await open(page, "/");
    await button(page, "Open the sample").click();
    await expect(page.getByText("Another program has locked the database")).toBeVisible();
    letGo();
    await club.expectToCarryOn();
  });

  test("one unreadable row shuts its own game only, and says so on its page and the home page", async ({
    page,
    server,
    club,
  }) => {
    const other = await server.campaign();
    for (const game of [club, other]) await open(page, game.link("gm"));
    await club.stop();
    alter(club.file, "update entries set events = '?' || events");
    await server.start();
    await open(page, "/");
    await expect(page.getByRole("link", { name: /Thursday club/ })).toHaveAttribute("href", other.home);
    await expect(page.getByRole("link", { name: /record is damaged/ })).toHaveAttribute("href", club.home);
    await open(page, club.link("gm"));
    await expect(page.getByText(/record is damaged.*restore/)).toBeVisible();
    expect(await club.send(BATTLE)).toMatchObject(problem(/record is damaged.*restore/));
    expect((await server.call("/health")).body).toEqual({ status: "ok", unreadableGames: 1 });
    expect((await other.send({ type: "nameGeneral", name: "Corvinus" })).status).toBe(200);

    alter(club.file, "update entries set events = ltrim(events, '?')");
    await button(page, "Try again").click();
    await expect(heading(page)).not.toHaveText("This page could not be shown");
    await club.expectToCarryOn();
  });
});
