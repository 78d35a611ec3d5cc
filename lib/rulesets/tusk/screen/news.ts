import type { ModuleEvent } from "@/lib/battle/module/schemas";
import { deeds, type News, note } from "@/lib/battle/summary";
import { byId } from "@/lib/util/lists";
import { counted, midSentence } from "@/lib/util/words";
import type { Reaction } from "../ants";
import { condition } from "../log";
import type { Battle, TuskEvent } from "../schemas";

const DEEDS: Record<Reaction, string> = {
  A: "came on to attack",
  W: "backed away",
  F: "fled",
  PF: "panicked",
  G: "grazed",
  S: "stayed still",
};

export function newsOf({ units }: Battle, event: TuskEvent | ModuleEvent): News[] {
  const name = (id: string): string => byId(units, id).name;
  switch (event.type) {
    case "hit":
      return [
        { kind: "harm", unitId: event.unitId, state: condition(byId(units, event.unitId))?.toLowerCase() ?? "hurt" },
      ];
    case "stunned":
      return [{ kind: "harm", unitId: event.unitId, state: `stunned until the end of turn ${event.until}` }];
    case "antArrived":
      return [{ kind: "arrival", unitId: event.ant.id }];
    case "reacted": {
      const { unitId, reaction, cause } = event;
      if (cause === "pheromone") return deeds([unitId], `followed a scent, and ${DEEDS[reaction]}`);
      // An ant that goes on as it was is no news.
      return reaction === "G" || reaction === "S" ? [] : deeds([unitId], DEEDS[reaction]);
    }
    case "reached":
      return note(`${name(event.unitId)} has ${midSentence(name(event.prizeId))}.`);
    case "fireLit":
      return note("A fire started.");
    case "firesRolled":
      return [
        ...(event.spread > 0 ? note(`${counted(event.spread, "fire")} spread downwind.`) : []),
        ...(event.out > 0 ? note(`${counted(event.out, "fire")} went out.`) : []),
      ];
    case "baitTaken":
      return note("An ant carried the bait home to the nest.");
    default:
      return [];
  }
}
