import { unitsOf } from "@/lib/battle/module/army-lists";
import type { Scenario } from "@/lib/battle/module/module";
import { HOLDS_WITHIN_INCHES } from "./constants";

const VICTORY = "Hold more objectives after the last turn. If those are level, destroy more units.";
export const HOLDING_RULE = `A unit holds an objective from within ${HOLDS_WITHIN_INCHES}″, unless an enemy is within ${HOLDS_WITHIN_INCHES}″ of it too.`;

export const SCENARIOS: readonly Scenario[] = [
  {
    id: "patrol",
    name: "Patrols meet",
    briefing: "Two patrols have come for the same fallen probe. Two squads a side: a good first game.",
    table: `3 ft × 3 ft, with plenty of cover and one objective in the middle. Start at opposite edges. ${HOLDING_RULE}`,
    victory: VICTORY,
    forces: {
      algoryn: { list: "algoryn", lines: [unitsOf(2, "infantry", { trooper: 1, repeater: 2 })] },
      concord: { list: "concord", lines: [unitsOf(2, "strike", { lance: 1 })] },
    },
    stakes: {
      countsAsBattle: false,
      win: { counters: { republic: { white: 1 } } },
      loss: { stocksLost: { smallArms: 10 } },
    },
  },
  {
    id: "firefight",
    name: "The relay stations",
    briefing: "Three relays command the valley. Each side brings its squads and the weapons to cover them.",
    table: `6 ft × 4 ft, with three objectives along the middle. Start within 10″ of the long edges. ${HOLDING_RULE}`,
    victory: VICTORY,
    forces: {
      algoryn: {
        list: "algoryn",
        lines: [
          unitsOf(2, "infantry", { repeater: 2, lance: 1 }),
          unitsOf(1, "infantry", { inexperienced: 1 }),
          unitsOf(1, "supportTeam"),
          unitsOf(1, "launcherTeam"),
          unitsOf(1, "cannon"),
        ],
      },
      concord: {
        list: "concord",
        lines: [unitsOf(3, "strike", { lance: 1 }), unitsOf(1, "drones"), unitsOf(1, "launcherTeam")],
      },
    },
    stakes: {
      countsAsBattle: false,
      win: { counters: { republic: { white: 2 } } },
      loss: { counters: { republic: { black: 1 } } },
    },
  },
  {
    id: "beacon",
    name: "The beacon in the olive grove",
    briefing:
      "The ripple that took the ship has dropped something else: a humming pillar, and armoured strangers fighting over it. One squad of them, cut off, offers its surgeon’s machines for your help. For once, yours are the primitive weapons.",
    table: `4 ft × 4 ft of olive groves and walls, with the beacon in the middle. Start at opposite edges. ${HOLDING_RULE}`,
    victory: VICTORY,
    forces: {
      algoryn: { list: "algoryn", lines: [unitsOf(1, "infantry", { repeater: 1 })] },
      concord: { list: "concord", lines: [unitsOf(2, "strike"), unitsOf(1, "drones")] },
    },
    stakes: {
      countsAsBattle: false,
      win: { hitsRecovered: 2, counters: { republic: { white: 1 } } },
      loss: { stocksLost: { fuel: 10 } },
    },
    episodeOnly: { side: "algoryn", guests: ["rifles", "rifles", "maxim"] },
  },
];
