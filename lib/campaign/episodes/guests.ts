import { cellInWords } from "@/lib/battle/sheet";
import { amountOf, stockName, type Stocks } from "@/lib/battle/stocks";
import type { ModuleBattle } from "@/lib/rulesets/module/battle";
import type { AnyGame, Army } from "@/lib/rulesets/module/game";
import { type Guest, guestFrom } from "@/lib/rulesets/module/link";
import type { Scenario } from "@/lib/rulesets/module/scenario";
import { against, isRefusal, type Refusal } from "@/lib/util/refusal";
import { type Campaign, isLiving, typeOf, type Unit } from "../campaign";
import { WHY_NOT_READY } from "../muster";

export type Visitor = Army["guests"][number];

/** LK-3: a roster unit as the module fields it. */
export function crossOver(
  campaign: Campaign,
  game: AnyGame,
  tables: unknown,
  side: string,
  unit: Unit,
): Visitor | Refusal {
  if (!game.crossing) return against("LK-3", `No campaign unit can cross into ${game.name}.`);
  if (unit.side !== "republic")
    return against("LK-3", `${unit.name} fights for Rome. Only the Republic’s units cross.`);
  const guest = guestFrom(game.crossing(tables), typeOf(campaign, unit), unit.hits);
  if (!guest) return against("LK-3", `${unit.name} stays behind: the table for ${game.name} has no place for it.`);
  return { id: unit.id, name: unit.name, side, guest };
}

/** LK-4: the hits that it would bring home now. */
export function hitsSoFar(game: AnyGame, piece: ModuleBattle["units"][number], guest: Guest): number {
  return game.hitsHome?.(piece, guest) ?? guest.hits;
}

/** What it fights as, and what it pays. */
export function guestTerms({ tables }: AnyGame, { as, ammunition, shotCost, moveCost }: Guest): string {
  const profiles = tables.fields.find(({ path }) => path.startsWith("crossing.") && path.endsWith(".as"));
  return [
    `As ${profiles ? cellInWords(profiles.setting, as) : as}`,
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
  visitor: Visitor | null;
  notes: string[];
  /** False too for a vehicle that could not move there, or a gun that could not fire. The GM may still send those. */
  fit: boolean;
}

/** Each of the Republic's living units, as it would go into this game. */
export function guestCandidates(campaign: Campaign, game: AnyGame, tables: unknown, side: string): GuestCandidate[] {
  const { units, stocks } = campaign;
  return units
    .filter((unit) => unit.side === "republic" && isLiving(unit))
    .map((unit) => {
      const visitor = crossOver(campaign, game, tables, side, unit);
      const notReady = WHY_NOT_READY[unit.status];
      if (notReady || isRefusal(visitor))
        return { unit, visitor: null, notes: [notReady ?? `${game.name} has no place for it.`], fit: false };
      const { guest } = visitor;
      const silent = typeOf(campaign, unit).arm === "gun" && cannotFire(guest, stocks);
      return { unit, visitor, notes: guestNotes(guest, stocks), fit: !silent && !cannotMove(guest, stocks) };
    });
}

/** For each type that the scenario asks for, the least hurt unit of that type. */
export function suggestedGuests(campaign: Campaign, game: AnyGame, tables: unknown, { ripple }: Scenario): Unit[] {
  const able = guestCandidates(campaign, game, tables, "")
    .flatMap(({ unit, fit }) => (fit ? [unit] : []))
    .toSorted((a, b) => a.hits - b.hits);
  return (ripple?.guests ?? []).reduce<Unit[]>((chosen, type) => {
    const next = able.find((unit) => unit.type === type && !chosen.includes(unit));
    return next ? [...chosen, next] : chosen;
  }, []);
}

export function readyEpisode({ scenarios }: AnyGame): Scenario {
  return scenarios.find(({ ripple }) => ripple) ?? (scenarios[0] as Scenario);
}

export function usualSide(game: AnyGame, { ripple }: Scenario): string {
  return ripple?.side ?? (game.republicSides[0] as string);
}
