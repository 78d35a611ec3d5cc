import { expect } from "@playwright/test";
import { run } from "../support/command-line";
import { button, heading, open } from "../support/screens";
import { testAlone as test } from "../support/served";

test("the links command recovers a lost GM link", { tag: "@slow" }, async ({ page, server }) => {
  await server.campaign();
  const { stdout } = run(["links"], { TC_DATA_DIR: server.folder, PORT: new URL(server.url).port });
  expect(stdout).toContain("Thursday club");
  await open(page, stdout.match(/gm +(\S+)/)?.[1] ?? "");
  await expect(page.getByRole("banner")).toContainText("Your seat: GM");
});

test("pages that are open across a restore reload, and cannot act on the restored game meanwhile @slow", async ({
  page,
  context,
  server,
}) => {
  const env = { TC_DATA_DIR: server.folder };
  const { link, send, view } = await server.campaign();
  const backup = run(["backup"], env).stdout.trim().replace("Backed up to ", "");
  const newer = await server.campaign();
  const [cutOff, ofNewer] = [await context.newPage(), await context.newPage()];
  for (const tab of [page, cutOff]) await open(tab, link("gm"));
  await open(ofNewer, newer.link("gm"));
  await send({ type: "renameCampaign", name: "Discarded" });
  for (const tab of [page, cutOff]) await expect(tab.getByRole("main")).toContainText("Discarded");

  await context.route("**/events*", (route) => route.abort());
  await server.kill();
  expect(run(["restore", backup], env).status).toBe(0);
  await server.start();
  await send({ type: "renameCampaign", name: "Restored" });
  const [answer] = await Promise.all([cutOff.waitForResponse("**/commands*"), button(cutOff, /^Undo/).click()]);
  expect(answer.status()).toBe(409);
  expect(await view()).toMatchObject({ name: "Restored", version: 1 });

  await context.unroute("**/events*");
  await expect(page.getByRole("main")).toContainText("Restored");
  await expect(ofNewer.getByText("Thursday club")).toHaveCount(0);
});

test.describe("with a create key", () => {
  test.use({ env: { TC_CREATE_KEY: "no pasaran" } });

  test("nothing can be started without it", async ({ page, server }) => {
    for (const path of ["/campaigns", "/campaigns/sample", "/battles"]) {
      expect((await server.call(path, "wrong", { name: "Club" })).status).toBe(401);
    }
    await open(page, "/");
    await page.getByLabel("Campaign name").fill("Club");
    await page.getByLabel("Create key").first().fill("no pasaran");
    await button(page, "Land the ship").click();
    await expect(heading(page)).toHaveText("The landing");
  });
});
