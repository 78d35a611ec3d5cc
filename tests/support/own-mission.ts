import type { Mission } from "@/lib/campaign/missions/schemas";

const army = (edge: "north" | "south", y: number) => ({
  zones: [{ x: 24, y, width: 48, depth: 12 }],
  edge,
  mostUnits: null,
  reserve: null,
});

/** A GM's own mission, so that tuning the standard ones does not change a test's figures. */
export const THE_WELL: Mission = {
  id: "well",
  name: "The well",
  briefing: "There is <b>one</b> well for miles.",
  special: "",
  terrain: [{ kind: "wood", x: 10, y: 18, width: 8, depth: 6 }],
  markers: [{ kind: "flag", name: "The well", x: 30, y: 20 }],
  attacker: army("south", 42),
  defender: army("north", 6),
  night: false,
  turnLimit: 5,
  objective: { kind: "hold", by: "attacker", count: 1, turns: 2 },
  comes: { when: "picked", attacker: null, grounds: [] },
  romanBudget: { attacking: 100, defending: 100 },
  win: { counters: { republic: { white: 2 } } },
  loss: { stocksLost: { fuel: 4 } },
};
