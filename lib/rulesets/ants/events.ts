import { withUnits } from "@/lib/battle/battle";
import { byId } from "@/lib/util/lists";
import type { AntsEvent, Battle } from "./schemas";

function carryingMore(battle: Battle, baseId: string, more: number): Battle {
  return withUnits(battle, [baseId], { carrying: byId(battle.units, baseId).carrying + more });
}

export function evolve(battle: Battle, event: AntsEvent): Battle {
  switch (event.type) {
    case "phaseBegan": {
      const units = battle.units.map((base) => (base.acted ? { ...base, acted: false } : base));
      return { ...battle, turn: event.turn, phase: event.phase, units };
    }
    case "marked":
      return withUnits(battle, event.baseIds, { mark: event.mark });
    case "entered":
      return withUnits(battle, event.baseIds, { place: "table" });
    case "left":
      return withUnits(battle, event.baseIds, { place: "away" });
    case "charged":
      return withUnits(battle, [event.baseId], { front: event.targetId, acted: true });
    case "faced":
      return withUnits(battle, [event.baseId], { front: event.front });
    case "dropped":
      return carryingMore(
        { ...battle, units: [...battle.units, event.young] },
        event.baseId,
        -event.young.insects.length,
      );
    case "pickedUp": {
      const insects = byId(battle.units, event.youngId).insects.slice(event.count);
      return carryingMore(withUnits(battle, [event.youngId], { insects }), event.baseId, event.count);
    }
    case "squirted":
      return withUnits(battle, [event.baseId], { acted: true });
    case "fled":
      return battle;
    case "moved":
    case "roundBegan":
      return withUnits(battle, event.baseIds, { acted: true });
    case "harmed":
      return withUnits(battle, [event.baseId], { insects: event.insects });
    case "baseSet":
      return withUnits(battle, [event.baseId], { insects: event.insects, place: event.place });
  }
}
