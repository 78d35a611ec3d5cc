import { choiceField, fields, intField, switchField } from "@/lib/battle/sheet";
import { LIMITS } from "@/lib/util/limits";

/** No unit is stronger than this, so recovering this many is recovering all. */
export const ALL_HITS = LIMITS.factor;

/** Six types at this many still fit in one army. */
export const MOST_OF_A_ROMAN_TYPE = 16;

/** A campaign's own house rules, under their headings in the form. See docs/developers/balance.md before changing a standard value. */
export const CAMPAIGN_OPTIONS = fields("House rules", "", {
  shockFades: [
    choiceField("Shock fades", { byBattle: "With every battle", byUse: "With each battle a class is used in" }),
    "byBattle",
    "Shock",
  ],
  recruitsPerWin: [intField("Local units offered for a win", 0, 10), 1, "Recruits"],
  defectionDraw: [
    intField("Counters in a defection draw", 0, LIMITS.draw, "plus one for each win in a row"),
    4,
    "Recruits",
  ],
  defectionDrawMost: [intField("Largest defection draw", 1, LIMITS.draw), 7, "Recruits"],
  defectorsMost: [intField("Most defectors from a battle", 0, LIMITS.army), 2, "Recruits"],
  ancientRecovery: [
    intField("Hits that ancient units recover", 0, ALL_HITS, `${ALL_HITS} heals any unit fully`),
    ALL_HITS,
    "Recovery",
  ],
  modernRecovery: [intField("Hits that 1938 units recover", 0, ALL_HITS), 1, "Recovery"],
  vehicleRecovery: [intField("Hits that vehicles recover", 0, ALL_HITS), 0, "Recovery"],
  map: [
    switchField("Play on the map", "without it there are no marches, and whoever wins more battles wins"),
    true,
    "The map",
  ],
  victory: [
    choiceField("The campaign is won by", {
      lastBattle: "The last battle",
      towns: "Towns held",
      battles: "Battles won",
    }),
    "lastBattle",
    "The map",
  ],
  townsToWin: [intField("Towns that the Republic needs", 1, LIMITS.towns, "if towns decide"), 3, "The map"],
  kmPerFuel: [intField("Kilometres a vehicle marches on 1 fuel", 1, 1000), 25, "The map"],
  seaFuel: [intField("Fuel for a vehicle to go by sea", 0, 100, "from port to port"), 3, "The map"],
  headStart: [intField("Rome’s head start at the landing", 0, 21, "inches further forward"), 0, "The map"],
  hunger: [intField("Blacks for marching short of a stock", 0, 100, "such as food"), 1, "The map"],
  secretOrders: [switchField("Secret orders", "from the end of the next battle"), true, "Between battles"],
  storyEvents: [switchField("Events"), true, "Between battles"],
  townYields: [switchField("Towns give something"), true, "Between battles"],
  honours: [switchField("Honours"), true, "Between battles"],
  romanArmy: [
    choiceField("Rome’s army is", { budget: "Bought from the collection", lists: "A fixed list" }),
    "budget",
    "Armies",
  ],
  mostOnTable: [intField("Most units a side on the table", 1, LIMITS.army), 12, "Armies"],
  firstBudget: [intField("Budget in the first battle", 1, 1000, "% of the starting force"), 38, "Budget"],
  lastBudget: [intField("Budget in the last battle", 1, 1000, "% of the starting force"), 40, "Budget"],
  budgetPerRomanWin: [intField("Budget that a Roman win adds", 0, 1000, "% of the starting force"), 7, "Budget"],
  lastBudgetPerTown: [
    intField("Cut for each Republican town", 0, 100, "% of the budget, if the last battle decides"),
    7,
    "Budget",
  ],
  beachBudget: [
    intField("Extra if it has no town", 0, 1000, "% of the budget, if the last battle decides"),
    20,
    "Budget",
  ],
  cohortsPerRomanWin: [intField("Cohorts that a win adds to Rome’s armies", 0, 10), 4, "Lists"],
  battles: [intField("Battles in the campaign", 1, LIMITS.battles), 7, "Calendar"],
  daysToFirstBattle: [intField("Days to the first battle", 0, 365), 2, "Calendar"],
  daysBetweenBattles: [intField("Days between battles", 0, 365), 14, "Calendar"],
});

export const TEMPLATE_LABEL = { format: "time-conquistadors-template", formatVersion: 1 } as const;
