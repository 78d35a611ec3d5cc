import { z } from "zod";
import { LIMITS } from "@/lib/battle/limits";
import type { OddsQuestion } from "@/lib/battle/ruleset";
import { bagSchema, whole } from "@/lib/battle/schemas";
import { combatant, meleeOdds, shootingOdds } from "./combat";

const shootingBody = z.strictObject({
  bag: bagSchema,
  fire: whole("Fire", 0, LIMITS.draw),
  morale: whole("Morale", 0, LIMITS.factor),
});

const shooting: OddsQuestion<z.infer<typeof shootingBody>> = {
  summary: "The chance of no effect, a hit or a rout when a unit receives fire",
  body: shootingBody,
  answer: ({ bag, fire, morale }) => shootingOdds(bag, fire, morale),
};

const meleeSide = z.strictObject({ bag: bagSchema, melee: whole("Melee", 0, LIMITS.factor) });
const meleeBody = z.strictObject({ attacker: meleeSide, defender: meleeSide, flank: z.boolean().optional() });

const melee: OddsQuestion<z.infer<typeof meleeBody>> = {
  summary: "The chance of each margin in a round of melee: the attacker's score less the defender's",
  body: meleeBody,
  answer: ({ attacker, defender, flank }) =>
    meleeOdds(combatant(attacker.bag, attacker.melee, flank), combatant(defender.bag, defender.melee)),
};

export const ODDS: Record<string, OddsQuestion> = { shooting, melee };
