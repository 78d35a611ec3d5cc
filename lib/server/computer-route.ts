import { setImmediate as aTurnOfTheLoop } from "node:timers/promises";
import { z } from "zod";
import { GM, SPECTATOR } from "@/lib/battle/battle";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { intSchema, parse } from "@/lib/util/schemas";
import { gameRoute, type Route } from "./api";
import { type Host, theHost } from "./host";
import { readJson } from "./http";
import type { Collection } from "./kinds";
import { submit } from "./pipeline";
import { newId, secureChance } from "./secrets";
import { loadTimeline } from "./timeline";

const MOST_STEPS = 500;

export const computerRequestSchema = z.strictObject({
  expectedVersion: intSchema("The expected version", 0, Number.MAX_SAFE_INTEGER).optional(),
  steps: intSchema("The number of steps", 1, MOST_STEPS).optional().describe("The most to play. Left out, one."),
});

/** Each step is an ordinary command, and other requests are served between them. */
export async function playAutomaticSteps(
  host: Host,
  id: string,
  { expectedVersion, steps = 1 }: z.infer<typeof computerRequestSchema>,
): Promise<{ version: number; played: number } | Refusal> {
  for (let played = 0; ; played++) {
    const timeline = loadTimeline(host, id);
    if (!timeline || timeline.deleted) return refuse("This game has been deleted.", "notFound");
    const next = played < steps && timeline.decider.nextAutomaticCommand(timeline.state);
    if (!next) return { version: timeline.version, played };
    const command = {
      commandId: newId(),
      expectedVersion: played === 0 ? expectedVersion : undefined,
      ...next(secureChance),
    };
    const answer = submit(host, { role: GM, timeline }, command);
    if (isRefusal(answer)) return answer;
    await aTurnOfTheLoop();
  }
}

/** A page calls this at its own pace, so the server keeps no timer and a restart loses nothing. */
export function computerRoute(collection: Collection): Route<{ id: string }> {
  return gameRoute(collection, async ({ role, timeline }, request) => {
    if (role === SPECTATOR) return refuse("A spectator can look, but cannot change anything.", "forbidden");
    const body = await readJson(request);
    const asked = isRefusal(body) ? body : parse(computerRequestSchema, body.json);
    return isRefusal(asked) ? asked : playAutomaticSteps(theHost(), timeline.id, asked);
  });
}
