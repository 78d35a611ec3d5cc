import { byId } from "@/lib/battle/lists";
import { isRefusal } from "@/lib/battle/refusal";
import { type Campaign, inBattleOrder, typeOf, type Unit } from "@/lib/campaign/campaign";
import type { CommandOf } from "@/lib/campaign/commands";
import type { Fight } from "@/lib/campaign/fights";
import { type Account, spendingIn } from "@/lib/campaign/history/account";
import { romeBagAfter, weaponsBehind } from "@/lib/campaign/history/booking";
import { type March, marchFor } from "@/lib/campaign/map/march";
import { nextTown } from "@/lib/campaign/map/targets";
import { suggestedArmies } from "@/lib/campaign/muster";
import { nextAttacker } from "@/lib/campaign/next-battle";
import type { Bag } from "@/lib/chance/bag";
import type { Fate } from "@/lib/rulesets/time-conquistadors/battle";
import { namer } from "@/lib/rulesets/time-conquistadors/forces";
import type { Side, Winner } from "@/lib/rulesets/time-conquistadors/sides";
import type { Stocks } from "@/lib/rulesets/time-conquistadors/stocks";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/unit-types";
import type { Weapon } from "@/lib/rulesets/time-conquistadors/weapons";
import type { Occasion } from "../_parts/occasion-fields";

/** One unit's line of the form. */
export interface Line {
  id: string;
  name: string;
  side: Side;
  profile: UnitType;
  /** A Roman unit that is new to this battle: already in the books, or only on this form. */
  fresh: false | "booked" | "typed";
  fought: boolean;
  brought: number;
  hits: number;
  fate: Fate;
  spent: Partial<Stocks>;
}

export interface StatedRecruits {
  locals: { unitType: string; name?: string }[];
  defectorIds: string[];
}

/** A battle as the form holds it. Whatever is left out is worked out. */
export interface Draft extends Occasion {
  winner?: Winner;
  lines: Line[];
  spent: Partial<Stocks>;
  marchFuel?: number;
  weaponsUsed?: Weapon[];
  romeBag: Partial<Bag>;
  recruits: StatedRecruits | null;
}

function lineFor(campaign: Campaign, unit: Unit, fought: boolean): Line {
  const { id, name, side, hits } = unit;
  const profile = typeOf(campaign, unit);
  return { id, name, side, profile, fresh: false, fought, brought: hits, hits, fate: "standing", spent: {} };
}

function readyUnits(campaign: Campaign): Unit[] {
  return inBattleOrder(campaign, campaign.units).filter((unit) => unit.status === "ready");
}

export function withFreshRoman(
  campaign: Campaign,
  lines: readonly Line[],
  type: string,
  taken: readonly string[] = [],
): Line[] {
  const name = namer([...taken, ...[...campaign.units, ...lines].map((unit) => unit.name)])(
    byId(campaign.types, type).unitName,
  );
  const unit: Unit = { id: name, name, side: "rome", type, origin: "rome", status: "ready", hits: 0 };
  return [...lines, { ...lineFor(campaign, unit, true), fresh: "typed" }];
}

/** Starts from the town and the armies that the set-up page would suggest. */
export function firstDraft(campaign: Campaign): Draft {
  const { unitIds, raise } = suggestedArmies(campaign);
  const serving = readyUnits(campaign).map((unit) => lineFor(campaign, unit, unitIds.includes(unit.id)));
  const lines = raise.reduce((so, type) => withFreshRoman(campaign, so, type), serving);
  return { attacker: nextAttacker(campaign), town: nextTown(campaign), lines, spent: {}, romeBag: {}, recruits: null };
}

export function recruitsAsStated(joined: readonly Unit[]): StatedRecruits {
  return {
    locals: joined.filter(({ origin }) => origin === "local").map(({ type, name }) => ({ unitType: type, name })),
    defectorIds: joined.filter(({ origin }) => origin !== "local").map(({ id }) => id),
  };
}

/** A fight as the books have it. `before` is the campaign as it began. */
export function draftOf(
  before: Campaign,
  fight: Fight,
  { record, raised, recruits }: Account,
  joined: readonly Unit[],
): Draft {
  const asBooked = (unit: Unit): Line => {
    const ended = fight.units.find(({ unitId }) => unitId === unit.id);
    const { spent = {} } = record.units?.find(({ unitId }) => unitId === unit.id) ?? {};
    const line = lineFor(before, unit, ended !== undefined);
    return { ...line, hits: ended?.hits ?? line.hits, fate: ended?.fate ?? line.fate, spent };
  };
  return {
    winner: fight.winner,
    attacker: record.attacker ?? nextAttacker(before),
    town: fight.town,
    lines: [
      ...readyUnits(before).map(asBooked),
      ...raised.map((unit): Line => ({ ...asBooked(unit), fresh: "booked" })),
    ],
    spent: record.spent ?? {},
    marchFuel: record.marchFuel ?? 0,
    weaponsUsed: record.weaponsUsed,
    romeBag: record.romeBag ?? {},
    recruits: recruits && recruitsAsStated(joined),
  };
}

function unitsIn({ lines }: Draft): NonNullable<CommandOf<"recordBattle">["units"]> {
  // Hits that did not change are left out, so that a correction to an earlier battle carries through this one.
  return lines
    .filter((line) => line.fought && !line.fresh)
    .map(({ id, hits, brought, fate, spent }) => ({
      unitId: id,
      hits: hits === brought ? undefined : hits,
      fate,
      spent,
    }));
}

export interface Likely {
  march: March | null;
  marchFuel: number;
  weaponsUsed: Weapon[];
  romeBag: Bag;
}

/** What the form fills in for the GM. */
export function likelyIn(campaign: Campaign, draft: Draft): Likely {
  const fought = draft.lines.filter((line) => line.fought);
  const march = marchFor(campaign, draft);
  const vehicles = fought.filter(({ side, profile }) => side === "republic" && profile.arm === "vehicle");
  const spending = spendingIn({ spent: draft.spent, units: unitsIn(draft) });
  const weaponsUsed = draft.weaponsUsed ?? (isRefusal(spending) ? [] : weaponsBehind(campaign, spending));
  const romeBag = romeBagAfter(
    campaign,
    weaponsUsed,
    fought.filter(({ side }) => side === "rome"),
  );
  return { march, marchFuel: vehicles.length * (march?.fuel ?? 0), weaponsUsed, romeBag };
}

export function recordIn(campaign: Campaign, draft: Draft): Record<string, unknown> {
  const likely = likelyIn(campaign, draft);
  const { winner, attacker, town, spent, weaponsUsed, recruits, marchFuel = likely.marchFuel } = draft;
  const { white = likely.romeBag.white, black = likely.romeBag.black } = draft.romeBag;
  const romeBag = (draft.romeBag.white ?? draft.romeBag.black) === undefined ? undefined : { white, black };
  const raised = draft.lines
    .filter((line) => line.fought && line.fresh)
    .map(({ profile, name, hits, fate }) => ({ unitType: profile.id, name, hits, fate }));
  return { winner, attacker, town, spent, marchFuel, units: unitsIn(draft), raised, weaponsUsed, romeBag, recruits };
}
