import { z } from "zod";
import { oddsQuestion } from "@/lib/battle/odds-question";
import { bagSchema } from "@/lib/battle/requests";
import { fields, grid, intField, sections, switchField } from "@/lib/battle/sheet";
import type { Chance } from "@/lib/chance/chance";
import type { Bag } from "@/lib/chance/schemas";
import { LIMITS } from "@/lib/util/limits";
import { intSchema } from "@/lib/util/schemas";
import { combatant, type Combatant, effectOfFire, meleeOdds, meleeScore, shootingOdds } from "./combat";

const WHITE = intField("White counters", 0, LIMITS.countersOfAColour);
const BLACK = intField("Black counters", 0, LIMITS.countersOfAColour);

const shooting = oddsQuestion({
  summary: "The chance of no effect, a hit or a rout when a unit receives fire",
  body: z.strictObject({
    bag: bagSchema,
    fire: intSchema("Fire", 0, LIMITS.draw),
    morale: intSchema("Morale", 0, LIMITS.factor),
  }),
  answer: ({ bag, fire, morale }) => shootingOdds(bag, fire, morale),
  sample: ({ bag, fire, morale }, chance) => effectOfFire(chance.draw(bag, fire).blacks, morale),
  form: fields("Shooting", "The counters are those in the target’s bag.", {
    white: [WHITE, 20],
    black: [BLACK, 7],
    fire: [intField("Fire received", 0, LIMITS.draw), 6],
    morale: [intField("Target’s morale", 0, LIMITS.factor), 2],
  }),
  charts: ({ white, black, fire, morale }) => ({ "Effect on the target": { bag: { white, black }, fire, morale } }),
  outcomes: { none: "No effect", hit: "One hit", rout: "Rout" },
});

const meleeSide = z.strictObject({ bag: bagSchema, melee: intSchema("Melee", 0, LIMITS.factor) });
const meleeBody = z.strictObject({ attacker: meleeSide, defender: meleeSide, flank: z.boolean().optional() });

function combatants({ attacker, defender, flank }: z.infer<typeof meleeBody>): [Combatant, Combatant] {
  return [combatant(attacker.bag, attacker.melee, flank), combatant(defender.bag, defender.melee)];
}

function score(side: Combatant, chance: Chance): number {
  return meleeScore(side, chance.draw(side.bag, side.count).blacks);
}

function withBag({ melee, ...bag }: Bag & { melee: number }): z.infer<typeof meleeSide> {
  return { bag, melee };
}

const melee = oddsQuestion({
  summary: "The chance of each margin in a round of melee: the attacker's score less the defender's",
  body: meleeBody,
  answer: (body) => meleeOdds(...combatants(body)),
  sample(body, chance) {
    const [attacker, defender] = combatants(body);
    return score(attacker, chance) - score(defender, chance);
  },
  form: {
    ...sections({
      sides: grid(
        "",
        "",
        { white: WHITE, black: BLACK, melee: intField("Melee factor", 0, LIMITS.factor) },
        { attacker: ["Attacker", 20, 7, 4], defender: ["Defender", 20, 4, 2] },
      ),
      attack: fields("", "", { flank: [switchField("On the flank or rear"), false] }),
    }),
    title: "Melee",
    note: "The loser takes the margin in hits. Below zero, that is the attacker.",
  },
  charts: ({ sides, attack }) => ({
    "The attacker’s margin": { attacker: withBag(sides.attacker), defender: withBag(sides.defender), ...attack },
  }),
});

export const QUESTIONS = { shooting, melee };
