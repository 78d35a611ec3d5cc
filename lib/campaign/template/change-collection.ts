import { clamp, countBy, difference, isEqual, mapValues, pick, range, sumBy, uniq } from "es-toolkit";
import type { Context } from "@/lib/battle/decider";
import type { Stock, Stocks } from "@/lib/battle/schemas";
import { amountIn, isStandardStock, mapStocks } from "@/lib/battle/stocks";
import { SHIPS_FORCE } from "@/lib/rulesets/time-conquistadors/forces";
import type { UnitType, Weapon } from "@/lib/rulesets/time-conquistadors/schemas";
import { UNIT_TYPES } from "@/lib/rulesets/time-conquistadors/unit-types";
import { ammunitionOf, STANDARD_WEAPON_CLASSES } from "@/lib/rulesets/time-conquistadors/weapons";
import { LIMITS } from "@/lib/util/limits";
import { byId } from "@/lib/util/lists";
import { nameKey } from "@/lib/util/names";
import { type Decision, refuse } from "@/lib/util/refusal";
import { formatNumber } from "@/lib/util/words";
import {
  type Campaign,
  hasBegun,
  isLiving,
  isUnrevealed,
  isWaiting,
  republicanUnits,
  startingForce,
} from "../campaign";
import type { CommandOf } from "../commands";
import { campaignAfter } from "../evolve";
import { countOf, fieldableRecruits, owned, romanTypes, withMiniatures } from "../roster/collection";
import { unitNames } from "../roster/new-units";
import { whyNotRemovable } from "../roster/roster";
import type { Collection, JournalEvent } from "../schemas";
import { HOUSE_RULES } from "./house-rules";
import { garrisonEvents, shipsUnit } from "./opening";
import type { Template } from "./schemas";

/** The campaign's own types, and the ready ones that it lacks. */
export function catalogueOf({ types }: Pick<Campaign, "types">): UnitType[] {
  const isThere = ({ id, name }: UnitType): boolean =>
    types.some((type) => type.id === id || nameKey(type.name) === nameKey(name));
  return [...types, ...UNIT_TYPES.filter((type) => !isThere(type))];
}

/** The collection, or where it has never been counted, enough for both rosters and for one more of each recruit on offer. */
export function collectionOrRoster(campaign: Campaign): Collection {
  if (campaign.collection) return campaign.collection;
  const known = campaign.units.filter((unit) => isLiving(unit) && !isUnrevealed(campaign, unit));
  const offered = campaign.offers.filter(isWaiting).flatMap((offer) => (offer.kind === "locals" ? offer.types : []));
  const recruits = uniq([...offered, ...campaign.towns.map(({ recruit }) => recruit)]);
  const counts = countBy([...known.map(({ type }) => type), ...recruits], (type) => type);
  return mapValues(counts, (count) => Math.min(count, LIMITS.army));
}

type Armoury = Pick<Campaign, "types" | "weaponClasses">;

const STANDARD_ARMOURY: Armoury = { types: UNIT_TYPES, weaponClasses: STANDARD_WEAPON_CLASSES };

/** The standard class that a type would have without the GM's own. */
export function usualWeapon({ id, weapon }: UnitType): Weapon {
  const standard = STANDARD_WEAPON_CLASSES.find((one) => one.id === weapon);
  return standard?.id ?? UNIT_TYPES.find((type) => type.id === id)?.weapon ?? "rifle";
}

/** Fire from one of the GM's stocks counts for its usual one, so that adding a stock never cuts another. */
function standardStockOf(game: Armoury, type: UnitType): Stock | null {
  const stock = type.weapon && ammunitionOf(game, type.weapon);
  return stock && !isStandardStock(stock) ? ammunitionOf(STANDARD_ARMOURY, usualWeapon(type)) : stock;
}

/** How fast a force uses a standard stock: its vehicles for fuel, and otherwise the fire that draws on it. */
export function demandFor(game: Armoury, force: readonly { type: string }[], stock: Stock): number {
  return sumBy(force, (unit) => {
    const type = byId(game.types, unit.type);
    return Number(stock === "fuel" && type.arm === "vehicle") + (standardStockOf(game, type) === stock ? type.fire : 0);
  });
}

/** CO-2: the standard cargo, in proportion to the starting force. The GM's own stocks have no standard. */
export function suggestedCargo(campaign: Campaign): Partial<Stocks> {
  return mapValues(HOUSE_RULES.stocks, (amount, stock) => {
    const [own, usual] = [
      demandFor(campaign, startingForce(campaign), `${stock}`),
      demandFor(STANDARD_ARMOURY, SHIPS_FORCE, `${stock}`),
    ];
    return Math.min(LIMITS.stock, Math.round((amount * own) / usual));
  });
}

/** As many as a deployment zone on screen holds with room to move. */
const LARGEST_SUGGESTED = 36;

/** Room for the whole starting force, and for all of Rome's miniatures. */
export function suggestedMostOnTable(campaign: Campaign): number {
  const romans = campaign.collection ? sumBy(romanTypes(campaign), ({ id }) => owned(campaign, id)) : 0;
  return clamp(Math.max(startingForce(campaign).length, romans), HOUSE_RULES.mostOnTable, LARGEST_SUGGESTED);
}

