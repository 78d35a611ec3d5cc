import { expect, type Page } from "@playwright/test";
import { parse } from "csv-parse/sync";
import sharp from "sharp";
import { pagesOf } from "../support/routes";
import { follow, open, press } from "../support/screens";
import { LAN_NAME, test } from "../support/served";
import type { Server } from "../support/server";

/** It breaks out of text, attributes, scripts, titles, tables and links, and would run as a spreadsheet's formula. */
const markup = (field: string) => `="'></title></script></svg><img src=x data-pwn> **b** [l](x) |${field}|`;
const FIELDS = ["campaign", "type", "unit", "commander", "town", "people", "briefing", "general", "reason"].concat([
  "amendment",
  "notes",
  "note",
  "caption",
  "raised",
  "local",
]);

async function campaignOfMarkup(server: Server) {
  const { id, tokens, view, send, link } = await server.campaign();
  const give = async (command: object) => expect((await send(command)).body).toHaveProperty("version");
  const factors = { era: "ancient", arm: "foot", weapon: null, move: 6, range: 0, fire: 0, melee: 2, morale: 1 };
  await give({ type: "renameCampaign", name: markup("campaign") });
  await give({ type: "addUnitType", profile: { ...factors, strength: 3, name: markup("type") } });
  const unitType = (await view()).unitTypes.at(-1).id;
  await give({ type: "addUnit", side: "republic", unitType, name: markup("unit"), commander: markup("commander") });
  const unitId = (await view()).units.at(-1).id;
  const [town, people, briefing] = ["town", "people", "briefing"].map(markup);
  const place = { latitude: 39.63, longitude: -0.6, terrain: "hills", roadsTo: ["Saguntum"] };
  await give({ type: "addTown", name: town, people, briefing, recruit: unitType, ...place });
  await give({ type: "nameGeneral", name: markup("general") });
  await give({ type: "correctStock", stock: "fuel", change: 1, reason: markup("reason") });
  await give({ type: "saveNotes", notes: markup("notes") });
  const [raised, locals] = [[{ unitType: "cohort", name: markup("raised") }], [{ unitType, name: markup("local") }]];
  const units = [{ unitId, hits: 1, spent: { fuel: 1 } }];
  await give({ type: "recordBattle", winner: "republic", town, units, raised, recruits: { locals } });
  const battleId = (await view()).battles[0].id;
  await give({ type: "amendBattle", battleId, marchFuel: 1, reason: markup("amendment") });
  const body = await sharp({ create: { width: 9, height: 9, channels: 3, background: "olive" } })
    .png()
    .toBuffer();
  const headers = { Authorization: `Bearer ${tokens.gm}` };
  const stored = await fetch(`${server.url}/api/v1/campaigns/${id}/photos`, { method: "POST", headers, body });
  await give({ type: "addNote", battleId, text: markup("note") });
  await give({ type: "addNote", text: markup("caption"), ...(await stored.json()) });
  await give({ type: "startEpisode", module: "warmaster", unitIds: [unitId], allowIllegal: true });
  await give({ type: "actEpisode", episodeId: (await view()).episode.id, action: { type: "declare", winner: "draw" } });
  const fight = () =>
    give({ type: "startBattle", attacker: "rome", unitIds: [unitId], raise: ["cohort"], onScreen: {} });
  return { id, view, link, fight };
}

/** The fields that the page holds whole, as text. */
async function fieldsShown(page: Page) {
  await expect(page.locator("[data-pwn]"), page.url()).toHaveCount(0);
  const text = await page.evaluate(() => {
    const copy = document.body.cloneNode(true) as HTMLElement;
    for (const script of copy.querySelectorAll("script")) script.remove();
    return copy.textContent;
  });
  return [...FIELDS, "battle"].filter((field) => text.includes(markup(field)));
}

