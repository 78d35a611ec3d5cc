import { afterAll, afterEach, beforeEach, describe, expect, test } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { MODULES, RULESETS } from "@/lib/rulesets/registry";
import { rosterCsv } from "@/lib/server/files/campaign-csv";
import { club, clubFrom, folder, timelineOf } from "../support/club";
import { COMMAND_TABLE } from "../support/commands";
import { battleIn, fileOf, nextByItself, picture, playedGames, resealed } from "../support/games";
import { mutator } from "../support/mutation";
import { randomPlayer } from "../support/random-play";
import { cookieFor, pagesOf } from "../support/routes";
import { serve } from "../support/server";
import vectors from "../fixtures/odds.json" with { type: "json" };

const ROUNDS = Number(process.env.MUTATION_ROUNDS ?? 1);
const SEED = Number(process.env.MUTATION_SEED ?? 63);
/** Not a measure of speed: it only turns a hang into a failure that names its input. */
const PATIENCE_MS = 60_000;

const server = await serve({ TC_DATA_DIR: folder, TC_RATE_LIMIT: "off" });
afterAll(() => server.close());

const games = await playedGames(12 + (SEED % 63));
const [campaigns, battles] = [games.slice(0, 2), games.slice(2)];

async function ask(how: string, path: string, headers: object, body?: unknown) {
  const answer = await fetch(server.url + path, {
    method: body === undefined ? "GET" : "POST",
    headers: { ...headers },
    body: Buffer.isBuffer(body) ? new Uint8Array(body) : JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
    redirect: "manual",
  }).catch((cause) => Promise.reject(new Error(`${path} did not answer after ${how}`, { cause })));
  const text = await answer.text();
  expect.soft(answer.status, `${path} after ${how}`).toBeLessThan(500);
  return { ok: answer.ok, json: () => JSON.parse(text) };
}

const as = (token: string) => ({ Authorization: `Bearer ${token}` });
const apiOf = (id: string) => `/api/v1/${timelineOf(id).decider.id === "campaign" ? "campaigns" : "battles"}/${id}`;

async function expectViewable(how: string, { id, tokens }) {
  const view = await ask(how, apiOf(id), as(tokens.gm));
  expect.soft(view.ok && (await ask(how, apiOf(id), as(tokens.spectator))).ok, how).toBe(true);
  return view.ok && view.json();
}

async function expectReadable(how: string, game, seat = "gm") {
  const view = await expectViewable(how, game);
  const cookie = await cookieFor(server, game.tokens[seat]);
  const files = ["export", ...(view.ruleset ? [] : ["chronicle.md", "chronicle.html", "ledger.csv", "roster.csv"])];
  for (const page of ["/", ...(view ? pagesOf(view) : []), ...files.map((file) => `${apiOf(game.id)}/${file}`)])
    await ask(how, page, cookie);
}

/** A run in which everything was refused, or nothing was, would have shown little. */
function mutations(title: string, tries: number, once: (mutate: ReturnType<typeof mutator>) => Promise<boolean>) {
  test(title, { timeout: 120_000 * ROUNDS }, async () => {
    const mutate = mutator(SEED);
    let taken = 0;
    for (let tried = 0; tried < tries * ROUNDS; tried++) taken += Number(await once(mutate));
    if (ROUNDS > 1) console.log(`${title}: ${taken} of ${tries * ROUNDS} accepted`);
    expect(taken).toBeGreaterThan(0);
    expect(taken).toBeLessThan(tries * ROUNDS);
  });
}

describe("an edited game file with a fresh checksum is refused, or else every page of it can be read", () => {
  for (const [title, tries, some] of [
    ["a campaign", 20, campaigns],
    ["a battle", 100, battles],
  ] as const) {
    const files = some.map(({ id }) => fileOf(id));
    mutations(title, tries, async ({ pick, json }) => {
      const file = pick(files);
      const { value, how } = json(file.game);
      const { ok, json: created } = await ask(how, "/api/v1/import", {}, resealed(file, value));
      if (ok)
        await expectReadable(`${file.game.kind} ${how}`, created(), pick(["gm", ...Object.keys(created().tokens)]));
      return ok;
    });
  }
});

const source = clubFrom();
const template = (await server.call(`/campaigns/${source.id}/template`, source.tokens.gm)).body;

describe("an edited template is refused, or else the computer can fight a battle of its campaign", () => {
  async function begunFrom(how: string, edited: unknown, battle: object, afterTheLanding: boolean) {
    const { ok, json } = await ask(how, "/api/v1/campaigns", {}, { name: "Club", template: edited });
    if (!ok) return false;
    const game = json();
    const post = (path: string, body: object) => ask(how, apiOf(game.id) + path, as(game.tokens.gm), body);
    if (afterTheLanding) await post("/commands", { commandId: "a", type: "recordBattle", winner: "republic" });
    const bot = { bot: "standard" };
    const onScreen = { computer: { republic: bot, rome: bot } };
    fought += Number((await post("/commands", { commandId: "b", type: "startBattle", onScreen, ...battle })).ok);
    await post("/computer", { steps: 40 });
    const { nextBattle } = await expectViewable(how, game);
    const cookie = await cookieFor(server, game.tokens.gm);
    for (const page of ["", `/missions/${battle.mission ?? nextBattle.mission?.id}`])
      await ask(how, `/campaigns/${game.id}${page}`, cookie);
    expect.soft((await ask(how, "/api/v1/import", {}, fileOf(game.id))).ok, `the export after ${how}`).toBe(true);
    return true;
  }

  let fought: number;
  beforeEach(() => void (fought = 0));
  afterEach(() => expect(fought, "battles begun").toBeGreaterThan(0));

  mutations("a template", 30, ({ pick, json }) => {
    const { value, how } = json(template);
    return begunFrom(how, value, {}, pick([false, true]));
  });

  mutations("a mission", 30, ({ pick, json }) => {
    const mission = pick(template.missions);
    const { value, how } = json(mission);
    const missions = template.missions.map((one) => (one === mission ? value : one));
    return begunFrom(
      `${mission.id} ${how}`,
      { ...template, missions },
      { mission: mission.id },
      mission.id !== "landing",
    );
  });
});

