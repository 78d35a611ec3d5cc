import { expect } from "@playwright/test";
import { card, cardWith, download, follow, heading, open, press } from "../support/screens";
import { test } from "../support/served";

const csv = (text: string) => ({ name: "roster.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

test("an exported campaign imports equal from the home page, and a cut one is refused", async ({ page, server }) => {
  const { id, tokens } = (await server.call("/campaigns/sample", undefined, {})).body;
  await server.call(`/campaigns/${id}/commands`, tokens.gm, {
    commandId: "1",
    type: "renameCampaign",
    name: 'Año "38" 東',
  });
  await open(page, `/join/${tokens.gm}`);
  await follow(page, "Share");
  const file = await download(page, "Export the campaign");
  expect(file.name).toMatch(/^Año .38. 東\.json$/);

  await open(page, "/");
  const picker = page.getByLabel("An exported campaign or battle");
  await picker.setInputFiles({ ...file, buffer: file.buffer.subarray(0, 5000) });
  await press(page, "Import it");
  await expect(page.getByText("or it has been cut short")).toBeVisible();
  await picker.setInputFiles(file);
  await press(page, "Import it");
  await expect(heading(page)).toHaveText("Before battle 4");
  const copyId = page.url().split("/").at(-1);
  expect(copyId).not.toBe(id);
  const copy = await (await page.request.get(`/api/v1/campaigns/${copyId}`)).json();
  expect({ ...copy, id }).toEqual((await server.call(`/campaigns/${id}`, tokens.gm)).body);

  await open(page, "/");
  await expect(page.getByRole("link", { name: /東 \(1\).*added \d/ })).toHaveAttribute("href", `/campaigns/${id}`);
  await expect(page.getByRole("link", { name: /東 \(2\).*added \d/ })).toHaveAttribute("href", `/campaigns/${copyId}`);
});

test("a roster is previewed, mended and imported, and goes out again with the ledger", async ({ page, server }) => {
  const { link, view, send } = await server.campaign();
  await send({ type: "recordBattle", winner: "rome", spent: { fuel: 12 } });
  await open(page, link("gm"));
  await follow(page, "Roster");
  await press(page, "Import units");
  const picker = page.getByLabel("The CSV file");
  await picker.setInputFiles(csv("Name;Type\n=1+1;Rifles\nJumbo;Dragon"));
  await expect(page.getByText("Nothing was imported. Row 3:")).toBeVisible();
  await picker.setInputFiles(csv("Name;Type\n=1+1;Rifles\nJumbo;Cavalry"));
  await expect(page.getByRole("list", { name: "What will be added" })).toContainText("Jumbo Cavalry · Rome");
  expect((await view()).version).toBe(1);
  await press(page, "Add 2 units");
  await expect(cardWith(page, "=1+1")).toContainText("Rifle platoon");
  expect(String((await download(page, "Download CSV")).buffer)).toContain("\n'=1+1,Rifle platoon,republic");

  await follow(page, "Stores");
  await expect(heading(page)).toHaveText("Stores");
  expect(
    String((await download(page, "Download CSV")).buffer)
      .split("\r\n")
      .slice(1),
  ).toEqual([
    "The ship’s cargo,,100,320,120,200,100,320,120,200",
    "Battle 1,No unit named,-12,0,0,0,88,320,120,200",
    "",
  ]);
});

test("a deleted campaign is brought back from the home page, or purged there for good @slow", async ({
  page,
  server,
}) => {
  const { link, view, home, tokens } = await server.campaign();
  await open(page, link("gm"));
  await follow(page, "Share");
  await press(page, "Delete the campaign");
  await press(page, "Delete it");
  await page.getByText("Deleted (1)").click();
  expect((await view()).status).toBe(404);
  await press(card(page, "Thursday club"), "Bring it back");
  await expect(heading(page)).toHaveText("The landing");

  await page.request.delete(`/api/v1${home}`);
  await open(page, "/");
  await page.getByText("Deleted (1)").click();
  await press(page, "Purge Thursday club");
  await press(page, "Purge it for good");
  await expect(page.getByText("Deleted (1)")).toBeHidden();
  expect((await server.call(`${home}/undelete`, tokens.gm, {})).status).toBe(401);
});
