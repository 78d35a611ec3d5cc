import { z } from "zod";
import { allowIllegalSchema, forceSchema } from "@/lib/battle/module/server-module";
import { bagSchema, cellsSchema, drawnSchema, onScreenSchema, rolledSchema, stocksSchema } from "@/lib/battle/requests";
import { MODULES } from "@/lib/rulesets/registry";
import {
  armySchema,
  fateSchema,
  hitsSchema,
  sideSchema,
  winnerSchema,
} from "@/lib/rulesets/time-conquistadors/schemas";
import { timeConquistadors } from "@/lib/rulesets/time-conquistadors/server";
import { LIMITS } from "@/lib/util/limits";
import { idSchema, intSchema, lineSchema, listSchema, nameSchema } from "@/lib/util/schemas";
import { formatNumber } from "@/lib/util/words";
import { stakesSchema } from "./effects/schemas";
import { eveningSchema, realDaySchema } from "./evenings/schemas";
import { WAYS_OUT } from "./history/ways-out";
import { HONOURS } from "./interval/constants";
import { storyEventSchema, yieldSchema } from "./interval/schemas";
import { missionSchema } from "./missions/schemas";
import { houseRulesSchema, statusSchema } from "./schemas";
import { ownedSchema, profileSchema, stockSchema, townSchema } from "./template/schemas";

const PLAYER_COMMANDS = [
  z.strictObject({ type: z.literal("addPlayer"), side: sideSchema, name: nameSchema }),
  z.strictObject({
    type: z.literal("editPlayer"),
    playerId: idSchema,
    name: nameSchema.optional(),
    unitIds: z.array(idSchema).max(LIMITS.roster).optional().describe("All the living units that they are to lead"),
    away: z.boolean().optional().describe("Not waited for, and anyone on their side may order their units"),
  }),
  z.strictObject({ type: z.literal("removePlayer"), playerId: idSchema }),
  z.strictObject({ type: z.literal("takeBackReady"), fightId: idSchema, playerId: idSchema }),
] as const;

const MAP_COMMANDS = [
  z.strictObject({
    type: z.literal("planMarch"),
    town: nameSchema,
    leftBehind: z.array(idSchema).max(LIMITS.roster).optional().describe("Republican vehicles that stay out of it"),
  }),
  z.strictObject({ type: z.literal("giveTown"), town: nameSchema, side: sideSchema }),
  townSchema.extend({
    type: z.literal("addTown"),
    briefing: lineSchema("A briefing", LIMITS.reason).optional(),
    yield: yieldSchema.optional(),
    roadsTo: z.array(nameSchema).min(1, { error: "Give the town a road to at least one other." }).max(LIMITS.towns),
  }),
  z.strictObject({ type: z.literal("nameGeneral"), name: nameSchema }),
] as const;

const SET_UP_COMMANDS = [
  z.strictObject({
    type: z.literal("changeCollection"),
    counts: z.record(idSchema, ownedSchema).describe("Units owned, for each type that changes"),
  }),
  z.strictObject({ type: z.literal("removeUnit"), unitId: idSchema }),
  z.strictObject({ type: z.literal("removeUnitType"), unitType: idSchema }),
  stockSchema.extend({
    type: z.literal("addStock"),
    weapons: z.array(idSchema).max(LIMITS.weaponClasses).optional().describe("Weapon classes that now draw on it"),
    unitTypes: z
      .array(idSchema)
      .max(LIMITS.unitTypes)
      .optional()
      .describe("Types that form a new class, which draws on it"),
  }),
  z.strictObject({ type: z.literal("removeStock"), stock: idSchema }),
  z.strictObject({ type: z.literal("saveMission"), mission: missionSchema }),
  z.strictObject({ type: z.literal("removeMission"), missionId: idSchema }),
  z.strictObject({ type: z.literal("adoptMissions") }),
] as const;

const moduleId = z.enum(MODULES.map(({ id }) => id));

