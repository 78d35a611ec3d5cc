import { unitsOf } from "@/lib/battle/module/army-lists";
import type { Scenario } from "@/lib/battle/module/module";

interface Goal {
  rule: string;
  bringOut?: "girl" | "egg";
  /** The party wins when all of these are dead. */
  kill?: "alien" | "queen";
  /** TU-17's own rules apply. */
  antAttack?: boolean;
}

const NEST: Goal = { rule: "TU-1", kill: "queen" };

const GOALS: Readonly<Record<string, Goal>> = {
  "ant-attack": { rule: "TU-17", bringOut: "girl", antAttack: true },
  "them-or-us": { rule: "TU-18", kill: "alien" },
  empire: { rule: "TU-19", bringOut: "egg" },
};

export function goalOf({ scenario }: { scenario: string }): Goal {
  return GOALS[scenario] ?? NEST;
}

export const SCENARIOS: readonly Scenario[] = [
  {
    id: "ant-attack",
    name: "Ant Attack",
    briefing:
      "She is stranded on a rooftop in a dead city, and he has a satchel of bombs. Each ant that he kills brings another. A good game for one.",
    table:
      "90 cm square: a walled ruin with one gate. The hero can climb its buildings and the ants cannot. He starts at the gate, she on a building near the far wall, and the ants 30 cm or more from him.",
    victory: "Reach the girl and bring her out through the gate. The ants win if either dies, or time runs out.",
    forces: {
      humans: { list: "party", lines: [unitsOf(1, "adventurer"), unitsOf(1, "girl")] },
      ants: { list: "medium", lines: [unitsOf(15, "median")] },
    },
    stakes: { countsAsBattle: false, win: { counters: { republic: { white: 1 } } }, loss: {} },
  },
  {
    id: "them-or-us",
    name: "Them or US",
    briefing:
      "Giant leaf-cutters are pouring south from Canada, some of them on the wing. Something that is not an ant is steering them.",
    table:
      "60 cm square of farmland, with a river across the middle and one bridge. The army starts within 10 cm of the south edge, the ants within 15 cm of the north, and the aliens behind them.",
    victory: "The army wins by killing both aliens. The ants win if it dies, or time runs out.",
    forces: {
      humans: {
        list: "party",
        lines: [
          unitsOf(1, "riflemen", { insecticide: 1 }),
          unitsOf(1, "machineGun"),
          unitsOf(1, "flamethrower"),
          unitsOf(1, "radio", { napalm: 1, spray: 1 }),
          unitsOf(1, "scientist", { pheromone: 1, bait: 1 }),
        ],
      },
      ants: {
        list: "large",
        lines: [
          unitsOf(2, "alien"),
          unitsOf(2, "drone", { wings: 1 }),
          unitsOf(2, "soldier", { jaws: 1 }),
          unitsOf(3, "median", { chains: 1 }),
          unitsOf(3, "minor", { chains: 1 }),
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
    id: "empire",
    name: "The Empire Bites Back",
    briefing:
      "A London circus will pay handsomely for a giant ant, and an egg is the only kind that will travel. The expedition has found a nest.",
    table:
      "60 cm square of jungle, with a stream, a ravine and a low cliff. The eggs and the brood lie at the nest, 45 cm from the party’s edge, with the other ants within 15 cm of it.",
    victory: "Carry an egg off the party’s edge. The ants win if the party dies, no egg is left, or time runs out.",
    forces: {
      humans: {
        list: "party",
        lines: [
          unitsOf(1, "adventurer", { petrol: 1, gas: 2, repellent: 1 }),
          unitsOf(1, "bigGame", { repellent: 1 }),
          unitsOf(2, "riflemen", { flare: 1 }),
          unitsOf(3, "spearmen"),
        ],
      },
      ants: {
        list: "medium",
        lines: [
          unitsOf(1, "queen"),
          unitsOf(3, "soldier", { jaws: 1, leaps: 1 }),
          unitsOf(2, "major", { spits: 1 }),
          unitsOf(5, "median", { swims: 1 }),
          unitsOf(4, "minor", { glides: 1 }),
          unitsOf(1, "larva"),
          unitsOf(2, "egg"),
        ],
      },
    },
    stakes: { countsAsBattle: false, win: { hitsRecovered: 1 }, loss: { stocksLost: { smallArms: 10 } } },
  },
  {
    id: "nest",
    name: "The thing in the silver mine",
    briefing:
      "The miners of a hill town dug into a ripple, and ants the size of mules came out of it. The town will send you its spearmen if you kill the queen. The ship’s stokers have built a flamethrower, but it drinks the tanks’ petrol.",
    table:
      "60 cm square of spoil heaps and dry scrub. The queen starts at the mine, 45 cm from the party’s edge, with her colony within 15 cm of her.",
    victory: "Kill the queen. The ants win if the party dies, or time runs out.",
    forces: {
      humans: { list: "party", lines: [unitsOf(1, "flamethrower"), unitsOf(2, "spearmen")] },
      ants: {
        list: "medium",
        lines: [
          unitsOf(1, "queen"),
          unitsOf(1, "soldier", { jaws: 1 }),
          unitsOf(3, "median"),
          unitsOf(3, "minor"),
          unitsOf(1, "replete"),
        ],
      },
    },
    stakes: { countsAsBattle: true, win: { recruit: "scutarii" }, loss: { stocksLost: { fuel: 10 } } },
    episodeOnly: { side: "humans", guests: ["rifles", "rifles", "maxim"] },
  },
];
