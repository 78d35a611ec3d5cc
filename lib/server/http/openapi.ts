import {
  OpenApiGeneratorV31,
  OpenAPIRegistry,
  type ResponseConfig,
  type RouteConfig,
} from "@asteasolutions/zod-to-openapi";
import { z } from "zod";
import { campaignViewSchema } from "@/lib/campaign/api-view";
import { campaignDecider } from "@/lib/campaign/decider";
import { previewSchema } from "@/lib/campaign/history/preview";
import { templateSchema } from "@/lib/campaign/template/schemas";
import { RULESETS } from "@/lib/rulesets/registry";
import { recordOf } from "@/lib/util/lists";
import type { RefusalKind } from "@/lib/util/refusal";
import { rosterInspectionSchema, rosterPreviewSchema, rosterQuerySchema } from "../files/roster-import/schemas";
import { gameFileSchema } from "../formats/game-file";
import { newBattleSchema, newCampaignSchema } from "../games/create";
import { BATTLE_DECIDERS } from "../games/deciders";
import { commandSchema } from "../games/pipeline";
import { webhookRequestSchema, webhookStatusSchema } from "../notices/webhook";
import { correctionSchema } from "./campaign-routes";
import { computerRequestSchema } from "./game-routes";
import { PROBLEMS } from "./messages";

const problem = z.object({ status: z.int(), title: z.string(), detail: z.string() }).meta({ id: "Problem" });
const created = z.object({ id: z.string(), tokens: z.record(z.string(), z.string()) }).meta({ id: "Created" });
const game = z.object({ id: z.string(), version: z.int(), role: z.string() });
const accepted = z.object({ version: z.int() });
const retryAfter = z.object({ "Retry-After": z.int().describe("The seconds to wait") });
const bytes = z.string().meta({ format: "binary" });
const deletion = z.object({ deleted: z.boolean() });

const JSON_TYPE = "application/json";
const ANY_SEAT = ["noToken", "notFound"] as const;
const GM_ONLY = [...ANY_SEAT, "forbidden"] as const;

interface Operation {
  summary: string;
  body?: z.ZodType;
  answer: z.ZodType;
  status?: number;
  refusals?: readonly RefusalKind[];
  /** The media types of the body and the answer, where they are not JSON. */
  sends?: string[];
  answers?: string;
  query?: z.ZodObject;
}

