import { withUnits } from "@/lib/battle/battle";
import { byId } from "@/lib/util/lists";
import type { Battle, Order, Side, Stage } from "./battle";
import type { Modifier } from "./fire";
import type { Sighting } from "./screen/measuring";

export type AntaresEvent =
  | { type: "stageSet"; stage: Stage }
  | { type: "turnBegan"; turn: number }
  | { type: "drawn"; side: Side; by: "app" | "table" | "default" }
  | { type: "ordered"; unitId: string; order: Order; failed: boolean }
  | { type: "heldFire"; unitId: string }
  | { type: "aimed"; unitId: string; targetId: string; sighting: Sighting; modifiers: Modifier[] }
  | { type: "shot"; unitId: string; targetId: string; hits: number; critical: boolean }
  | { type: "criticalChosen"; targetId: string; on: number | null }
  | { type: "resisted"; targetId: string; failed: number }
  | { type: "toughTried"; targetId: string; saved: boolean }
  | { type: "fell"; unitId: string; modelIds: number[] }
  | { type: "pinsSet"; unitId: string; pins: number; change: number }
  | { type: "breakTested"; unitId: string; result: "holds" | "down" | "destroyed" }
  | { type: "squadSet"; unitId: string; modelIds: number[]; pins: number; order: Order | null };

export type EventOf<Type extends AntaresEvent["type"]> = Extract<AntaresEvent, { type: Type }>;

export function evolve(battle: Battle, event: AntaresEvent): Battle {
  switch (event.type) {
    case "stageSet":
      return { ...battle, stage: event.stage };
    case "turnBegan":
      return { ...battle, turn: event.turn, units: battle.units.map((squad) => ({ ...squad, order: null })) };
    case "drawn":
      return { ...battle, stage: { at: "order", side: event.side } };
    case "ordered":
      return withUnits(battle, [event.unitId], { order: event.order });
    case "pinsSet":
      return withUnits(battle, [event.unitId], { pins: event.pins });
    case "fell": {
      const models = byId(battle.units, event.unitId).models.filter(({ id }) => !event.modelIds.includes(id));
      return withUnits(battle, [event.unitId], { models });
    }
    case "breakTested":
      if (event.result === "holds") return battle;
      return withUnits(battle, [event.unitId], event.result === "down" ? { order: "down" } : { models: [] });
    case "squadSet": {
      const models = byId(battle.units, event.unitId).raised.filter(({ id }) => event.modelIds.includes(id));
      return withUnits(battle, [event.unitId], { models, pins: event.pins, order: event.order });
    }
    default:
      return battle;
  }
}
