import { z } from "zod";
import { bagSchema, onScreenSchema, sheetShape, standardStocksSchema, stocksSchema } from "@/lib/battle/requests";
import { storedSpending, storedStockList, storedStocks, storedVirtualTable } from "@/lib/battle/schemas";
import { storedBag, storedDraw } from "@/lib/chance/schemas";
import { LIMITS } from "@/lib/util/limits";
import { recordOf } from "@/lib/util/lists";
import { eventSchema, idSchema, intSchema, storedCount, storedIds, storedInt } from "@/lib/util/schemas";
import { PHASES, SCENARIO_IDS, SIDES } from "./constants";
import { storedBattleMission } from "./missions/schemas";
import { ARMS, ERAS, FACTORS } from "./profiles";
import { BATTLE_OPTIONS } from "./tables";
import { TRAITS } from "./traits";

export const sideSchema = z.enum(SIDES);
export const winnerSchema = z.enum([...SIDES, "draw"]);
export const traitSchema = z.enum(TRAITS);

export const fateSchema = z.enum(["standing", "routed", "eliminated"]);
export type Fate = z.infer<typeof fateSchema>;

export const storedBags = z.record(sideSchema, storedBag);

/** The id of one of a game's weapon classes. */
export type Weapon = string;

/** TC-8, CO-5: each class has its own shock, and draws on one stock. */
const weaponClass = z.object({ id: z.string(), name: z.string(), stock: z.string() });
export type WeaponClass = z.infer<typeof weaponClass>;
export const storedWeaponClasses = z.array(weaponClass).readonly();

/** By weapon class. */
export const storedShock = z.record(z.string(), storedCount);

const storedProfile = z.object({
  name: z.string(),
  era: z.enum(ERAS),
  arm: z.enum(ARMS),
  /** Null for ancient missiles, which cost nothing and shock nobody. */
  weapon: z.string().nullable(),
  ...sheetShape(FACTORS),
  traits: z.array(traitSchema).readonly().optional(),
  /** CO-4: a line of the GM's own, which the players apply themselves. */
  special: z.string().optional(),
});
export type Profile = z.infer<typeof storedProfile>;

export const storedUnitType = storedProfile.extend({
  id: z.string(),
  /** What a new unit is called, before its numeral. */
  unitName: z.string(),
  retired: z.boolean(),
  /** Iberian troops, whom Rome raises only if the club owns no others. */
  local: z.boolean().optional(),
  /** The ready type whose symbol it borrows. */
  symbol: z.string().optional(),
});
export type UnitType = z.infer<typeof storedUnitType>;

const weight = z.number().min(0).max(100);
const power = z.number().min(0).max(4);

/** CO-2: the weights that `exactPoints` uses. */
export const pointsFormulaSchema = z.strictObject({
  ...recordOf(
    ["scale", "weaponClass", "missiles", "firearms", "skirmisher", "cavalry", "gun", "vehicle"] as const,
    () => weight,
  ),
  ...recordOf(
    ["meleePower", "movePower", "firePower", "rangePower", "strengthPower", "moralePower"] as const,
    () => power,
  ),
  ...recordOf(["terrifying", "overhead", "transport", "armoured", "sureFooted"] as const, () => weight),
});
export type PointsFormula = z.infer<typeof pointsFormulaSchema>;

export const storedBattleRules = z.object({
  bags: z.record(sideSchema, bagSchema),
  /** The cargo: what each stock held at the landing. */
  stocks: stocksSchema,
  shock: z
    .array(intSchema("Each shock figure", 0, LIMITS.countersOfAColour))
    .min(1, { error: "The shock list needs at least one figure." })
    .max(LIMITS.shockSteps, { error: `The shock list takes ${LIMITS.shockSteps} figures at most.` }),
  ...sheetShape(BATTLE_OPTIONS),
});
export type BattleRules = z.infer<typeof storedBattleRules>;

const deployedUnit = z.object({
  id: z.string(),
  name: z.string(),
  side: sideSchema,
  profile: storedUnitType,
  hits: storedCount,
  /** CO-3, MS-1: it waits off the table, until its `dueTurn` or else until there is room for it. */
  reserve: z.literal(true).optional(),
  dueTurn: storedCount.optional(),
  /** MS-4: it is a marker with hits, and no part of an army. */
  fixture: z.enum(["gate", "stores"]).optional(),
});
export type DeployedUnit = z.infer<typeof deployedUnit>;

/** CO-3: how many units a side can have on the table at once. */
const room = z.object({
  /** By unit type. */
  miniatures: z.record(z.string(), storedCount),
  most: storedCount,
});
export type Room = z.infer<typeof room>;

/** A battle keeps its own copy of the rules, so later house rules cannot reach it. */
export const storedSetup = z.object({
  rules: storedBattleRules,
  attacker: sideSchema,
  bags: storedBags,
  stockList: storedStockList,
  stocks: storedStocks,
  /** BB-9: the rest of the stores, where it has only a share. */
  stocksElsewhere: storedStocks.optional(),
  weaponClasses: storedWeaponClasses,
  shock: storedShock,
  units: z.array(deployedUnit),
  /** Without one, it is a pitched battle under TC-13 alone. */
  mission: storedBattleMission.optional(),
  fixtures: z.array(deployedUnit).optional(),
  /** Only where some Romans wait for miniatures. */
  romanRoom: room.optional(),
  screen: storedVirtualTable.optional(),
});
export type Setup = z.infer<typeof storedSetup>;

