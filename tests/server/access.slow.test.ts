import { uniq } from "es-toolkit";
import { afterAll, describe, expect, test } from "vitest";
import { sidesOf } from "@/lib/battle/ruleset";
import { openEpisode } from "@/lib/campaign/campaign";
import { COMMANDS } from "@/lib/campaign/commands";
import { RULESETS } from "@/lib/rulesets/registry";
import { createBattle } from "@/lib/server/games/create";
import { accepted, club as clubOfFour, folder, host } from "../support/club";
import { COMMAND_TABLE } from "../support/commands";
import { discordStandIn } from "../support/discord";
import { battleIn, fileOf, picture, upload } from "../support/games";
import { seatPlayer } from "../support/players";
import { randomPlayer } from "../support/random-play";
import { cookieFor, filled, PAGES, ROUTES } from "../support/routes";
import { serve } from "../support/server";

// Games are set up in this process, and asked for from the real server on the same database.
const discord = await discordStandIn();
const server = await serve({ TC_DATA_DIR: folder, TC_WEBHOOK_ORIGINS: discord.origin });
afterAll(() => server.close().finally(discord.close));

const NAMED = "a named player of the Republic";
const SEATS = ["gm", "republic", NAMED, "rome", "spectator"];
const CALLERS = ["nobody", "a wrong token", "another game's GM", "a removed player", ...SEATS.toReversed()];
const [ANYONE, PLAYERS, GM] = [CALLERS, SEATS.slice(0, -1), ["gm"]];

function club() {
  const c = clubOfFour();
  const [ana, gone] = ["Ana", "Gone"].map((name) => seatPlayer(c, name));
  c.send({ type: "removePlayer", playerId: gone.id });
  return { ...c, tokens: { ...c.tokens, [NAMED]: ana.token, "a removed player": gone.token } };
}

/** It has no named players, so a side's link stands in for one. */
function loneBattle(ruleset = "time-conquistadors") {
  const { id, tokens } = accepted(createBattle(host, { ruleset }));
  return { id, tokens: { ...tokens, [NAMED]: tokens.republic } };
}
const [other, photo] = [club(), await picture().png().toBuffer()];

type Game = { id: string; tokens: Record<string, string>; params?: Record<string, string> };
type Row = [route: string, who: string[], body?: (game: Game) => unknown, status?: number];

const ofAGame = (games: string, command: object, file: () => object): Row[] => [
  [`POST /api/v1/${games}/import`, ANYONE, file, 201],
  [`GET /api/v1/${games}/[id]`, SEATS],
  [`GET /api/v1/${games}/[id]/events`, SEATS],
  [`POST /api/v1/${games}/[id]/computer`, PLAYERS, () => ({})],
  [`POST /api/v1/${games}/[id]/commands`, GM, () => ({ commandId: crypto.randomUUID(), ...command })],
  [`GET /api/v1/${games}/[id]/export`, GM],
  [`POST /api/v1/${games}/[id]/seat/[role]`, GM],
  [`GET /api/v1/${games}/[id]/links`, GM],
  [`POST /api/v1/${games}/[id]/links/[role]`, GM],
  [`DELETE /api/v1/${games}/[id]`, GM],
  [`POST /api/v1/${games}/[id]/undelete`, GM],
  // The game has not been deleted, so the GM gets as far as being told that.
  [`POST /api/v1/${games}/[id]/purge`, GM, undefined, 422],
];