function operation(
  method: "get" | "post" | "delete",
  path: string,
  { summary, body, answer, status = 200, refusals = [], query, sends = [JSON_TYPE], answers = JSON_TYPE }: Operation,
): RouteConfig {
  const responses: Record<number, ResponseConfig> = {
    [status]: { description: "Done", content: { [answers]: { schema: answer } } },
  };
  const needsNoDatabase = /^\/(odds|openapi)/.test(path);
  const always: RefusalKind[] = needsNoDatabase ? ["tooMany"] : ["tooMany", "unavailable"];
  for (const kind of [...refusals, ...always]) {
    responses[PROBLEMS[kind].status] = {
      description: PROBLEMS[kind].title,
      ...(kind === "tooMany" && { headers: retryAfter }),
      content: { "application/problem+json": { schema: problem } },
    };
  }
  const ofOneGame = path.includes("{id}");
  const request = {
    params: ofOneGame ? z.object(recordOf(path.match(/(?<=\{)\w+/g) ?? [], () => z.string())) : undefined,
    query,
    body: body && { required: true, content: recordOf(sends, () => ({ schema: body })) },
  };
  return { method, path: `/api/v1${path}`, summary, request, responses, security: ofOneGame ? [{ token: [] }] : [] };
}

function creation(path: string, summary: string, body?: z.ZodType): RouteConfig {
  const refusals = ["malformed", "noToken", "forbidden", "notFound", "tooLarge", "againstRules"] as const;
  return {
    ...operation("post", path, { summary, body, answer: created, status: 201, refusals }),
    security: [{}, { createKey: [] }],
  };
}

const following = z.object({
  fight: z
    .string()
    .optional()
    .describe("Asks for changes to this fight, as the seat may see them. Blank for a lone battle"),
  since: z.int().optional().describe("The version of it that the caller has"),
});

const change = accepted.extend({
  fight: z
    .looseObject({})
    .optional()
    .describe("For the app's own pages, and liable to change: a view, or a JSON Patch"),
});

function gameOperations(path: string, noun: string, view: z.ZodType, command: z.ZodType): RouteConfig[] {
  const refusals = Object.keys(PROBLEMS) as RefusalKind[];
  return [
    operation("get", `${path}/{id}`, { summary: `Read a ${noun}`, answer: view, refusals: ANY_SEAT }),
    operation("get", `${path}/{id}/events`, {
      summary: "Server-sent events: the present version, then each new one",
      query: following,
      answer: change.extend({ restoreId: z.int().optional().describe("Changes when a backup is restored") }),
      answers: "text/event-stream",
      refusals: ANY_SEAT,
    }),
    operation("get", `${path}/{id}/export`, {
      summary: `Export a ${noun}`,
      answer: gameFileSchema,
      refusals: [...GM_ONLY, "tooLarge"],
    }),
    creation(`${path}/import`, `Import a ${noun}, as a new one`, gameFileSchema),
    operation("post", `${path}/{id}/seat/{role}`, {
      summary: "Move a browser to another seat: the GM's to any, and a side's to one of its players'",
      answer: z.object({ role: z.string() }),
      refusals: GM_ONLY,
    }),
    operation("get", `${path}/{id}/links`, {
      summary: "Every seat's token. A named player's seat is their side, a hyphen and their id",
      answer: z.object({ tokens: z.record(z.string(), z.string()) }),
      refusals: GM_ONLY,
    }),
    operation("post", `${path}/{id}/links/{role}`, {
      summary: "Replace a seat's token, and shut out whoever holds the old one",
      query: z.object({ withSide: z.string().optional().describe("For a named player, replaces their side's too") }),
      answer: z.object({ token: z.string() }),
      refusals: GM_ONLY,
    }),
    operation("delete", `${path}/{id}`, { summary: `Delete a ${noun}`, answer: deletion, refusals: GM_ONLY }),
    operation("post", `${path}/{id}/undelete`, {
      summary: `Bring a ${noun} back`,
      answer: deletion,
      refusals: GM_ONLY,
    }),
    operation("post", `${path}/{id}/purge`, {
      summary: `Remove a deleted ${noun} for good`,
      answer: z.object({ purged: z.literal(true) }),
      refusals: [...GM_ONLY, "againstRules"],
    }),
    operation("post", `${path}/{id}/computer`, {
      summary: "On screen, play the computer's next steps, and those with nothing to decide",
      body: computerRequestSchema,
      answer: accepted.extend({ played: z.int() }),
      refusals,
    }),
    operation("post", `${path}/{id}/commands`, {
      summary: `Change a ${noun}`,
      query: following,
      body: command,
      answer: change,
      refusals,
    }),
  ];
}

function csvOperations(): RouteConfig[] {
  const csv = { answer: z.string(), answers: "text/csv", refusals: [...ANY_SEAT, "tooLarge"] as const };
  return [
    operation("get", "/campaigns/{id}/template", {
      summary: "The campaign's set-up, for people to edit and start another from",
      answer: templateSchema,
      refusals: GM_ONLY,
    }),
    operation("post", "/templates/check", {
      summary: "Read a template file, and answer it whole. Nothing is made",
      body: templateSchema,
      answer: templateSchema,
      refusals: ["malformed", "tooLarge", "againstRules"],
    }),
    operation("get", "/campaigns/{id}/ledger.csv", { summary: "The ledger", ...csv }),
    operation("get", "/campaigns/{id}/roster.csv", { summary: "The roster, as this seat may see it", ...csv }),
    operation("post", "/campaigns/{id}/roster.csv", {
      summary: "Add units from a CSV or .xlsx file, all or none",
      query: rosterQuerySchema,
      body: z.string(),
      sends: ["text/csv", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"],
      answer: rosterPreviewSchema.extend({ ...accepted.partial().shape, ...rosterInspectionSchema.shape }),
      refusals: [...GM_ONLY, "malformed", "tooLarge", "againstRules"],
    }),
  ];
}

function chronicleOperations(): RouteConfig[] {
  const query = z.object({ battleId: z.string().optional().describe("Left out, the whole campaign") });
  const chronicle = {
    summary: "The chronicle, as a spectator may see it",
    query,
    answer: z.string(),
    refusals: [...ANY_SEAT, "tooLarge"] as const,
  };
  return [
    operation("get", "/campaigns/{id}/chronicle.md", { ...chronicle, answers: "text/markdown" }),
    operation("get", "/campaigns/{id}/chronicle.html", { ...chronicle, answers: "text/html" }),
    operation("get", "/campaigns/{id}/chronicle.zip", {
      ...chronicle,
      summary: "The same in Markdown, with the map and the photos as files",
      answer: bytes,
      answers: "application/zip",
    }),
    operation("post", "/campaigns/{id}/preview", {
      summary: "What a correction would do. Nothing is changed",
      body: correctionSchema,
      answer: previewSchema.and(accepted),
      refusals: [...GM_ONLY, "malformed", "tooLarge"],
    }),
    operation("post", "/campaigns/{id}/photos", {
      summary: "Store a JPEG, PNG or WebP photo, for `addNote` to show",
      body: bytes,
      sends: ["image/*"],
      answer: z.object({ photoId: z.string() }),
      refusals: [...GM_ONLY, "malformed", "tooLarge"],
    }),
    operation("get", "/campaigns/{id}/photos/{photoId}", {
      summary: "A photo that this seat may see",
      answer: bytes,
      answers: "image/jpeg",
      refusals: ANY_SEAT,
    }),
  ];
}

function eveningOperations(): RouteConfig[] {
  const file = (name: string, answers: string, summary: string, answer: z.ZodType = z.string()): RouteConfig =>
    operation("get", `/campaigns/{id}/${name}`, { summary, answer, answers, refusals: [...ANY_SEAT, "tooLarge"] });
  const webhook = { answer: webhookStatusSchema, refusals: GM_ONLY };
  return [
    file("roster.html", "text/html", "A page to take home, as this seat may see it"),
    file("dispatch.png", "image/png", "The campaign in one picture, as a spectator may see it", bytes),
    file("dispatch.txt", "text/plain", "The same as a short text, to paste into a chat"),
    file("evening.ics", "text/calendar", "The next evening, if one is to come"),
    operation("get", "/campaigns/{id}/webhook", { ...webhook, summary: "How the notices are getting on" }),
    operation("post", "/campaigns/{id}/webhook", {
      ...webhook,
      summary: "Send notices to a Discord webhook",
      body: webhookRequestSchema,
      refusals: [...GM_ONLY, "malformed", "againstRules"],
    }),
    operation("delete", "/campaigns/{id}/webhook", { ...webhook, summary: "Stop the notices, and forget the address" }),
  ];
}

function operations(): RouteConfig[] {
  const newBattle = z.union(
    RULESETS.map(({ id, request }) => newBattleSchema.extend({ ruleset: z.literal(id), setup: request.optional() })),
  );
  const battleView = game.extend({ ruleset: z.string(), name: z.string(), battle: z.looseObject({}) });
  const outcomes = z.object({ outcomes: z.record(z.string(), z.number()) });
  return [
    operation("get", "/health", {
      summary: "Check that the server and its database are up",
      answer: z.object({ status: z.literal("ok") }),
    }),
    operation("get", "/openapi.json", { summary: "This document", answer: z.looseObject({}) }),
    creation("/campaigns", "Start a campaign", newCampaignSchema),
    creation("/campaigns/sample", "Start a copy of the sample campaign"),
    ...gameOperations("/campaigns", "campaign", game.extend(campaignViewSchema.shape), commandSchema(campaignDecider)),
    ...csvOperations(),
    ...chronicleOperations(),
    ...eveningOperations(),
    creation("/import", "Import a campaign or a one-off battle", gameFileSchema),
    creation("/battles", "Start a one-off battle", newBattle),
    ...gameOperations("/battles", "one-off battle", battleView, z.union(BATTLE_DECIDERS.map(commandSchema))),
    ...RULESETS.flatMap(({ id, odds }) =>
      Object.entries(odds).map(([name, { summary, body }]) =>
        operation("post", `/odds/${id}/${name}`, {
          summary,
          body,
          answer: outcomes,
          refusals: ["malformed", "tooLarge"],
        }),
      ),
    ),
  ];
}

export function openApiDocument(): object {
  const registry = new OpenAPIRegistry();
  registry.registerComponent("securitySchemes", "token", {
    type: "http",
    scheme: "bearer",
    description: "One of the game's four tokens",
  });
  registry.registerComponent("securitySchemes", "createKey", {
    type: "http",
    scheme: "bearer",
    description: "TC_CREATE_KEY, or the key that a server with TC_PUBLIC_URL prints",
  });
  for (const route of operations()) registry.registerPath(route);
  return new OpenApiGeneratorV31(registry.definitions).generateDocument({
    openapi: "3.1.0",
    info: { title: "Time Conquistadors", version: "1" },
  });
}
