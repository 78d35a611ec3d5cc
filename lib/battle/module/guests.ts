import { mapValues } from "es-toolkit";
import { againstRule, type Refusal } from "@/lib/util/refusal";
import type { Step } from "../ruleset";
import type { Spending, Stock, Stores } from "../schemas";
import { choiceField, grid, intField, type Sheet } from "../sheet";
import { overspending } from "../stocks";
import type { Guest, ModuleBattle, ModuleEvent } from "./schemas";

// LK-3, LK-4: campaign units in a module's battle, and what they cost the campaign.

/** The campaign's standard unit types, by id. Each module's guest table has a row for each. */
export const STANDARD_TYPE_NAMES = {
  rifles: "Rifle platoon",
  maxim: "Maxim section",
  tank: "T-26 tank",
  "field-gun": "Field gun",
  crew: "Ship’s crew",
  regulares: "Moroccan regulares",
  cohort: "Legionary cohort",
  veterans: "Veteran cohort",
  auxiliaries: "Auxiliaries",
  slingers: "Slingers",
  cavalry: "Cavalry",
  scorpion: "Scorpion battery",
  scutarii: "Iberian scutarii",
  caetrati: "Iberian caetrati",
  celtiberians: "Celtiberian warriors",
} as const;

export const STAYS_BEHIND = "none";

export type GuestTable = Record<string, { as: string; shotCost: number; moveCost: number }>;

/** LK-3: a module's conversion table. A campaign type that it leaves out stays behind. */
export function guestTable(
  profiles: Readonly<Record<string, string>>,
  standard: Readonly<Record<string, readonly [as: string, shotCost: number, moveCost: number]>>,
): Sheet<GuestTable> {
  const columns = {
    as: choiceField<string>("Fights as", { [STAYS_BEHIND]: "Stays behind", ...profiles }),
    shotCost: intField("Ammunition a shot", 0, 100),
    moveCost: intField("Fuel a move", 0, 100),
  };
  const rows = mapValues(STANDARD_TYPE_NAMES, (name, id) => [name, ...(standard[id] ?? [STAYS_BEHIND, 0, 0])] as const);
  const note = "For campaign episodes. A type that the GM made crosses as the standard type most like it.";
  return grid("Campaign units", note, columns, rows);
}

interface Payer {
  id: string;
  guest: Guest | null;
}

/** A line of spending, or none if it comes to nothing. Only a guest has a roster card to record it on. */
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
  const short = stores && overspending(stores, spending);
  return short && againstRule("LK-4", short.detail);
}

/** Takes the cost from the campaign's stocks, if there is a campaign. */
export function pay(step: Step<ModuleBattle, ModuleEvent>, spending: Spending[]): Refusal | null {
  const { stores } = step.battle;
  const short = whyUnaffordable(stores, spending);
  if (!short && stores && spending.length > 0) step.emit({ type: "spent", spending });
  return short;
}