const allotment = stocksSchema
  .partial()
  .optional()
  .describe("Its share of the stores: only what this names. Left out, all that no other fight holds");

const INTERVAL_COMMANDS = [
  z.strictObject({
    type: z.literal("giveOrder"),
    side: sideSchema,
    order: idSchema,
    target: z.string().max(500).optional().describe("One of the order's `targets`. Left out, the computer's pick"),
  }),
  z.strictObject({ type: z.literal("withdrawOrder"), side: sideSchema, order: idSchema }),
  z.strictObject({ type: z.literal("leaveToComputer"), side: sideSchema }),
  z.strictObject({ type: z.literal("revealOrders") }),
  z.strictObject({
    type: z.literal("chooseArmy"),
    counts: z.record(idSchema, ownedSchema).describe("Rome's units, by type. With none, the app chooses"),
  }),
  z.strictObject({ type: z.literal("answerEvent"), drawnId: idSchema, answer: z.literal([0, 1]) }),
  z.strictObject({ type: z.literal("honourUnit"), unitId: idSchema, trait: z.enum(HONOURS) }),
  z.strictObject({ type: z.literal("playEvent"), eventId: idSchema }),
  z.strictObject({ type: z.literal("saveEvent"), event: storyEventSchema }),
  z.strictObject({ type: z.literal("removeEvent"), eventId: idSchema }),
] as const;

const TABLE_COMMANDS = [
  z.strictObject({
    type: z.literal("splitArmy"),
    tables: z
      .array(
        z.strictObject({
          module: moduleId.optional().describe("For its ready episode. Left out, a battle, with Rome's army suggested"),
          town: nameSchema.nullable().optional(),
          unitIds: z.array(idSchema).max(LIMITS.army).describe("The Republic's"),
          mission: idSchema.optional().describe("A battle's. Left out, the suggested one"),
          playerIds: z
            .array(idSchema)
            .max(LIMITS.players)
            .optional()
            .describe("Who sits here, of either side. Left out, those who lead its units"),
          allotment: stocksSchema.partial(),
          onScreen: onScreenSchema.optional(),
        }),
      )
      .min(2, { error: "A split needs two tables or more." })
      .max(LIMITS.tables, { error: `${LIMITS.tables} fights can be under way at once at most.` }),
  }),
  z.strictObject({
    type: z.literal("moveStores"),
    from: idSchema.optional().describe("A fight under way. Left out, the stores that no fight holds"),
    to: idSchema.optional().describe("The same"),
    stocks: stocksSchema.partial(),
  }),
] as const;

const EPISODE_COMMANDS = [
  z.strictObject({
    type: z.literal("startEpisode"),
    module: moduleId,
    scenario: idSchema.optional().describe("Left out, the module's ready episode"),
    side: idSchema.optional().describe("The module's side that the Republic plays"),
    unitIds: z.array(idSchema).max(LIMITS.army).optional().describe("Left out, those that the scenario suggests"),
    stakes: stakesSchema.optional(),
    town: nameSchema.nullable().optional().describe("Left out, one that counts as a battle is for the next town"),
    forces: z.record(idSchema, forceSchema).optional(),
    allowIllegal: allowIllegalSchema,
    allotment,
    onScreen: onScreenSchema.optional(),
  }),
  z.strictObject({
    type: z.literal("actEpisode"),
    episodeId: idSchema,
    action: z.looseObject({ type: z.string() }).describe("As in a one-off battle of the same module"),
    drawn: drawnSchema,
    rolled: rolledSchema,
  }),
  z.strictObject({ type: z.literal("abandonEpisode"), episodeId: idSchema }),
  z.strictObject({ type: z.literal("changeTables"), module: moduleId, tables: cellsSchema }),
] as const;

const town = nameSchema.nullable().optional();
const spent = stocksSchema.partial().optional();
const condition = {
  hits: hitsSchema.optional().describe("Its hits when the battle ended"),
  fate: fateSchema.optional(),
};

