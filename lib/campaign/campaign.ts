import { difference, partition, pick, union } from "es-toolkit";
import type { ModuleBattle } from "@/lib/battle/module/schemas";
import type { Ready, Spending, Stocks } from "@/lib/battle/schemas";
import { afterSpending } from "@/lib/battle/stocks";
import { allUnits, type Battle } from "@/lib/rulesets/time-conquistadors/battle";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import type { Supply } from "@/lib/rulesets/time-conquistadors/supply";
import { isReadyType } from "@/lib/rulesets/time-conquistadors/unit-types";
import { byId } from "@/lib/util/lists";
import { memoizeByObject } from "@/lib/util/memoize";
import { type Refusal, refuse } from "@/lib/util/refusal";
import type { ChronicleNote, RewrittenReport } from "./chronicle/schemas";
import type { AppliedEffects } from "./effects/schemas";
import type { Evening } from "./evenings/schemas";
import type { GivenOrder, RevealedOrder, StoredDrawnEvent } from "./interval/schemas";
import type {
  BattleDetails,
  CampaignBattle,
  Correction,
  Episode,
  Honour,
  HouseRules,
  MarchPlan,
  Offer,
  Opening,
  PlayedEpisode,
  Player,
  Result,
  Status,
  Unit,
} from "./schemas";

export interface FoughtBattle extends Result {
  recovered: { unitId: string; hits: number }[];
}

interface UnderWay {
  /** BB-9: the fights that have ended since the first of those now open began. */
  endedBeside: readonly string[];
  ready?: Ready;
}

export interface OpenBattle extends CampaignBattle, UnderWay {
  state: Battle;
  /** BB-9: what it began with, whatever has ended since. */
  began: Pick<Battle, "bags"> & {
    winners: readonly Pick<Result, "winner">[];
    /** Its one-battle effects. */
    effects: readonly Omit<AppliedEffects, "recovered">[];
    hits: Readonly<Record<string, number>>;
    /** Who played each side on screen, before any was handed over. */
    screen?: Pick<NonNullable<Battle["screen"]>, "computer">;
  };
}

export interface OpenEpisode extends Episode, UnderWay {
  state: ModuleBattle;
}

/** A fight that has begun and has no result yet. */
export type OpenFight = OpenBattle | OpenEpisode;

export interface LoggedCorrection extends Correction {
  /** For each of `changes`, the units that it names. */
  unitsNamed: string[][];
}

/** BB-2: the time between one evening's battles and the next. */
export interface Interval {
  id: string;
  /** The battles that it follows. */
  battleIds: readonly string[];
  battlesBefore: number;
  /** The sides whose orders the computer gives. */
  computer: readonly Side[];
  /** Secret from all but that side and the GM. */
  given: Record<Side, readonly GivenOrder[]>;
  /** How many each side has given, which is no secret. */
  counts: Record<Side, number>;
  revealed: readonly RevealedOrder[] | null;
}

/** BB-5 */
export interface DrawnEvent extends StoredDrawnEvent {
  battlesBefore: number;
  episodesBefore: number;
  answer: 0 | 1 | null;
}

/** BB-9: what other tables have taken, while a fight is set up beside them. */
export interface OtherTables {
  battles: number;
  episodes: number;
  unitIds: readonly string[];
  towns: readonly string[];
  /** The miniatures in use, by unit type. */
  miniatures: Readonly<Record<string, number>>;
  /** The per cent of the Republic's points that is left for this table, and so of Rome's budget. */
  share: number;
}

/** A campaign's state, folded from its events. None of it is stored. */
export interface Campaign extends Opening {
  /** Between fights. `currentStocks` counts the open ones too. */
  stocks: Stocks;
  results: readonly FoughtBattle[];
  offers: readonly Offer[];
  episodes: readonly PlayedEpisode[];
  /** In the order begun. */
  openFights: readonly OpenFight[];
  /** BB-1: all that have been applied, oldest first. */
  effects: readonly AppliedEffects[];
  /** Those of them since the last battle, whose counters, shock and absences are for the next. */
  recentEffects: readonly AppliedEffects[];
  /** The Republic's living units as the first fight began. Null until it ends. */
  landed: readonly Unit[] | null;
  /** The Republic's towns, in the order taken. The rest are Rome's. */
  held: readonly string[];
  plan: MarchPlan | null;
  /** What Rome's player has picked for the next battle, as a unit type for each unit. */
  chosenArmy: readonly string[];
  intervals: readonly Interval[];
  drawnEvents: readonly DrawnEvent[];
  honours: readonly Honour[];
  players: readonly Player[];
  /** These two are only in the copy that `atOneTable` makes. */
  otherTables?: OtherTables;
  stocksElsewhere?: Stocks;
  corrections: readonly LoggedCorrection[];
  chronicleNotes: readonly ChronicleNote[];
  /** These two are by a fight's id. */
  rewrittenReports: Readonly<Record<string, RewrittenReport | null>>;
  playedOn: Readonly<Record<string, string | null>>;
  /** The last one set, which may be past. */
  nextEvening: Evening | null;
  /** Not counting changes to one. */
  eveningsPlanned: number;
  /** The club's, once an evening has named it. */
  timeZone?: string;
  /** The GM's private notes. */
  notes: string;
}

