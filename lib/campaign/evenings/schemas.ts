import { z } from "zod";
import { LIMITS } from "@/lib/util/limits";
import { lineSchema } from "@/lib/util/schemas";

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en-GB", { timeZone }));
  } catch {
    return false;
  }
}

export const realDaySchema = z.iso.date({ error: "A day is written as 2027-01-14." });

/** When the club next meets, in real life. */
export const eveningSchema = z.strictObject({
  startsAt: z.iso.datetime({ offset: true, error: "The start is written as 2027-01-14T19:30:00+01:00." }),
  timeZone: z
    .string()
    .max(100)
    .refine(isTimeZone, { error: "The time zone must be a name such as Europe/Madrid." })
    .optional()
    .describe("The club's, in which real dates are given. Left out, the last one set, or else the server's"),
  place: lineSchema("A place", LIMITS.name).optional(),
});
export type Evening = z.infer<typeof eveningSchema>;