const ROUTE_TABLE: Row[] = [
  ["GET /join/[token]", ANYONE, undefined, 303],
  ["GET /api/v1/health", ANYONE],
  ["GET /api/v1/openapi.json", ANYONE],
  ["POST /api/v1/odds/[ruleset]/[question]", ANYONE, () => ({ ants: 3 })],
  ["POST /api/v1/campaigns", ANYONE, () => ({ name: "Club" }), 201],
  ["POST /api/v1/templates/check", ANYONE, () => ({})],
  ["POST /api/v1/campaigns/sample", ANYONE, undefined, 201],
  ["POST /api/v1/battles", ANYONE, () => ({ ruleset: "ants" }), 201],
  ["POST /api/v1/import", ANYONE, () => fileOf(other.id), 201],
  ...ofAGame("campaigns", { type: "saveNotes", notes: "" }, () => fileOf(other.id)),
  ...ofAGame("battles", { type: "act", action: { type: "declare", winner: "rome" } }, () => fileOf(loneBattle().id)),
  ["GET /api/v1/campaigns/[id]/roster.csv", SEATS],
  ["GET /api/v1/campaigns/[id]/template", GM],
  ["GET /api/v1/campaigns/[id]/ledger.csv", SEATS],
  ["GET /api/v1/campaigns/[id]/chronicle.md", SEATS],
  ["GET /api/v1/campaigns/[id]/chronicle.html", SEATS],
  ...["chronicle.zip", "roster.html", "dispatch.png", "dispatch.txt", "evening.ics"].map((file): Row => [
    `GET /api/v1/campaigns/[id]/${file}`,
    SEATS,
  ]),
  ["GET /api/v1/campaigns/[id]/webhook", GM],
  ["POST /api/v1/campaigns/[id]/webhook", GM, () => ({ url: discord.url })],
  ["DELETE /api/v1/campaigns/[id]/webhook", GM],
  ["GET /api/v1/campaigns/[id]/photos/[photoId]", SEATS],
  ["POST /api/v1/campaigns/[id]/photos", PLAYERS, () => photo],
  ["POST /api/v1/campaigns/[id]/roster.csv", GM, () => Buffer.from("name,type\nDurruti,rifles")],
  ["POST /api/v1/campaigns/[id]/preview", GM, ({ params }) => ({ type: "strikeBattle", battleId: params?.fightId })],
  ...["GET", "POST", "PUT", "PATCH", "DELETE"].map((verb): Row => [
    `${verb} /api/v1/[...unknown]`,
    ANYONE,
    undefined,
    404,
  ]),
];

const inCampaign = (who: string[], pages: string[]) =>
  pages.map((page): [string, string[]] => [`/campaigns/[id]${page}`, who]);

const PAGE_TABLE: [page: string, who: string[]][] = [
  ...[
    "/",
    "/new",
    "/latest",
    "/no-such-link",
    "/odds/[[...question]]",
    "/games/[ruleset]",
    "/print/ant-counters",
    "/print/[ruleset]",
  ].map((page): [string, string[]] => [page, ANYONE]),
  ["/games/[ruleset]/[id]", SEATS],
  ...inCampaign(SEATS, ["", "/roster", "/stores", "/rules", "/share", "/screen", "/chronicle", "/history/[fightId]"]),
  ...inCampaign(SEATS, ["/battles", "/battles/[number]", "/episodes/[number]", "/forecast", "/forecast/battle"]),
  ...inCampaign(SEATS, ["/collection", "/roster/gone", "/roster/units/[unitId]", "/battles/briefing"]),
  ...inCampaign(SEATS, ["/missions", "/missions/[missionId]", "/between", "/dispatch"]),
  ...inCampaign(GM, ["/events", "/events/[eventId]", "/battles/split"]),
  ...inCampaign(GM, ["/missions/[missionId]/edit", "/missions/[missionId]/copy"]),
  ...inCampaign(SEATS, ["/print/roster", "/print/reference", "/print/battle-sheet"]),
  ...inCampaign(GM, ["/battles/new", "/battles/record", "/episodes/new", "/episodes/new/[module]", "/map"]),
  ...inCampaign(GM, ["/rules/edit", "/forecast/bench", "/history/[fightId]/correct"]),
];