const battleRecord = {
  winner: winnerSchema,
  spent: spent.describe("The whole battle's spending. A stock left out is the sum of what the units spent."),
  marchFuel: intSchema("The fuel for the march", 0, LIMITS.stock)
    .optional()
    .describe("Burnt on the way, on top of `spent`"),
  attacker: sideSchema.optional(),
  town,
  mission: idSchema
    .optional()
    .describe("Its effects then apply. Left out, the suggested one is noted, with no effects"),
  units: z
    .array(z.strictObject({ unitId: idSchema, ...condition, spent }))
    .max(LIMITS.army * 2)
    .optional()
    .describe("The roster units that fought"),
  raised: armySchema(z.strictObject({ unitType: idSchema, name: nameSchema.optional(), ...condition }))
    .optional()
    .describe("Roman units that were new to this battle"),
  weaponsUsed: z.array(idSchema).max(LIMITS.weaponClasses).optional().describe("Left out, it follows the spending"),
  romeBag: bagSchema.optional().describe("Rome's bag at the end, for the defection draws. Left out, it is worked out."),
  recruits: z
    .strictObject({
      locals: armySchema(z.strictObject({ unitType: idSchema, name: nameSchema.optional() })).optional(),
      defectorIds: z.array(idSchema).max(LIMITS.army).optional(),
      raisedDefectors: z
        .array(intSchema("A place in `raised`", 0, LIMITS.army - 1))
        .max(LIMITS.army)
        .optional()
        .describe("Defectors that were new to this battle, by their places in `raised`, from 0"),
    })
    .nullable()
    .optional()
    .describe("Who joined the Republic afterwards. Left out or null, the usual offers are made."),
};

const correction = {
  battleId: idSchema.describe("A battle or an episode"),
  reason: lineSchema("A reason", LIMITS.reason).optional(),
  waysOut: z.array(z.enum(WAYS_OUT)).max(WAYS_OUT.length).optional().describe("What may give way in later battles"),
};

export const CORRECTIONS = [
  z.strictObject({ type: z.literal("amendBattle"), ...correction, ...battleRecord, winner: winnerSchema.optional() }),
  z.strictObject({ type: z.literal("strikeBattle"), ...correction }),
] as const;

const longText = z
  .string()
  .trim()
  .max(LIMITS.notes, { error: `That can be ${formatNumber(LIMITS.notes)} characters at most.` });

const note = {
  text: longText.optional(),
  photoIds: listSchema(idSchema, LIMITS.photosInANote, "photos in a note").optional().describe("From `POST /photos`"),
  private: z.boolean().optional().describe("Only the GM sees it, and no chronicle export holds it"),
};

const CHRONICLE_COMMANDS = [
  z.strictObject({
    type: z.literal("addNote"),
    battleId: idSchema.nullable().optional().describe("Left out, it is about the whole campaign"),
    photoId: idSchema.optional().describe("One photo, to go before `photoIds`"),
    ...note,
  }),
  z.strictObject({ type: z.literal("editNote"), noteId: idSchema, ...note }),
  z.strictObject({ type: z.literal("removeNote"), noteId: idSchema }),
  z.strictObject({
    type: z.literal("editReport"),
    battleId: idSchema.describe("A battle or an episode"),
    text: longText.optional().describe("In place of the app's report. Empty brings that back"),
    playedOn: realDaySchema.nullable().optional(),
  }),
  z.strictObject({ type: z.literal("setNextEvening"), evening: eveningSchema.nullable() }),
] as const;

const hidden = z.boolean().optional().describe("Keeps a Roman unit from the Republic until it takes the field");

export const newUnitSchema = z.strictObject({
  side: sideSchema,
  unitType: idSchema,
  name: nameSchema.optional(),
  status: statusSchema.optional(),
  hits: hitsSchema.optional(),
  commander: nameSchema.optional(),
  hidden,
});

