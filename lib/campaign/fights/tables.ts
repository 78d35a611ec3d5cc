import { countBy, sumBy } from "es-toolkit";
import type { Stocks } from "@/lib/battle/schemas";
import { amountIn, lessAmounts, mapStocks, stockName } from "@/lib/battle/stocks";
import { LIMITS } from "@/lib/util/limits";
import { againstRule, type Refusal, refuse } from "@/lib/util/refusal";
import {
  type Campaign,
  countsAsBattle,
  currentStocks,
  fightWith,
  isEpisode,
  type OpenFight,
  republicanUnits,
  rosterOf,
  rosterUnitsIn,
} from "../campaign";
import { pointsOfArmy } from "../roster/roman-army";
import type { Unit } from "../schemas";
import { freeStocks } from "../stores/shares";
import { fightTitle } from "./fights";
import { unclaimedEffects } from "./open-fights";

// BB-9: several fights at once.

function stillOpen(fight: OpenFight): string {
  return isEpisode(fight) ? `“${fight.name}” is still being played` : `${fightTitle(fight)} is still being fought`;
}

/** Whether the landing or the last battle is among this many next battles. */
function hasOneThatStandsAlone({ rules, results }: Campaign, battles: number): boolean {
  const numbers = Array.from({ length: battles }, (_, place) => results.length + 1 + place);
  return numbers.includes(1) || numbers.includes(rules.battles);
}

/** Why no fight of this kind can begin, or be recorded, beside those under way. */
export function whyNoOtherTable(campaign: Campaign, isBattle: boolean): Refusal | null {
  const { openFights } = campaign;
  const [first] = openFights;
  if (!first) return null;
  const battles = openFights.filter(countsAsBattle).length + Number(isBattle);
  if (hasOneThatStandsAlone(campaign, battles))
    return againstRule(
      "BB-9",
      `${stillOpen(first)}. Finish or abandon it first: the landing and the last battle stand alone.`,
    );
  return openFights.length < LIMITS.tables ? null : refuse(`${LIMITS.tables} fights can be under way at once at most.`);
}

/** Why the army cannot be split now, for this many battles and at least one other fight. */
export function whyNoSplit(campaign: Campaign, battles: number): string | null {
  return hasOneThatStandsAlone(campaign, battles) ? "The landing and the last battle stand alone." : null;
}

/** LK-5: a town or a unit is in one unfinished fight at most. */
export function whyTaken(campaign: Campaign, town: string | null, units: readonly Unit[]): Refusal | null {
  const there = campaign.openFights.find((fight) => town !== null && fight.town === town);
  if (there) return againstRule("BB-9", `${stillOpen(there)}. Each fight has a town of its own, so pick another.`);
  for (const { id, name } of units) {
    const fight = fightWith(campaign, id);
    if (fight) return againstRule("LK-5", `${name} cannot be in two fights at once. ${stillOpen(fight)}.`);
  }
  return null;
}

export function pointsOfUnits(campaign: Campaign, units: readonly Unit[]): number {
  return pointsOfArmy(
    campaign,
    units.map(({ type }) => type),
  );
}

function isWaitingOffTable(fight: OpenFight, unitId: string): boolean {
  return !isEpisode(fight) && fight.state.reserves.some(({ id }) => id === unitId);
}

/**
 * The campaign as one more fight finds it: with only its share of the stores, and without the units, miniatures, towns
 * and one-battle effects that other tables have. Whatever suggests or sets up a fight can then ignore those tables.
 */
export function atOneTable(campaign: Campaign, allotment?: Partial<Stocks>): Campaign {
  const { openFights } = campaign;
  if (openFights.length === 0 && !allotment) return campaign;
  const [all, stocks] = [
    currentStocks(campaign),
    allotment ? mapStocks(campaign, (stock) => amountIn(allotment, stock)) : freeStocks(campaign),
  ];
  const away = openFights.flatMap((fight) => rosterUnitsIn(campaign, fight));
  const inUse = away.filter(({ id }) => !openFights.some((fight) => isWaitingOffTable(fight, id)));
  const army = republicanUnits(campaign.units).filter(({ status }) => status === "ready");
  const left = army.filter((unit) => !away.includes(unit));
  const isFirst = openFights.every(isEpisode);
  return {
    ...campaign,
    stocks,
    stocksElsewhere: lessAmounts(campaign, all, stocks),
    openFights: [],
    recentEffects: unclaimedEffects(campaign),
    chosenArmy: isFirst ? campaign.chosenArmy : [],
    otherTables: {
      battles: sumBy(openFights, (fight) => Number(countsAsBattle(fight))),
      episodes: openFights.filter(isEpisode).length,
      unitIds: away.map(({ id }) => id),
      towns: openFights.flatMap(({ town }) => town ?? []),
      miniatures: countBy(inUse, ({ type }) => type),
      share: Math.round((100 * pointsOfUnits(campaign, left)) / Math.max(1, pointsOfUnits(campaign, army))),
    },
  };
}

/** Refuses a correction that changes a unit in an open fight, or leaves less than the open fights have spent. */
export function whyOpenFightsForbid(today: Campaign, corrected: Campaign): Refusal | null {
  const standing = (unit: Unit | undefined): string => [unit?.side, unit?.status, unit?.hits].join();
  for (const fight of today.openFights) {
    const changed = rosterUnitsIn(today, fight).find(
      (unit) => standing(unit) !== standing(rosterOf(corrected).get(unit.id)),
    );
    if (changed)
      return refuse(`This would change ${changed.name}, and ${stillOpen(fight)}. Finish or abandon it first.`);
  }
  const left = currentStocks({ ...corrected, openFights: today.openFights });
  const short = today.stockList.find(({ id }) => amountIn(left, id) < 0);
  return short
    ? refuse(
        `This leaves less ${stockName(today, short.id)} than the fights under way have spent. Finish or abandon them first.`,
      )
    : null;
}
