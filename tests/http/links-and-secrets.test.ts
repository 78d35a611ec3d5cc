import { afterAll, expect, onTestFinished, test } from "vitest";
import { cookieFor } from "../support/routes";
import { serve } from "../support/server";

const server = await serve();
afterAll(() => server.close());

test("behind an https proxy, links bear the proxy's name and the cookie is secure", async () => {
  const server = await serve({ TC_PUBLIC_URL: "https://club.example", TC_CREATE_KEY: "no pasaran" });
  onTestFinished(server.close);
  const { id, tokens } = (await server.call("/campaigns", "no pasaran", { name: "Club" })).body;
  const [home, link] = [`/campaigns/${id}`, (role: string) => `/join/${tokens[role]}`];
  const proxy = { "X-Forwarded-Host": "club.example", "X-Forwarded-Proto": "https" };
  const joined = await fetch(server.url + link("gm"), { headers: proxy, redirect: "manual" });
  const cookie = joined.headers.get("set-cookie") ?? "";
  expect([joined.headers.get("location"), cookie]).toEqual([home, expect.stringContaining("Secure")]);
  const page = await fetch(`${server.url}${home}/share`, { headers: { ...proxy, cookie } });
  expect(await page.text()).toContain(`https://club.example${link("rome")}`);
});

test("no secret reaches a player's pages, view or downloads", async () => {
  const { link, home, id, send, view, tokens } = await server.campaign();
  await send({ type: "saveNotes", notes: "SECRET-NOTE" });
  const factors = { move: 6, range: 0, fire: 0, melee: 6, morale: 2, strength: 6 };
  await send({
    type: "addUnitType",
    profile: { name: "SECRET-LEGION type", era: "ancient", arm: "foot", weapon: null, ...factors },
  });
  await send({ type: "addUnit", side: "rome", unitType: "veterans", name: "SECRET-LEGION", hidden: true, hits: 1 });
  const { units, unitTypes } = await view();
  await send({ type: "editUnit", unitId: units.at(-1).id, unitType: unitTypes.at(-1).id });
  await send({ type: "addUnit", side: "rome", unitType: "cohort", name: "SECRET-LEGION retired", hidden: true });
  await send({ type: "editUnit", unitId: (await view()).units.at(-1).id, status: "retired" });
  await send({ type: "recordBattle", winner: "rome" });
  const battleId = (await view()).battles[0].id;
  await send({ type: "addNote", battleId, text: "SECRET-NOTE", private: true });
  await send({ type: "startEpisode", module: "ants", scenario: "ambush", side: "termites" });
  const action = { type: "mark", baseIds: ["ants-1"], edge: "left", foot: 7 };
  await send({ type: "actEpisode", episodeId: (await view()).episode.id, action });

  const pages = [
    "",
    "/roster",
    "/roster/gone",
    `/roster/units/${units.at(-1).id}`,
    "/battles",
    "/battles/1",
    "/episodes/1",
    "/chronicle",
    "/map",
    `/history/${battleId}`,
    `/history/${battleId}/correct`,
    "/stores",
    "/rules",
    "/share",
    "/screen",
    "/print/roster?side=both",
    "/print/battle-sheet",
    "/print/reference",
  ];
  const paths = [
    ...pages.map((page) => home + page),
    ...["", "/roster.csv", "/ledger.csv", "/chronicle.md", "/chronicle.html", "/export"].map(
      (file) => `/api/v1/campaigns/${id}${file}`,
    ),
  ];
  async function secretsSentTo(role: string, asked = paths) {
    const cookie = (await fetch(server.url + link(role), { redirect: "manual" })).headers.get("set-cookie") ?? "";
    const answers = await Promise.all(asked.map((path) => fetch(server.url + path, { headers: { cookie } })));
    expect(answers.filter(({ ok }) => !ok).map(({ status }) => status)).toEqual(role === "gm" ? [] : [403]);
    const sent = (await Promise.all(answers.map((answer) => answer.text()))).join().replaceAll("\\", "");
    return ["SECRET-NOTE", "SECRET-LEGION", '"foot":7', tokens.gm].filter((secret) => sent.includes(secret));
  }
  expect(await secretsSentTo("gm")).toHaveLength(4);
  const forTheRoom = paths.filter((path) => /screen|print|chronicle\./.test(path));
  expect(await secretsSentTo("gm", forTheRoom)).toEqual([]);
  expect(await secretsSentTo("rome")).toEqual(["SECRET-LEGION", '"foot":7']);
  expect([await secretsSentTo("republic"), await secretsSentTo("spectator")]).toEqual([[], []]);
});

test("without its link, no page shows anything of a campaign", async () => {
  const [secret, other] = [await server.campaign(), await server.campaign()];
  await secret.send({ type: "recordBattle", winner: "rome" });
  const headers = await cookieFor(server, other.tokens.gm);
  async function answerFor(path: string) {
    const response = await fetch(server.url + path, { headers });
    return [response.status, (await response.text()).includes("Thursday club")];
  }
  expect(await answerFor(other.home)).toEqual([200, true]);
  for (const path of ["", "/roster", "/stores", "/battles", "/battles/1", "/battles/new", "/rules", "/share"])
    expect(await answerFor(secret.home + path), path).toEqual([404, false]);
});

test("a link that was cut short says that it does not work", async () => {
  expect(await (await fetch(`${server.url}/join/cut-short`)).text()).toMatch(/<h1[^>]*>That link does not work</);
});
