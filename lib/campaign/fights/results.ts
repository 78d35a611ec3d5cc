import { group } from "d3-array";
import { difference, sum, union, uniq } from "es-toolkit";
import type { Spending, Stocks } from "@/lib/battle/schemas";
import {
  adjustStock,
  afterSpending,
  amountIn,
  amountOf,
  type HasStockList,
  mapStocks,
  overspending,
  stockIds,
  totalSpent,
  whyUnknownStock,
} from "@/lib/battle/stocks";
import { withBlacks } from "@/lib/chance/bag";
import type { Bag } from "@/lib/chance/schemas";
import { allUnits } from "@/lib/rulesets/time-conquistadors/battle";
import { blacksForUse } from "@/lib/rulesets/time-conquistadors/combat";
import { blacksForFate, statedCondition } from "@/lib/rulesets/time-conquistadors/losses";
import type { Fate, Outcome, Profile, Weapon } from "@/lib/rulesets/time-conquistadors/schemas";
import { moraleOf } from "@/lib/rulesets/time-conquistadors/traits";
import { ammunitionOf, weaponIds, whyUnknownWeapon } from "@/lib/rulesets/time-conquistadors/weapons";
import { byId } from "@/lib/util/lists";
import { allOrRefusal, type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { type Campaign, type OpenBattle, rosterOf, typeOf } from "../campaign";
import type { Stakes } from "../effects/schemas";
import { campaignAfter } from "../evolve";
import { startingStateOf } from "../history/starting-state";
import { noteOf } from "../missions/choose";
import { namedRecruitEvents } from "../roster/recruitment";
import type {
  BattleRecord,
  FightEntry,
  FightInput,
  JournalEvent,
  PlayDetails,
  Result,
  Unit,
  UnitResult,
} from "../schemas";
import { withinStores } from "../stores/shares";
import { recoveryRates } from "../template/house-rules";
import { closeBattle, closeEpisode } from "./aftermath";
import { nextAttacker, nextBags, nextDay, nextNumber, nextShock } from "./next-battle";

function spendingLines(game: HasStockList, unitId: string | null, spent: Partial<Stocks> = {}): Spending[] {
  return stockIds(game).flatMap((stock) => (spent[stock] ? { unitId, stock, amount: spent[stock] } : []));
}

/** Each unit's spending, then the rest of the battle's totals and the march, with no unit named. */
export function recordedSpending(
  game: HasStockList,
  record: Pick<BattleRecord, "spent" | "units" | "marchFuel">,
): Spending[] | Refusal {
  const { spent = {}, units = [], marchFuel = 0 } = record;
  const unknown = whyUnknownStock(
    game,
    [record, ...units].flatMap(({ spent = {} }) => Object.keys(spent)),
  );
  if (unknown) return unknown;
  const byUnit = units.flatMap((unit) => spendingLines(game, unit.unitId, unit.spent));
  const named = totalSpent(byUnit);
  const rest = mapStocks(game, (stock) => (spent[stock] ?? amountIn(named, stock)) - amountIn(named, stock));
  const under = stockIds(game).find((stock) => amountIn(rest, stock) < 0);
  if (!under) return [...byUnit, ...spendingLines(game, null, adjustStock(rest, "fuel", marchFuel))];
  return refuse(
    `The units spent ${amountOf(game, under, amountIn(named, under))}, which is more than the battle’s total of ${spent[under]}.`,
  );
}

/** A played fight's units and spending, as the form would have given them. */
export function toRecord(
  units: NonNullable<BattleRecord["units"]>,
  spending: readonly Spending[],
): Pick<BattleRecord, "spent" | "units"> {
  const shares = group(spending, ({ unitId }) => unitId);
  const sumOf = (lines: readonly Spending[]): Partial<Stocks> =>
    Object.fromEntries(Object.entries(totalSpent(lines)).filter(([, amount]) => amount > 0));
  const unnamed = spending.filter(({ unitId }) => !units.some((unit) => unit.unitId === unitId));
  return {
    units: units.map((unit) =>
      shares.has(unit.unitId) ? { ...unit, spent: sumOf(shares.get(unit.unitId) ?? []) } : unit,
    ),
    spent: sumOf(spending.filter(({ stock }) => unnamed.some((line) => line.stock === stock))),
  };
}

/** A total with no unit named could have come from any class that draws on that stock. */
export function weaponsFromSpending(campaign: Campaign, spending: readonly Spending[]): Weapon[] {
  const couldBe = (weapon: Weapon, { unitId, stock }: Spending): boolean =>
    stock === ammunitionOf(campaign, weapon) &&
    (unitId === null || typeOf(campaign, byId(campaign.units, unitId)).weapon === weapon);
  return weaponIds(campaign).filter((weapon) => spending.some((line) => couldBe(weapon, line)));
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

interface Condition {
  hits?: number;
  fate?: Fate;
}

/**
 * The hits that it took in play stand, on top of whatever it now brings. Neither that nor a type weakened since may
 * kill a survivor.
 */
function playedCondition(unit: Unit, { strength }: Profile, brought: number, ended: Condition): Required<Condition> {
  const { hits = brought, fate = "standing" } = ended;
  if (fate === "eliminated") return { hits: strength, fate };
  return { hits: Math.max(0, Math.min(hits - brought + unit.hits, strength - 1)), fate };
}

function unitResult(campaign: Campaign, unit: Unit, ended: Condition, play?: PlayDetails): UnitResult | Refusal {
  const profile = typeOf(campaign, unit);
  const fielded = play?.fielded[unit.id];
  const condition = fielded
    ? playedCondition(unit, profile, fielded.hits, ended)
    : statedCondition(unit.name, profile, ended.hits ?? unit.hits, ended.fate);
  if (isRefusal(condition)) return condition;
  return { unitId: unit.id, side: unit.side, hitsBefore: unit.hits, hits: condition.hits, fate: condition.fate };
}

function unitResults(campaign: Campaign, { record, raised, play }: FightInput): UnitResult[] | Refusal {
  const roster = rosterOf(campaign);
  return allOrRefusal([
    ...(record.units ?? []).map((ended) => unitResult(campaign, roster.get(ended.unitId) as Unit, ended, play)),
    ...raised.map((unit, index) => unitResult(campaign, unit, record.raised?.[index] ?? {})),
  ]);
}

function endingOf({ record, resolved, episode }: FightInput): Result["how"] {
  if (!resolved) return episode ? "episode" : "recorded";
  return record.winner === resolved.outcome.winner ? resolved.outcome.how : "declared";
}

function resultOf(campaign: Campaign, input: FightInput): Result | Refusal {
  const { id, record, play, mission, effectsLeft } = input;
  const attacker = record.attacker ?? nextAttacker(campaign);
  const units = unitResults(campaign, input);
  if (isRefusal(units)) return units;
  const spending = recordedSpending(campaign, record);
  if (isRefusal(spending)) return spending;
  const unknownWeapon = whyUnknownWeapon(campaign, record.weaponsUsed ?? []);
  if (unknownWeapon) return unknownWeapon;
  const rules = play?.rules ?? campaign.rules;
  return {
    id,
    number: nextNumber(campaign),
    day: nextDay({ results: campaign.results, rules }),
    town: record.town ?? null,
    attacker,
    winner: record.winner,
    how: endingOf(input),
    ...(mission && { mission: noteOf(mission, attacker) }),
    turns: play?.turns ?? null,
    units,
    spending,
    weaponsUsed: uniq(record.weaponsUsed ?? weaponsFromSpending(campaign, spending)),
    recovery: recoveryRates(rules),
    ...(effectsLeft && { effectsLeft }),
  };
}

function romeBagOf(campaign: Campaign, { units, weaponsUsed }: Result): Bag {
  const romans = units
    .filter(({ side }) => side === "rome")
    .map(({ unitId, fate }) => ({ profile: typeOf(campaign, byId(campaign.units, unitId)), fate }));
  return romeBagAfter(campaign, weaponsUsed, romans);
}

/** The march is on top of the totals that the GM typed, so the refusal says how much of the fuel it is. */
function whyTooCostly(campaign: Campaign, { spending }: Result, marchFuel = 0): Refusal | null {
  const refusal = overspending(campaign, spending);
  if (!refusal || marchFuel === 0 || totalSpent(spending).fuel <= campaign.stocks.fuel) return refusal;
  return { ...refusal, detail: `${refusal.detail} That includes ${marchFuel} for the march.` };
}

/** Every fight's events come from here: resolved, recorded or an episode, new or corrected. */
export function resultEvents(before: Campaign, input: FightInput): Decision<JournalEvent> {
  const joined = input.raised.map((unit) => ({ type: "unitJoined", unit }) as const);
  const campaign = campaignAfter(before, joined);
  const result = resultOf(campaign, input);
  if (isRefusal(result)) return result;
  const recruits =
    whyTooCostly(campaign, result, input.record.marchFuel) ?? namedRecruitEvents(campaign, result, input.recruits);
  if (isRefusal(recruits)) return recruits;
  const closing = input.episode
    ? closeEpisode(campaign, result, input.episode)
    : closeBattle(campaign, result, input.record.romeBag ?? romeBagOf(campaign, result), input);
  const usual = input.recruits ? closing.filter(({ type }) => type !== "offersMade") : closing;
  return [...joined, ...usual, ...recruits];
}

/** BB-9: its stakes can take only what the other tables have not spent. */
function withStakesInStores(campaign: Campaign, input: FightInput): FightInput {
  const { id, record, mission, episode } = input;
  const openFights = campaign.openFights.filter((fight) => fight.id !== id);
  const spending = recordedSpending(campaign, record);
  if (openFights.length === 0 || isRefusal(spending)) return input;
  const left = { ...campaign, openFights, stocks: afterSpending(campaign.stocks, spending) };
  const cut = <Some extends Pick<Stakes, "win" | "loss">>(stakes: Some): Some => ({
    ...stakes,
    win: withinStores(left, stakes.win),
    loss: withinStores(left, stakes.loss),
  });
  return {
    ...input,
    ...(mission && { mission: cut(mission) }),
    ...(episode && { episode: { ...episode, stakes: cut(episode.stakes) } }),
  };
}

/** BB-9: of the one-battle effects that are waiting, those that a battle did not have. */
export function effectsLeftBy(
  { recentEffects }: Campaign,
  had: readonly { sourceId: string }[],
  endedBeside: readonly string[] = [],
): Pick<FightInput, "effectsLeft"> {
  const sources = (effects: readonly { sourceId: string }[]): string[] => effects.map(({ sourceId }) => sourceId);
  const effectsLeft = difference(union(sources(recentEffects), endedBeside), sources(had));
  return effectsLeft.length > 0 ? { effectsLeft } : {};
}

export function closeFight(campaign: Campaign, given: FightInput): Decision<FightEntry> {
  const input = withStakesInStores(campaign, given);
  const events = resultEvents(campaign, input);
  return isRefusal(events)
    ? events
    : [{ type: "fightBooked", account: input, began: startingStateOf(campaign, input), events }];
}

/** The input for `closeFight`, from a battle that was played to its end. */
export function battleInput(campaign: Campaign, battle: OpenBattle): FightInput {
  const { id, town, attacker, rules, raisedIds, mission, began, endedBeside, state: ended } = battle;
  const outcome = ended.outcome as Outcome;
  const { weaponsUsed, bags, spending } = ended;
  const units = allUnits(ended).map(({ id, hits, fate }) => ({ unitId: id, hits, fate }));
  const fielded = Object.fromEntries(
    allUnits(ended).map(({ id, profile }) => [id, { hits: began.hits[id] ?? 0, morale: moraleOf(profile) }]),
  );
  return {
    id,
    record: { winner: outcome.winner, town, attacker, ...toRecord(units, spending), weaponsUsed, romeBag: bags.rome },
    raised: [],
    recruits: null,
    play: { turns: ended.turn, rules, fielded },
    resolved: { outcome, raisedIds },
    mission,
    ...effectsLeftBy(campaign, began.effects, endedBeside),
  };
}
