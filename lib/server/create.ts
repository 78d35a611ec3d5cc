import { z } from "zod";
import type { AnyGameKind, Role } from "@/lib/battle/game";
import { isRefusal, type Refusal, refuse } from "@/lib/battle/refusal";
import { idSchema, nameSchema, parse } from "@/lib/battle/schemas";
import { houseRulesSchema } from "@/lib/campaign/commands";
import { campaignKind } from "@/lib/campaign/kind";
import { landing } from "@/lib/campaign/opening";
import { SAMPLE, sampleCommand } from "@/lib/campaign/sample";
import { seededChance } from "@/lib/chance/seeded";
import { findRuleset } from "@/lib/rulesets/registry";
import { issueTokens } from "./access";
import type { Host } from "./host";
import { kindOf } from "./kinds";
import { playThrough } from "./play-through";
import { newId } from "./secrets";

export interface Created {
  id: string;
  tokens: Record<Role, string>;
}

export function createGame(host: Host, kind: AnyGameKind, opening: unknown): Created {
  const id = newId();
  return host.events.transaction(() => {
    host.events.addGame({ id, kind: kind.id, opening, createdAt: Date.now() });
    return { id, tokens: issueTokens(host, id, kind) };
  });
}

export const newCampaignSchema = z.strictObject({ name: nameSchema, rules: houseRulesSchema.optional() });

export function createCampaign(host: Host, body: unknown): Created | Refusal {
  const request = parse(newCampaignSchema, body);
  return isRefusal(request) ? request : createGame(host, campaignKind, landing(request.name, request.rules, newId));
}

export function createSample(host: Host): Created {
  return host.events.transaction(() => {
    const created = createGame(host, campaignKind, landing(SAMPLE.name, undefined, newId));
    playThrough(host, created.id, sampleCommand, seededChance(SAMPLE.seed));
    return created;
  });
}

export const newBattleSchema = z.strictObject({
  ruleset: idSchema,
  name: nameSchema.optional(),
  setup: z.looseObject({}).optional(),
});

export function createBattle(host: Host, body: unknown): Created | Refusal {
  const request = parse(newBattleSchema, body);
  if (isRefusal(request)) return request;
  const ruleset = findRuleset(request.ruleset);
  if (!ruleset) return refuse(`There is no game called “${request.ruleset}”.`, "notFound");
  const asked = parse(ruleset.request, request.setup ?? {});
  const setup = isRefusal(asked) ? asked : ruleset.setUp(asked);
  if (isRefusal(setup)) return setup;
  return createGame(host, kindOf(ruleset.id), { name: request.name ?? "A one-off battle", setup });
}
