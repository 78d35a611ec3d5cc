import { sortBy, uniq } from "es-toolkit";
import type { Context } from "@/lib/battle/decider";
import { blacksOdds, drawSize } from "@/lib/chance/bag";
import { chanceThat } from "@/lib/chance/distribution";
import type { Bag, Draw } from "@/lib/chance/schemas";
import { unitPoints } from "@/lib/rulesets/time-conquistadors/points";
import { moraleOf } from "@/lib/rulesets/time-conquistadors/traits";
import { byId } from "@/lib/util/lists";
import { type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { listed } from "@/lib/util/words";
import { type Campaign, isInAFight, isWaiting, notRecruitable, recruitableTypes, typeOf } from "../campaign";
import type { CommandOf } from "../commands";
import { campaignAfter } from "../evolve";
import { streakWhites } from "../fights/next-battle";
import { localTypes, townNamed } from "../map/towns";
import type {
  HouseRules,
  JournalEvent,
  LocalOffer,
  Offer,
  PlayDetails,
  Recruits,
  Result,
  Unit,
  Waverer,
} from "../schemas";
import { fieldableRecruits } from "./collection";
import { raiseUnits, type UnitRequest } from "./new-units";

// An offer's id is made from its battle's, so that a correction finds the answers that were given to it.
export function localOffer(
  campaign: Campaign,
  result: Pick<Result, "id" | "town">,
  key: number | string,
  types: string[],
): LocalOffer {
  const people = townNamed(campaign, result.town)?.people ?? null;
  return {
    id: `${result.id}.${key}`,
    battleId: result.id,
    kind: "locals",
    status: "open",
    types,
    people,
    unitId: null,
  };
}

function wavererOffer(
  { id }: Result,
  unitId: string,
  terms: Pick<Waverer, "bag" | "count" | "morale" | "defectorsMost">,
): Waverer {
  return { id: `${id}.${unitId}`, battleId: id, kind: "waverer", status: "untested", unitId, ...terms, blacks: null };
}

/** TC-17, CO-1: the town's own type, or a choice among the local types, as far as the club can field them. */
export function localOffers(campaign: Campaign, result: Result, rules: HouseRules): LocalOffer[] {
  const own = townNamed(campaign, result.town)?.recruit;
  const raisable = localTypes(campaign).filter((id) => !byId(campaign.types, id).retired);
  const types = fieldableRecruits(campaign, own && raisable.includes(own) ? [own] : raisable);
  const length = types.length > 0 ? rules.recruitsPerWin : 0;
  return Array.from({ length }, (_, index) => localOffer(campaign, result, index, types));
}

/** TC-18: each routed Roman unit is tested. `campaign` is as it stood before this win. */
export function wavererOffers(
  campaign: Campaign,
  result: Result,
  { rules, fielded }: Omit<PlayDetails, "turns">,
  bag: Bag,
): Waverer[] {
  if (rules.defectorsMost === 0) return [];
  const streak = streakWhites(campaign, "republic") + 1;
  const count = drawSize(bag, Math.min(rules.defectionDraw + streak, rules.defectionDrawMost));
  const routed = result.units.filter((unit) => unit.side === "rome" && unit.fate === "routed");
  return routed.map(({ unitId }) => {
    const morale = fielded[unitId]?.morale ?? moraleOf(typeOf(campaign, byId(campaign.units, unitId)));
    return wavererOffer(result, unitId, { bag, count, morale, defectorsMost: rules.defectorsMost });
  });
}

/** A defection offer lapses when its unit fights for Rome again, or leaves Rome's roster. */
export function lapseOffers({ offers }: Campaign, unitIds: readonly string[]): JournalEvent[] {
  return offers
    .filter((offer) => offer.kind === "waverer" && isWaiting(offer) && unitIds.includes(offer.unitId))
    .map((offer) => ({ type: "offerSettled", offerId: offer.id, status: "lapsed" }));
}

function defects({ morale }: Waverer, blacks: number): boolean {
  return blacks > morale;
}

export function chanceOfDefecting(offer: Waverer): number {
  return chanceThat(blacksOdds(offer.bag, offer.count), (blacks) => defects(offer, blacks));
}

function waitingOffer(campaign: Campaign, offerId: string): Offer | Refusal {
  const offer = campaign.offers.find(({ id }) => id === offerId);
  if (!offer) return refuse("This campaign has no such offer.", "notFound");
  if (!isWaiting(offer)) return refuse("That has already been settled.");
  if (offer.unitId === null || !isInAFight(campaign, offer.unitId)) return offer;
  return refuse(`${byId(campaign.units, offer.unitId).name} is back on the table, fighting for Rome.`);
}

/** TC-18: once a battle has given its last defector, the rest are not tested. */
function spareOthers({ offers }: Campaign, willing: Waverer): JournalEvent[] {
  const others = offers
    .filter((offer) => offer.kind === "waverer")
    .filter((offer) => offer.battleId === willing.battleId && offer !== willing);
  const defectors = 1 + others.filter((offer) => defects(offer, offer.blacks ?? 0)).length;
  const untested = defectors < willing.defectorsMost ? [] : others.filter((offer) => offer.status === "untested");
  return untested.map((offer) => ({ type: "offerSettled", offerId: offer.id, status: "spared" }));
}

export function defectionEvents(campaign: Campaign, offer: Waverer, draw: Draw): JournalEvent[] {
  const tested = { type: "defectionTested", offerId: offer.id, draw } as const;
  if (!defects(offer, draw.blacks)) return [{ ...tested, status: "loyal" }];
  return [{ ...tested, status: "open" }, ...spareOthers(campaign, offer)];
}

export function testDefection(
  campaign: Campaign,
  { offerId }: CommandOf<"testDefection">,
  { chance }: Context,
): Decision<JournalEvent> {
  const offer = waitingOffer(campaign, offerId);
  if (isRefusal(offer)) return offer;
  if (offer.kind !== "waverer" || offer.status !== "untested") return refuse("That unit has already offered to join.");
  return defectionEvents(campaign, offer, chance.draw(offer.bag, offer.count));
}

/** The best first, since only so many can come over. */
export function untestedWaverers(campaign: Campaign, battleId: string): Waverer[] {
  const untested = campaign.offers
    .filter((offer) => offer.kind === "waverer")
    .filter(
      (offer) => offer.battleId === battleId && offer.status === "untested" && !isInAFight(campaign, offer.unitId),
    );
  const points = ({ unitId }: Waverer): number =>
    unitPoints(campaign.pointsFormula, typeOf(campaign, byId(campaign.units, unitId)));
  return sortBy(untested, [(offer) => -points(offer)]);
}

export function testDefections(
  before: Campaign,
  { battleId }: CommandOf<"testDefections">,
  { chance }: Context,
): Decision<JournalEvent> {
  const events: JournalEvent[] = [];
  for (let campaign = before; ;) {
    const [offer] = untestedWaverers(campaign, battleId);
    if (!offer) return events.length > 0 ? events : refuse("That battle has no routed unit left to draw for.");
    const tested = defectionEvents(campaign, offer, chance.draw(offer.bag, offer.count));
    events.push(...tested);
    campaign = campaignAfter(campaign, tested);
  }
}

function localUnitRequest(
  { types }: Campaign,
  people: string | null | undefined,
  unitType: string,
  name?: string,
): UnitRequest {
  const troops = types.find(({ id }) => id === unitType)?.name.replace(/^Iberian /, "");
  return { unitType, name, stem: `${people ?? "Iberian"} ${troops?.toLowerCase()}` };
}

function enlistLocals(
  campaign: Campaign,
  offer: LocalOffer,
  command: CommandOf<"enlist">,
  { newId }: Context,
): Decision<JournalEvent> {
  const unitType = command.unitType ?? (offer.types.length === 1 ? offer.types[0] : undefined);
  if (!unitType || !offer.types.includes(unitType)) {
    return refuse(
      `Choose among the troops on offer: ${listed(offer.types.map((id) => byId(campaign.types, id).name))}.`,
    );
  }
  const units = raiseUnits(
    campaign,
    "republic",
    "local",
    [localUnitRequest(campaign, offer.people, unitType, command.name)],
    newId,
  );
  return isRefusal(units)
    ? units
    : units.map((unit) => ({ type: "localsEnlisted", offerId: offer.id, battleId: offer.battleId, unit }));
}

export function enlist(campaign: Campaign, command: CommandOf<"enlist">, context: Context): Decision<JournalEvent> {
  const offer = waitingOffer(campaign, command.offerId);
  if (isRefusal(offer)) return offer;
  if (offer.kind === "locals") return enlistLocals(campaign, offer, command, context);
  if (offer.status === "untested") return refuse("That unit has not offered to join. Draw for it first.");
  if (command.unitType || command.name) return refuse("A Roman unit comes over under its own name and type.");
  return [{ type: "unitDefected", offerId: offer.id, battleId: offer.battleId, unitId: offer.unitId }];
}

export function decline(campaign: Campaign, { offerId }: CommandOf<"decline">): Decision<JournalEvent> {
  const offer = waitingOffer(campaign, offerId);
  return isRefusal(offer) ? offer : [{ type: "offerSettled", offerId, status: "declined" }];
}

/** The units that joined the Republic because of this battle or episode. */
export function recruitsOf({ units }: Campaign, battleId: string): Unit[] {
  return units.filter(({ joinedAfter }) => joinedAfter === battleId);
}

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
  if (unknownType) return refuse(notRecruitable(unknownType.unitType));
  const people = townNamed(campaign, town)?.people;
  const requests = locals.map(({ unitType, name }) => localUnitRequest(campaign, people, unitType, name));
  const units = raiseUnits(campaign, "republic", "local", requests, newId, known);
  return isRefusal(units) ? units : { locals: units, defectorIds: uniq([...defectorIds, ...newIds]) };
}

/** Recruits that the GM names join through offers that are made and accepted at once, with no draw. */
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