async function gameFor(path: string): Promise<Game> {
  if (path.startsWith("/games/[ruleset]/")) {
    const { id, tokens } = loneBattle("warmaster");
    const seats = {
      gm: tokens.gm,
      republic: tokens.red,
      [NAMED]: tokens.red,
      rome: tokens.blue,
      spectator: tokens.spectator,
    };
    return { id, tokens: seats, params: { ruleset: "warmaster" } };
  }
  if (/v1\/battles|^\/games/.test(path)) return loneBattle();
  const c = club();
  c.record("rome");
  if (/episodes\/\[number|chronicle/.test(path)) {
    c.send({ type: "startEpisode", module: "ants" });
    c.send({ type: "actEpisode", episodeId: openEpisode(c.state())?.id, action: { type: "declare", winner: "draw" } });
  }
  const { photoId } = accepted(await upload(c.id, photo));
  c.send({ type: "addNote", photoId });
  c.send({ type: "setNextEvening", evening: { startsAt: "2999-01-14T19:30:00Z" } });
  const { results, units } = c.state();
  return {
    ...c,
    params: { photoId, fightId: results[0].id, unitId: units[0].id, missionId: "pitched", eventId: "rifle" },
  };
}

const tokenOf = ({ tokens }: Game, caller: string): string | undefined =>
  ({ "a wrong token": "x".repeat(24), "another game's GM": other.tokens.gm, ...tokens })[caller];

const bearer = async (token?: string) => (token ? { Authorization: `Bearer ${token}` } : {});
const cookie = async (token?: string) => (token ? cookieFor(server, token) : {});

function ask(route: string, game: Game, headers: object, body?: unknown) {
  const [method, path] = route.split(" ");
  const question = path.startsWith("/odds") ? "tusk" : "pheromone";
  const params = { id: game.id, role: "rome", ruleset: "tusk", question, module: "warmaster", number: "1" };
  return fetch(server.url + filled(path, { ...params, token: game.tokens.rome, ...game.params }), {
    method,
    headers: { ...headers },
    body: Buffer.isBuffer(body) ? new Uint8Array(body) : JSON.stringify(body),
    redirect: "manual",
  });
}

async function statusOf(...asked: Parameters<typeof ask>) {
  const { status, body } = await ask(...asked);
  await body?.cancel();
  return status;
}

const stored = ({ id }: Game) => [
  host.events.gameIds(),
  host.events.game(id),
  host.events.entriesAfter(id, 0),
  host.tokens.ofGame(id),
  host.photos.ofGame(id),
  host.webhooks.find(id)?.url,
];

const due = (caller: string, who: string[], status = 200) =>
  who.includes(caller) ? status : SEATS.includes(caller) ? 403 : 401;

test("the tables cover every route, page and command", () => {
  expect(ROUTE_TABLE.map(([route]) => route).sort()).toEqual(ROUTES.toSorted());
  expect(PAGE_TABLE.map(([page]) => page).sort()).toEqual(PAGES.toSorted());
  const types = ["undo", "redo", ...COMMANDS.map((command) => command.shape.type.value)];
  expect(uniq(COMMAND_TABLE.map(([type]) => type)).sort()).toEqual(types.sort());
});

describe.each(ROUTE_TABLE)("%s", (route, who, body, status) => {
  test("lets in only those that it should, by token or by cookie, and a refusal changes nothing", async () => {
    for (const credentials of who === ANYONE ? [bearer] : [bearer, cookie]) {
      const game = await gameFor(route);
      for (const caller of CALLERS) {
        const [headers, sent] = [await credentials(tokenOf(game, caller)), body?.(game)];
        const before = stored(game);
        expect(await statusOf(route, game, headers, sent), caller).toBe(due(caller, who, status));
        if (!who.includes(caller)) expect(stored(game), caller).toEqual(before);
      }
    }
  });

  if (route.startsWith("GET") || /odds|unknown/.test(route)) return;

  test("refuses another site's page, though the browser is the GM's", async () => {
    const game = await gameFor(route);
    const [gm, sent] = [await cookie(game.tokens.gm), body?.(game)];
    const before = stored(game);
    for (const foreign of [
      { Origin: "http://elsewhere.test" },
      { Origin: "null" },
      { Origin: "http://127.0.0.1:1" },
      { Origin: "http://elsewhere.test", Authorization: "Basic YTpi" },
      { "Sec-Fetch-Site": "cross-site" },
    ]) {
      expect(await statusOf(route, game, { ...gm, ...foreign }, sent), JSON.stringify(foreign)).toBe(403);
    }
    expect(stored(game)).toEqual(before);
    expect(await statusOf(route, game, { ...gm, Origin: server.url }, sent)).toBe(status ?? 200);
  });
});

test.each(PAGE_TABLE)(
  "the page %s opens for those that it should, and holds no other seat's link",
  async (page, who) => {
    const game = await gameFor(page);
    for (const caller of CALLERS) {
      const answer = await ask(`GET ${page}`, game, await cookie(tokenOf(game, caller)));
      const text = await answer.text();
      const shown = text.includes("This page is the GM’s") ? 403 : answer.status;
      expect(shown, caller).toBe(due(caller, who) === 401 ? 404 : due(caller, who, page === "/latest" ? 307 : 200));
      const links = SEATS.filter((seat) => text.includes(game.tokens[seat]));
      const own = SEATS.filter((seat) => caller === "gm" || game.tokens[seat] === game.tokens[caller]);
      expect(own, caller).toEqual(expect.arrayContaining(links));
    }
  },
);

test.each(COMMAND_TABLE)("the command %s is for the GM and %o", async (type, players, fields) => {
  const who = ["gm", ...players, ...(players.includes("republic") ? [NAMED] : [])];
  let c = club();
  let command = { type, ...fields(c) };
  for (const caller of CALLERS) {
    const { status } = await server.call(`/campaigns/${c.id}/commands`, tokenOf(c, caller), {
      commandId: "a",
      ...command,
    });
    expect(status, caller).toBe(due(caller, who));
    if (status === 200) command = { type, ...fields((c = club())) };
  }
});

const BY_HAND = ["declare", "setUnit", "handOver"];
const GMS_ACTIONS = { "time-conquistadors": [...BY_HAND, "setBag", "setPhase", "separate"] };

test.each(RULESETS)("no action of $name is a spectator's, and those by hand are the GM's alone", async (ruleset) => {
  const { id, tokens } = loneBattle(ruleset.id);
  const player = randomPlayer(ruleset, 1);
  const everyType = player.oneOfEach(battleIn(id)).map(({ type }) => type);
  const madeUp = Array.from({ length: 40 }, () => player.oneOfEach(battleIn(id))).flat();
  const gmsAlone: string[] = [];
  for (const type of everyType) {
    const action = madeUp.find((one) => one.type === type && ruleset.action.safeParse(one).success);
    // Who may act is settled before the version, so 409 means "allowed", and leaves the battle as it is.
    const command = { commandId: "a", expectedVersion: 9, type: "act", action };
    const statusFor = async (token?: string) => (await server.call(`/battles/${id}/commands`, token, command)).status;
    const others = [tokens.gm, tokens.spectator, undefined, other.tokens.gm];
    expect(await Promise.all(others.map(statusFor)), type).toEqual([409, 403, 401, 401]);
    if (!(await Promise.all(sidesOf(ruleset).map((side) => statusFor(tokens[side])))).includes(409))
      gmsAlone.push(type);
  }
  expect(gmsAlone.sort()).toEqual((GMS_ACTIONS[ruleset.id] ?? BY_HAND).toSorted());
});

test("the OpenAPI document lists every API route and no other, each with the refusals that it can give", async () => {
  const { paths } = (await server.call("/openapi.json")).body;
  const listed = Object.entries<object>(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { responses }]) => {
      const asInApp = path.replace(/\{(\w+)\}/g, "[$1]").replace(/odds\/.*/, "odds/[ruleset]/[question]");
      return { route: `${method.toUpperCase()} ${asInApp}`, responses };
    }),
  );
  const rows = ROUTE_TABLE.filter(([route]) => /\/api\/v1\/(?!\[)/.test(route));
  expect(uniq(listed.map(({ route }) => route)).sort()).toEqual(rows.map(([route]) => route).sort());
  for (const { route, responses } of listed) {
    const [, who, , status] = rows.find(([one]) => one === route) as Row;
    const given = [
      ...CALLERS.map((caller) => due(caller, who, status)),
      429,
      ...(/odds|openapi/.test(route) ? [] : [503]),
    ];
    expect(Object.keys(responses).map(Number), route).toEqual(expect.arrayContaining(given));
    expect(responses[429].headers, route).toHaveProperty("Retry-After");
  }
});

