import { type GuestTable, STAYS_BEHIND } from "@/lib/battle/module/guests";
import type { Army, ModuleRuleset, Scenario } from "@/lib/battle/module/module";
import type { Guest, ModuleBattle } from "@/lib/battle/module/schemas";
import type { Stocks } from "@/lib/battle/schemas";
import { cellInWords } from "@/lib/battle/sheet";
import { amountOf, stockName } from "@/lib/battle/stocks";
import { AMMUNITION } from "@/lib/rulesets/time-conquistadors/constants";
import type { Profile } from "@/lib/rulesets/time-conquistadors/schemas";
import { UNIT_TYPES } from "@/lib/rulesets/time-conquistadors/unit-types";
import { againstRule, isRefusal, type Refusal } from "@/lib/util/refusal";
import { type Campaign, isLiving, typeOf } from "../campaign";
import { WHY_NOT_READY } from "../roster/armies";
import type { Unit } from "../schemas";

export type GuestUnit = Army["guests"][number];

function likenessTo({ era, arm, weapon }: Profile): (type: Profile) => number {
  return (type) => 4 * Number(type.era === era) + 2 * Number(type.weapon === weapon) + Number(type.arm === arm);
}

/** Null for a unit that stays behind. */
function guestFrom(crossing: GuestTable, type: Profile & { id: string }, hits: number): Guest | null {
  const likeness = likenessTo(type);
  const nearest = UNIT_TYPES.reduce((best, other) => (likeness(other) > likeness(best) ? other : best));
  const row = crossing[type.id] ?? crossing[nearest.id];
  if (!row || row.as === STAYS_BEHIND) return null;
  return { ...row, hits, strength: type.strength, ammunition: type.weapon && AMMUNITION[type.weapon] };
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
  const guest = guestFrom(ruleset.guestTable(tables), typeOf(campaign, unit), unit.hits);
  if (!guest)
    return againstRule("LK-3", `${unit.name} stays behind: the table for ${ruleset.name} has no place for it.`);
  return { id: unit.id, name: unit.name, side, guest };
}

/** LK-4: the hits that the roster unit would have if the episode ended now. */
export function hitsSoFar(ruleset: ModuleRuleset, piece: ModuleBattle["units"][number], guest: Guest): number {
  return ruleset.rosterHits?.(piece, guest) ?? guest.hits;
}

/** What it fights as, and what it pays. */
export function guestTerms({ tables }: ModuleRuleset, { as, ammunition, shotCost, moveCost }: Guest): string {
  const profiles = tables.fields.find(({ path }) => path.startsWith("crossing.") && path.endsWith(".as"));
  return [
    `As ${profiles ? cellInWords(profiles.type, as) : as}`,
    ammunition && shotCost > 0 && `${amountOf(ammunition, shotCost)} a shot`,
    moveCost > 0 && `${amountOf("fuel", moveCost)} a move`,
  ]
    .filter(Boolean)
    .join(" · ");
}

const cannotMove = ({ moveCost }: Guest, stocks: Stocks): boolean => moveCost > stocks.fuel;

const cannotFire = ({ ammunition, shotCost }: Guest, stocks: Stocks): boolean =>
  ammunition !== null && shotCost > stocks[ammunition];

/** LK-4: what the stores cannot pay for, at the episode's own prices. */
export function guestNotes(guest: Guest, stocks: Stocks): string[] {
  return [
    ...(cannotMove(guest, stocks) ? ["No fuel for a move: it cannot move."] : []),
    ...(guest.ammunition && cannotFire(guest, stocks)
      ? [`No ${stockName(guest.ammunition)} for a shot: it cannot fire.`]
      : []),
  ];
}

export interface GuestCandidate {
  unit: Unit;
  /** Null if it cannot cross, and then `notes` says why. */
  guestUnit: GuestUnit | null;
  notes: string[];
  /** False too for a vehicle that could not move there, or a gun that could not fire. The GM may still send those. */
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
  return units
    .filter((unit) => unit.side === "republic" && isLiving(unit))
    .map((unit) => {
      const guestUnit = crossOver(campaign, ruleset, tables, side, unit);
      const notReady = WHY_NOT_READY[unit.status];
      if (notReady || isRefusal(guestUnit))
        return { unit, guestUnit: null, notes: [notReady ?? `${ruleset.name} has no place for it.`], fit: false };
      const { guest } = guestUnit;
      const silent = typeOf(campaign, unit).arm === "gun" && cannotFire(guest, stocks);
      return { unit, guestUnit, notes: guestNotes(guest, stocks), fit: !silent && !cannotMove(guest, stocks) };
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
    return next ? [...chosen, next] : chosen;
  }, []);
}

export function defaultScenario({ scenarios }: ModuleRuleset): Scenario {
  return scenarios.find(({ episodeOnly }) => episodeOnly) ?? (scenarios[0] as Scenario);
}

export function defaultSide(ruleset: ModuleRuleset, { episodeOnly }: Scenario): string {
  return episodeOnly?.side ?? (ruleset.republicSides[0] as string);
}
