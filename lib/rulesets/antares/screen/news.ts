import type { ModuleEvent } from "@/lib/battle/module/schemas";
import { deeds, type News, note } from "@/lib/battle/summary";
import { byId } from "@/lib/util/lists";
import { counted } from "@/lib/util/words";
import { isAlive } from "../battle";
import type { Order } from "../constants";
import { condition } from "../log";
import type { AntaresEvent, Battle, Squad } from "../schemas";

/** Fire is left out, since its shot is reported. */
const DEEDS: Partial<Record<Order, string>> = { advance: "advanced", run: "ran", rally: "rallied", down: "went Down" };

/** A shot takes several steps, so each gives the whole of the target's state. */
function harmTo(squad: Squad, ...more: string[]): News[] {
  const parts = isAlive(squad) ? [...(squad.pins > 0 ? [counted(squad.pins, "pin")] : []), ...more] : [];
  return [{ kind: "harm", unitId: squad.id, state: [condition(squad) ?? "nobody fell", ...parts].join(", ") }];
}

export function newsOf({ units }: Battle, event: AntaresEvent | ModuleEvent): News[] {
  switch (event.type) {
    case "shot":
      return event.hits > 0 ? [{ kind: "harm", unitId: event.targetId, state: counted(event.hits, "hit") }] : [];
    case "resisted":
      return event.failed === 0 ? harmTo(byId(units, event.targetId)) : [];
    case "fell":
      return harmTo(byId(units, event.unitId));
    case "pinsSet":
      return event.change > 0 ? harmTo(byId(units, event.unitId)) : [];
    case "breakTested":
      return event.result === "holds" ? [] : harmTo(byId(units, event.unitId), "gone Down");
    case "ordered": {
      const did = DEEDS[event.order];
      if (!event.failed) return did ? deeds([event.unitId], did) : [];
      return note(`${byId(units, event.unitId).name} failed its order test and went Down.`);
    }
    default:
      return [];
  }
}
