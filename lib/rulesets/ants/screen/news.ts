import type { ModuleEvent } from "@/lib/battle/module/schemas";
import { deeds, type News, note } from "@/lib/battle/summary";
import { byId } from "@/lib/util/lists";
import { condition } from "../log";
import type { AntsEvent, Battle } from "../schemas";

/** Matches "5 of 5 left, ", which is dropped so that only the wounded are reported. */
const NONE_DEAD = /^(\d+) of \1 left, /;

export function newsOf({ units }: Battle, event: AntsEvent | ModuleEvent): News[] {
  switch (event.type) {
    case "harmed": {
      const state = event.hits > 0 && condition(byId(units, event.baseId))?.replace(NONE_DEAD, "");
      return state ? [{ kind: "harm", unitId: event.baseId, state }] : [];
    }
    case "entered":
      return event.baseIds.map((unitId) => ({ kind: "arrival", unitId }));
    case "moved":
      return deeds(event.baseIds, "moved");
    case "left":
      return deeds(event.baseIds, "left by the far edge");
    case "charged":
      return note(`${byId(units, event.baseId).name} charged ${byId(units, event.targetId).name}.`);
    case "dropped":
      return note(`${byId(units, event.baseId).name} dropped their young.`);
    default:
      return [];
  }
}
