import { groups } from "d3-array";
import { maxBy, sumBy, takeWhile } from "es-toolkit";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import { ROMAN_TYPES, type RomanArmy } from "@/lib/rulesets/time-conquistadors/forces";
import { shockFactor, unitPoints } from "@/lib/rulesets/time-conquistadors/points";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import type { Terrain } from "@/lib/rulesets/time-conquistadors/screen/maps";
import { likeness } from "@/lib/rulesets/time-conquistadors/unit-types";
import { LIMITS } from "@/lib/util/limits";
import { byId, recordOf } from "@/lib/util/lists";
import { memoizeByObject } from "@/lib/util/memoize";
import { counted, formatNumber } from "@/lib/util/words";
import { type Campaign, startingForce } from "../campaign";
import { plusOrLess, reasonsFrom } from "../effects/describe-effects";
import { isFinalAssault, lastBattleDecides } from "../fights/next-battle";
import { armyForTerrain, TERRAIN_DETAILS } from "../map/terrain";
import { townNamed } from "../map/towns";
import type { Mission } from "../missions/schemas";
import type { Collection, Unit } from "../schemas";
import { MOST_OF_A_ROMAN_TYPE } from "../template/options";
import { countOf, owned, romanTypes, withMiniatures } from "./collection";

// CO-2: the army that Rome is offered for a battle, as a unit type for each unit.

export function pointsOfArmy({ pointsFormula, types }: Campaign, army: readonly string[]): number {
  return sumBy(army, (id) => unitPoints(pointsFormula, byId(types, id)));
}

/** As much of the starting force as the club can field: its units' points, and what their shock adds. */
const startingPoints = memoizeByObject((campaign: Campaign): number => {
  const worth = ({ type }: Unit): number => pointsOfArmy(campaign, [type]);
  const force = withMiniatures({ ...campaign, otherTables: undefined }, startingForce(campaign), worth);
  const profiles = force.map(({ type }) => byId(campaign.types, type));
  return Math.round(sumBy(force, worth) * shockFactor(campaign.pointsFormula, profiles));
});

function growthOf({ results, rules }: Campaign): number {
  return Math.min(1, results.length / Math.max(1, rules.battles - 1));
}

function romanWins({ results }: Campaign): number {
  return results.filter(({ winner }) => winner === "rome").length;
}

/** In per cent of the starting force. */
function shareAtThisStage(campaign: Campaign): number {
  const { firstBudget, lastBudget } = campaign.rules;
  return Math.round(firstBudget + growthOf(campaign) * (lastBudget - firstBudget));
}

function pointsAt(campaign: Campaign, share: number): number {
  return Math.round((startingPoints(campaign) * share) / 100);
}

/** TC-17: wins bring Rome troops too, or the Republic could throw a battle away to save its stores. */
function budgetBeforeEffects(campaign: Campaign): number {
  return pointsAt(campaign, shareAtThisStage(campaign) + romanWins(campaign) * campaign.rules.budgetPerRomanWin);
}

/** BB-1 */
function withEffects({ effects }: Campaign, points: number): number {
  return Math.max(0, Math.round((points * (100 + sumBy(effects, (one) => one.effects.budget ?? 0))) / 100));
}

/** A battle's mission, and who attacks in it. */
export interface Engagement {
  mission: Mission;
  attacker: Side;
}

/** MS-1: in per cent. */
function missionShare(battle: Engagement | undefined): number {
  return battle?.mission.romanBudget[battle.attacker === "rome" ? "attacking" : "defending"] ?? 100;
}

/** BB-8: the per cent that the Republic's towns take from Rome's last army, or that the beach adds. */
function groundShare(campaign: Campaign): number {
  if (!lastBattleDecides(campaign) || !isFinalAssault(campaign)) return 0;
  const { held, rules } = campaign;
  return held.length === 0 ? rules.beachBudget : -Math.min(MOST_CUT, held.length * rules.lastBudgetPerTown);
}

const MOST_CUT = 50;

