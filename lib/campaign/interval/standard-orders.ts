import { LIMITS } from "@/lib/util/limits";
import { DONOR, TARGET } from "./constants";
import type { Order } from "./schemas";

/** BB-3, BB-4. Tuned by `npm run tune`: see docs/developers/balance.md before changing one. */
export const STANDARD_ORDERS: readonly Order[] = [
  {
    id: "rest",
    name: "Rest and repair",
    side: "republic",
    effects: { hitsRecovered: 1, counters: { republic: { white: 3 } } },
  },
  {
    id: "strip",
    name: "Strip one to mend another",
    side: "republic",
    about: "machines",
    effects: { hitsMended: { unitId: TARGET, hits: LIMITS.hitsAtStake }, hitsTaken: { unitId: DONOR, hits: 1 } },
  },
  {
    id: "parley",
    name: "Parley with a people",
    side: "republic",
    about: "town",
    draw: { count: 5, mostBlacks: 1 },
    effects: { recruit: TARGET, budget: -3 },
  },
  { id: "guard", name: "Guard the stores", side: "republic", effects: { counters: { republic: { white: 1 } } } },
  { id: "show", name: "A show of force", side: "republic", cost: { artilleryShells: 5 }, effects: { shock: 1 } },

  { id: "levy", name: "Raise a levy", side: "rome", effects: { budget: 6 } },
  {
    id: "fortify",
    name: "Fortify a town",
    side: "rome",
    about: "town",
    effects: { fortified: { town: TARGET, white: 12 } },
  },
  {
    id: "raid",
    name: "Raid the stores",
    side: "rome",
    foiledBy: "guard",
    effects: { stocksLost: { fuel: 3, smallArms: 10, artilleryShells: 6 } },
    ifFoiled: { counters: { rome: { black: 2 } } },
  },
  {
    id: "ambush",
    name: "Ambush the road",
    side: "rome",
    effects: { mission: "convoy", counters: { republic: { black: 2 } } },
  },
  {
    id: "bribe",
    name: "Bribe an ally",
    side: "rome",
    about: "ally",
    foiledBy: "parley",
    effects: { absent: { unitId: TARGET } },
  },
  {
    id: "study",
    name: "Study a weapon",
    side: "rome",
    about: "weapon",
    effects: { studied: { weapon: TARGET, blacks: 1 } },
  },
];
