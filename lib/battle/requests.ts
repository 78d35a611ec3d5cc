import { z } from "zod";
import { countersIn } from "@/lib/chance/bag";
import { MOST_LEGS } from "@/lib/table/routes";
import { LIMITS } from "@/lib/util/limits";
import { idSchema, intSchema } from "@/lib/util/schemas";
import { computerSchema } from "./schemas";
import type { FieldType, Sheet } from "./sheet";

export const bagSchema = z
  .strictObject({
    white: intSchema("White counters", 0, LIMITS.countersOfAColour),
    black: intSchema("Black counters", 0, LIMITS.countersOfAColour),
  })
  .refine((bag) => countersIn(bag) > 0, { error: "A bag needs at least one counter." })
  .meta({ id: "Bag" });

export const drawnSchema = z
  .array(intSchema("Blacks drawn", 0, LIMITS.countersOfAColour).nullable())
  .max(LIMITS.draw)
  .optional()
  .describe(
    "Blacks in each draw made from a real bag, in order. The app makes a draw that is null, or all if left out.",
  );

// Any whole number passes here, so that the refusal of a wrong face can name its rule.
export const rolledSchema = z
  .array(
    z
      .array(z.int({ error: "A die shows a whole number." }).nullable())
      .max(LIMITS.dice)
      .nullable(),
  )
  .max(LIMITS.throws)
  .optional()
  .describe(
    "The faces of each throw of real dice, in order. The app rolls a die or a throw that is null, and after a last null all that remain. Left out, it rolls them all.",
  );

export const cellsSchema = z
  .record(idSchema, z.union([z.number(), idSchema, z.boolean()]))
  .meta({ id: "Cells", description: "Values by their dotted paths" });

const coordinate = intSchema("A coordinate", -LIMITS.coordinate, LIMITS.coordinate);

export const moveSchema = z
  .strictObject({
    unitId: idSchema,
    path: z
      .array(z.strictObject({ x: coordinate, y: coordinate }))
      .max(MOST_LEGS, { error: `A move has ${MOST_LEGS} legs at most.` })
      .describe("Where its middle goes, in tenths of a millimetre from the top left corner. Empty, it only turns."),
    facing: intSchema("A facing", 0, 359).describe("Degrees clockwise from the top"),
  })
  .meta({ id: "Move" });

export const onScreenSchema = z
  .strictObject({ computer: z.record(idSchema, computerSchema).optional().describe("By the side that it plays") })
  .meta({ id: "OnScreen", description: "Given, the battle is fought on a virtual table" });

export type OnScreen = z.infer<typeof onScreenSchema>;

export const movesSchema = z.array(moveSchema).min(1, { error: "Name at least one unit." }).max(LIMITS.army);

const amount = (label: string): z.ZodNumber => intSchema(label, 0, LIMITS.stock);

export const standardStocksSchema = z.strictObject({
  fuel: amount("Fuel"),
  smallArms: amount("Small arms"),
  tankShells: amount("Tank shells"),
  artilleryShells: amount("Artillery shells"),
});

/** With a campaign's own, which `whyUnknownStock` checks. */
export const stocksSchema = standardStocksSchema.catchall(amount("A stock"));

export const idsSchema = z.array(idSchema).max(LIMITS.army * 2);
export const someIdsSchema = idsSchema.min(1, { error: "Name at least one unit." });

function fieldSchema(type: FieldType): z.ZodType {
  if (type.kind === "number") return intSchema(type.label, type.min, type.max);
  return type.kind === "switch" ? z.boolean() : z.enum(Object.keys(type.options));
}

type SheetShape<Values> = { [Key in keyof Values]: z.ZodType<Values[Key]> };

/** A flat sheet as the fields of a schema, so that the form, the API and the log have the same bounds. */
export function sheetShape<Values>({ fields }: Sheet<Values>): SheetShape<Values> {
  const entries = fields.map(({ path, type }) => [path, fieldSchema(type).describe(type.label)]);
  return Object.fromEntries(entries) as SheetShape<Values>;
}

export function actionSchemaOf<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape });
}

export const TABLE_ACTIONS = [
  actionSchemaOf("place", { moves: movesSchema }).describe("Deploys, moves or turns bases on screen"),
  actionSchemaOf("ready", { moves: movesSchema.optional() }).describe("Ends a side's deployment"),
  actionSchemaOf("handOver", { side: idSchema, computer: computerSchema.nullable() }),
  actionSchemaOf("pause", {}).describe("Stops the computer, for every device"),
  actionSchemaOf("resume", {}),
] as const;

/** The actions that every game has. Their schemas name each game's own sides. */
export type CommonAction =
  z.infer<(typeof TABLE_ACTIONS)[number]> | { type: "concede"; side: string } | { type: "declare"; winner: string };
