import { z } from "zod";
import { oddsQuestion } from "@/lib/battle/odds-question";
import { fields, intField, switchField } from "@/lib/battle/sheet";
import { LIMITS } from "@/lib/util/limits";
import { intSchema } from "@/lib/util/schemas";
import { fateOf } from "./battle";
import { rollCommand } from "./command-rolls";
import { WOUNDED } from "./constants";
import { hitOdds, rollStrike } from "./hits";
import { fateOdds } from "./shooting";
import { NO_SAVE } from "./tables";

const shooting = oddsQuestion({
  summary: "How a unit ends a phase of shooting, after any check for a single hit",
  body: z.strictObject({
    attacks: intSchema("Attacks", 0, LIMITS.draw),
    toHit: intSchema("The score to hit", 2, 6),
    save: intSchema("The save", 2, NO_SAVE),
    wounded: z.boolean(),
    command: intSchema("Command", 0, 12),
  }),
  answer: ({ attacks, wounded, command, ...strike }) =>
    fateOdds(hitOdds([{ ...strike, dice: attacks }]), wounded ? WOUNDED : 0, command),
  sample({ attacks, wounded, command, ...strike }, dice) {
    const hits = (wounded ? WOUNDED : 0) + rollStrike(dice, { ...strike, name: "Shots", dice: attacks }, "WM-5");
    return hits === 1 && !rollCommand(dice, command, "The check", "WM-10").passed ? "wounded" : fateOf(hits);
  },
  form: fields("Shooting", "All the shots at one unit in a phase.", {
    attacks: [intField("Dice", 0, LIMITS.draw), 3],
    toHit: [intField("Score to hit", 2, 6), 4],
    save: [intField("Save", 2, NO_SAVE, "7 is none"), 5],
    command: [intField("Command, after distance", 0, 12), 8],
    wounded: [switchField("Already wounded"), false],
  }),
  charts: (asked) => ({ "The target": asked }),
  outcomes: { unharmed: "Unharmed", wounded: "Wounded", destroyed: "Destroyed" },
});

export const QUESTIONS = { shooting };
