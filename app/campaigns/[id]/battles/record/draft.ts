import { byId } from "@/lib/battle/lists";
import { type Campaign, inBattleOrder, typeOf } from "@/lib/campaign/campaign";
import { suggestedArmies } from "@/lib/campaign/muster";
import type { Fate } from "@/lib/rulesets/time-conquistadors/battle";
import { namer } from "@/lib/rulesets/time-conquistadors/forces";
import type { Side } from "@/lib/rulesets/time-conquistadors/sides";
import type { Stocks } from "@/lib/rulesets/time-conquistadors/stocks";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/unit-types";

/** One unit's line of the form. */
export interface Line {
  id: string;
  name: string;
  side: Side;
  profile: UnitType;
  /** A Roman unit that is not on the roster yet. */
  fresh: boolean;
  fought: boolean;
  hits: number;
  fate: Fate;
  spent: Partial<Stocks>;
}

export function withFreshRoman(campaign: Campaign, lines: readonly Line[], typeId: string): Line[] {
  const profile = byId(campaign.types, typeId);
  const name = namer([...campaign.units, ...lines].map((unit) => unit.name))(profile.unitName);
  return [
    ...lines,
    { id: name, name, side: "rome", profile, fresh: true, fought: true, hits: 0, fate: "standing", spent: {} },
  ];
}

/** Starts from the armies that the set-up page would suggest. */
export function firstDraft(campaign: Campaign): Line[] {
  const { unitIds, raise } = suggestedArmies(campaign);
  const serving = inBattleOrder(campaign, campaign.units)
    .filter((unit) => unit.status === "ready")
    .map((unit): Line => {
      const { id, name, side, hits } = unit;
      return {
        id,
        name,
        side,
        hits,
        profile: typeOf(campaign, unit),
        fresh: false,
        fought: unitIds.includes(id),
        fate: "standing",
        spent: {},
      };
    });
  return raise.reduce((lines, typeId) => withFreshRoman(campaign, lines, typeId), serving);
}

export function unitsIn(
  lines: readonly Line[],
): { unitId: string; hits: number; fate: Fate; spent: Partial<Stocks> }[] {
  return lines
    .filter((line) => line.fought && !line.fresh)
    .map(({ id, hits, fate, spent }) => ({ unitId: id, hits, fate, spent }));
}

export function raisedIn(lines: readonly Line[]): object[] {
  return lines
    .filter((line) => line.fought && line.fresh)
    .map(({ profile, name, hits, fate }) => ({ unitType: profile.id, name, hits, fate }));
}
