import type { Size } from "@/lib/table/field";
import { type Arrival, linedUp } from "@/lib/table/zones";
import { type Refusal, refuse } from "@/lib/util/refusal";
import type { VirtualTable } from "./on-screen";

/** A table before anyone has said which sides the computer plays. */
export type LayOut = Omit<VirtualTable, "computer">;

interface Army {
  side: string;
  arrivals: readonly Arrival[];
  /** Reads before "do not fit". */
  called: string;
}

/** Draws each army up in its own zones, one base to a cell. They will deploy in the order given. */
export function drawnUp(
  ground: Omit<LayOut, "bases" | "deploying">,
  cell: Size,
  armies: readonly Army[],
): LayOut | Refusal {
  const { width, depth, terrain, zones } = ground;
  let table: LayOut = { width, depth, terrain, bases: [], zones, deploying: armies.map(({ side }) => side) };
  for (const { side, arrivals, called } of armies) {
    const withArmy = linedUp(table, zones[side] ?? [], cell, arrivals);
    if (!withArmy) return refuse(`${called} do not fit in the deployment zone. Field fewer, or use a real table.`);
    table = withArmy;
  }
  return table;
}
