import { GM } from "@/lib/battle/battle";
import type { Campaign } from "@/lib/campaign/campaign";
import type { Command } from "@/lib/campaign/commands";
import type { Chance } from "@/lib/chance/chance";
import { isRefusal } from "@/lib/util/refusal";
import type { Host } from "./host";
import { historyIn } from "./kinds";
import { submit } from "./pipeline";
import { newId } from "./secrets";
import { loadTimeline, type Timeline } from "./timeline";

/** Sends a script's commands down the pipeline until it has no more, so its logs and undo are real. */
export function playThrough(
  host: Host,
  id: string,
  script: (campaign: Campaign) => Command | null,
  chance: Chance,
): Timeline {
  for (;;) {
    const timeline = loadTimeline(host, id);
    if (!timeline) throw new Error(`No campaign has the id ${id}`);
    const command = script(historyIn(timeline).campaign);
    if (!command) return timeline;
    const answer = submit(host, { role: GM, timeline }, { commandId: newId(), ...command }, chance);
    if (isRefusal(answer)) throw new Error(`A scripted command was refused: ${answer.detail}`);
  }
}