test("with a create key, every route that starts a game needs it", async () => {
  const locked = await serve({ TC_CREATE_KEY: "no pasaran" });
  try {
    for (const [route, , body] of ROUTE_TABLE.filter(([, , , status]) => status === 201)) {
      const start = async (key?: string) => (await locked.call(route.split("v1")[1], key, body?.(other) ?? {})).status;
      expect([await start(), await start("wrong"), await start("no pasaran")], route).toEqual([401, 401, 201]);
    }
  } finally {
    await locked.close();
  }
});

test("no download, and nothing that the server printed during all of this, holds a token", async () => {
  const game = await gameFor("/campaigns");
  const gm = await cookie(game.tokens.gm);
  const downloads = ROUTES.filter((route) => /^GET .*campaigns\/\[id\](?!\/events|\/links)/.test(route));
  const texts = await Promise.all(downloads.map(async (route) => (await ask(route, game, gm)).text()));
  await (await fetch(`${server.url}/join/${game.tokens.gm}%E0`)).text();
  const tokens = host.events.gameIds().flatMap((id) => host.tokens.ofGame(id).map(({ token }) => token));
  const everything = [...texts, server.printed()].join();
  expect(everything).toContain("is ready at");
  expect([...tokens, gm.Cookie.split("=")[1]].filter((token) => everything.includes(token))).toEqual([]);
});
