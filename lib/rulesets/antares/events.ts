import { withUnits } from "@/lib/battle/battle";
import { byId } from "@/lib/util/lists";
import type { AntaresEvent, Battle } from "./schemas";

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
