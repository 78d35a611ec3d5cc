import { z } from "zod";
import { cellsSchema, sheetShape, stocksSchema } from "@/lib/battle/requests";
import { storedReady, storedSpending, storedStockList, storedStocks } from "@/lib/battle/schemas";
import { storedBag, storedDraw } from "@/lib/chance/schemas";
import { ROMAN_TYPES } from "@/lib/rulesets/time-conquistadors/forces";
import {
  battleRulesSchema,
  fateSchema,
  pointsFormulaSchema,
  sideSchema,
  storedBags,
  storedBattleRules,
  storedOutcome,
  storedShock,
  storedUnitType,
  storedWeaponClasses,
  traitSchema,
  winnerSchema,
} from "@/lib/rulesets/time-conquistadors/schemas";
import { TERRAINS } from "@/lib/rulesets/time-conquistadors/screen/maps";
import { recordOf } from "@/lib/util/lists";
import { eventSchema, intSchema, storedCount, storedIds, storedInt, storedNumber } from "@/lib/util/schemas";
import { CHRONICLE_EVENTS } from "./chronicle/schemas";
import { effectsSchema, stakesSchema, storedAppliedEffects } from "./effects/schemas";
import { eveningSchema } from "./evenings/schemas";
import {
  orderSchema,
  storedDrawnEvent,
  storedGivenOrder,
  storedRevealedOrder,
  storyEventSchema,
  yieldsSchema,
} from "./interval/schemas";
import { missionSchema, storedMissionNote, storedMissionStakes } from "./missions/schemas";
import { CAMPAIGN_OPTIONS, MOST_OF_A_ROMAN_TYPE } from "./template/options";

// All that a campaign stores: its opening and its events. A change here is a new format: see docs/developers/releases.md.

const id = z.string();
const town = z.string().nullable();
const spending = z.array(storedSpending);

const romanArmy = z.strictObject(
  recordOf(ROMAN_TYPES, () => intSchema("Each number in a Roman army", 0, MOST_OF_A_ROMAN_TYPE)),
);

const houseRules = storedBattleRules.extend({
  ...sheetShape(CAMPAIGN_OPTIONS),
  firstRomanArmy: romanArmy,
  lastRomanArmy: romanArmy,
});
export type HouseRules = z.infer<typeof houseRules>;

/** Any of the house rules, to change. */
export const houseRulesSchema = battleRulesSchema
  .extend({
    ...sheetShape(CAMPAIGN_OPTIONS),
    stocks: stocksSchema.partial().describe("The cargo"),
    firstRomanArmy: romanArmy.partial(),
    lastRomanArmy: romanArmy.partial(),
  })
  .partial()
  .meta({ id: "HouseRules" });
export type HouseRuleChanges = z.infer<typeof houseRulesSchema>;

export const statusSchema = z.enum(["ready", "prisoner", "eliminated", "retired"]);
export type Status = z.infer<typeof statusSchema>;

const unit = z.object({
  id,
  name: z.string(),
  side: sideSchema,
  type: id,
  origin: z.enum(["ship", "prisoners", "rome", "local", "defector", "gm"]),
  status: statusSchema,
  hits: storedCount,
  /** The player who leads it. */
  commander: z.string().nullish(),
  /** Whether the GM keeps it from the Republic until it fights. */
  hidden: z.boolean().optional(),
  /** The fight that won it over. */
  joinedAfter: id.optional(),
  /** Those that it has gained, beside its type's. */
  traits: z.array(traitSchema).optional(),
});
export type Unit = z.infer<typeof unit>;
export type Origin = Unit["origin"];

const unitChanges = unit.omit({ id: true, origin: true, joinedAfter: true, traits: true }).partial();
export type UnitChanges = z.infer<typeof unitChanges>;

/** One who is away is not waited for, and anyone on their side may order their units. */
const player = z.object({ id, name: z.string(), side: sideSchema, away: z.boolean() });
export type Player = z.infer<typeof player>;

const mapTown = z.object({
  name: z.string(),
  /** Its name in 1938, where it has one. */
  today: z.string().nullable(),
  latitude: storedNumber,
  longitude: storedNumber,
  people: z.string(),
  /** The unit type that a win here brings. */
  recruit: id,
  terrain: z.enum(TERRAINS),
  briefing: z.string(),
});
export type Town = z.infer<typeof mapTown>;

const road = z.object({ ends: z.tuple([z.string(), z.string()]).readonly(), km: storedNumber });
export type Road = z.infer<typeof road>;

/** CO-1: how many units of each type the club owns. A type that is left out has none. */
const collection = z.record(id, storedCount);
export type Collection = z.infer<typeof collection>;

