import { some } from "../module/forces";
import type { Scenario } from "../module/scenario";
import type { Side } from "./battle";

/** The side that wins a scenario by lasting to its end. */
export const HOLDS_OUT: Readonly<Record<string, Side>> = { pass: "blue" };

const BREAK = "Destroy half the enemy’s core units.";
const ON_POINTS = `${BREAK} Failing that, score more by the last turn: a destroyed unit’s points, or half a wounded one’s.`;

export const SCENARIOS: readonly Scenario[] = [
  {
    id: "pass",
    name: "The pass at dusk",
    briefing: "A Roman vanguard must clear the hillmen from the road by nightfall. Small armies: a good first game.",
    table:
      "90 cm × 90 cm. Blue starts on a ridge across the middle, and counts as defended there. Red starts at its edge.",
    victory: `${BREAK} Blue also wins by lasting to the end.`,
    forces: {
      red: {
        list: "roman",
        lines: [some(1, "general"), some(3, "legion"), some(1, "romanScreen"), some(1, "romanHorse")],
      },
      blue: {
        list: "celtiberian",
        lines: [some(1, "general"), some(4, "warriors"), some(2, "hillScreen"), some(1, "hillHorse")],
      },
    },
    stakes: {
      countsAsBattle: true,
      win: { counters: { republic: { white: 1 } } },
      loss: { stocksLost: { smallArms: 10 } },
    },
  },
  {
    id: "ridge",
    name: "The ridge above Stockholm",
    briefing: "The regent’s peasant levy meets the union party’s knights and hired men. Both use the Swedish list.",
    table:
      "150 cm × 120 cm, with a ridge in the middle, a small earthwork on it, and woods on both flanks. A road runs through one wood. Start 80 cm apart.",
    victory: ON_POINTS,
    forces: {
      red: {
        list: "swedish",
        lines: [
          some(1, "swedishGeneral", { portents: 1 }),
          some(2, "swedishLeader"),
          some(7, "allmoge"),
          some(2, "archers"),
          some(2, "ambushers", { light: 1 }),
          some(1, "smasvenner"),
          some(1, "artillery"),
        ],
      },
      blue: {
        list: "swedish",
        lines: [
          some(1, "swedishGeneral"),
          some(1, "noble"),
          some(1, "noble", { allied: 1 }),
          some(4, "allmoge"),
          some(2, "footKnights"),
          some(2, "poleArms", { hired: 1, allied: 1 }),
          some(1, "handGunners", { trained: 1, allied: 1 }),
          some(1, "knights"),
          some(2, "skyttar"),
        ],
      },
    },
    stakes: {
      countsAsBattle: false,
      win: { counters: { republic: { white: 2 } } },
      loss: { stocksLost: { fuel: 10 } },
    },
  },
  {
    id: "muster",
    name: "The muster of the tribes",
    briefing:
      "The hill towns have risen, and a legion is marching to put them down. They will follow whoever stands with them.",
    table: "120 cm × 120 cm, with a stream across one corner and two patches of scrub. Start 60 cm apart.",
    victory: ON_POINTS,
    forces: {
      red: {
        list: "roman",
        lines: [
          some(1, "general"),
          some(1, "leader"),
          some(4, "legion"),
          some(2, "auxiliaries"),
          some(1, "romanScreen"),
          some(1, "romanHorse"),
        ],
      },
      blue: {
        list: "celtiberian",
        lines: [
          some(1, "general"),
          some(1, "leader"),
          some(6, "warriors"),
          some(2, "hillScreen"),
          some(1, "hillHorse"),
        ],
      },
    },
    stakes: { countsAsBattle: true, win: { recruit: "celtiberians" }, loss: { counters: { rome: { white: 2 } } } },
    ripple: { side: "blue", guests: ["rifles", "maxim"] },
  },
];
