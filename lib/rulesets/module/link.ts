import { choiceField, grid, intField, type Sheet } from "@/lib/battle/sheet";
import { overspending, type Spending, type Stock, type Stocks } from "@/lib/battle/stocks";
import type { Bag } from "@/lib/chance/bag";
import type { Side } from "@/lib/rulesets/time-conquistadors/sides";
import { type Profile, UNIT_TYPES } from "@/lib/rulesets/time-conquistadors/unit-types";
import { AMMUNITION } from "@/lib/rulesets/time-conquistadors/weapons";
import { recordOf } from "@/lib/util/lists";
import { against, type Refusal } from "@/lib/util/refusal";

/** LK-3: a campaign unit, as it crossed over. */
export interface Guest {
  /** The module's profile that it fights with. */
  as: string;
  hits: number;
  strength: number;
  ammunition: Stock | null;
  shotCost: number;
  moveCost: number;
}

/** LK-4: the campaign's stocks, as an episode draws on them. */
export interface Stores {
  stocks: Stocks;
  spending: Spending[];
}

/** LK-2: what a win or a loss does to the campaign. */
export interface Prize {
  /** The type of a unit that offers to join. */
  recruit?: string;
  /** For the next battle only. */
  counters?: Partial<Record<Side, Partial<Bag>>>;
  hitsRecovered?: number;
  stocksLost?: Partial<Stocks>;
}

export interface Stakes {
  countsAsBattle: boolean;
  win: Prize;
  loss: Prize;
}

const STAYS_BEHIND = "none";

export type Crossing = Record<string, { as: string; shotCost: number; moveCost: number }>;

/** LK-3: a module's conversion table. A campaign type that it leaves out stays behind. */
export function crossingTable(
  profiles: Readonly<Record<string, string>>,
  standard: Readonly<Record<string, readonly [as: string, shotCost: number, moveCost: number]>>,
): Sheet<Crossing> {
  const columns = {
    as: choiceField<string>("Fights as", { [STAYS_BEHIND]: "Stays behind", ...profiles }),
    shotCost: intField("Ammunition a shot", 0, 100),
    moveCost: intField("Fuel a move", 0, 100),
  };
  const names = new Map(UNIT_TYPES.map(({ id, name }) => [id, name]));
  const rows = recordOf(
    [...names.keys()],
    (id) => [names.get(id) ?? id, ...(standard[id] ?? [STAYS_BEHIND, 0, 0])] as const,
  );
  const note = "For campaign episodes. A type that the GM made crosses as the standard type most like it.";
  return grid("Campaign units", note, columns, rows);
}

function likenessTo({ era, arm, weapon }: Profile): (type: Profile) => number {
  return (type) => 4 * Number(type.era === era) + 2 * Number(type.weapon === weapon) + Number(type.arm === arm);
}

/** Null for a unit that stays behind. */
export function guestFrom(crossing: Crossing, type: Profile & { id: string }, hits: number): Guest | null {
  const likeness = likenessTo(type);
  const nearest = UNIT_TYPES.reduce((best, other) => (likeness(other) > likeness(best) ? other : best));
  const row = crossing[type.id] ?? crossing[nearest.id];
  if (!row || row.as === STAYS_BEHIND) return null;
  return { ...row, hits, strength: type.strength, ammunition: type.weapon && AMMUNITION[type.weapon] };
}

interface Payer {
  id: string;
  guest: Guest | null;
}

/** A line of spending, or none if it comes to nothing. Only a guest has a roster card to book it to. */
export function costTo({ id, guest }: Payer, stock: Stock | null, amount: number): Spending[] {
  return stock && amount > 0 ? [{ unitId: guest && id, stock, amount }] : [];
}

export function ammunitionFor(unit: Payer, shots = 1): Spending[] {
  return unit.guest ? costTo(unit, unit.guest.ammunition, unit.guest.shotCost * shots) : [];
}

export function fuelFor(unit: Payer, moves = 1): Spending[] {
  return unit.guest ? costTo(unit, "fuel", unit.guest.moveCost * moves) : [];
}

export function whyUnaffordable(stores: Stores | null, spending: readonly Spending[]): Refusal | null {
  const short = stores && overspending(stores.stocks, spending);
  return short && against("LK-4", short.detail);
}