/** The figures that were as suggested follow the new suggestion. Those that the GM has set stay. */
function suggestionEvents(before: Campaign, after: Campaign): JournalEvent[] {
  const [was, now] = [suggestedCargo(before), suggestedCargo(after)];
  const isUntouched = (stock: Stock): boolean =>
    !hasBegun(before) && [before.rules.stocks, before.stocks].every((held) => held[stock] === was[stock]);
  const stocks = mapStocks(after, (stock) =>
    amountIn(stock in was && isUntouched(stock) ? now : after.rules.stocks, stock),
  );
  const followed = before.rules.mostOnTable === suggestedMostOnTable(before);
  const rules = { ...after.rules, stocks, ...(followed && { mostOnTable: suggestedMostOnTable(after) }) };
  return isEqual(rules, after.rules) ? [] : [{ type: "rulesChanged", rules }];
}

/** The ship's own names are used first, and then numerals. */
function newcomers(campaign: Campaign, type: UnitType, count: number): Template["force"] {
  const alike = SHIPS_FORCE.filter((unit) => unit.type === type.id);
  const free = alike.filter(({ name }) => !campaign.units.some((unit) => unit.name === name));
  const names = unitNames(
    campaign,
    range(count).map((place) => ({ name: free[place]?.name, stem: type.unitName })),
  );
  return names.map((name) => ({ name, type: type.id, prisoners: alike[0]?.prisoners }));
}

/** Until the first fight, the Republic lands with each 1938 unit that the club owns. */
function forceEvents(campaign: Campaign, type: UnitType, newId: Context["newId"]): JournalEvent[] {
  const [serving, count] = [
    republicanUnits(campaign.units).filter((unit) => unit.type === type.id),
    owned(campaign, type.id),
  ];
  if (serving.length > count)
    return [
      {
        type: "unitsDismissed",
        unitIds: serving
          .slice(count)
          .map(({ id }) => id)
          .filter((id) => !whyNotRemovable(campaign, id)),
      },
    ];
  return newcomers(campaign, type, count - serving.length).map((unit) => ({
    type: "unitJoined",
    unit: shipsUnit(unit, newId()),
  }));
}

/** CO-1: an offer of troops that the club no longer owns becomes one of troops that it does. */
function offerEvents(campaign: Campaign): JournalEvent[] {
  return campaign.offers.filter(isWaiting).flatMap((offer) => {
    if (offer.kind !== "locals" || offer.types.every((id) => owned(campaign, id) > 0)) return [];
    return { type: "offerChanged", offerId: offer.id, types: fieldableRecruits(campaign, offer.types) };
  });
}

/** Why no battle could be suggested from this collection. */
export function whyNoArmy(campaign: Campaign): string | null {
  const force = republicanUnits(campaign.units);
  if (force.length > LIMITS.roster) return `A roster holds ${formatNumber(LIMITS.roster)} living units at most.`;
  if (withMiniatures(campaign, force, () => 0).length === 0 && (force.length > 0 || !hasBegun(campaign)))
    return `The Republic would have no unit to field. Count at least one ${hasBegun(campaign) ? "of its units" : "unit of 1938"}.`;
  return romanTypes(campaign).length === 0
    ? "Rome would have no unit to field. Count at least one ancient unit."
    : null;
}

/** Before the first fight, the types of 1938 of which more or fewer land than the club owns. A template can do that. */
export function typesLandingOtherwise(campaign: Campaign): UnitType[] {
  if (!campaign.collection || hasBegun(campaign)) return [];
  const force = startingForce(campaign).map(({ type }) => type);
  return campaign.types.filter(({ id, era }) => era === "modern" && countOf(force, id) !== owned(campaign, id));
}

/** The same campaign, with each unit of 1938 that the club owns aboard, and no other. */
export function withWholeCollectionLanding(before: Campaign, newId: Context["newId"]): Campaign {
  const after = typesLandingOtherwise(before).reduce(
    (campaign, type) => campaignAfter(campaign, forceEvents(campaign, type, newId)),
    before,
  );
  return campaignAfter(after, suggestionEvents(before, after));
}

/** CO-1, CO-2. It does not ask whether a battle could be fought, so that a form can show a half-made collection. */
export function collectionEvents(before: Campaign, counts: Collection, newId: Context["newId"]): JournalEvent[] {
  const events: JournalEvent[] = [];
  let campaign = before;
  function apply(more: readonly JournalEvent[]): void {
    events.push(...more);
    campaign = campaignAfter(campaign, more);
  }
  const changed = catalogueOf(before).filter(
    ({ id }) => counts[id] !== undefined && counts[id] !== (collectionOrRoster(before)[id] ?? 0),
  );
  apply(difference(changed, before.types).map((unitType) => ({ type: "unitTypeSaved", unitType })));
  apply([
    {
      type: "collectionChanged",
      collection: {
        ...collectionOrRoster(before),
        ...pick(
          counts,
          changed.map(({ id }) => id),
        ),
      },
    },
  ]);
  if (!hasBegun(before))
    for (const type of changed) if (type.era === "modern") apply(forceEvents(campaign, type, newId));
  apply(suggestionEvents(before, campaign));
  apply(hasBegun(before) ? offerEvents(campaign) : garrisonEvents(campaign, newId));
  return events;
}

export function changeCollection(
  campaign: Campaign,
  { counts }: Pick<CommandOf<"changeCollection">, "counts">,
  { newId }: Pick<Context, "newId">,
): Decision<JournalEvent> {
  const catalogue = catalogueOf(campaign);
  const unknown = Object.keys(counts).find((id) => !catalogue.some((type) => type.id === id));
  if (unknown !== undefined) return refuse(`There is no unit type “${unknown}”.`, "notFound");
  const events = collectionEvents(campaign, counts, newId);
  const after = campaignAfter(campaign, events);
  if (after.types.length > LIMITS.unitTypes) return refuse(`A campaign holds ${LIMITS.unitTypes} unit types at most.`);
  const why = whyNoArmy(after);
  return why ? refuse(why) : events;
}
