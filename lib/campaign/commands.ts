import { z } from "zod";
import { bagSchema, drawnSchema, onScreenSchema, sheetShape, stocksSchema } from "@/lib/battle/requests";
import { STOCKS } from "@/lib/battle/stocks";
import { ARMS, ERAS, FACTORS } from "@/lib/rulesets/time-conquistadors/profiles";
import { armySchema, hitsSchema } from "@/lib/rulesets/time-conquistadors/requests";
import { fateSchema, sideSchema, winnerSchema } from "@/lib/rulesets/time-conquistadors/schemas";
import { timeConquistadors } from "@/lib/rulesets/time-conquistadors/server";
import { WEAPONS } from "@/lib/rulesets/time-conquistadors/weapons";
import { LIMITS } from "@/lib/util/limits";
import { idSchema, intSchema, lineSchema, nameSchema } from "@/lib/util/schemas";
import { figure } from "@/lib/util/words";
import { EPISODE_COMMANDS } from "./fights/episodes/commands";
import { WAYS_OUT } from "./history/ways-out";
import { MAP_COMMANDS } from "./map/commands";
import { houseRulesSchema, statusSchema } from "./schemas";

const profile = z.strictObject({
  name: nameSchema,
  era: z.enum(ERAS),
  arm: z.enum(ARMS),
  weapon: z.enum(WEAPONS).nullable(),
  ...sheetShape(FACTORS),
});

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
  units: z
    .array(z.strictObject({ unitId: idSchema, ...condition, spent }))
    .max(LIMITS.army * 2)
    .optional()
    .describe("The roster units that fought"),
  raised: armySchema(z.strictObject({ unitType: idSchema, name: nameSchema.optional(), ...condition }))
    .optional()
    .describe("Roman units that were new to this battle"),
  weaponsUsed: z.array(z.enum(WEAPONS)).max(WEAPONS.length).optional().describe("Left out, it follows the spending"),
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

const note = {
  text: z
    .string()
    .trim()
    .max(LIMITS.notes, { error: `A note can be ${figure(LIMITS.notes)} characters at most.` })
    .optional(),
  private: z.boolean().optional().describe("Only the GM sees it, and no chronicle export holds it"),
};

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
    notes: z.string().max(LIMITS.notes, { error: `The notes can be ${figure(LIMITS.notes)} characters at most.` }),
  }),
  z.strictObject({ type: z.literal("renameCampaign"), name: nameSchema }),
  z.strictObject({ type: z.literal("changeRules"), rules: houseRulesSchema }),
  z.strictObject({
    type: z.literal("correctStock"),
    stock: z.enum(STOCKS),
    change: intSchema("A correction", -LIMITS.stock, LIMITS.stock),
    reason: lineSchema("A reason", LIMITS.reason),
  }),
  newUnitSchema.extend({ type: z.literal("addUnit") }),
  z.strictObject({
    type: z.literal("addUnits"),
    units: z
      .array(newUnitSchema)
      .min(1)
      .max(LIMITS.roster, { error: `Add ${figure(LIMITS.roster)} units at most at a time.` }),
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
  z.strictObject({ type: z.literal("addUnitType"), profile }),
  z.strictObject({
    type: z.literal("editUnitType"),
    unitType: idSchema,
    profile: profile.optional(),
    retired: z.boolean().optional(),
  }),
  z.strictObject({
    type: z.literal("startBattle"),
    attacker: sideSchema,
    town,
    unitIds: z
      .array(idSchema)
      .max(LIMITS.army * 2)
      .describe("Roster units of both sides"),
    raise: armySchema(idSchema).optional().describe("A unit type for each new Roman unit"),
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
  z.strictObject({
    type: z.literal("enlist"),
    offerId: idSchema,
    unitType: idSchema.optional(),
    name: nameSchema.optional(),
  }),
  z.strictObject({ type: z.literal("decline"), offerId: idSchema }),
  z.strictObject({
    type: z.literal("addNote"),
    battleId: idSchema.nullable().optional().describe("Left out, it is about the whole campaign"),
    photoId: idSchema.optional().describe("From `POST /photos`"),
    ...note,
  }),
  z.strictObject({ type: z.literal("editNote"), noteId: idSchema, ...note }),
  z.strictObject({ type: z.literal("removeNote"), noteId: idSchema }),
  ...CORRECTIONS,
  ...MAP_COMMANDS,
  ...EPISODE_COMMANDS,
] as const;

export type Command = z.infer<(typeof COMMANDS)[number]>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