/** A template, with its starting force and Rome's garrison made into units. */
export const storedOpening = z.object({
  name: z.string(),
  rules: houseRules,
  stockList: storedStockList,
  weaponClasses: storedWeaponClasses,
  /** Null while the miniatures are not counted, and so limit nothing. */
  collection: collection.nullable(),
  pointsFormula: pointsFormulaSchema,
  /** The GM's changes to each module's tables. */
  tables: z.record(id, cellsSchema.readonly()),
  /** With none, every battle is pitched, under TC-13 alone. */
  missions: z.array(missionSchema).readonly(),
  orders: z.array(orderSchema).readonly(),
  storyEvents: z.array(storyEventSchema).readonly(),
  /** What each town gives, by its name. */
  yields: yieldsSchema,
  landingTown: z.string(),
  capitals: z.array(z.string()).readonly(),
  types: z.array(storedUnitType).readonly(),
  units: z.array(unit).readonly(),
  towns: z.array(mapTown).readonly(),
  roads: z.array(road).readonly(),
  /** Who leads Rome's armies. */
  general: z.string(),
});
export type Opening = z.infer<typeof storedOpening>;

/** What the attacker's player has chosen for the next battle. */
const plan = z.object({
  town: z.string(),
  /** Vehicles that stay out of it, to save their fuel. */ leftBehind: storedIds,
});
export type MarchPlan = z.infer<typeof plan>;

const march = z.object({
  from: z.string(),
  km: storedNumber,
  /** What each vehicle burns. */
  fuel: storedInt,
  bySea: z.literal(true).optional(),
});
export type March = z.infer<typeof march>;

/** Where and when a battle is fought, and who began it. */
const battleDetails = z.object({ id, number: storedCount, day: storedInt, town, attacker: sideSchema });
export type BattleDetails = z.infer<typeof battleDetails>;

/** What every fight has, whatever its game. */
const fight = battleDetails.omit({ attacker: true }).extend({
  rulesetId: id,
  /** The game's side that the Republic plays. */
  side: z.string(),
  /** The named players who sit at this table, if the GM has said. */
  playerIds: storedIds.optional(),
});

/** A fight of the campaign's own game. */
const battle = fight.extend({
  rulesetId: z.literal("time-conquistadors"),
  attacker: sideSchema,
  /** The house rules as it began, which also govern its aftermath. */
  rules: houseRules,
  /** Roman units raised for it, who go home if it is abandoned. */
  raisedIds: storedIds,
  mission: storedMissionStakes.optional(),
});
export type CampaignBattle = z.infer<typeof battle>;

/** LK-1: a fight in another game, for stakes that are fixed before play. */
const episode = fight.extend({
  /** The scenario's name. */
  name: z.string(),
  stakes: stakesSchema,
  /** The campaign's battles that came before it. */
  battlesBefore: storedCount,
});
export type Episode = z.infer<typeof episode>;

const unitResult = z.object({
  unitId: id,
  side: sideSchema,
  hitsBefore: storedCount,
  hits: storedCount,
  fate: fateSchema,
});
export type UnitResult = z.infer<typeof unitResult>;

/** All that a battle does to the campaign, whether it was resolved here or entered by form. */
const result = battleDetails.extend({
  winner: winnerSchema,
  how: z.enum([...storedOutcome.shape.how.options, "recorded", "episode"]),
  mission: storedMissionNote.optional(),
  turns: storedCount.nullable(),
  units: z.array(unitResult),
  spending,
  weaponsUsed: storedIds,
  /** The hits that each kind of unit was allowed to recover afterwards. */
  recovery: z.object({ ancient: storedCount, modern: storedCount, vehicle: storedCount }),
  /** BB-9: the sources whose one-battle effects it did not have, and so leaves for another. */
  effectsLeft: storedIds.optional(),
});
export type Result = z.infer<typeof result>;
export type Recovery = Result["recovery"];

/** A finished episode. Its stakes are applied by an event of their own. */
const playedEpisode = episode.extend({
  /** Whoever beats the Republic stands in for Rome. */
  winner: winnerSchema,
  turns: storedCount,
  units: z.array(unitResult),
  spending,
});
export type PlayedEpisode = z.infer<typeof playedEpisode>;

const offerStatus = z.enum(["untested", "loyal", "spared", "open", "enlisted", "declined", "lapsed"]);

export type OfferStatus = z.infer<typeof offerStatus>;

const anyOffer = z.object({ id, battleId: id, status: offerStatus });

const localOffer = anyOffer.extend({
  kind: z.literal("locals"),
  types: storedIds,
  people: z.string().nullable(),
  unitId: id.nullable(),
});
export type LocalOffer = z.infer<typeof localOffer>;

