import type { Context } from "@/lib/battle/game";
import { byId, sum, unique } from "@/lib/battle/lists";
import { allOrRefusal, type Decision, isRefusal, type Refusal, refuse } from "@/lib/battle/refusal";
import { type Bag, withBlacks } from "@/lib/chance/bag";
import type { Fate } from "@/lib/rulesets/time-conquistadors/battle";
import { blacksForFate, statedCondition } from "@/lib/rulesets/time-conquistadors/losses";
import { blacksForUse } from "@/lib/rulesets/time-conquistadors/shock";
import {
  amountOf,
  overspending,
  type Spending,
  STOCKS,
  type Stocks,
  totalSpent,
} from "@/lib/rulesets/time-conquistadors/stocks";
import type { Profile } from "@/lib/rulesets/time-conquistadors/unit-types";
import { AMMUNITION, type Weapon, WEAPONS } from "@/lib/rulesets/time-conquistadors/weapons";
import { closeBattle } from "./aftermath";
import { type Campaign, typeOf, type Unit, type UnitResult } from "./campaign";
import type { CommandOf } from "./commands";
import { campaignAfter, type CampaignEvent } from "./events";
import { nextBags, nextShock } from "./next-battle";
import { takeTheField } from "./taking-the-field";

type BattleRecord = Pick<CommandOf<"recordBattle">, "spent" | "units">;

function linesOf(unitId: string | null, spent: Partial<Stocks> = {}): Spending[] {
  return STOCKS.map((stock) => ({ unitId, stock, amount: spent[stock] ?? 0 })).filter((line) => line.amount > 0);
}

/** The units' own lines, and whatever of the battle's totals they leave unexplained. */
export function spendingIn({ spent = {}, units = [] }: BattleRecord): Spending[] | Refusal {
  const byUnit = units.flatMap((unit) => linesOf(unit.unitId, unit.spent));
  const named = totalSpent(byUnit);
  const rest = STOCKS.map((stock) => ({ unitId: null, stock, amount: (spent[stock] ?? named[stock]) - named[stock] }));
  const under = rest.find((line) => line.amount < 0);
  if (!under) return [...byUnit, ...rest.filter((line) => line.amount > 0)];
  return refuse(
    `The units spent ${amountOf(under.stock, named[under.stock])}, which is more than the battle’s total of ${spent[under.stock]}.`,
  );
}

/** A total with no unit named could have come from any class that draws on that stock. */
export function weaponsBehind(campaign: Campaign, spending: readonly Spending[]): Weapon[] {
  const couldBe = (weapon: Weapon, { unitId, stock }: Spending): boolean =>
    stock === AMMUNITION[weapon] &&
    (unitId === null || typeOf(campaign, byId(campaign.units, unitId)).weapon === weapon);
  return WEAPONS.filter((weapon) => spending.some((line) => couldBe(weapon, line)));
}

/** TC-7, TC-8: Rome's bag as such a battle would have left it. */
export function romeBagAfter(
  campaign: Campaign,
  weaponsUsed: readonly Weapon[],
  romans: readonly { profile: Profile; fate: Fate }[],
): Bag {
  const { rules } = campaign;
  const shock = blacksForUse({ rules, shock: nextShock(campaign), weaponsUsed: [] }, weaponsUsed);
  const losses = sum(romans.map(({ profile, fate }) => blacksForFate(rules, profile, fate)));
  return withBlacks(nextBags(campaign).rome, shock + losses);
}

function statedResult(
  campaign: Campaign,
  unit: Unit,
  stated?: { hits?: number; fate?: Fate },
): (UnitResult & { profile: Profile }) | Refusal {
  const profile = typeOf(campaign, unit);
  const condition = statedCondition(unit.name, profile, stated?.hits ?? unit.hits, stated?.fate);
  return isRefusal(condition)
    ? condition
    : { unitId: unit.id, side: unit.side, hitsBefore: unit.hits, profile, ...condition };
}

export function recordBattle(
  campaign: Campaign,
  record: CommandOf<"recordBattle">,
  context: Context,
): Decision<CampaignEvent> {
  const { units = [], raised = [], winner } = record;
  const field = takeTheField(
    campaign,
    { ...record, unitIds: units.map((unit) => unit.unitId), levies: raised },
    context,
  );
  if (isRefusal(field)) return field;
  const stated = [...units, ...raised];
  const fates = allOrRefusal(
    [...field.serving, ...field.raised].map((unit, index) => statedResult(campaign, unit, stated[index])),
  );
  if (isRefusal(fates)) return fates;
  const spending = spendingIn(record);
  if (isRefusal(spending)) return spending;
  const short = overspending(campaign.stocks, spending);
  if (short) return short;

  const weaponsUsed = unique(record.weaponsUsed ?? weaponsBehind(campaign, spending));
  const romeBag =
    record.romeBag ??
    romeBagAfter(
      campaign,
      weaponsUsed,
      fates.filter((unit) => unit.side === "rome"),
    );
  const joined = field.raised.map((unit) => ({ type: "unitJoined", unit }) as const);
  const results = fates.map(({ unitId, side, hitsBefore, hits, fate }) => ({ unitId, side, hitsBefore, hits, fate }));
  const result = {
    ...field.occasion,
    winner,
    how: "recorded",
    turns: null,
    units: results,
    spending,
    weaponsUsed,
  } as const;
  return [...joined, ...closeBattle(campaignAfter(campaign, joined), result, romeBag, context)];
}
