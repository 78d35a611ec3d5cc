import { updateById } from "@/lib/util/lists";
import type { Missile } from "./party";
import type { Ant, Battle, Hunter, Task, TuskEvent, Unit, Weapon } from "./schemas";

export const ANT_AT_TURN_START = { reaction: null, suffered: null, control: null } as const;
export const HUNTER_AT_TURN_START = { attacked: false, repellentTested: false } as const;

function withAnts(battle: Battle, ids: readonly string[], changes: (ant: Ant) => Partial<Ant>): Battle {
  const changed = (unit: Unit): Unit =>
    unit.kind === "ant" && ids.includes(unit.id) ? { ...unit, ...changes(unit) } : unit;
  return { ...battle, units: battle.units.map(changed) };
}

function withHunter(battle: Battle, id: string, changes: (hunter: Hunter) => Partial<Hunter>): Battle {
  const changed = (unit: Unit): Unit =>
    unit.kind === "hunter" && unit.id === id ? { ...unit, ...changes(unit) } : unit;
  return { ...battle, units: battle.units.map(changed) };
}

function afterAttack(battle: Battle, unitId: string, weapon: Weapon, targetIds: readonly string[]): Battle {
  const used = withHunter(battle, unitId, ({ missiles }) => {
    const left = missiles[weapon as Missile];
    return { attacked: true, missiles: left ? { ...missiles, [weapon]: left - 1 } : missiles };
  });
  if (weapon === "bait" || weapon === "baitSpray") {
    return { ...withAnts(used, targetIds, () => ({ baited: true })), marked: { ...battle.marked, bait: true } };
  }
  if (weapon === "melee" || weapon === "pheromone") return used;
  const insecticide = battle.marked.insecticide || weapon === "insecticide" || weapon === "spray";
  const shot = withAnts(used, targetIds, ({ suffered }) => ({
    suffered: weapon === "flame" ? "fire" : (suffered ?? "shot"),
  }));
  return { ...shot, marked: { ...battle.marked, insecticide } };
}

function resetForNewTurn(unit: Unit): Unit {
  return unit.kind === "ant" ? { ...unit, ...ANT_AT_TURN_START } : { ...unit, ...HUNTER_AT_TURN_START };
}

/** A pheromone spreads before the ants move, and they move before any of their attacks are settled. */
const TASK_ORDER: Readonly<Record<Task["kind"], number>> = { pheromone: 0, repellent: 0, move: 1, strike: 2, place: 2 };

function withTask(tasks: readonly Task[], task: Task): Task[] {
  return [...tasks, task].sort((a, b) => TASK_ORDER[a.kind] - TASK_ORDER[b.kind]);
}

export function evolve(battle: Battle, event: TuskEvent): Battle {
  switch (event.type) {
    case "phaseBegan": {
      const units = event.turn > battle.turn ? battle.units.map(resetForNewTurn) : battle.units;
      const scents = battle.phase === "party" ? [] : battle.scents;
      return { ...battle, units, scents, phase: event.phase, turn: event.turn, points: null, firesRolled: false };
    }
    case "pointsRolled":
      return { ...battle, points: event.points };
    case "pointsSpent":
      return { ...battle, points: (battle.points ?? 0) - event.points };
    case "attacked":
      return afterAttack(battle, event.unitId, event.weapon, event.targetIds);
    case "hit": {
      const { unitId } = event;
      return withHunter(
        withAnts(battle, [unitId], () => ({ dead: true })),
        unitId,
        ({ hits }) => ({ hits: hits + 1 }),
      );
    }
    case "stunned":
      return withAnts(battle, [event.unitId], () => ({ stunnedUntil: event.until }));
    case "fireLit":
      return { ...battle, fires: battle.fires + 1 };
    case "firesRolled":
      return { ...battle, fires: battle.fires + event.spread - event.out, firesRolled: true };
    case "controlled":
      return withAnts(battle, [event.unitId], () => ({ control: { by: event.by, order: event.order } }));
    case "reacted":
      return withAnts(battle, [event.unitId], () => ({ reaction: event.reaction }));
    case "repellentTested":
      return withHunter(battle, event.unitId, () => ({ repellentTested: true }));
    case "crossed":
      return event.obstacle === "bait" ? withAnts(battle, event.unitIds, () => ({ baited: true })) : battle;
    case "chained": {
      const tasks = battle.tasks.filter(({ kind, unitId }) => kind !== "move" || unitId !== event.unitId);
      return withAnts({ ...battle, tasks }, [event.unitId], ({ reaction }) => ({ reaction: reaction ?? "A" }));
    }
    case "scented":
      return { ...battle, scents: [...battle.scents, event.scent] };
    case "reached":
      return { ...battle, carrying: { unitId: event.unitId, prizeId: event.prizeId } };
    case "dropped":
      return { ...battle, carrying: null };
    case "antArrived":
      return { ...battle, units: [...battle.units, event.ant] };
    case "unitSet":
      return { ...battle, units: updateById(battle.units, event.unit.id, event.unit) };
    case "taskSet":
      return { ...battle, tasks: withTask(battle.tasks, event.task) };
    case "taskDone":
      return { ...battle, tasks: battle.tasks.slice(1) };
    case "moved":
    case "struck":
    case "unharmed":
    case "ignored":
    case "baitTaken":
      return battle;
  }
}
