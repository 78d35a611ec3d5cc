import type { PlayResult } from "@/lib/battle/ruleset";
import type { TableEvent } from "@/lib/battle/schemas";
import { evolveTable } from "@/lib/battle/virtual-table";
import type { Decision } from "@/lib/util/refusal";
import { type Battle, type BattleStep, emitAll, standing, type Unit } from "./battle";
import type { Side } from "./constants";
import { evolve } from "./events";
import type { Edge } from "./missions/constants";
import { type HasMission, roleOf, turnLimitOf } from "./missions/objectives";
import type { BattleEvent } from "./schemas";
import { placeAtEdge } from "./screen/bases";

/** CO-3, MS-1: a reserve with a turn of its own has its place and its miniatures kept for it. */
function isDue(battle: Battle, { side, profile, dueTurn }: Unit, turn: number): boolean {
  if (dueTurn !== undefined) return dueTurn <= turn;
  const army = [...standing(battle, side), ...battle.reserves.filter((unit) => unit.side === side && unit.dueTurn)];
  if (army.length >= (battle.mission?.[roleOf(battle, side)].mostUnits ?? Infinity)) return false;
  const room = side === "rome" && battle.romanRoom;
  if (!room) return true;
  const alike = army.filter((unit) => unit.profile.id === profile.id);
  return army.length < room.most && alike.length < (room.miniatures[profile.id] ?? 0);
}

/** Where a side's reserves come on. */
export function edgeOf(battle: HasMission, side: Side): Edge {
  return battle.mission?.[roleOf(battle, side)].edge ?? (side === battle.attacker ? "south" : "north");
}

/** A lost unit of the same type, whose miniatures no other has taken. */
function unitToReplace({ units }: Battle, { side, profile }: Unit): Unit | undefined {
  const lost = units.filter((unit) => unit.side === side && unit.fate !== "standing" && unit.profile.id === profile.id);
  return lost.find(({ id }) => !units.some(({ arrival }) => arrival?.replacesId === id));
}

/** CO-3: the reserves come on in order. One with no miniatures free does not hold up those behind it. */
function waveEvents(before: Battle, turn = before.turn): (BattleEvent | TableEvent)[] {
  const events: (BattleEvent | TableEvent)[] = [];
  const heldIds: string[] = [];
  let battle = before;
  for (const unit of before.reserves) {
    if (!isDue(battle, unit, turn)) continue;
    if (battle.screen) {
      const base = placeAtEdge(battle.screen, unit, edgeOf(battle, unit.side));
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
      replacesId:
        (unit.side === "rome" && battle.romanRoom && !unit.dueTurn && unitToReplace(battle, unit)?.id) || null,
    };
    events.push(arrived);
    battle = evolve(battle, arrived);
  }
  return heldIds.length > 0 ? [...events, { type: "heldBack", unitIds: heldIds }] : events;
}

/** The reserves that would come on if this turn ended now. */
export function dueNextTurn(battle: Battle): Unit[] {
  if (battle.outcome || battle.turn >= turnLimitOf(battle)) return [];
  const dueIds = waveEvents(battle, battle.turn + 1).flatMap((event) => (event.type === "arrived" ? event.unitId : []));
  return battle.reserves.filter(({ id }) => dueIds.includes(id));
}

/** Plays a change of phase, and then the next wave if that began a later turn. */
export function emitWithWave(step: BattleStep, decision: Decision<BattleEvent>): PlayResult {
  const { turn, reserves } = step.battle;
  const refusal = emitAll(step, decision);
  if (!refusal && reserves.length > 0 && step.battle.turn > turn) step.emit(...waveEvents(step.battle));
  return refusal;
}
