import type { ModuleEvent } from "@/lib/battle/module/schemas";
import { deeds, type News } from "@/lib/battle/summary";
import { byId } from "@/lib/util/lists";
import { condition } from "../log";
import type { Battle, WarmasterEvent } from "../schemas";

export function newsOf({ units, commanders }: Battle, event: WarmasterEvent | ModuleEvent): News[] {
  const note = (id: string, words: string): News[] => [
    { kind: "note", text: `${byId([...units, ...commanders], id).name} ${words}.` },
  ];
  switch (event.type) {
    case "hurt":
      return [{ kind: "harm", unitId: event.unitId, state: condition(byId(units, event.unitId)) ?? "one hit" }];
    case "orderFailed":
      return note(
        event.commanderId,
        event.stopped.length > 1 ? "failed an order, so nobody gave another" : "failed an order, and gave no more",
      );
    case "briefed":
      return event.understood ? [] : note(event.commanderId, "kept the standing order that he had");
    case "confused":
      return event.until === null ? [] : event.unitIds.flatMap((id) => note(id, "fell into confusion"));
    case "drivenBack":
      return note(event.unitId, `fell back ${event.cm} cm`);
    case "retreated":
      return note(event.unitId, "retreated, alone and wounded");
    case "evaded":
      return note(event.unitId, "evaded a charge");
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
