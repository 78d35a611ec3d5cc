import type { RuleChapter } from "@/lib/battle/ruleset";
import { keysOf } from "@/lib/util/lists";
import type { Campaign } from "../campaign";
import { lastBattleDecides } from "../fights/next-battle";
import { YIELDS } from "./constants";
import { describeYield } from "./town-yields";

type Rule = RuleChapter["rules"][number];

const ORDERS: Rule[] = [
  {
    id: "BB-2",
    title: "Secret orders",
    ruling:
      "After each battle each side gives one secret order. A beaten side gives two different ones, unless it conceded or withdrew. They are revealed together when both sides are ready, when the GM says so, or as the next battle begins. An order not given lapses. The computer gives the orders of a side that it plays.",
  },
  {
    id: "BB-3",
    title: "The Republic’s orders",
    ruling:
      "Each card says what it does. A show of force lifts shock back to what it had faded to in the last battle, and no higher.",
  },
  {
    id: "BB-4",
    title: "Rome’s orders",
    ruling:
      "Each card says what it does, and which order foils it. Rome’s player may also spend the budget, and so choose the army.",
  },
];

const EVENTS: Rule = {
  id: "BB-5",
  title: "Events",
  ruling:
    "After each battle one event is drawn, and one side chooses between its two answers. Unanswered, it lapses as the next battle begins.",
};

const HONOURS: Rule = {
  id: "BB-7",
  title: "Honours",
  ruling:
    "After each battle each side may make one unit that fought steady, terrifying or sure-footed, for good. A unit holds two honours at most.",
};

const TABLES: Rule = {
  id: "BB-9",
  title: "Several tables",
  ruling:
    "Several battles and episodes may be under way at once, but the landing and the last battle stand alone. Each has its own town, units and share of the stores, and returns what it does not spend. A stock is low only when the whole of it is. Orders and one-battle effects go to the first battle begun. Each keeps the bags and shock that it began with, and they count in the order that they end.",
};

/** Only the rules that are switched on. */
export function intervalChapter(campaign: Pick<Campaign, "rules">): RuleChapter {
  const { rules } = campaign;
  const yields = keysOf(YIELDS).map((kind) => `${YIELDS[kind]}: ${describeYield(campaign, kind)}.`);
  const towns: Rule = {
    id: "BB-6",
    title: "What towns give",
    ruling: `The Republic gains from each town that it holds. ${yields.join(" ")}`,
  };
  const last: Rule = {
    id: "BB-8",
    title: "The last battle",
    ruling: `It decides the campaign, and a draw goes to Rome. Rome’s budget for it is ${rules.lastBudgetPerTown}% smaller for each town that the Republic holds, down to half. With no town the Republic stands on the beach, and the budget is ${rules.beachBudget}% larger. The towns held grade the epilogue.`,
  };
  return {
    title: "Orders, events and tables",
    screenOnly: true,
    rules: [
      ...(rules.secretOrders ? ORDERS : []),
      ...(rules.storyEvents ? [EVENTS] : []),
      ...(rules.townYields && rules.map ? [towns] : []),
      ...(rules.honours ? [HONOURS] : []),
      ...(lastBattleDecides(campaign) ? [last] : []),
      TABLES,
    ],
  };
}
