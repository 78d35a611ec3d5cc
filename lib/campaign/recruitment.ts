import type { Context } from "@/lib/battle/game";
import { byId } from "@/lib/battle/lists";
import { type Decision, isRefusal, type Refusal, refuse } from "@/lib/battle/refusal";
import { listed } from "@/lib/battle/words";
import { type Bag, blacksOdds, drawSize } from "@/lib/chance/bag";
import { chanceThat } from "@/lib/chance/distribution";
import {
  type Campaign,
  isOnTheTable,
  isWaiting,
  type LocalOffer,
  type Offer,
  type Result,
  typeOf,
  type Waverer,
} from "./campaign";
import type { CommandOf } from "./commands";
import type { CampaignEvent } from "./events";
import type { HouseRules } from "./house-rules";
import { raise } from "./muster";
import { streakWhites } from "./next-battle";
import { LOCAL_TYPES, townNamed } from "./towns";

/** TC-17: the town's own type, or a choice among the local types. */
export function localOffers(
  campaign: Campaign,
  result: Result,
  rules: HouseRules,
  newId: Context["newId"],
): LocalOffer[] {
  const town = townNamed(result.town);
  const raisable = LOCAL_TYPES.filter((id) => !byId(campaign.types, id).retired);
  const types = town && raisable.includes(town.recruit) ? [town.recruit] : raisable;
  return Array.from({ length: types.length > 0 ? rules.recruitsPerWin : 0 }, () => ({
    id: newId(),
    battleId: result.id,
    kind: "locals",
    status: "open",
    types,
    people: town?.people ?? null,
    unitId: null,
  }));
}

/** TC-18: each routed Roman unit is tested. `campaign` is as it stood before this win. */
export function waverers(
  campaign: Campaign,
  result: Result,
  rules: HouseRules,
  bag: Bag,
  newId: Context["newId"],
): Waverer[] {
  if (rules.defectorsMost === 0) return [];
  const streak = streakWhites(campaign, "republic") + 1;
  const count = drawSize(bag, Math.min(rules.defectionDraw + streak, rules.defectionDrawMost));
  const routed = result.units.filter((unit) => unit.side === "rome" && unit.fate === "routed");
  return routed.map(({ unitId }) => {
    const fielded = campaign.battle?.state.units.find((unit) => unit.id === unitId);
    const { morale } = fielded?.profile ?? typeOf(campaign, byId(campaign.units, unitId));
    const terms = { bag, count, morale, defectorsMost: rules.defectorsMost };
    return { id: newId(), battleId: result.id, kind: "waverer", status: "untested", unitId, ...terms, blacks: null };
  });
}

/** A waverer that fights for Rome again, or leaves Rome's roster, wavers no more. */
export function lapsing({ offers }: Campaign, unitIds: readonly string[]): CampaignEvent[] {
  return offers
    .filter((offer) => offer.kind === "waverer" && isWaiting(offer) && unitIds.includes(offer.unitId))
    .map((offer) => ({ type: "offerSettled", offerId: offer.id, status: "lapsed" }));
}

function defects(waverer: Waverer, blacks: number): boolean {
  return blacks > waverer.morale;
}

export function chanceOfDefecting(waverer: Waverer): number {
  return chanceThat(blacksOdds(waverer.bag, waverer.count), (blacks) => defects(waverer, blacks));
}

function waitingOffer(campaign: Campaign, offerId: string): Offer | Refusal {
  const offer = campaign.offers.find(({ id }) => id === offerId);
  if (!offer) return refuse("This campaign has no such offer.", "notFound");
  if (!isWaiting(offer)) return refuse("That has already been settled.");
  if (offer.unitId === null || !isOnTheTable(campaign, offer.unitId)) return offer;
  return refuse(`${byId(campaign.units, offer.unitId).name} is back on the table, fighting for Rome.`);
}

/** TC-18: once a battle has given its last defector, the rest are not tested. */
function sparing({ offers }: Campaign, willing: Waverer): CampaignEvent[] {
  const others = offers
    .filter((offer) => offer.kind === "waverer")
    .filter((offer) => offer.battleId === willing.battleId && offer !== willing);
  const defectors = 1 + others.filter((offer) => defects(offer, offer.blacks ?? 0)).length;
  const untested = defectors < willing.defectorsMost ? [] : others.filter((offer) => offer.status === "untested");
  return untested.map((offer) => ({ type: "offerSettled", offerId: offer.id, status: "spared" }));
}

export function testDefection(
  campaign: Campaign,
  { offerId }: CommandOf<"testDefection">,
  { chance }: Context,
): Decision<CampaignEvent> {
  const offer = waitingOffer(campaign, offerId);
  if (isRefusal(offer)) return offer;
  if (offer.kind !== "waverer" || offer.status !== "untested") return refuse("That unit has already offered to join.");
  const { blacks } = chance.draw(offer.bag, offer.count);
  if (!defects(offer, blacks)) return [{ type: "defectionTested", offerId, blacks, status: "loyal" }];
  return [{ type: "defectionTested", offerId, blacks, status: "open" }, ...sparing(campaign, offer)];
}

function enlistLocals(
  campaign: Campaign,
  offer: LocalOffer,
  command: CommandOf<"enlist">,
  { newId }: Context,
): Decision<CampaignEvent> {
  const unitType = command.unitType ?? (offer.types.length === 1 ? offer.types[0] : undefined);
  if (!unitType || !offer.types.includes(unitType)) {
    return refuse(
      `Choose among the troops on offer: ${listed(offer.types.map((id) => byId(campaign.types, id).name))}.`,
    );
  }
  const stem = `${offer.people ?? "Iberian"} ${byId(campaign.types, unitType)
    .name.replace(/^Iberian /, "")
    .toLowerCase()}`;
  const units = raise(campaign, "republic", "local", [{ unitType, name: command.name, stem }], newId);
  if (isRefusal(units)) return units;
  return units.flatMap((unit) => [
    { type: "unitJoined", unit },
    { type: "offerSettled", offerId: offer.id, status: "enlisted", unitId: unit.id },
  ]);
}

export function enlist(campaign: Campaign, command: CommandOf<"enlist">, context: Context): Decision<CampaignEvent> {
  const offer = waitingOffer(campaign, command.offerId);
  if (isRefusal(offer)) return offer;
  if (offer.kind === "locals") return enlistLocals(campaign, offer, command, context);
  if (offer.status === "untested") return refuse("That unit has not offered to join. Draw for it first.");
  if (command.unitType || command.name) return refuse("A Roman unit comes over under its own name and type.");
  return [
    { type: "unitDefected", unitId: offer.unitId },
    { type: "offerSettled", offerId: offer.id, status: "enlisted" },
  ];
}

export function decline(campaign: Campaign, { offerId }: CommandOf<"decline">): Decision<CampaignEvent> {
  const offer = waitingOffer(campaign, offerId);
  return isRefusal(offer) ? offer : [{ type: "offerSettled", offerId, status: "declined" }];
}
