import type { Mission } from "@/lib/campaign/missions/schemas";
import type { Marker, MissionArmy, MissionTerms } from "@/lib/rulesets/time-conquistadors/missions/schemas";

export const area = (x: number, y: number, width: number, depth: number) => ({ x, y, width, depth });

export const army = (edge: "north" | "south", more: Partial<MissionArmy> = {}): MissionArmy => ({
  zones: [area(24, edge === "north" ? 5 : 43, 48, 10)],
  edge,
  mostUnits: null,
  reserve: null,
  ...more,
});

export const flag = (name: string, x = 24, y = 14): Marker => ({ kind: "flag", name, x, y });

/** From side to side. Its outer face is 24″ from the north edge. */
export const WALL = { kind: "battlements", ...area(24, 22, 48, 4) } as const;
export const GATE: Marker = { kind: "gate", name: "The gate", x: 24, y: 23, hits: 2 };

/** On a bare table, the attacker comes from the south to hold the well. No tuning changes it. */
export const terms = (more: Partial<MissionTerms> = {}): MissionTerms => ({
  id: "well",
  name: "The well",
  briefing: "There is no other water for a day’s march.",
  special: "",
  terrain: [],
  markers: [flag("The well")],
  attacker: army("south"),
  defender: army("north"),
  night: false,
  turnLimit: 6,
  objective: { kind: "hold", by: "attacker", count: 1, turns: 1 },
  ...more,
});

/** The same, for a campaign. It is named after its id, and suits any town. */
export const mission = (id: string, more: Partial<Mission> = {}): Mission => ({
  ...terms({ id, name: `The ${id}` }),
  comes: { when: "between", attacker: null, grounds: ["shore", "river", "plain", "hills", "walls"] },
  romanBudget: { attacking: 100, defending: 100 },
  win: {},
  loss: {},
  ...more,
});
