import { byId, grouped } from "@/lib/battle/lists";
import { counted, listed } from "@/lib/battle/words";
import type { Telling } from "../module/game";
import { ADVANCE_INCHES, type Battle, isAlive, type Model, type Order, RUN_INCHES, SIDES, type Squad } from "./battle";
import type { AntaresEvent, EventOf } from "./events";
import { WEAPON_NAMES } from "./tables";

export function modelName({ leader, weapon }: Model): string {
  return leader ? "Leader" : weapon ? WEAPON_NAMES[weapon] : "Crew";
}

export function condition(squad: Squad): string | null {
  if (!isAlive(squad)) return "destroyed";
  return squad.models.length < squad.raised.length ? `${squad.models.length} of ${squad.raised.length} left` : null;
}

const CARRIED_OUT: Record<Order, string> = {
  fire: "stands and fires",
  advance: `advances: move it up to ${ADVANCE_INCHES}″`,
  run: `runs: move it up to ${RUN_INCHES}″`,
  rally: "rallies",
  down: "goes Down",
};

function tellOrder({ name }: Squad, { order, failed }: EventOf<"ordered">): Telling {
  if (failed) return { text: `${name} fails its order test and goes Down.`, headline: "The order fails" };
  return { text: `${name} ${CARRIED_OUT[order]}.`, chore: order === "advance" || order === "run" };
}

function tellFall(squad: Squad, modelIds: readonly number[]): Telling {
  if (!isAlive(squad))
    return { text: `${squad.name} is wiped out. Remove it.`, headline: `${squad.name} wiped out`, chore: true };
  const fallen = grouped(
    squad.raised.filter(({ id }) => modelIds.includes(id)),
    modelName,
  );
  const who = listed([...fallen].map(([name, { length }]) => `${length} × ${name}`));
  return {
    text: `Remove from ${squad.name}: ${who}.`,
    headline: `${counted(modelIds.length, "model")} lost`,
    chore: true,
  };
}

function tellBreak({ name }: Squad, { result }: EventOf<"breakTested">): Telling {
  if (result === "holds") return { text: `${name} passes its break test.`, headline: `${name} holds` };
  if (result === "down") return { text: `${name} fails its break test and goes Down.`, headline: `${name} goes Down` };
  return { text: `${name} breaks. Remove it.`, headline: `${name} breaks`, chore: true };
}

export function tell({ units }: Battle, event: AntaresEvent): Telling {
  const nameOf = (id: string): string => byId(units, id).name;
  switch (event.type) {
    case "turnBegan":
      return `Turn ${event.turn} begins. Every order die goes back in the bag.`;
    case "drawn":
      if (event.by === "default") return `Only ${SIDES[event.side]} dice are left in the bag.`;
      return `The die drawn${event.by === "table" ? " at the table" : ""} is ${SIDES[event.side]}.`;
    case "ordered":
      return tellOrder(byId(units, event.unitId), event);
    case "heldFire":
      return `${nameOf(event.unitId)} holds its fire.`;
    case "shot": {
      const headline =
        event.hits === 0 ? "No hits" : counted(event.hits, "hit") + (event.critical ? ", with a critical" : "");
      return {
        text: `${nameOf(event.unitId)} shoots at ${nameOf(event.targetId)}: ${headline.toLowerCase()}.`,
        headline,
      };
    }
    case "criticalChosen": {
      const model = byId(units, event.targetId).raised.find(({ id }) => id === event.on);
      return model ? `The critical is placed on: ${modelName(model)}.` : "The critical is taken as one more hit.";
    }
    case "resisted":
      return `${nameOf(event.targetId)} fails ${event.failed === 0 ? "no Res test" : counted(event.failed, "Res test")}.`;
    case "toughTried":
      return event.saved ? "The Tough re-roll saves a model." : "The Tough re-roll fails, so the leader must fall.";
    case "fell":
      return tellFall(byId(units, event.unitId), event.modelIds);
    case "pinsSet":
      return `${nameOf(event.unitId)} ${event.change > 0 ? "takes" : "loses"} ${counted(Math.abs(event.change), "pin")}, and has ${event.pins}.`;
    case "breakTested":
      return tellBreak(byId(units, event.unitId), event);
    default:
      return null;
  }
}
