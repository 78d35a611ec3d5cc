import { type Force, unitsOf } from "@/lib/battle/module/army-lists";
import type { Scenario } from "@/lib/battle/module/module";

export const AMBUSH_YOUNG = 30;

/** AN-12: bases of each caste. */
export const AMBUSH_BASES = {
  termites: { worker: 10, squirter: 5, jaws: 5, warrior: 8 },
  ants: { worker: 4, squirter: 4, jaws: 4, warrior: 8 },
} as const;

function colony(list: string, bases: Readonly<Record<string, number>>): Force {
  return { list, lines: Object.entries(bases).map(([caste, count]) => unitsOf(count, caste)) };
}

const BATTLE_VICTORY = "Wipe the other colony out, or have taken fewer hits when time is up.";
const ESCORT = colony("termites", { ...AMBUSH_BASES.termites, worker: 4 });

export const SCENARIOS: readonly Scenario[] = [
  {
    id: "battle",
    name: "A free battle",
    briefing: "Two colonies want the same fallen log. Two small forces are ready, or bring whatever you have.",
    table: "Any table. The colonies start at opposite edges, at least 24″ apart.",
    victory: BATTLE_VICTORY,
    forces: {
      termites: colony("termites", { worker: 1, squirter: 2, warrior: 2, jaws: 2 }),
      ants: colony("ants", { worker: 2, squirter: 1, warrior: 2, jaws: 1 }),
    },
    stakes: {
      countsAsBattle: false,
      win: { counters: { republic: { white: 1 } } },
      loss: { stocksLost: { smallArms: 10 } },
    },
  },
  {
    id: "ambush",
    name: "Ambush",
    briefing:
      "The nest has been broken into, and a termite column is carrying its royal young to safety. Somewhere along the way, the ants are waiting.",
    table: "8 ft × 4 ft. The termites start at a short edge. The ants mark their places on the long edges in secret.",
    victory:
      "The termites win with 18 of the 30 young off the far edge, and the ants if 11 or fewer get there. Between is a draw.",
    forces: {
      termites: { ...ESCORT, lines: [unitsOf(6, "worker", { young: 5 }), ...ESCORT.lines] },
      ants: colony("ants", AMBUSH_BASES.ants),
    },
    stakes: {
      countsAsBattle: false,
      win: { counters: { republic: { white: 2 } } },
      loss: { counters: { republic: { black: 1 } } },
    },
  },
  {
    id: "magazine",
    name: "Something in the crates",
    briefing:
      "Termites have found the cartridge boxes. A sentry falls asleep beside them, and dreams that he commands the ants under the floor. Whatever he dreams will be true by morning.",
    table: "2 ft × 2 ft. The colonies start at opposite edges.",
    victory: BATTLE_VICTORY,
    forces: {
      termites: colony("termites", { worker: 1, squirter: 1, warrior: 1, jaws: 1 }),
      ants: colony("ants", { worker: 2, squirter: 1, warrior: 1 }),
    },
    stakes: {
      countsAsBattle: false,
      win: { counters: { republic: { white: 2 } } },
      loss: { stocksLost: { smallArms: 25 } },
    },
    episodeOnly: { side: "ants", guests: [] },
  },
];