/** BB-8, BB-9 */
function atThisTable(campaign: Campaign, points: number): number {
  return (points * (100 + groundShare(campaign)) * (campaign.otherTables?.share ?? 100)) / 100 ** 2;
}

/** For a campaign without fixed lists. Given a battle, it is what Rome brings to that one. */
export function romanBudget(campaign: Campaign, battle?: Engagement): number {
  const points = atThisTable(campaign, withEffects(campaign, budgetBeforeEffects(campaign)));
  return Math.round((points * missionShare(battle)) / 100);
}

/** Several of one card are given as one reason. */
function budgetReasons(campaign: Campaign): string[] {
  const { held, otherTables } = campaign;
  const bySource = groups(campaign.effects, ({ source }) => source).map(([source, all]) => ({
    source,
    effects: { budget: sumBy(all, ({ effects }) => effects.budget ?? 0) },
  }));
  const ground =
    held.length === 0 ? "% with the Republic on the beach" : `% for the Republic’s ${counted(held.length, "town")}`;
  return [
    ...reasonsFrom(bySource, ({ budget }) => plusOrLess(budget, "%")),
    plusOrLess(groundShare(campaign), ground),
    plusOrLess((otherTables?.share ?? 100) - 100, "% for the units at other tables"),
  ].filter((reason) => reason !== false);
}

/** Why Rome's army is the size that it is. */
export function describeBudget(campaign: Campaign, battle?: Engagement): string {
  const effects = budgetReasons(campaign);
  if (campaign.rules.romanArmy === "lists")
    return `${["Rome’s army follows the fixed lists in the house rules", ...effects].join(", ")}.`;
  const share = shareAtThisStage(campaign);
  const forWins = budgetBeforeEffects(campaign) - pointsAt(campaign, share);
  const reasons = [
    `${share}% of the ${formatNumber(startingPoints(campaign))} points that the Republic landed with`,
    ...(forWins > 0 ? [`plus ${counted(forWins, "point")} for ${counted(romanWins(campaign), "win")}`] : []),
    ...effects,
    ...[plusOrLess(missionShare(battle) - 100, "% for this mission") || []].flat(),
  ];
  return `Rome has ${counted(romanBudget(campaign, battle), "point")} to spend: ${reasons.join(", ")}.`;
}

/** It grows evenly from its first army to its last, changes one unit to suit the town, and gains cohorts for wins. */
function listAt(campaign: Campaign, terrain: Terrain | undefined): RomanArmy {
  const { firstRomanArmy: first, lastRomanArmy: last, cohortsPerRomanWin } = campaign.rules;
  const grown = recordOf(ROMAN_TYPES, (type) =>
    Math.round(first[type] + growthOf(campaign) * (last[type] - first[type])),
  );
  const army = isFinalAssault(campaign) ? last : armyForTerrain(terrain, grown);
  return { ...army, cohort: Math.min(MOST_OF_A_ROMAN_TYPE, army.cohort + romanWins(campaign) * cohortsPerRomanWin) };
}

/** A type that Rome may buy for one battle. */
interface OnSale {
  type: UnitType;
  miniatures: number;
  /** Its share of the army, against the other types'. */
  weight: number;
}

interface Situation {
  town: string | null;
  /** The type of each unit that the Republic fields. */
  republicans: readonly string[];
}

function terrainAt(campaign: Campaign, town: string | null): Terrain | undefined {
  return campaign.rules.map ? townNamed(campaign, town)?.terrain : undefined;
}

function typesOnSale(campaign: Campaign, { town, republicans }: Situation): OnSale[] {
  const terrain = terrainAt(campaign, town);
  const favoured = terrain && TERRAIN_DETAILS[terrain].favours;
  const mix: Collection = campaign.collection ?? listAt(campaign, terrain);
  const all = romanTypes(campaign)
    .map((type) => ({
      type,
      miniatures: owned(campaign, type.id) - countOf(republicans, type.id),
      weight: (mix[type.id] ?? 0) * (type.arm === favoured ? 2 : 1),
    }))
    .filter(({ miniatures }) => miniatures > 0);
  return all.some(({ weight }) => weight > 0) ? all.filter(({ weight }) => weight > 0) : all;
}

