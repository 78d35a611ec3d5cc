import { baseOf } from "@/lib/table/field";
import { withMoves } from "@/lib/table/moves";
import type { Base, Move, Size } from "@/lib/table/schemas";
import { lineUp, type UnitToDeploy } from "@/lib/table/zones";
import { type Refusal, refuse } from "@/lib/util/refusal";
import type { BattleState, HasType } from "./battle";
import type { TableEvent, VirtualTable } from "./schemas";

/** For code that runs only on screen. */
export function tableOf({ screen }: Pick<BattleState, "screen">): VirtualTable {
  return screen as VirtualTable;
}

export function placeOf(battle: Pick<BattleState, "screen">, { id }: { id: string }): Base {
  return baseOf(tableOf(battle), id);
}

export function isDeploying({ screen }: Pick<BattleState, "screen">): boolean {
  return screen !== undefined && screen.deploying.length > 0;
}

const TABLE_EVENTS = new Set<string>([
  "placed",
  "baseAdded",
  "lifted",
  "terrainChanged",
  "sideReady",
  "handedOver",
  "pauseChanged",
] satisfies TableEvent["type"][]);

export function isTableEvent(event: { type: string }): event is TableEvent {
  return TABLE_EVENTS.has(event.type);
}

export function evolveTable(screen: VirtualTable, event: TableEvent): VirtualTable {
  switch (event.type) {
    case "placed":
      return withMoves(screen, event.moves);
    case "baseAdded":
      return { ...screen, bases: [...screen.bases, event.base] };
    case "lifted":
      return { ...screen, bases: screen.bases.filter(({ id }) => !event.unitIds.includes(id)) };
    case "terrainChanged":
      return {
        ...screen,
        terrain: [...screen.terrain.filter((_, place) => !event.removed.includes(place)), ...event.added],
      };
    case "sideReady":
      return { ...screen, deploying: screen.deploying.filter((side) => side !== event.side) };
    case "handedOver":
      return { ...screen, computer: { ...screen.computer, [event.side]: event.computer ?? undefined } };
    case "pauseChanged":
      return { ...screen, paused: event.paused };
  }
}

export const NOT_ON_SCREEN = refuse("This battle is on a real table, so the app does not place its units.");
export const NOT_BY_HAND = refuse("On screen the app does the measuring and keeps the count. Use Undo to go back.");

/** Takes off the table every base whose unit is no longer on it. */
export function removeBases({ bases }: VirtualTable, stays: (unitId: string) => boolean): TableEvent[] {
  const unitIds = bases.filter(({ id }) => !stays(id)).map(({ id }) => id);
  return unitIds.length > 0 ? [{ type: "lifted", unitIds }] : [];
}

/** A table before anyone has said which sides the computer plays. */
export type LayOut = Omit<VirtualTable, "computer">;

interface ArmyToDeploy {
  side: string;
  units: readonly UnitToDeploy[];
  /** Reads before "do not fit". */
  description: string;
}

/** Draws each army up in its own zones, one base to a cell. They will deploy in the order given. */
export function layOutArmies(
  ground: Omit<LayOut, "bases" | "deploying"> & Partial<Pick<LayOut, "bases">>,
  cell: Size,
  armies: readonly ArmyToDeploy[],
): LayOut | Refusal {
  const { width, depth, terrain, zones, bases = [] } = ground;
  let table: LayOut = { width, depth, terrain, bases, zones, deploying: armies.map(({ side }) => side) };
  for (const { side, units, description } of armies) {
    const withArmy = lineUp(table, zones[side] ?? [], cell, units);
    if (!withArmy) return refuse(`${description} do not fit in the deployment zone. Field fewer, or use a real table.`);
    table = withArmy;
  }
  return table;
}

/** The moves by which these events take these bases somewhere. */
export function movesIn(events: readonly HasType[], ids: readonly string[]): Move[] {
  return events
    .filter(isTableEvent)
    .flatMap((event) => (event.type === "placed" ? event.moves : []))
    .filter(({ unitId, path }) => ids.includes(unitId) && path.length > 0);
}
