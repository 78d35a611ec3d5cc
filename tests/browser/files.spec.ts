import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { backupsIn } from "@/db/backups";
import { LAUNCHER } from "@/scripts/launch";
import { card, follow, heading, open, press } from "../support/screens";
import { test } from "../support/served";

async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), follow(page, name)]);
  return { name: file.suggestedFilename(), mimeType: "text/plain", buffer: readFileSync(await file.path()) };
}

const csv = (text: string) => ({ name: "roster.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

function run(folder: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [LAUNCHER, ...args], {
    // Playwright forces colour, and Node.js warns of that where NO_COLOR is set.
    env: { ...process.env, TC_DATA_DIR: folder, FORCE_COLOR: undefined },
    encoding: "utf8",
  });
  return { status, said: stdout + stderr };
}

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
});

test("an oversized file is refused from its length, before any of it is read", async ({ server }) => {
  const status = await new Promise((resolve) => {
    const upload = request(`${server.url}/api/v1/campaigns/import`, {
      method: "POST",
      headers: { "Content-Length": 2 ** 30 },
    });
    upload.on("response", ({ statusCode }) => resolve(statusCode)).on("error", resolve);
    upload.write("{");
  });
  expect(status).toBe(413);
});

test("a roster is previewed, mended and imported, and goes out again with the ledger", async ({ page, server }) => {
  const { link, view, send } = await server.campaign();
  await send({ type: "recordBattle", winner: "rome", spent: { fuel: 12 } });
  await open(page, link("gm"));
  await follow(page, "Roster");
  await press(page, "Import units");
  const picker = page.getByLabel("The CSV file");
  await picker.setInputFiles(csv("Name;Type\n=1+1;Rifles\nJumbo;Elephant"));
  await expect(page.getByText("Nothing was imported. Row 3:")).toBeVisible();
  await picker.setInputFiles(csv("Name;Type\n=1+1;Rifles\nJumbo;Cavalry"));
  await expect(page.getByRole("list", { name: "What will be added" })).toContainText("Jumbo Cavalry · Rome");
  expect((await view()).version).toBe(1);
  await press(page, "Add 2 units");
  await expect(card(page, "=1+1")).toContainText("Rifle platoon");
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

test("only the GM may import units, export, replace a link or delete", async ({ server }) => {
  const { id, tokens } = await server.campaign();
  const routes = ["POST /roster.csv", "GET /export", "POST /links/spectator", "DELETE ", "POST /undelete"];
  for (const [token, status] of [
    [tokens.republic, 403],
    [tokens.spectator, 403],
    ["wrong", 401],
    [tokens.gm, 200],
  ] as const) {
    for (const [method, path] of routes.map((route) => route.split(" "))) {
      const body = method === "POST" ? "name,type\nDurruti,rifles" : undefined;
      const answer = await fetch(`${server.url}/api/v1/campaigns/${id}${path}`, {
        method,
        body,
        headers: { Authorization: `Bearer ${token}` },
      });
      expect(answer.status, `${method} ${path}`).toBe(status);
    }
  }
});

test("a deleted campaign is brought back from the home page", async ({ page, server }) => {
  const { link, view } = await server.campaign();
  await open(page, link("gm"));
  await follow(page, "Share");
  await press(page, "Delete the campaign");
  await press(page, "Delete it");
  await page.getByText("Deleted (1)").click();
  expect((await view()).status).toBe(404);
  await press(card(page, "Thursday club"), "Bring it back");
  await expect(heading(page)).toHaveText("The landing");
});

test("a backup made while serving restores, but not under a running server", async ({ server }) => {
  const { send, view } = await server.campaign();
  expect(backupsIn(server.folder)).toEqual([expect.stringContaining("daily")]);
  await send({ type: "recordBattle", winner: "republic" });
  const before = await view();
  expect(run(server.folder, "backup")).toEqual({ status: 0, said: expect.stringContaining("Backed up to") });
  await send({ type: "recordBattle", winner: "rome" });
  const [name] = backupsIn(server.folder);
  expect(run(server.folder, "restore").said).toContain(name);
  expect(run(server.folder, "restore", name)).toEqual({ status: 1, said: expect.stringContaining("is running") });
  await server.kill();
  expect(run(server.folder, "restore", name).status).toBe(0);
  await server.start();
  expect(await view()).toEqual(before);
});

test("the launcher gives its version, and names a folder that it cannot write to", async ({ server }) => {
  expect(run(server.folder, "--version").said).toMatch(/^\d+\.\d+\.\d+\n$/);
  writeFileSync(join(server.folder, "file"), "");
  expect(run(join(server.folder, "file", "data"))).toEqual({
    status: 1,
    said: expect.stringContaining("It is not a folder that can be made.\nTo use another folder, set TC_DATA_DIR."),
  });
});