/** A routed Roman unit, with the terms of its test as the battle left them. */
const waverer = anyOffer.extend({
  ...storedDraw.shape,
  kind: z.literal("waverer"),
  unitId: id,
  morale: storedCount,
  defectorsMost: storedCount,
  /** Null until it is tested. */
  blacks: storedCount.nullable(),
});
export type Waverer = z.infer<typeof waverer>;
export type Offer = LocalOffer | Waverer;

const correction = z.object({
  battleId: id,
  /** As the battle was called until then. */
  title: z.string(),
  changes: z.array(z.string()),
  reason: z.string().nullable(),
});
export type Correction = z.infer<typeof correction>;

/** BB-7 */
const honour = z.object({ battleId: id, side: sideSchema, unitId: id, trait: traitSchema });
export type Honour = z.infer<typeof honour>;

/** The GM's ruling that a recruit joins, though a correction has taken its offer away. */
const kept = z.literal(true).optional();

/** A change to the campaign outside any open fight. */
const journalEvent = z.discriminatedUnion("type", [
  eventSchema("campaignRenamed", { name: z.string() }),
  eventSchema("playerSaved", { player }),
  eventSchema("playerRemoved", { playerId: id }),
  eventSchema("notesSaved", { notes: z.string() }),
  eventSchema("rulesChanged", { rules: houseRules }),
  eventSchema("tablesChanged", { moduleId: id, changes: cellsSchema.readonly() }),
  eventSchema("stockCorrected", { stock: id, change: storedInt, reason: z.string() }),
  eventSchema("unitJoined", { unit }),
  eventSchema("unitChanged", { unitId: id, changes: unitChanges }),
  eventSchema("unitsDismissed", { unitIds: storedIds }),
  eventSchema("prisonersArmed", { unitId: id }),
  eventSchema("unitTypeSaved", { unitType: storedUnitType }),
  eventSchema("unitTypeRemoved", { unitType: id }),
  eventSchema("collectionChanged", { collection }),
  eventSchema("stocksChanged", { stockList: storedStockList, weaponClasses: storedWeaponClasses }),
  eventSchema("missionSaved", { mission: missionSchema }),
  eventSchema("missionRemoved", { missionId: id }),
  eventSchema("ordersAdopted", { orders: z.array(orderSchema).readonly() }),
  eventSchema("yieldsChanged", { yields: yieldsSchema }),
  eventSchema("storyEventSaved", { event: storyEventSchema }),
  eventSchema("storyEventRemoved", { eventId: id }),
  eventSchema("orderGiven", { intervalId: id, given: storedGivenOrder }),
  eventSchema("orderWithdrawn", { intervalId: id, side: sideSchema, orderId: id }),
  eventSchema("leftToComputer", { intervalId: id, side: sideSchema }),
  eventSchema("eventDrawn", { drawn: storedDrawnEvent }),
  eventSchema("unitHonoured", { honour }),
  /** A unit type for each unit. Empty leaves the choice to the app. */
  eventSchema("armyChosen", { army: storedIds }),
  eventSchema("effectsApplied", { applied: storedAppliedEffects }),
  eventSchema("offerChanged", { offerId: id, types: storedIds }),
  eventSchema("battleClosed", { result }),
  eventSchema("episodeClosed", { result: playedEpisode }),
  eventSchema("offersMade", { offers: z.array(z.discriminatedUnion("kind", [localOffer, waverer])) }),
  eventSchema("defectionTested", { offerId: id, draw: storedDraw, status: offerStatus.extract(["open", "loyal"]) }),
  eventSchema("offerSettled", { offerId: id, status: offerStatus }),
  eventSchema("localsEnlisted", { offerId: id, battleId: id, unit, kept }),
  eventSchema("unitDefected", { offerId: id, battleId: id, unitId: id, kept }),
  eventSchema("marchPlanned", { plan }),
  eventSchema("townTaken", { town: z.string(), side: sideSchema }),
  eventSchema("townAdded", { town: mapTown, roads: z.array(road) }),
  eventSchema("generalNamed", { name: z.string() }),
  /** `isMoved` says that it takes the place of one that was still to come. */
  eventSchema("eveningSet", { evening: eveningSchema.nullable(), isMoved: z.boolean() }),
  ...CHRONICLE_EVENTS,
  eventSchema("correctionLogged", { correction }),
]);
export type JournalEvent = z.infer<typeof journalEvent>;

const someStocks = z.record(id, storedInt.optional()).optional();
const condition = { hits: storedCount.optional(), fate: fateSchema.optional() };

