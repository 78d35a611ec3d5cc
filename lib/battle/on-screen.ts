import { type Base, baseOf, type Field } from "@/lib/table/field";
import { type Move, withMoves } from "@/lib/table/moves";
import type { Feature } from "@/lib/table/terrain";
import type { Zone } from "@/lib/table/zones";
import { refuse } from "@/lib/util/refusal";
import type { Computer } from "./computer";

/** A battle's virtual table. A battle at a real one has none. */
export interface VirtualTable extends Field {
  zones: Readonly<Record<string, readonly Zone[]>>;
  /** The sides that have yet to deploy, in order. */
  deploying: readonly string[];
  /** The sides that the computer plays. */
  computer: Readonly<Partial<Record<string, Computer>>>;
  /** While it is set, nothing happens without a person. */
  paused?: boolean;
}

/** Any game's battle, at either kind of table. */
interface Staged {
  screen?: VirtualTable;
}

/** For code that runs only on screen. */
export function tableOf({ screen }: Staged): VirtualTable {
  return screen as VirtualTable;
}

export function placeOf(battle: Staged, { id }: { id: string }): Base {
  return baseOf(tableOf(battle), id);
}

export function isDeploying({ screen }: Staged): boolean {
  return screen !== undefined && screen.deploying.length > 0;
}

/** What every game can do on screen, beside its own actions. */
export type TableAction =
  | { type: "place"; moves: Move[] }
  | { type: "ready"; moves?: Move[] }
  | { type: "handOver"; side: string; computer: Computer | null }
  | { type: "pause" }
  | { type: "resume" };

export const SCREEN_SUMMARIES: Readonly<Record<TableAction["type"], string>> = {
  place: "the move",
  ready: "the end of deployment",
  handOver: "the change of player",
  pause: "the pause",
  resume: "the end of the pause",
};

export type TableEvent =
  | { type: "placed"; moves: Move[] }
  | { type: "baseAdded"; base: Base }
  | { type: "lifted"; unitIds: string[] }
  | { type: "terrainChanged"; added: Feature[]; /** By their places in the list. */ removed: number[] }
  | { type: "sideReady"; side: string }
  | { type: "handedOver"; side: string; computer: Computer | null }
  | { type: "pauseChanged"; paused: boolean };

const SCREEN_EVENTS = new Set<string>([
  "placed",
  "baseAdded",
  "lifted",
  "terrainChanged",
  "sideReady",
  "handedOver",
  "pauseChanged",
] satisfies TableEvent["type"][]);

export function isTableEvent(event: { type: string }): event is TableEvent {
  return SCREEN_EVENTS.has(event.type);
}

export function isPauseStep(events: readonly unknown[]): boolean {
  return events.length === 1 && (events[0] as TableEvent).type === "pauseChanged";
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
export const STILL_DEPLOYING = refuse("The armies are still deploying.");

/** Takes off the table every base whose unit is no longer on it. */
export function lifting({ bases }: VirtualTable, stays: (unitId: string) => boolean): TableEvent[] {
  const unitIds = bases.filter(({ id }) => !stays(id)).map(({ id }) => id);
  return unitIds.length > 0 ? [{ type: "lifted", unitIds }] : [];
}

export function tellScreen(event: TableEvent, sideName: (side: string) => string): string | null {
  if (event.type === "sideReady") return `${sideName(event.side)}: deployed.`;
  if (event.type !== "handedOver") return null;
  return `${sideName(event.side)}: now played by ${event.computer ? "the computer" : "a person"}.`;
}