export function isEpisode<Fight extends BattleDetails | Episode>(fight: Fight): fight is Extract<Fight, Episode> {
  return "stakes" in fight;
}

export function countsAsBattle(fight: BattleDetails | Episode): boolean {
  return !isEpisode(fight) || fight.stakes.countsAsBattle;
}

/** Every screen shows the earliest open fight, so this is how to ask about another. */
export function withFightFirst(campaign: Campaign, fightId: string | undefined): Campaign {
  const [asked, others] = partition(campaign.openFights, ({ id }) => id === fightId);
  return asked.length === 0 || asked[0] === campaign.openFights[0]
    ? campaign
    : { ...campaign, openFights: [...asked, ...others] };
}

/** The earliest open fight of the campaign's own game. */
export function openBattle({ openFights }: Campaign): OpenBattle | null {
  return openFights.find((fight): fight is OpenBattle => !isEpisode(fight)) ?? null;
}

/** The earliest open fight of another game. */
export function openEpisode({ openFights }: Campaign): OpenEpisode | null {
  return openFights.find(isEpisode) ?? null;
}

/** They go home if their battle is abandoned. */
export function raisedForOpenBattles({ openFights }: Campaign): string[] {
  return openFights.flatMap((fight) => (isEpisode(fight) ? [] : fight.raisedIds));
}

export function spentSoFar(fight: OpenFight): Spending[] {
  return isEpisode(fight) ? (fight.state.stores?.spending ?? []) : fight.state.spending;
}

/** Its type, with any traits that it has gained. */
export function typeOf(campaign: Campaign, unit: Unit): UnitType {
  const type = byId(campaign.types, unit.type);
  return unit.traits ? { ...type, traits: union(type.traits ?? [], unit.traits) } : type;
}

/** Sorted by unit type. */
export function inBattleOrder(campaign: Campaign, units: readonly Unit[]): Unit[] {
  const place = (unit: Unit): number => campaign.types.findIndex((type) => type.id === unit.type);
  return units.toSorted((a, b) => place(a) - place(b));
}

const indexOf = memoizeByObject((units: readonly Unit[]) => new Map(units.map((unit) => [unit.id, unit])));

export function rosterOf({ units }: Campaign): ReadonlyMap<string, Unit> {
  return indexOf(units);
}

export function findUnit(campaign: Campaign, unitId: string): Unit | Refusal {
  return campaign.units.find((unit) => unit.id === unitId) ?? refuse("This campaign has no such unit.", "notFound");
}

export function isLiving(unit: Pick<Unit, "status">): boolean {
  return unit.status === "ready" || unit.status === "prisoner";
}

export function livingUnits({ units }: Campaign, side: Side): Unit[] {
  return units.filter((unit) => unit.side === side && isLiving(unit));
}

/** TC-16 */
export function isMistrusted(unit: Unit): boolean {
  return unit.origin === "prisoners";
}

export function piecesIn(fight: OpenFight): readonly { id: string }[] {
  return isEpisode(fight) ? fight.state.units : allUnits(fight.state);
}

/** The pieces in a fight that are on the campaign's roster, as the roster has them. */
export function rosterUnitsIn(campaign: Campaign, fight: OpenFight): Unit[] {
  const roster = rosterOf(campaign);
  return piecesIn(fight).flatMap(({ id }) => roster.get(id) ?? []);
}

/** The fight under way that a unit is in, if only in reserve. */
export function fightWith({ openFights }: Campaign, unitId: string): OpenFight | undefined {
  return openFights.find((fight) => piecesIn(fight).some(({ id }) => id === unitId));
}

export function isInAFight(campaign: Campaign, unitId: string): boolean {
  return fightWith(campaign, unitId) !== undefined;
}

const veteransOf = memoizeByObject(
  (results: readonly Result[]) => new Set(results.flatMap(({ units }) => units.map(({ unitId }) => unitId))),
);

/** A Roman unit that the GM hid stays unknown until it takes the field. */
export function isUnrevealed(campaign: Campaign, { id, side, hidden }: Unit): boolean {
  if (!hidden || side !== "rome" || isInAFight(campaign, id)) return false;
  return !veteransOf(campaign.results).has(id);
}

