import { z } from "zod";
import type { LoneOpening } from "@/lib/battle/lone-battle";
import type { CampaignEvent } from "@/lib/campaign/events";
import { campaignDecider } from "@/lib/campaign/kind";
import { findModule } from "@/lib/rulesets/registry";
import { answerCache } from "@/lib/util/answer-cache";
import { nameSchema } from "@/lib/util/schemas";
import described from "./log-shapes.json";
// Written by `npm run shapes`, from the TypeScript types.

type Schema = z.core.JSONSchema.JSONSchema;

const { shapes, $defs } = described as unknown as { shapes: Record<string, Schema>; $defs: Record<string, Schema> };
const kept = answerCache<z.ZodType>();

function fits(shape: string, value: unknown): boolean {
  if (!Object.hasOwn(shapes, shape)) return false;
  const schema = kept(shape, () => z.fromJSONSchema({ ...shapes[shape], $defs }));
  return z.validate(schema, value);
}

function isEventOf(gameId: string, event: unknown): boolean {
  const sources = findModule(gameId) ? ["module", gameId, "screen"] : [gameId];
  return sources.some((source) => fits(`${source} event`, event));
}

/** A campaign's own types say only that an episode is some module's. */
function episodesFit(events: readonly CampaignEvent[]): boolean {
  const modules = new Map<string, string>();
  return events.every((event) => {
    if (event.type === "episodeStepped")
      return event.events.every((step) => isEventOf(modules.get(event.episodeId) ?? "", step));
    if (event.type !== "episodeBegan") return true;
    modules.set(event.episode.id, event.episode.moduleId);
    return fits(`${event.episode.moduleId} opening`, event.setup);
  });
}

/** Whether an opening and its events have the types that the rules and the pages take for granted. */
export function isWellShaped(kindId: string, opening: object, events: readonly unknown[]): boolean {
  if (!events.every((event) => isEventOf(kindId, event))) return false;
  if (kindId === campaignDecider.id) return fits("campaign opening", opening) && episodesFit(events as CampaignEvent[]);
  const { name, setup } = opening as LoneOpening<unknown>;
  return z.validate(nameSchema, name) && fits(`${kindId} opening`, setup);
}
