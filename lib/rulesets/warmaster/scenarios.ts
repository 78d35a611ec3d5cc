import { unitsOf } from "@/lib/battle/module/army-lists";
import type { Scenario } from "@/lib/battle/module/module";
import type { Side } from "./constants";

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
        lines: [unitsOf(1, "general"), unitsOf(3, "legion"), unitsOf(1, "romanScreen"), unitsOf(1, "romanHorse")],
      },
      blue: {
        list: "celtiberian",
        lines: [unitsOf(1, "general"), unitsOf(4, "warriors"), unitsOf(2, "hillScreen"), unitsOf(1, "hillHorse")],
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
          unitsOf(1, "swedishGeneral", { portents: 1 }),
          unitsOf(2, "swedishLeader"),
          unitsOf(7, "allmoge"),
          unitsOf(2, "archers"),
          unitsOf(2, "ambushers", { light: 1 }),
          unitsOf(1, "smasvenner"),
          unitsOf(1, "artillery"),
        ],
      },
      blue: {
        list: "swedish",
        lines: [
          unitsOf(1, "swedishGeneral"),
          unitsOf(1, "noble"),
          unitsOf(1, "noble", { allied: 1 }),
          unitsOf(4, "allmoge"),
          unitsOf(2, "footKnights"),
          unitsOf(2, "poleArms", { hired: 1, allied: 1 }),
          unitsOf(1, "handGunners", { trained: 1, allied: 1 }),
          unitsOf(1, "knights"),
          unitsOf(2, "skyttar"),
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
          unitsOf(1, "general"),
          unitsOf(1, "leader"),
          unitsOf(4, "legion"),
          unitsOf(2, "auxiliaries"),
          unitsOf(1, "romanScreen"),
          unitsOf(1, "romanHorse"),
        ],
      },
      blue: {
        list: "celtiberian",
        lines: [
          unitsOf(1, "general"),
          unitsOf(1, "leader"),
          unitsOf(6, "warriors"),
          unitsOf(2, "hillScreen"),
          unitsOf(1, "hillHorse"),
        ],
      },
    },
    stakes: { countsAsBattle: true, win: { recruit: "celtiberians" }, loss: { counters: { rome: { white: 2 } } } },
    episodeOnly: { side: "blue", guests: ["rifles", "maxim"] },
  },
];