export function unrevealedIds(campaign: Campaign): string[] {
  return campaign.units.filter((unit) => isUnrevealed(campaign, unit)).map(({ id }) => id);
}

export function currentStocks({ openFights, stocks }: Campaign): Stocks {
  return afterSpending(stocks, openFights.flatMap(spentSoFar));
}

/** A battle under way keeps the rules that it began with. The map, length and victory rules change at once. */
export function rulesInForce(campaign: Campaign): HouseRules {
  const [battle, { rules }] = [openBattle(campaign), campaign];
  return battle ? { ...battle.rules, ...pick(rules, ["map", "battles", "victory", "townsToWin"]) } : rules;
}

/** The stores as they stand, under the rules in force. */
export function currentSupply(campaign: Campaign): Supply {
  const { stockList, weaponClasses } = campaign;
  return { rules: rulesInForce(campaign), stockList, weaponClasses, stocks: currentStocks(campaign) };
}

/** A battle entered by form with no hit and no rout says nothing of its losses. */
export function areLossesBlank({ how, units }: Result): boolean {
  return how === "recorded" && units.every(({ hits, hitsBefore, fate }) => hits <= hitsBefore && fate === "standing");
}

export function hasBegun({ results, episodes, openFights, effects }: Campaign): boolean {
  return results.length + episodes.length + openFights.length + effects.length > 0;
}

export function isWaiting(offer: Offer): boolean {
  return offer.status === "untested" || offer.status === "open";
}

export function battleTitle({ number, town }: Pick<BattleDetails, "number" | "town">): string {
  return town ? `Battle ${number} at ${town}` : `Battle ${number}`;
}

export const STATUS_NAMES: Record<Status, string> = {
  ready: "Ready",
  prisoner: "Prisoners",
  eliminated: "Eliminated",
  retired: "Retired",
};

/** Only people of 63 BC can be recruited: nothing more comes from 1938. */
export function recruitableTypes(types: readonly UnitType[]): UnitType[] {
  return types.filter(({ era, retired }) => era === "ancient" && !retired);
}

export function notRecruitable(typeId: string): string {
  return `“${typeId}” is not an ancient unit type that this campaign can recruit.`;
}

export function republicanUnits(units: readonly Unit[]): Unit[] {
  return units.filter((unit) => unit.side === "republic" && isLiving(unit));
}

/** The unit that an effect names, if it is one of the Republic's living units. */
export function republicanUnit(campaign: Campaign, { unitId }: { unitId: string }): Unit | undefined {
  const unit = rosterOf(campaign).get(unitId);
  return unit?.side === "republic" && isLiving(unit) ? unit : undefined;
}

/** CO-2: what the Republic has until its first fight, however the GM entered it. */
export function startingForce({ landed, units }: Campaign): readonly Unit[] {
  return landed ?? republicanUnits(units);
}

/** What came of a finished fight's stakes, an order or an answer. */
export function effectsOf({ effects }: Campaign, fightId: string): Pick<AppliedEffects, "effects" | "recovered"> {
  return effects.find(({ sourceId }) => sourceId === fightId) ?? { effects: {}, recovered: [] };
}

/** The unit types that local people have offered, or that an episode has had at stake. */
export function offeredTypes({ offers, episodes, openFights }: Campaign): string[] {
  const stakes = [...episodes, ...openFights.filter(isEpisode)].flatMap(({ stakes }) => [stakes.win, stakes.loss]);
  return [
    ...offers.flatMap((offer) => (offer.kind === "locals" ? offer.types : [])),
    ...stakes.flatMap(({ recruit }) => recruit ?? []),
  ];
}

/** The GM's own types that only unrevealed units have, and that nothing else names. */
export function unrevealedTypes(campaign: Campaign): Set<string> {
  const { units, towns, missions } = campaign;
  const secret = units.filter((unit) => isUnrevealed(campaign, unit) && !isReadyType(unit.type));
  if (secret.length === 0) return new Set();
  const known = new Set([
    ...[...difference(units, secret), ...startingForce(campaign)].map(({ type }) => type),
    ...offeredTypes(campaign),
    ...[...towns, ...missions.flatMap(({ win, loss }) => [win, loss])].map(({ recruit }) => recruit),
  ]);
  return new Set(secret.map(({ type }) => type).filter((type) => !known.has(type)));
}

/** The battles under way, without the episodes. */
export function openBattles({ openFights }: Campaign): OpenBattle[] {
  return openFights.flatMap((fight) => (isEpisode(fight) ? [] : fight));
}
