import { against, type Refusal } from "@/lib/battle/refusal";
import type { AnyGame, Army } from "@/lib/rulesets/module/game";
import { guestFrom } from "@/lib/rulesets/module/link";
import type { Scenario } from "@/lib/rulesets/module/scenario";
import { type Campaign, typeOf, type Unit } from "../campaign";
import { fightingUnits } from "../muster";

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

/** For each type that the scenario asks for, the least hurt unit of that type. */
export function suggestedGuests(campaign: Campaign, game: AnyGame, tables: unknown, { ripple }: Scenario): Unit[] {
  const able = fightingUnits(campaign, "republic")
    .filter((unit) => "guest" in crossOver(campaign, game, tables, "", unit))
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
