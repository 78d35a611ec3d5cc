import type { PlayResult } from "@/lib/battle/ruleset";
import type { TableEvent } from "@/lib/battle/schemas";
import { evolveTable } from "@/lib/battle/virtual-table";
import type { Decision } from "@/lib/util/refusal";
import { type Battle, type BattleStep, emitAll, standing, type Unit } from "./battle";
import { evolve } from "./events";
import type { BattleEvent } from "./schemas";
import { placeAtEdge } from "./screen/bases";

function hasRoomFor(battle: Battle, { profile }: Unit): boolean {
  const { romanRoom } = battle;
  const romans = standing(battle, "rome");
  if (!romanRoom || romans.length >= romanRoom.most) return false;
  return romans.filter((unit) => unit.profile.id === profile.id).length < (romanRoom.miniatures[profile.id] ?? 0);
}

/** A lost unit of the same type, whose miniatures no other has taken. */
function unitToReplace({ units }: Battle, { side, profile }: Unit): Unit | undefined {
  const lost = units.filter((unit) => unit.side === side && unit.fate !== "standing" && unit.profile.id === profile.id);
  return lost.find(({ id }) => !units.some(({ arrival }) => arrival?.replacesId === id));
}

/** CO-3: the reserves come on in order. One with no miniatures free does not hold up those behind it. */
function waveEvents(before: Battle): (BattleEvent | TableEvent)[] {
  const events: (BattleEvent | TableEvent)[] = [];
  const heldIds: string[] = [];
  let battle = before;
  for (const unit of before.reserves) {
    if (!hasRoomFor(battle, unit)) continue;
    if (battle.screen) {
      const base = placeAtEdge(battle.screen, unit, unit.side === battle.attacker);
      if (!base) {
        heldIds.push(unit.id);
        continue;
      }
      const added: TableEvent = { type: "baseAdded", base };
      events.push(added);
      battle = { ...battle, screen: evolveTable(battle.screen, added) };
    }
    const arrived: BattleEvent = {
      type: "arrived",
      unitId: unit.id,
      replacesId: unitToReplace(battle, unit)?.id ?? null,
    };
    events.push(arrived);
    battle = evolve(battle, arrived);
  }
  return heldIds.length > 0 ? [...events, { type: "heldBack", unitIds: heldIds }] : events;
}

/** The reserves that would come on if this turn ended now. */
export function dueNextTurn(battle: Battle): Unit[] {
  if (battle.outcome || battle.turn >= battle.rules.turnLimit) return [];
  const dueIds = waveEvents(battle).flatMap((event) => (event.type === "arrived" ? event.unitId : []));
  return battle.reserves.filter(({ id }) => dueIds.includes(id));
}

/** Plays a change of phase, and then the next wave if that began a later turn. */
export function emitWithWave(step: BattleStep, decision: Decision<BattleEvent>): PlayResult {
  const { turn, reserves } = step.battle;
  const refusal = emitAll(step, decision);
  if (!refusal && reserves.length > 0 && step.battle.turn > turn) step.emit(...waveEvents(step.battle));
  return refusal;
}
