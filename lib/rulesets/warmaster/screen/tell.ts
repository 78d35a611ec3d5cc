import type { LogLine } from "@/lib/battle/ruleset";
import { byId } from "@/lib/util/lists";
import { listed } from "@/lib/util/words";
import { unitsOf } from "../battle";
import { WOUNDED } from "../constants";
import type { Battle, WarmasterEvent } from "../schemas";
import { HITS, tell } from "../tell";

const BLUNDERS = { back: "half a move towards their own edge", forward: "a full move towards the nearest enemy" };

/** What the table has done, where the log of a real table says what to do. */
export function tellOnScreen(battle: Battle, event: WarmasterEvent): LogLine {
  const names = (...ids: string[]): string => listed(unitsOf(battle, ids).map(({ name }) => name));
  const usual = (more: Partial<Extract<LogLine, object>>): LogLine => {
    const told = tell(battle, event);
    return told && { ...(typeof told === "string" ? { text: told } : told), ...more };
  };
  switch (event.type) {
    case "moved":
      return { headline: "The order is obeyed", text: `A move by ${names(...event.unitIds)}.` };
    case "actedAlone":
      return `On initiative: ${names(event.unitId)}${event.evading ? ", evading" : ""}.`;
    case "charged":
      return `A charge by ${names(...event.unitIds)} at ${names(...event.targetIds)}.`;
    case "evaded":
      return { headline: "They evade", text: `The charge misses ${names(event.unitId)}.` };
    case "blundered":
      return event.blunder === "back" || event.blunder === "forward"
        ? `A blunder with ${names(...event.unitIds)}: ${BLUNDERS[event.blunder]}.`
        : tell(battle, event);
    case "shot":
      return usual({ blows: event.unitIds.map((from) => ({ from, to: event.targetId })) });
    case "drivenBack":
      return `${names(event.unitId)} is driven back ${event.cm} cm.`;
    case "hurt":
      return usual(event.hits >= WOUNDED ? { harm: `${names(event.unitId)} ${HITS[event.hits]}` } : {});
    case "retreated":
      return `${names(event.unitId)} is alone and wounded, and retreats.`;
    case "fought": {
      const [first] = event.unitIds as [string];
      const enemies = unitsOf(battle, event.unitIds).filter(({ side }) => side !== byId(battle.units, first).side);
      return usual({ blows: enemies.map(({ id }) => ({ from: first, to: id })) });
    }
    case "pursued":
      return `A pursuit by ${names(...event.unitIds)}.`;
    case "parted":
      return event.how === "stand"
        ? tell(battle, event)
        : `The melee ends, with ${names(...event.unitIds)} falling back.`;
    default:
      return tell(battle, event);
  }
}
