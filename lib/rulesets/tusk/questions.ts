import { z } from "zod";
import { oddsQuestion } from "@/lib/battle/odds-question";
import { fields, intField } from "@/lib/battle/sheet";
import { LIMITS } from "@/lib/util/limits";
import { intSchema } from "@/lib/util/schemas";
import { followerOdds, PHEROMONE } from "./odds";

const pheromone = oddsQuestion({
  summary: "How many ants follow a pheromone, when all are within reach of the emitter and of each other.",
  body: z.strictObject({ ants: intSchema("The number of ants", 0, LIMITS.army) }),
  answer: ({ ants }) => followerOdds(ants),
  sample({ ants }, dice) {
    let resisting = ants;
    for (let emissions = 1; emissions > 0 && resisting > 0; emissions--) {
      const faces = dice.roll({ count: resisting, sides: 6, purpose: "The pheromone", rule: "TU-8" });
      resisting = faces.filter((face) => face < PHEROMONE.copies).length;
      emissions += faces.filter((face) => face >= PHEROMONE.emits).length;
    }
    return ants - resisting;
  },
  form: fields("A pheromone", "One emission in a huddle of ants, and all that it sets off.", {
    ants: [intField("Ants yet to act", 0, LIMITS.army), 4],
  }),
  charts: (asked) => ({ "Ants that follow": asked }),
});

export const QUESTIONS = { pheromone };
