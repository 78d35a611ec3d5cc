import { withUnits } from "@/lib/battle/battle";
import { updateById } from "@/lib/util/lists";
import { isEngaged } from "./battle";
import { DESTROYED, type Phase, type Side } from "./constants";
import type { Battle, Unit, WarmasterEvent } from "./schemas";

function updateUnits(battle: Battle, ids: readonly string[], change: (unit: Unit) => Partial<Unit>): Battle {
  return {
    ...battle,
    units: battle.units.map((unit) => (ids.includes(unit.id) ? { ...unit, ...change(unit) } : unit)),
  };
}

function incrementDone(battle: Battle, ids: readonly string[]): Battle {
  return updateUnits(battle, ids, ({ done }) => ({ done: done + 1 }));
}

function withoutFoes(unit: Unit, foeIds: readonly string[]): Pick<Unit, "foes" | "impetus" | "hasFought"> {
  const foes = unit.foes.filter((id) => !foeIds.includes(id));
  return foes.length > 0 ? { foes, impetus: unit.impetus } : { foes, impetus: null, hasFought: undefined };
}

function leaveMelee(battle: Battle, ids: readonly string[]): Battle {
  const units = battle.units.map((unit) => ({
    ...unit,
    ...withoutFoes(unit, ids.includes(unit.id) ? unit.foes : ids),
  }));
  return { ...battle, units };
}

function joinMelee(battle: Battle, ids: readonly string[], foes: readonly string[]): Battle {
  return updateUnits(battle, ids, (unit) => ({ foes: [...unit.foes, ...foes] }));
}

function beginPhase(battle: Battle, turn: number, active: Side, phase: Phase): Battle {
  const units = battle.units.map((unit) => ({
    ...unit,
    done: 0,
    movedUnder: phase === "command" && unit.side === active ? "none" : unit.movedUnder,
  }));
  const commanders = battle.commanders.map((one) => ({
    ...one,
    failed: false,
    moved: false,
    briefed: false,
    joined: null,
  }));
  return { ...battle, turn, active, phase, units, commanders };
}

export function evolve(battle: Battle, event: WarmasterEvent): Battle {
  const withCommander = (id: string, changes: Partial<Battle["commanders"][number]>): Battle => ({
    ...battle,
    commanders: updateById(battle.commanders, id, changes),
  });
  switch (event.type) {
    case "phaseBegan":
      return beginPhase(battle, event.turn, event.active, event.phase);
    case "asked":
      return { ...battle, pending: event.pending };
    case "moved":
      return withUnits(incrementDone(battle, event.unitIds), event.unitIds, { movedUnder: event.under });
    case "actedAlone":
      return withUnits(battle, [event.unitId], { done: event.done });
    case "charged": {
      const met = joinMelee(joinMelee(battle, event.unitIds, event.targetIds), event.targetIds, event.unitIds);
      return withUnits(met, event.unitIds, { impetus: "charging" });
    }
    case "evaded":
      return leaveMelee(battle, [event.unitId]);
    case "orderFailed":
      return {
        ...battle,
        commanders: battle.commanders.map((one) => (event.stopped.includes(one.id) ? { ...one, failed: true } : one)),
      };
    case "rode":
      return withCommander(event.commanderId, { moved: true, failed: true });
    case "lostTouch":
      return updateUnits(battle, event.unitIds, (unit) => withoutFoes(unit, event.unitIds));
    case "portentsRead":
      return withCommander(event.commanderId, { portents: false });
    case "briefed":
      return withCommander(event.commanderId, { standing: event.standing, briefed: true });
    case "confused":
      return withUnits(battle, event.unitIds, { confusedUntil: event.until });
    case "shot":
    case "steadied":
      return incrementDone(battle, event.unitIds);
    case "checked":
      return incrementDone(battle, [event.unitId]);
    case "hurt":
      return leaveMelee(
        withUnits(battle, [event.unitId], { hits: event.hits }),
        event.hits >= DESTROYED ? [event.unitId] : [],
      );
    case "shakenOff":
      return withUnits(battle, event.unitIds, { hits: 0 });
    case "joined":
      return withCommander(event.commanderId, { joined: event.unitId });
    case "fought":
      return updateUnits(incrementDone(battle, event.unitIds), event.unitIds, (unit) => ({
        impetus: null,
        hasFought: isEngaged(unit) || undefined,
      }));
    case "locked":
      return withUnits(battle, event.unitIds, { done: event.done });
    case "pursued":
      return withUnits(battle, event.unitIds, { impetus: "pursuing" });
    case "parted":
      return leaveMelee(battle, event.unitIds);
    case "unitSet":
      return leaveMelee(withUnits(battle, [event.unitId], event.changes), event.freed ? [event.unitId] : []);
    case "heldUp":
    case "stoodFirm":
    case "blundered":
    case "drivenBack":
    case "retreated":
      return battle;
  }
}