describe("no answer is a fault of the server's", () => {
  test("a game file with its bytes spoilt", async () => {
    const { bytes } = mutator(SEED);
    const file = Buffer.from(JSON.stringify(fileOf(campaigns[1].id)));
    for (let tried = 0; tried < 30 * ROUNDS; tried++) await ask(`try ${tried}`, "/api/v1/import", {}, bytes(file));
  });

  test("a template file or a workbook with its bytes spoilt", async () => {
    const { bytes } = mutator(SEED);
    const c = club();
    const workbook = await writeExcelFile([
      ["name", "type"],
      ["Durruti", "rifles"],
    ]).toBuffer();
    for (let tried = 0; tried < 30 * ROUNDS; tried++) {
      await ask(`try ${tried}`, "/api/v1/templates/check", {}, bytes(Buffer.from(JSON.stringify(template))));
      await ask(`try ${tried}`, `${apiOf(c.id)}/roster.csv`, as(c.tokens.gm), bytes(workbook));
    }
  });

  const roster = Buffer.from(rosterCsv(club().state()));
  mutations("a roster", 60, async ({ bytes }) => {
    const [c, file] = [club(), bytes(roster)];
    const { ok } = await ask(String(file), `${apiOf(c.id)}/roster.csv`, as(c.tokens.gm), file);
    if (ok) await expectViewable(String(file), c);
    return ok;
  });

  const album = club();
  mutations("a photo", 60, async ({ pick, bytes }) => {
    const file = bytes(await picture()[pick(["jpeg", "png", "webp"] as const)]().toBuffer());
    return (await ask(file.toString("base64"), `${apiOf(album.id)}/photos`, as(album.tokens.gm), file)).ok;
  });

  mutations("an odds question", 150, async ({ pick, json }) => {
    const { question, body } = pick(vectors);
    const { value, how } = json(body);
    return (await ask(how, `/api/v1/odds/${question}`, {}, value)).ok;
  });

  const creations = [
    ["campaigns", { name: "Club", rules: campaigns[1].state().rules }],
    ["battles", { ruleset: "time-conquistadors", name: "A", setup: { armies: { rome: ["cohort"] }, onScreen: {} } }],
    ...MODULES.map(({ id, scenarios, tables }) => {
      const cells = Object.fromEntries(tables.fields.map(({ path, standard }) => [path, standard]));
      return [{ forces: scenarios[0].forces, allowIllegal: true }, { tables: cells }].map((setup) => [
        "battles",
        { ruleset: id, setup: { ...setup, scenario: scenarios[0].id, onScreen: {} } },
      ]);
    }).flat(),
  ];
  mutations("a creation", 100, async ({ pick, json }) => {
    const [path, body] = pick(creations);
    const { value, how } = json(body);
    const { ok, json: created } = await ask(how, `/api/v1/${path}`, {}, value);
    if (ok) await (path === "battles" ? expectReadable : expectViewable)(how, created());
    return ok;
  });

  /** What the server accepts, it must also take back as a file. */
  async function command(game, { value, how }) {
    const { ok } = await ask(how, `${apiOf(game.id)}/commands`, as(game.tokens.gm), { commandId: "a", ...value });
    if (!ok) return false;
    await expectViewable(how, game);
    expect.soft((await ask(how, "/api/v1/import", {}, fileOf(game.id))).ok, `the export after ${how}`).toBe(true);
    return true;
  }

  mutations("a campaign's command", 200, ({ pick, json }) => {
    const [c, [type, , fields]] = [club(), pick(COMMAND_TABLE)];
    const { value, how } = json({ type, ...fields(c) });
    return command(c, { value, how: `${type} ${how}` });
  });

  const players = new Map(RULESETS.map((ruleset) => [ruleset.id, randomPlayer(ruleset, SEED)]));
  mutations("a battle's action", 200, ({ pick, json, chance }) => {
    const game = pick(battles);
    const madeUp = {
      type: "act",
      action: pick(players.get(timelineOf(game.id).decider.id).oneOfEach(battleIn(game.id))),
    };
    const sent = pick([madeUp, { ...madeUp, rolled: [[3, 4]], drawn: [1] }, nextByItself(game.id, chance) ?? madeUp]);
    const { value } = json(sent);
    return command(game, { value: { ...value, commandId: crypto.randomUUID() }, how: JSON.stringify(value) });
  });
});
