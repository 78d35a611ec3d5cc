import type { ModuleEvent } from "@/lib/battle/module/schemas";
import { deeds, type News, note } from "@/lib/battle/summary";
import { byId } from "@/lib/util/lists";
import { condition } from "../log";
import type { Battle, WarmasterEvent } from "../schemas";

export function newsOf({ units, commanders }: Battle, event: WarmasterEvent | ModuleEvent): News[] {
  const noteOn = (id: string, words: string): News[] => note(`${byId([...units, ...commanders], id).name} ${words}.`);
  switch (event.type) {
    case "hurt":
      return [{ kind: "harm", unitId: event.unitId, state: condition(byId(units, event.unitId)) ?? "one hit" }];
    case "orderFailed":
      return noteOn(
        event.commanderId,
        event.stopped.length > 1 ? "failed an order, so nobody gave another" : "failed an order, and gave no more",
      );
    case "briefed":
      return event.understood ? [] : noteOn(event.commanderId, "kept the standing order that he had");
    case "confused":
      return event.until === null ? [] : event.unitIds.flatMap((id) => noteOn(id, "fell into confusion"));
    case "drivenBack":
      return noteOn(event.unitId, `fell back ${event.cm} cm`);
    case "retreated":
      return noteOn(event.unitId, "retreated, alone and wounded");
    case "evaded":
      return noteOn(event.unitId, "evaded a charge");
    case "moved":
      return event.charging ? [] : deeds(event.unitIds, "moved");
    case "charged":
      return deeds(event.unitIds, "charged");
    case "pursued":
      return deeds(event.unitIds, "pursued");
    default:
      return [];
  }
}