/** Whether to add this type to the army so far. */
type Wants = (army: readonly string[], typeId: string) => boolean;

/** The table is filled first, starting with formed troops. Later waves are of those that can march on and fight. */
function nextPurchase(
  { rules }: Campaign,
  onSale: readonly OnSale[],
  army: readonly string[],
  wants: Wants,
): string | undefined {
  const spare =
    army.length < rules.mostOnTable ? onSale.filter(({ type, miniatures }) => countOf(army, type.id) < miniatures) : [];
  const marching = onSale.filter(({ type }) => type.arm === "foot" || type.arm === "cavalry");
  const choice = [army.length > 0 ? spare : marching, marching, onSale].find(({ length }) => length > 0) ?? [];
  const wanted = choice.filter(({ type }) => wants(army, type.id));
  return maxBy(wanted, ({ type, weight }) => weight / (2 * countOf(army, type.id) + 1))?.type.id;
}

function bought(campaign: Campaign, onSale: readonly OnSale[], from: readonly string[], wants: Wants): string[] {
  const army = [...from];
  while (army.length < LIMITS.army) {
    const next = nextPurchase(campaign, onSale, army, wants);
    if (!next) break;
    army.push(next);
  }
  return army;
}

/** So many units, mixed as a budget would buy them. A larger army has all that a smaller one has. */
export function romanArmyOfSize(campaign: Campaign, situation: Situation, size: number): string[] {
  return bought(campaign, typesOnSale(campaign, situation), [], ({ length }) => length < size);
}

/** CO-1: a type on the list that has no miniatures gives way to the one most like it that has. */
function listedArmy(campaign: Campaign, { town, republicans }: Situation, onSale: readonly OnSale[]): string[] {
  const list = listAt(campaign, terrainAt(campaign, town));
  return ROMAN_TYPES.flatMap((id) => {
    const type = campaign.types.find((candidate) => candidate.id === id);
    const hasMiniatures = owned(campaign, id) > countOf(republicans, id);
    const fielded = type && (hasMiniatures ? type : maxBy(onSale, (other) => likeness(type, other.type))?.type);
    return fielded ? Array<string>(list[id]).fill(fielded.id) : [];
  });
}

/** The last unit is bought if half its price is left. */
export function isWithinBudget(campaign: Campaign, army: readonly string[], points: number): boolean {
  return pointsOfArmy(campaign, army) - pointsOfArmy(campaign, army.slice(-1)) / 2 <= points;
}

/**
 * The whole units that come nearest to the budget. A fixed list is its own budget. The army that Rome's player chose is
 * cut or added to, as the town and the orders may have changed the budget since.
 */
export function romanArmyFor(campaign: Campaign, situation: Situation, battle: Engagement): string[] {
  const onSale = typesOnSale(campaign, situation);
  const isListed = campaign.rules.romanArmy === "lists";
  const chosen = campaign.chosenArmy.filter((id) => onSale.some(({ type }) => type.id === id));
  const list = isListed ? listedArmy(campaign, situation, onSale) : chosen;
  const points = isListed
    ? atThisTable(campaign, withEffects(campaign, pointsOfArmy(campaign, list)))
    : romanBudget(campaign, battle);
  const affords: Wants = (army, next) => isWithinBudget(campaign, [...army, next], points);
  const kept = takeWhile(list, (id, place) => place === 0 || affords(list.slice(0, place), id));
  if (kept.length < list.length) return kept;
  // With more than one wave for each miniature, nobody could break Rome before night fell.
  const most =
    2 *
    Math.min(
      campaign.rules.mostOnTable,
      sumBy(onSale, ({ miniatures }) => miniatures),
    );
  return bought(
    campaign,
    onSale,
    list,
    (army, next) => (army.length === 0 && !isListed) || (army.length < most && affords(army, next)),
  );
}
