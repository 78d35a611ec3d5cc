import { numberSetting, type Settings } from "@/lib/battle/settings";
import type { Stocks } from "@/lib/battle/stocks";
import type { Bag } from "@/lib/chance/bag";
import { LIMITS } from "@/lib/util/limits";
import type { Side } from "./sides";

export interface BattleOptions {
  maxFire: number;
  cover: number;
  flankFirstRoundOnly: boolean;
  routAddsBlack: boolean;
  shockTiming: "eachClass" | "oncePerBattle" | "everyShot";
  mistrust: number;
  ammunitionPerFire: number;
  fuelPerMove: number;
  lowStockPercent: number;
  lowStockEffect: number;
  breakPercent: number;
  turnLimit: number;
}

/** Our numbers for a battle. The author's own are constants beside the rules that use them. */
export interface BattleRules extends BattleOptions {
  bags: Record<Side, Bag>;
  /** The cargo: what each stock held at the landing. */
  stocks: Stocks;
  shock: number[];
}

export type BattleRuleChanges = Partial<BattleOptions> & {
  bags?: Partial<Record<Side, Bag>>;
  stocks?: Partial<Stocks>;
  shock?: number[];
};

export const BATTLE_RULES: BattleRules = {
  bags: { republic: { white: 20, black: 4 }, rome: { white: 20, black: 4 } },
  stocks: { fuel: 100, smallArms: 320, tankShells: 120, artilleryShells: 200 },
  shock: [3, 2, 2, 1, 1, 1, 0],
  maxFire: 8,
  cover: 1,
  flankFirstRoundOnly: true,
  routAddsBlack: true,
  shockTiming: "eachClass",
  mistrust: 1,
  ammunitionPerFire: 1,
  fuelPerMove: 1,
  lowStockPercent: 25,
  lowStockEffect: 50,
  breakPercent: 50,
  turnLimit: 12,
};

export const BATTLE_SETTINGS: Settings<BattleOptions> = {
  shockTiming: {
    kind: "choice",
    group: "Shock",
    label: "Shock is added",
    options: {
      eachClass: "Once a battle for each class",
      oncePerBattle: "Once a battle in all",
      everyShot: "With every shot",
    },
  },
  ammunitionPerFire: numberSetting("Supply", "Cost of a point of fire", 0, 100),
  fuelPerMove: numberSetting("Supply", "Fuel for a vehicle’s move", 0, 100),
  lowStockPercent: numberSetting("Supply", "A stock is low at", 0, 100, "% of the cargo, or less"),
  lowStockEffect: numberSetting("Supply", "Fire or move when low", 1, 100, "% of normal, rounded up"),
  maxFire: numberSetting("Combat", "Most counters in one shot", 1, LIMITS.draw),
  cover: numberSetting("Combat", "Fire stopped by cover", 0, LIMITS.draw),
  mistrust: numberSetting("Combat", "Blacks for fielding the prisoners", 0, 100),
  breakPercent: numberSetting("Combat", "An army breaks at", 1, 100, "% lost, skirmishers apart"),
  turnLimit: numberSetting("Combat", "Turns in a battle", 1, 100),
  routAddsBlack: { kind: "switch", group: "Combat", label: "A rout adds a black, as an elimination does" },
  flankFirstRoundOnly: { kind: "switch", group: "Combat", label: "A flank attack counts in its first round only" },
};

export function withRuleChanges<Rules extends BattleRules>(rules: Rules, changes: BattleRuleChanges = {}): Rules {
  return {
    ...rules,
    ...changes,
    bags: { ...rules.bags, ...changes.bags },
    stocks: { ...rules.stocks, ...changes.stocks },
  };
}
