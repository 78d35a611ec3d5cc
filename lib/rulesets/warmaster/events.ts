import { withUnits } from "@/lib/battle/battle";
import { patched } from "@/lib/util/lists";
import { isEngaged } from "./battle";
import { DESTROYED, type Phase, type Side } from "./constants";
import type { Battle, Unit, WarmasterEvent } from "./schemas";

function changing(battle: Battle, ids: readonly string[], change: (unit: Unit) => Partial<Unit>): Battle {
  return {
    ...battle,
    units: battle.units.map((unit) => (ids.includes(unit.id) ? { ...unit, ...change(unit) } : unit)),
  };
}

function busy(battle: Battle, ids: readonly string[]): Battle {
  return changing(battle, ids, ({ done }) => ({ done: done + 1 }));
}

function without(unit: Unit, foeIds: readonly string[]): Pick<Unit, "foes" | "impetus" | "hasFought"> {
  const foes = unit.foes.filter((id) => !foeIds.includes(id));
  return foes.length > 0 ? { foes, impetus: unit.impetus } : { foes, impetus: null, hasFought: undefined };
}

function outOfMelee(battle: Battle, ids: readonly string[]): Battle {
  const units = battle.units.map((unit) => ({ ...unit, ...without(unit, ids.includes(unit.id) ? unit.foes : ids) }));
  return { ...battle, units };
}

function inMelee(battle: Battle, ids: readonly string[], foes: readonly string[]): Battle {
  return changing(battle, ids, (unit) => ({ foes: [...unit.foes, ...foes] }));
}

function phaseBegun(battle: Battle, turn: number, active: Side, phase: Phase): Battle {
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
  const commanding = (id: string, changes: Partial<Battle["commanders"][number]>): Battle => ({
    ...battle,
    commanders: patched(battle.commanders, id, changes),
  });
  switch (event.type) {
    case "phaseBegan":
      return phaseBegun(battle, event.turn, event.active, event.phase);
    case "asked":
      return { ...battle, pending: event.pending };
    case "moved":
      return withUnits(busy(battle, event.unitIds), event.unitIds, { movedUnder: event.under });
    case "actedAlone":
      return withUnits(battle, [event.unitId], { done: event.done });
    case "charged": {
      const met = inMelee(inMelee(battle, event.unitIds, event.targetIds), event.targetIds, event.unitIds);
      return withUnits(met, event.unitIds, { impetus: "charging" });
    }
    case "evaded":
      return outOfMelee(battle, [event.unitId]);
    case "orderFailed":
      return {
        ...battle,
        commanders: battle.commanders.map((one) => (event.stopped.includes(one.id) ? { ...one, failed: true } : one)),
      };
    case "rode":
      return commanding(event.commanderId, { moved: true, failed: true });
    case "lostTouch":
      return changing(battle, event.unitIds, (unit) => without(unit, event.unitIds));
    case "portentsRead":
      return commanding(event.commanderId, { portents: false });
    case "briefed":
      return commanding(event.commanderId, { standing: event.standing, briefed: true });
    case "confused":
      return withUnits(battle, event.unitIds, { confusedUntil: event.until });
    case "shot":
    case "steadied":
      return busy(battle, event.unitIds);
    case "checked":
      return busy(battle, [event.unitId]);
    case "hurt":
      return outOfMelee(
        withUnits(battle, [event.unitId], { hits: event.hits }),
        event.hits >= DESTROYED ? [event.unitId] : [],
      );
    case "shakenOff":
      return withUnits(battle, event.unitIds, { hits: 0 });
    case "joined":
      return commanding(event.commanderId, { joined: event.unitId });
    case "fought":
      return changing(busy(battle, event.unitIds), event.unitIds, (unit) => ({
        impetus: null,
        hasFought: isEngaged(unit) || undefined,
      }));
    case "locked":
      return withUnits(battle, event.unitIds, { done: event.done });
    case "pursued":
      return withUnits(battle, event.unitIds, { impetus: "pursuing" });
    case "parted":
      return outOfMelee(battle, event.unitIds);
    case "unitSet":
      return outOfMelee(withUnits(battle, [event.unitId], event.changes), event.freed ? [event.unitId] : []);
    case "heldUp":
    case "stoodFirm":
    case "blundered":
    case "drivenBack":
    case "retreated":
      return battle;
  }
}