export const COMMANDS = [
  z.strictObject({
    type: z.literal("saveNotes"),
    notes: z
      .string()
      .max(LIMITS.notes, { error: `The notes can be ${formatNumber(LIMITS.notes)} characters at most.` }),
  }),
  z.strictObject({ type: z.literal("renameCampaign"), name: nameSchema }),
  z.strictObject({ type: z.literal("changeRules"), rules: houseRulesSchema }),
  z.strictObject({
    type: z.literal("correctStock"),
    stock: idSchema,
    change: intSchema("A correction", -LIMITS.stock, LIMITS.stock),
    reason: lineSchema("A reason", LIMITS.reason),
  }),
  newUnitSchema.extend({ type: z.literal("addUnit") }),
  z.strictObject({
    type: z.literal("addUnits"),
    units: z
      .array(newUnitSchema)
      .min(1)
      .max(LIMITS.roster, { error: `Add ${formatNumber(LIMITS.roster)} units at most at a time.` }),
  }),
  z.strictObject({
    type: z.literal("assignCommander"),
    unitIds: z.array(idSchema).min(1, { error: "Pick at least one unit." }).max(LIMITS.roster),
    commander: nameSchema.nullable(),
  }),
  z.strictObject({
    type: z.literal("editUnit"),
    unitId: idSchema,
    name: nameSchema.optional(),
    side: sideSchema.optional(),
    unitType: idSchema.optional(),
    status: statusSchema.optional(),
    hits: hitsSchema.optional(),
    hidden,
  }),
  z.strictObject({ type: z.literal("renameUnit"), unitId: idSchema, name: nameSchema }),
  z.strictObject({ type: z.literal("armPrisoners"), unitId: idSchema }),
  z.strictObject({
    type: z.literal("addUnitType"),
    profile: profileSchema,
    owned: ownedSchema.optional().describe("How many units of it the club has"),
  }),
  z.strictObject({
    type: z.literal("editUnitType"),
    unitType: idSchema,
    profile: profileSchema.optional(),
    retired: z.boolean().optional(),
  }),
  z.strictObject({
    type: z.literal("startBattle"),
    attacker: sideSchema.optional().describe("Left out, the side whose turn it is"),
    town: town.describe("Left out, the suggested one. If `attacker` and `unitIds` are both given, open country"),
    mission: idSchema.optional().describe("Left out, the one that the town and the attacker pick"),
    unitIds: z
      .array(idSchema)
      .max(LIMITS.army * 2)
      .optional()
      .describe("Roster units of both sides. Left out, the suggested armies"),
    waves: z
      .boolean()
      .optional()
      .describe("Romans beyond the club's miniatures wait in reserve. Left out, only in suggested armies"),
    raise: armySchema(idSchema).optional().describe("A unit type for each new Roman unit"),
    allotment,
    onScreen: onScreenSchema.optional(),
  }),
  z.strictObject({
    type: z.literal("act"),
    battleId: idSchema,
    action: timeConquistadors.action,
    drawn: drawnSchema,
  }),
  z.strictObject({ type: z.literal("abandonBattle"), battleId: idSchema }),
  z.strictObject({ type: z.literal("recordBattle"), ...battleRecord }),
  z.strictObject({ type: z.literal("testDefection"), offerId: idSchema, drawn: drawnSchema }),
  z.strictObject({ type: z.literal("testDefections"), battleId: idSchema }),
  z.strictObject({
    type: z.literal("enlist"),
    offerId: idSchema,
    unitType: idSchema.optional(),
    name: nameSchema.optional(),
  }),
  z.strictObject({ type: z.literal("decline"), offerId: idSchema }),
  ...CHRONICLE_COMMANDS,
  ...CORRECTIONS,
  ...SET_UP_COMMANDS,
  ...PLAYER_COMMANDS,
  ...MAP_COMMANDS,
  ...INTERVAL_COMMANDS,
  ...TABLE_COMMANDS,
  ...EPISODE_COMMANDS,
] as const;

export type Command = z.infer<(typeof COMMANDS)[number]>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