export const storedOutcome = z.object({
  winner: winnerSchema,
  how: z.enum(["broken", "turnLimit", "conceded", "declared", "objective", "objectiveLost", "withdrew"]),
});
export type Outcome = z.infer<typeof storedOutcome>;

const pair = z.object({ attackerId: z.string(), defenderId: z.string() });
export type Pair = z.infer<typeof pair>;

const unitId = z.string();
const spending = z.array(storedSpending);
const firers = z.array(z.object({ unitId, fire: storedCount }));
const meleeScore = z.object({ draw: storedDraw, score: storedInt });
/** Blacks put in a bag, or if negative taken out. */
const blacks = z.int().min(-10_000).max(10_000);

export const battleEvent = z.discriminatedUnion("type", [
  eventSchema("phaseBegan", {
    turn: storedCount,
    phase: z.enum([...PHASES, "tally"]),
    byHand: z.literal(true).optional(),
  }),
  eventSchema("tallyChosen", { tally: z.boolean() }),
  /** A shot in a tally, which has no target and no draw. */
  eventSchema("fired", { firers, shocked: z.boolean() }),
  eventSchema("rubbedOut", { unitId, kind: z.enum(["shot", "hit"]), refund: spending }),
  eventSchema("moved", { unitIds: storedIds }),
  eventSchema("moveTakenBack", { unitId, refund: spending }),
  eventSchema("charged", { ...pair.shape, flank: z.boolean() }),
  eventSchema("terrified", {
    unitId,
    /** Whose bag takes the blacks. */
    side: sideSchema,
    blacks,
  }),
  eventSchema("mounted", { unitId, transportId: unitId }),
  eventSchema("dismounted", { unitId }),
  eventSchema("arrived", {
    unitId,
    /** The lost unit whose miniatures it takes. */
    replacesId: unitId.nullable(),
  }),
  eventSchema("heldBack", { unitIds: storedIds }),
  eventSchema("exited", { unitIds: storedIds }),
  eventSchema("holderSet", { marker: z.string(), side: sideSchema.nullable() }),
  eventSchema("markersHeld", { side: sideSchema, markers: storedIds }),
  eventSchema("spent", { spending, onTheMarch: z.literal(true).optional() }),
  eventSchema("weaponsUsed", {
    weapons: storedIds,
    /** Whose bag takes the blacks. */
    side: sideSchema,
    blacks,
  }),
  eventSchema("shot", {
    firers,
    targetId: z.string(),
    cover: z.boolean(),
    draw: storedDraw,
    effect: z.enum(["none", "hit", "rout"]),
  }),
  eventSchema("shelled", { firers, targetId: z.string() }),
  eventSchema("meleeFought", { ...pair.shape, flank: z.boolean(), attacker: meleeScore, defender: meleeScore }),
  eventSchema("hitsTaken", { unitId, hits: storedCount }),
  eventSchema("fateChanged", {
    unitId,
    fate: fateSchema,
    blacks,
    /** The transport whose loss caused it. */
    transportId: unitId.optional(),
  }),
  eventSchema("hitsSet", { unitId, hits: storedCount }),
  eventSchema("bagSet", { side: sideSchema, bag: storedBag }),
  eventSchema("separated", pair.shape),
  eventSchema("stockCorrected", { stock: z.string(), change: storedInt }),
  eventSchema("shareChanged", { stock: z.string(), change: storedInt, elsewhere: storedInt }),
  eventSchema("ended", storedOutcome.shape),
]);
export type BattleEvent = z.infer<typeof battleEvent>;
export type EventOf<Type extends BattleEvent["type"]> = Extract<BattleEvent, { type: Type }>;

export type Firer = EventOf<"shot">["firers"][number];
export type FireEffect = EventOf<"shot">["effect"];
export type MeleeScore = z.infer<typeof meleeScore>;

// The rest describe requests, not stored data.

export const hitsSchema = intSchema("Hits", 0, LIMITS.factor);

/** Any of the rules, to change. */
export const battleRulesSchema = z
  .strictObject({
    ...storedBattleRules.shape,
    bags: z.strictObject({ republic: bagSchema, rome: bagSchema }).partial(),
    stocks: standardStocksSchema.partial().describe("The cargo"),
  })
  .partial();

export function armySchema<Entry extends z.ZodType>(entry: Entry): z.ZodArray<Entry> {
  return z.array(entry).max(LIMITS.army, { error: `An army is ${LIMITS.army} units at most.` });
}

export const requestSchema = z.strictObject({
  scenario: z
    .enum(SCENARIO_IDS)
    .optional()
    .describe("Gives the mission, the attacker and the armies. Left out, the landing."),
  onScreen: onScreenSchema.optional(),
  attacker: sideSchema.optional(),
  armies: z
    .strictObject({ republic: armySchema(idSchema), rome: armySchema(idSchema) })
    .partial()
    .optional()
    .describe("A unit type for each unit."),
  rules: battleRulesSchema.optional(),
});

export type BattleRequest = z.infer<typeof requestSchema>;