test(
  "markup in any name or note stays text, on every page and in every export",
  { tag: "@slow" },
  async ({ page, server }) => {
    const { id, view, link, fight } = await campaignOfMarkup(server);
    const lone = (await server.call("/battles", undefined, { ruleset: "ants", name: markup("battle") })).body;
    await page.goto(`/join/${lone.tokens.gm}`);
    const shown = await fieldsShown(page);
    await open(page, link("gm"));
    await expect(page.locator("svg text", { hasText: "data-pwn" }).first()).toBeAttached();
    await press(page, "Read your private notes");
    shown.push(...(await fieldsShown(page)));
    for (const path of ["/", ...pagesOf(await view())]) {
      expect((await page.goto(path))?.status(), path).toBe(200);
      shown.push(...(await fieldsShown(page)));
    }
    await fight();
    await open(page, `/campaigns/${id}/battles/2`);
    expect(await fieldsShown(page)).toContain("unit");
    expect([...FIELDS, "battle"].filter((field) => !shown.includes(field))).toEqual([]);

    const files: Record<string, string> = {};
    for (const file of ["export", "roster.csv", "ledger.csv", "chronicle.md", "chronicle.html"]) {
      const answer = await page.request.get(`/api/v1/campaigns/${id}/${file}`);
      expect(answer.headers()["content-disposition"]).toMatch(/^attachment; filename="[^<>"/\\|*]+"/);
      files[file] = await answer.text();
    }
    const cells: string[] = ["roster.csv", "ledger.csv"].flatMap((file) => parse(files[file], { bom: true }).flat());
    expect(cells).toEqual(expect.arrayContaining(["unit", "type", "commander"].map((field) => `'${markup(field)}`)));
    expect(cells.filter((cell) => cell.startsWith("="))).toEqual([]);
    expect(files["chronicle.md"]).toContain("\\<img src=x data-pwn> \\*\\*b\\*\\* \\[l]");
    expect(files["chronicle.md"]).not.toMatch(/(?<!\\)(<|\*\*b|\[l])/);
    await page.goto("about:blank");
    await page.setContent(files["chronicle.html"]);
    expect(await fieldsShown(page)).toEqual(expect.arrayContaining(["campaign", "town", "general", "note", "caption"]));
  },
);

test("a script that gets into a page does not run, and the tests hear of it", async ({ page, violations }) => {
  await page.route("/", async (route) => {
    const response = await route.fetch();
    const planted = `<script>window.ran = 1</script><img src="/icon.svg" onload="window.ran = 2">
      <script src="data:text/javascript,window.ran = 3"></script><script nonce="guess">window.ran = 4</script>`;
    await route.fulfill({ response, body: (await response.text()).replace("</body>", `${planted}</body>`) });
  });
  await open(page, "/");
  await page.evaluate(() => setTimeout("window.ran = 5"));
  await expect.poll(() => violations.filter((one) => one.includes(" blocked ")).length).toBe(5);
  expect(await page.evaluate("window.ran")).toBeUndefined();
  await page.close();
  violations.length = 0;
});

test("by plain http on a LAN, workers and streams run, and the link is in no referrer", async ({ page, server }) => {
  const { link, send, tokens } = await server.campaign({ battles: 1 });
  const referrers: string[] = [];
  page.on("request", (request) => referrers.push(request.headers().referer ?? ""));
  await open(page, server.url.replace("127.0.0.1", LAN_NAME) + link("gm"));
  await send({ type: "renameCampaign", name: "Friday club" });
  await expect(page.getByRole("main")).toContainText("Friday club");
  const [worker] = await Promise.all([page.waitForEvent("worker"), follow(page, "Forecast")]);
  await expect(page.getByText(/(Playing|Finished): [1-9]/).first()).toBeVisible({ timeout: 120_000 });
  expect(await worker.evaluate("globalThis.__zod_globalConfig?.jitless ?? true")).toBe(true);
  expect(referrers.join()).toContain("/campaigns/");
  expect([page.url(), ...referrers].join()).not.toContain(tokens.gm);
  expect((await page.request.get(server.url)).headers()["referrer-policy"]).toBe("same-origin");
});
