import { z } from "zod";
import { keysOf } from "@/lib/util/lists";
import { storedNumber } from "@/lib/util/schemas";
import { GROUNDS } from "./grounds";

// Lengths are in tenths of a millimetre from the table's top left corner. A facing is in degrees clockwise from the top.

/** Not strict: points in the paths of stored `placed` events can carry stray fields, and old games must still load. */
export const storedPoint = z.object({ x: storedNumber, y: storedNumber });
export type Point = z.infer<typeof storedPoint>;

const storedSize = z.object({ width: storedNumber, depth: storedNumber });
export type Size = z.infer<typeof storedSize>;

const storedPose = storedPoint.extend({ facing: storedNumber });

/** A convex polygon, clockwise on the screen, and a circle round it for quick tests. */
export const storedShape = storedPoint.extend({ corners: z.array(storedPoint).readonly(), radius: storedNumber });
export type Shape = z.infer<typeof storedShape>;

/** A unit's place on the table. */
export const storedBase = storedPose.extend({ ...storedSize.shape, id: z.string(), side: z.string() });
export type Base = z.infer<typeof storedBase>;

/** One piece of terrain. It is convex: anything else is laid as several pieces. */
export const storedFeature = z.object({ kind: z.enum(keysOf(GROUNDS)), shape: storedShape });
export type Feature = z.infer<typeof storedFeature>;

/** Where a side may deploy, and which way its units face there. */
export const storedZone = storedPose.extend(storedSize.shape);
export type Zone = z.infer<typeof storedZone>;

/** The legs that a base's middle follows, and how it then faces. With no legs it only turns. */
export const storedMove = z.object({ unitId: z.string(), path: z.array(storedPoint), facing: storedNumber });
export type Move = z.infer<typeof storedMove>;

/** The table. A base may wait beside it, where it is in nobody's way. */
export const storedField = storedSize.extend({
  terrain: z.array(storedFeature).readonly(),
  bases: z.array(storedBase).readonly(),
});
export type Field = z.infer<typeof storedField>;
