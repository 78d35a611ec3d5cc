import { type Draft, changesFrom } from "@/app/_ui/common/draft";
import type { Campaign } from "@/lib/campaign/campaign";
import { missionFaults } from "@/lib/campaign/missions/change-missions";
import type { Mission } from "@/lib/campaign/missions/schemas";
import { STANDARD_MISSIONS } from "@/lib/campaign/missions/standard";
import { keysOf, recordOf } from "@/lib/util/lists";
import { distinctNamer, idFromName } from "@/lib/util/names";
import { planOf } from "../plan-of";
import { firstObjective, withObjective } from "./objectives";

/** What each part of the editor is given. */
export interface Editing {
  mission: Mission;
  onChange(mission: Mission): void;
}

export type Part = Exclude<keyof Mission, "id">;

/** Each is one field of the draft, so two devices clash only if they change the same part. */
export const PART_NAMES: Record<Part, string> = {
  name: "The name",
  briefing: "The briefing",
  special: "The special rule",
  terrain: "The terrain",
  markers: "The markers",
  attacker: "The attacker’s zones and reserve",
  defender: "The defender’s zones and reserve",
  night: "Night",
  turnLimit: "The turn limit",
  objective: "The objective",
  comes: "When it comes",
  romanBudget: "Rome’s army",
  win: "If the Republic wins",
  loss: "If Rome wins",
};

/** A new mission as it begins. The first and the last battle have a mission already, so a copy of one waits to be picked. */
export function copyOf({ missions }: Campaign, source: Mission): Mission {
  const copy: Mission = {
    ...source,
    name: distinctNamer(missions.map(({ name }) => name))(source.objective ? source.name : "A new mission"),
    comes: { ...source.comes, when: source.comes.when === "between" ? "between" : "picked" },
  };
  if (source.objective) return copy;
  // Only the pitched battle may lack an objective, and the town's own terrain cannot be dragged.
  const fresh = { ...copy, briefing: "", terrain: planOf(source).terrain };
  return withObjective(fresh, firstObjective(fresh, "hold", "attacker"));
}

/** The standard ids are kept free, so that those missions can be brought back. */
function newIdFor({ missions }: Campaign, name: string): string {
  return idFromName(
    name,
    [...missions, ...STANDARD_MISSIONS].map(({ id }) => id),
  );
}

/** The mission as the GM has left it: `start`, but for the parts that the draft holds. */
export function editingOf(campaign: Campaign, draft: Draft, start: Mission): Editing {
  const parts = recordOf(keysOf(PART_NAMES), (part) => draft.field(part, start[part]).value) as Omit<Mission, "id">;
  const mission = { ...parts, id: draft.editing ? start.id : newIdFor(campaign, parts.name) };
  return {
    mission,
    onChange(changed) {
      for (const part of Object.keys(changesFrom(mission, changed)) as Part[])
        draft.field(part, start[part]).set(changed[part]);
    },
  };
}

/** The server's own reasons, and the blanks that it would refuse before it came to them. */
export function faultsOf(campaign: Campaign, mission: Mission): string[] {
  const isBlank = ({ name }: { name: string }): boolean => name.trim() === "";
  if (isBlank(mission)) return ["It needs a name."];
  return mission.markers.some(isBlank) ? ["Each marker needs a name."] : missionFaults(campaign, mission);
}
