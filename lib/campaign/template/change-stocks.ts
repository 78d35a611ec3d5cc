import { omit, uniq } from "es-toolkit";
import pluralize from "pluralize";
import type { Stocks } from "@/lib/battle/schemas";
import { isStandardStock, stockIds, stockName, whyUnknownStock } from "@/lib/battle/stocks";
import { STANDARD_WEAPON_CLASSES, weaponIds, whyUnknownWeapon } from "@/lib/rulesets/time-conquistadors/weapons";
import { LIMITS } from "@/lib/util/limits";
import { byId } from "@/lib/util/lists";
import { idFromName, nameKey } from "@/lib/util/names";
import { againstRule, allOrRefusal, type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { inSentence } from "@/lib/util/words";
import { type Campaign, hasBegun } from "../campaign";
import type { CommandOf } from "../commands";
import { findType } from "../roster/roster";
import { whyACardNeeds } from "../interval/change-cards";
import type { JournalEvent } from "../schemas";
import { usualWeapon } from "./change-collection";

// CO-5: the GM's own stocks.

const FIXED = againstRule("CO-5", "The stocks are fixed from the first battle on.");

export function singularOf(name: string): string {
  return pluralize.singular(inSentence(name));
}

function whyNotDrawn(campaign: Campaign, { weapons = [], unitTypes = [] }: CommandOf<"addStock">): Refusal | null {
  const types = allOrRefusal(unitTypes.map((id) => findType(campaign, id)));
  if (isRefusal(types)) return types;
  const ancient = types.find(({ era }) => era === "ancient");
  if (ancient) return refuse(`${ancient.name} is an ancient type, and its missiles cost nothing.`);
  if (types.length > 0 && campaign.weaponClasses.length >= LIMITS.weaponClasses)
    return refuse(`A campaign has ${LIMITS.weaponClasses} weapon classes at most.`);
  return whyUnknownWeapon(campaign, weapons);
}

export function addStock(campaign: Campaign, command: CommandOf<"addStock">): Decision<JournalEvent> {
  const { name, amount, one = singularOf(name), perMarch, weapons = [], unitTypes = [] } = command;
  const { stockList, weaponClasses, rules } = campaign;
  if (hasBegun(campaign)) return FIXED;
  if (stockList.length >= LIMITS.stocks) return refuse(`A campaign has ${LIMITS.stocks} stocks at most.`);
  const rivals = [...stockList, ...(unitTypes.length > 0 ? weaponClasses : [])];
  const namesake = rivals.find((other) => nameKey(other.name) === nameKey(name));
  if (namesake) return refuse(`The name ${namesake.name} is in use already.`);
  const id = idFromName(name, [...stockIds(campaign), ...weaponIds(campaign)]);
  const classes = weaponClasses.map((weapon) => (weapons.includes(weapon.id) ? { ...weapon, stock: id } : weapon));
  return (
    whyNotDrawn(campaign, command) ?? [
      {
        type: "stocksChanged",
        stockList: [...stockList, { id, name, one, ...(perMarch && { perMarch }) }],
        weaponClasses: unitTypes.length > 0 ? [...classes, { id, name, stock: id }] : classes,
      },
      { type: "rulesChanged", rules: { ...rules, stocks: { ...rules.stocks, [id]: amount } } },
      ...uniq(unitTypes).map(
        (type) => ({ type: "unitTypeSaved", unitType: { ...byId(campaign.types, type), weapon: id } }) as const,
      ),
    ]
  );
}

/** Whatever drew on it goes back to its standard stock, or for the GM's own types to small arms. */
export function removeStock(campaign: Campaign, { stock }: CommandOf<"removeStock">): Decision<JournalEvent> {
  const { stockList, weaponClasses, rules, stocks } = campaign;
  const refusal = hasBegun(campaign) ? FIXED : whyUnknownStock(campaign, [stock]);
  if (refusal) return refusal;
  if (isStandardStock(stock)) return refuse("The four standard stocks stay. Set the cargo to 0 instead.");
  if (stocks[stock] !== rules.stocks[stock])
    return refuse(`The ledger has a correction to the ${stockName(campaign, stock)}. Reverse that first.`);
  const mission = campaign.missions.find(({ win, loss }) => stock in { ...win.stocksLost, ...loss.stocksLost });
  if (mission) return refuse(`“${mission.name}” has the ${stockName(campaign, stock)} at stake. Change that first.`);
  const classes = weaponClasses.flatMap((weapon) =>
    weapon.stock === stock
      ? STANDARD_WEAPON_CLASSES.filter(({ id }) => id === weapon.id).map((usual) => ({ ...weapon, stock: usual.stock }))
      : weapon,
  );
  const disarmed = campaign.types.filter(({ weapon }) => weapon && !classes.some(({ id }) => id === weapon));
  const without = { stockList: stockList.filter(({ id }) => id !== stock), weaponClasses: classes };
  return (
    whyACardNeeds(campaign, `the ${stockName(campaign, stock)}`, without) ?? [
      ...disarmed.map((type) => ({ type: "unitTypeSaved", unitType: { ...type, weapon: usualWeapon(type) } }) as const),
      { type: "stocksChanged", ...without },
      { type: "rulesChanged", rules: { ...rules, stocks: omit(rules.stocks, [stock]) as Stocks } },
    ]
  );
}
