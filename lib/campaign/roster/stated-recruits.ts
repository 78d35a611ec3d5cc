import { uniq } from "es-toolkit";
import type { Context } from "@/lib/battle/decider";
import { type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import type { Campaign } from "../campaign";
import type { CommandOf } from "../commands";
import { recruitableTypes } from "../fights/episodes/stakes";
import { townNamed } from "../map/towns";
import type { JournalEvent, Recruits, Result, Unit } from "../schemas";
import { raiseUnits } from "./muster";
import { localOffer, localUnitRequest, wavererOffer } from "./recruitment";

/** Makes the units for the recruits that a GM names. Those in `known` have joined already. */
export function makeNamedRecruits(
  campaign: Campaign,
  { town, raised }: { town: string | null; raised: readonly Unit[] },
  named: CommandOf<"recordBattle">["recruits"],
  { newId }: Context,
  known: readonly Unit[] = [],
): Recruits | null | Refusal {
  if (!named) return null;
  const { locals = [], defectorIds = [], raisedDefectors = [] } = named;
  const missing = raisedDefectors.find((place) => !raised[place]);
  if (missing !== undefined) return refuse(`No Roman unit is raised at place ${missing}, so it cannot come over.`);
  const newIds = raised.filter((_, place) => raisedDefectors.includes(place)).map(({ id }) => id);
  const allowed = [...recruitableTypes(campaign.types).map(({ id }) => id), ...known.map(({ type }) => type)];
  const unknownType = locals.find(({ unitType }) => !allowed.includes(unitType));
  if (unknownType) return refuse(`“${unknownType.unitType}” is not an ancient unit type that this campaign can recruit.`);
  const people = townNamed(campaign, town)?.people;
  const requests = locals.map(({ unitType, name }) => localUnitRequest(campaign, people, unitType, name));
  const units = raiseUnits(campaign, "republic", "local", requests, newId, known);
  return isRefusal(units) ? units : { locals: units, defectorIds: uniq([...defectorIds, ...newIds]) };
}

/** They join as offers made and taken at once, with no draw. */
export function namedRecruitEvents(
  campaign: Campaign,
  result: Result,
  recruits: Recruits | null,
): Decision<JournalEvent> {
  if (!recruits) return [];
  const survivors = result.units.filter(({ side, fate }) => side === "rome" && fate !== "eliminated");
  if (!recruits.defectorIds.every((id) => survivors.some(({ unitId }) => unitId === id))) {
    return refuse("Only a Roman unit that fought in the battle, and lived, can come over after it.");
  }
  const undrawn = { bag: campaign.rules.bags.rome, count: 0, morale: 0, defectorsMost: 0 };
  const locals = recruits.locals.map((unit) => ({ unit, offer: localOffer(campaign, result, unit.id, [unit.type]) }));
  const defectors = recruits.defectorIds.map((unitId) => wavererOffer(result, unitId, undrawn));
  return [
    { type: "offersMade", offers: [...locals.map(({ offer }) => offer), ...defectors] },
    ...locals.map(
      ({ unit, offer }) => ({ type: "localsEnlisted", offerId: offer.id, battleId: result.id, unit }) as const,
    ),
    ...defectors.map(({ id, unitId }) => ({ type: "unitDefected", offerId: id, battleId: result.id, unitId }) as const),
  ];
}
