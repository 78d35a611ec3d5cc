import type { Cells } from "@/lib/battle/sheet";
import { afterSpending, type Spending, type Stocks } from "@/lib/battle/stocks";
import type { Bag } from "@/lib/chance/bag";
import type { Battle, Ending, Fate } from "@/lib/rulesets/time-conquistadors/battle";
import type { Side, Winner } from "@/lib/rulesets/time-conquistadors/sides";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/unit-types";
import type { Weapon } from "@/lib/rulesets/time-conquistadors/weapons";
import { byId } from "@/lib/util/lists";
import { memoizeByObject } from "@/lib/util/memoize";
import { type Refusal, refuse } from "@/lib/util/refusal";
import type { ChronicleNote } from "./chronicle/notes";
import type { Counters, OpenEpisode, PlayedEpisode } from "./episodes/episode";
import type { HouseRules } from "./house-rules";
import type { Plan } from "./map/targets";
import type { Road, Town } from "./map/towns";

export const STATUSES = ["ready", "prisoner", "eliminated", "retired"] as const;
export type Status = (typeof STATUSES)[number];

export type Origin = "ship" | "prisoners" | "rome" | "local" | "defector" | "gm";

export interface Unit {
  id: string;
  name: string;
  side: Side;
  type: string;
  origin: Origin;
  status: Status;
  hits: number;
  /** The player who leads it. */
  commander?: string | null;
  /** Whether the GM keeps it from the Republic until it fights. */
  hidden?: boolean;
  /** The battle or episode that won it over. */
  joinedAfter?: string;
}

/** Where and when a battle is fought, and who began it. */
export interface Occasion {
  id: string;
  number: number;
  day: number;
  town: string | null;
  attacker: Side;
}

export interface UnitResult {
  unitId: string;
  side: Side;
  hitsBefore: number;
  hits: number;
  fate: Fate;
}

export type Recovery = Record<"ancient" | "modern" | "vehicle", number>;

/** All that a battle does to the books, whether it was resolved here or entered by form. */
export interface Result extends Occasion {
  winner: Winner;
  how: Ending | "recorded" | "episode";
  turns: number | null;
  units: UnitResult[];
  spending: Spending[];
  weaponsUsed: Weapon[];
  /** The hits that each kind of unit was allowed to recover afterwards. */
  recovery: Recovery;
}

export interface FoughtBattle extends Result {
  recovered: { unitId: string; hits: number }[];
}

export interface OpenBattle extends Occasion {
  /** The house rules as it began, which also govern its aftermath. */
  rules: HouseRules;
  /** Roman units raised for it, who go home if it is abandoned. */
  raisedIds: string[];
  state: Battle;
}

export type OfferStatus = "untested" | "loyal" | "spared" | "open" | "enlisted" | "declined" | "lapsed";

interface OfferBase {
  id: string;
  battleId: string;
  status: OfferStatus;
}

export interface LocalOffer extends OfferBase {
  kind: "locals";
  types: string[];
  people: string | null;
  unitId: string | null;
}

/** A routed Roman unit, with the terms of its test as the battle left them. */
export interface Waverer extends OfferBase {
  kind: "waverer";
  unitId: string;
  bag: Bag;
  count: number;
  morale: number;
  defectorsMost: number;
  blacks: number | null;
  /** A person said what came out. */
  stated?: true;
}

export type Offer = LocalOffer | Waverer;

export interface Opening {
  name: string;
  rules: HouseRules;
  types: readonly UnitType[];
  units: readonly Unit[];
  towns: readonly Town[];
  roads: readonly Road[];
  /** Who leads Rome's armies. */
  general: string;
}

export interface Correction {
  battleId: string;
  /** As the battle was called until then. */
  title: string;
  changes: string[];
  reason: string | null;
}

export interface LoggedCorrection extends Correction {
  /** For each of `changes`, the units that it names. */
  unitsNamed: string[][];
}

/** The books at one moment. None of it is stored. */
export interface Campaign extends Opening {
  /** Between battles. `stocksToday` counts a battle under way too. */
  stocks: Stocks;
  results: readonly FoughtBattle[];
  offers: readonly Offer[];
  battle: OpenBattle | null;
  episodes: readonly PlayedEpisode[];
  episode: OpenEpisode | null;
  /** LK-2: what episodes have put in the bags, for the next battle only. */
  counters: Counters;
  /** The GM's changes to each module's tables. */
  tables: Readonly<Record<string, Cells>>;
  /** The Republic's towns, in the order taken. The rest are Rome's. */
  held: readonly string[];
  plan: Plan | null;
  corrections: readonly LoggedCorrection[];
  chronicleNotes: readonly ChronicleNote[];
  /** The GM's own. */
  notes: string;
}

export function typeOf(campaign: Campaign, unit: Unit): UnitType {
  return byId(campaign.types, unit.type);
}

/** Like with like, as they would stand on the table. */
export function inBattleOrder(campaign: Campaign, units: readonly Unit[]): Unit[] {
  const place = (unit: Unit): number => campaign.types.findIndex((type) => type.id === unit.type);
  return units.toSorted((a, b) => place(a) - place(b));
}

const indexOf = memoizeByObject((units: readonly Unit[]) => {
  const index = new Map<string, Unit>();
  for (const unit of units) index.set(unit.id, unit);
  return index;
});

export function rosterOf({ units }: Campaign): ReadonlyMap<string, Unit> {
  return indexOf(units);
}

export function findUnit(campaign: Campaign, unitId: string): Unit | Refusal {
  return campaign.units.find((unit) => unit.id === unitId) ?? refuse("This campaign has no such unit.", "notFound");
}

export function isLiving(unit: Pick<Unit, "status">): boolean {
  return unit.status === "ready" || unit.status === "prisoner";
}

/** TC-16 */
export function isMistrusted(unit: Unit): boolean {
  return unit.origin === "prisoners";
}

export function isOnTheTable({ battle, episode }: Campaign, unitId: string): boolean {
  return (battle ?? episode)?.state.units.some((unit) => unit.id === unitId) ?? false;
}

/** A Roman unit that the GM hid stays unknown until it takes the field. */
export function isUnrevealed(campaign: Campaign, { id, side, hidden }: Unit): boolean {
  if (!hidden || side !== "rome" || isOnTheTable(campaign, id)) return false;
  return !campaign.results.some(({ units }) => units.some(({ unitId }) => unitId === id));
}

export function stocksToday({ battle, episode, stocks }: Campaign): Stocks {
  return battle?.state.stocks ?? afterSpending(stocks, episode?.state.stores?.spending ?? []);
}

/** A battle under way keeps the rules that it began with. The campaign's own terms change at once. */
export function rulesInForce({ battle, rules }: Campaign): HouseRules {
  return battle ? { ...battle.rules, map: rules.map, battles: rules.battles, townsToWin: rules.townsToWin } : rules;
}

/** A battle entered by form with no hit and no rout says nothing of its losses. */
export function areLossesBlank({ how, units }: Result): boolean {
  return how === "recorded" && units.every(({ hits, hitsBefore, fate }) => hits <= hitsBefore && fate === "standing");
}

export function hasBegun({ results, episodes, battle, episode }: Campaign): boolean {
  return results.length + episodes.length > 0 || (battle ?? episode) !== null;
}

export function isWaiting(offer: Offer): boolean {
  return offer.status === "untested" || offer.status === "open";
}

export function battleTitle({ number, town }: Pick<Occasion, "number" | "town">): string {
  return town ? `Battle ${number} at ${town}` : `Battle ${number}`;
}