/** A fight as the form for recording a result gives it. */
const battleRecord = z.object({
  winner: winnerSchema,
  attacker: sideSchema.optional(),
  town: town.optional(),
  spent: someStocks,
  marchFuel: storedInt.optional(),
  units: z.array(z.object({ unitId: id, ...condition, spent: someStocks })).optional(),
  raised: z.array(z.object({ unitType: id, name: z.string().optional(), ...condition })).optional(),
  weaponsUsed: storedIds.optional(),
  romeBag: storedBag.optional(),
});
export type BattleRecord = z.infer<typeof battleRecord>;

/** What was entered or played in one fight. Its result and events are worked out from this. */
const fightInput = z.object({
  id,
  record: battleRecord,
  /** The units made for `record.raised`, in its order. */
  raised: z.array(unit),
  /** Who joined the Republic, where the GM says so and the usual offers are not made. */
  recruits: z.object({ locals: z.array(unit), defectorIds: storedIds }).nullable(),
  /** What is known of a fight that was played in the app. */
  play: z
    .object({
      turns: storedCount,
      /** The house rules as it began, which also govern its aftermath. */
      rules: houseRules,
      /** Each unit as it took the field. */
      fielded: z.record(id, z.object({ hits: storedCount, morale: storedCount })),
    })
    .optional(),
  /** How a resolved battle's log ends, and the Roman units raised as it began. */
  resolved: z.object({ outcome: storedOutcome, raisedIds: storedIds }).optional(),
  episode: episode.optional(),
  mission: storedMissionStakes.optional(),
  effectsLeft: storedIds.optional(),
});
export type FightInput = z.infer<typeof fightInput>;
export type Recruits = NonNullable<FightInput["recruits"]>;
export type PlayDetails = NonNullable<FightInput["play"]>;

/** The campaign as a fight began, to compare with after a correction. */
const startingState = z.object({
  bags: storedBags,
  shock: storedShock,
  stocks: storedStocks,
  attacker: sideSchema,
  /** Whether TC-20 let the attacker pick its town. */
  inReach: z.boolean(),
  march: march.nullable(),
  units: z.array(unit.pick({ id: true, name: true, side: true, hits: true })),
});
export type StartingState = z.infer<typeof startingState>;

/** A finished fight. Its events are folded; the rest lets a correction work them out again. */
const fightEntry = eventSchema("fightBooked", {
  /** The stored name for the input. */
  account: fightInput,
  began: startingState,
  events: z.array(journalEvent),
});
export type FightEntry = z.infer<typeof fightEntry>;

/** As with a fight, a correction keeps what was decided, and works these out again. */
const consequences = { events: z.array(journalEvent) };

/** What the journal keeps, and a correction may revise. */
const journalEntry = z.discriminatedUnion("type", [
  fightEntry,
  eventSchema("intervalOpened", { id, battleIds: storedIds, computer: z.array(sideSchema), ...consequences }),
  eventSchema("ordersRevealed", { intervalId: id, orders: z.array(storedRevealedOrder), ...consequences }),
  eventSchema("eventAnswered", { drawnId: id, answer: z.literal([0, 1]), effects: effectsSchema, ...consequences }),
  journalEvent,
]);
export type JournalEntry = z.infer<typeof journalEntry>;

/**
 * What happens on the table. No correction touches these, so the draws stay as they were made. A fight's `setup` and
 * `events` have the schemas of its own ruleset.
 */
const fightEvent = z.discriminatedUnion("type", [
  eventSchema("fightBegan", { fight: z.union([battle, episode]), setup: z.unknown() }),
  eventSchema("fightStepped", {
    fightId: id,
    events: z.array(z.object({ type: z.string() })),
    /** The name of the player who took the step. */
    by: z.string().optional(),
  }),
  eventSchema("readyChanged", { fightId: id, ready: storedReady }),
  eventSchema("fightAbandoned", { fightId: id }),
  /** BB-9: an episode's share of the stores. A battle's changes by a step, which shows in its log. */
  eventSchema("shareChanged", { fightId: id, stock: id, change: storedInt }),
]);
export type FightEvent = z.infer<typeof fightEvent>;

/** The entries that take the place of the journal's entry at this index. */
const revision = z.object({ at: storedInt, events: z.array(journalEntry) });
export type Revision = z.infer<typeof revision>;

export const campaignEvent = z.discriminatedUnion("type", [
  journalEntry,
  fightEvent,
  eventSchema("journalRevised", { revisions: z.array(revision) }),
]);
export type CampaignEvent = z.infer<typeof campaignEvent>;
export type EventOf<Type extends CampaignEvent["type"]> = Extract<CampaignEvent, { type: Type }>;
