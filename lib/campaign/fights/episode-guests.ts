import { maxBy } from "es-toolkit";
import { type GuestTable, STAYS_BEHIND } from "@/lib/battle/module/guests";
import type { Army, ModuleRuleset, Scenario } from "@/lib/battle/module/module";
import type { Guest, ModuleBattle } from "@/lib/battle/module/schemas";
import type { Stocks } from "@/lib/battle/schemas";
import { cellInWords } from "@/lib/battle/sheet";
import { amountIn, amountOf, type HasStockList, type HasStocks, stockName } from "@/lib/battle/stocks";
import { likeness, UNIT_TYPES } from "@/lib/rulesets/time-conquistadors/unit-types";
import { ammunitionOf } from "@/lib/rulesets/time-conquistadors/weapons";
import { againstRule, isRefusal, type Refusal } from "@/lib/util/refusal";
import { type Campaign, republicanUnits, typeOf } from "../campaign";
import { WHY_NOT_READY, whyElsewhere } from "../roster/armies";
import { owned } from "../roster/collection";
import type { Unit } from "../schemas";

export type GuestUnit = Army["guests"][number];

/** Null for a unit that stays behind. No table has a row like an unarmed vehicle, which would cross as a tank. */
function guestFrom(campaign: Campaign, crossing: GuestTable, unit: Unit): Guest | null {
  const type = typeOf(campaign, unit);
  const nearest = maxBy(
    UNIT_TYPES.filter(({ id }) => crossing[id]),
    (other) => likeness(type, other),
  );
  const row = crossing[type.id] ?? (type.arm === "vehicle" && !type.weapon ? undefined : crossing[nearest?.id ?? ""]);
  if (!row || row.as === STAYS_BEHIND) return null;
  return {
    ...row,
    hits: unit.hits,
    strength: type.strength,
    ammunition: type.weapon && ammunitionOf(campaign, type.weapon),
  };
}

/** LK-3: a roster unit as the module fields it. */
export function crossOver(
  campaign: Campaign,
  ruleset: ModuleRuleset,
  tables: unknown,
  side: string,
  unit: Unit,
): GuestUnit | Refusal {
  if (!ruleset.guestTable) return againstRule("LK-3", `No campaign unit can cross into ${ruleset.name}.`);
  if (unit.side !== "republic")
    return againstRule("LK-3", `${unit.name} fights for Rome. Only the Republic’s units cross.`);
  const guest = guestFrom(campaign, ruleset.guestTable(tables), unit);
  if (!guest)
    return againstRule("LK-3", `${unit.name} stays behind: the table for ${ruleset.name} has no place for it.`);
  return { id: unit.id, name: unit.name, side, guest };
}

/** LK-4: the hits that the roster unit would have if the episode ended now. */
export function hitsSoFar(ruleset: ModuleRuleset, piece: ModuleBattle["units"][number], guest: Guest): number {
  return ruleset.rosterHits?.(piece, guest) ?? guest.hits;
}

/** What it fights as, and what it pays. */
export function guestTerms(
  game: HasStockList,
  { tables }: ModuleRuleset,
  { as, ammunition, shotCost, moveCost }: Guest,
): string {
  const profiles = tables.fields.find(({ path }) => path.startsWith("crossing.") && path.endsWith(".as"));
  return [
    `As ${profiles ? cellInWords(profiles.type, as) : as}`,
    ammunition && shotCost > 0 && `${amountOf(game, ammunition, shotCost)} a shot`,
    moveCost > 0 && `${amountOf(game, "fuel", moveCost)} a move`,
  ]
    .filter(Boolean)
    .join(" · ");
}

const cannotMove = ({ moveCost }: Guest, stocks: Stocks): boolean => moveCost > stocks.fuel;

const cannotFire = ({ ammunition, shotCost }: Guest, stocks: Stocks): boolean =>
  ammunition !== null && shotCost > amountIn(stocks, ammunition);

/** LK-4: what the stores cannot pay for, at the episode's own prices. */
export function guestNotes(guest: Guest, game: HasStocks): string[] {
  const { stocks } = game;
  return [
    ...(cannotMove(guest, stocks) ? ["No fuel for a move: it cannot move."] : []),
    ...(guest.ammunition && cannotFire(guest, stocks)
      ? [`No ${stockName(game, guest.ammunition)} for a shot: it cannot fire.`]
      : []),
  ];
}

export interface GuestCandidate {
  unit: Unit;
  /** Null if it cannot cross, and then `notes` says why. */
  guestUnit: GuestUnit | null;
  notes: string[];
  /** False too for a unit with no miniatures, or that could not move or fire there. The GM may still send those. */
  fit: boolean;
}

/** Each of the Republic's living units, as it would go into this game. */
export function guestCandidates(
  campaign: Campaign,
  ruleset: ModuleRuleset,
  tables: unknown,
  side: string,
): GuestCandidate[] {
  const { units, stocks } = campaign;
  return republicanUnits(units).map((unit) => {
    const guestUnit = crossOver(campaign, ruleset, tables, side, unit);
    const notReady = WHY_NOT_READY[unit.status] ?? whyElsewhere(campaign, unit);
    if (notReady || isRefusal(guestUnit))
      return { unit, guestUnit: null, notes: [notReady ?? `${ruleset.name} has no place for it.`], fit: false };
    const { guest } = guestUnit;
    const silent = typeOf(campaign, unit).arm === "gun" && cannotFire(guest, stocks);
    const isOwned = owned(campaign, unit.type) > 0;
    const notes = [...(isOwned ? [] : ["The club has no miniatures for it."]), ...guestNotes(guest, campaign)];
    return { unit, guestUnit, notes, fit: isOwned && !silent && !cannotMove(guest, stocks) };
  });
}

/** For each type that the scenario asks for, the least hurt unit of that type. */
export function suggestedGuests(
  campaign: Campaign,
  ruleset: ModuleRuleset,
  tables: unknown,
  { episodeOnly }: Scenario,
): Unit[] {
  const available = guestCandidates(campaign, ruleset, tables, "")
    .flatMap(({ unit, fit }) => (fit ? [unit] : []))
    .toSorted((a, b) => a.hits - b.hits);
  return (episodeOnly?.guests ?? []).reduce<Unit[]>((chosen, type) => {
    const next = available.find((unit) => unit.type === type && !chosen.includes(unit));
    const isSpare = chosen.filter((unit) => unit.type === type).length < owned(campaign, type);
    return next && isSpare ? [...chosen, next] : chosen;
  }, []);
}

export function defaultScenario({ scenarios }: ModuleRuleset): Scenario {
  return scenarios.find(({ episodeOnly }) => episodeOnly) ?? (scenarios[0] as Scenario);
}

export function defaultSide(ruleset: ModuleRuleset, { episodeOnly }: Scenario): string {
  return episodeOnly?.side ?? (ruleset.republicSides[0] as string);
}
