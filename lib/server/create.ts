import { z } from "zod";
import type { Role } from "@/lib/battle/battle";
import type { AnyDecider } from "@/lib/battle/decider";
import { campaignDecider } from "@/lib/campaign/kind";
import { landing } from "@/lib/campaign/opening";
import { SAMPLE, sampleCommand } from "@/lib/campaign/sample";
import { houseRulesSchema } from "@/lib/campaign/schemas";
import { seededChance } from "@/lib/chance/seeded";
import { findRuleset } from "@/lib/rulesets/registry";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { idSchema, nameSchema, parse } from "@/lib/util/schemas";
import { issueTokens } from "./access";
import type { Host } from "./host";
import { deciderOf } from "./kinds";
import { playThrough } from "./play-through";
import { newId } from "./secrets";

export interface Created {
  id: string;
  tokens: Record<Role, string>;
}

export function createGame(host: Host, kind: AnyDecider, opening: unknown): Created {
  const id = newId();
  return host.events.transaction(() => {
    host.events.addGame({ id, kind: kind.id, opening, createdAt: Date.now() });
    return { id, tokens: issueTokens(host, id, kind) };
  });
}

export const newCampaignSchema = z.strictObject({ name: nameSchema, rules: houseRulesSchema.optional() });

export function createCampaign(host: Host, body: unknown): Created | Refusal {
  const request = parse(newCampaignSchema, body);
  return isRefusal(request) ? request : createGame(host, campaignDecider, landing(request.name, request.rules, newId));
}

export function createSample(host: Host): Created {
  return host.events.transaction(() => {
    const created = createGame(host, campaignDecider, landing(SAMPLE.name, undefined, newId));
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
  return createGame(host, deciderOf(ruleset.id), { name: request.name ?? "A one-off battle", setup });
}
