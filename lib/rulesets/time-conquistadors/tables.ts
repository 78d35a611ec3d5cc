import type { Stocks } from "@/lib/battle/schemas";
import { choiceField, fields, intField, switchField } from "@/lib/battle/sheet";
import type { Bag } from "@/lib/chance/schemas";
import { LIMITS } from "@/lib/util/limits";
import type { Side } from "./constants";

/** Our rulings that a GM may change, under their headings in the form. */
export const BATTLE_OPTIONS = fields("House rules", "", {
  shockTiming: [
    choiceField("Shock is added", {
      eachClass: "Once a battle for each class",
      oncePerBattle: "Once a battle in all",
      everyShot: "With every shot",
    }),
    "eachClass",
    "Shock",
  ],
  ammunitionPerFire: [intField("Cost of a point of fire", 0, 100), 1, "Supply"],
  fuelPerMove: [intField("Fuel for a vehicle’s move", 0, 100), 1, "Supply"],
  lowStockPercent: [intField("A stock is low at", 0, 100, "% of the cargo, or less"), 25, "Supply"],
  lowStockEffect: [intField("Fire or move when low", 1, 100, "% of normal, rounded up"), 50, "Supply"],
  maxFire: [intField("Most counters in one shot", 1, LIMITS.draw), 8, "Combat"],
  cover: [intField("Fire stopped by cover", 0, LIMITS.draw), 1, "Combat"],
  mistrust: [intField("Blacks for fielding the prisoners", 0, 100), 1, "Combat"],
  breakPercent: [intField("An army breaks at", 1, 100, "% lost, not counting skirmishers"), 50, "Combat"],
  turnLimit: [intField("Turns in a battle", 1, LIMITS.turns, "unless its mission is shorter"), 12, "Combat"],
  routAddsBlack: [switchField("A rout adds a black, as an elimination does"), true, "Combat"],
  flankFirstRoundOnly: [switchField("A flank attack counts in its first round only"), true, "Combat"],
});

/** Our numbers for a battle. The author's own are constants beside the rules that use them. */
export const BATTLE_RULES = {
  bags: { republic: { white: 20, black: 4 }, rome: { white: 20, black: 4 } },
  stocks: { fuel: 100, smallArms: 320, tankShells: 120, artilleryShells: 200 } as Stocks,
  shock: [3, 2, 2, 1, 1, 1, 0],
  ...BATTLE_OPTIONS.standard,
};

export type BattleRuleChanges = Partial<typeof BATTLE_OPTIONS.standard> & {
  bags?: Partial<Record<Side, Bag>>;
  stocks?: Partial<Stocks>;
  shock?: number[];
};

export function withRuleChanges<Rules extends typeof BATTLE_RULES>(
  rules: Rules,
  changes: BattleRuleChanges = {},
): Rules {
  return {
    ...rules,
    ...changes,
    bags: { ...rules.bags, ...changes.bags },
    stocks: { ...rules.stocks, ...changes.stocks },
  };
}
