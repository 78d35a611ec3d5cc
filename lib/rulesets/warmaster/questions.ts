import { z } from "zod";
import { LIMITS } from "@/lib/battle/limits";
import { oddsQuestion } from "@/lib/battle/odds-question";
import { whole } from "@/lib/battle/schemas";
import { figures, upTo, yesOrNo } from "@/lib/battle/sheet";
import { fateOf, WOUNDED } from "./battle";
import { rollCommand } from "./command";
import { hitOdds, rollStrike } from "./harm";
import { fateOdds } from "./shooting";
import { NO_SAVE } from "./tables";

const shooting = oddsQuestion({
  summary: "How a unit ends a phase of shooting, after any check for a single hit",
  body: z.strictObject({
    attacks: whole("Attacks", 0, LIMITS.draw),
    toHit: whole("The score to hit", 2, 6),
    save: whole("The save", 2, NO_SAVE),
    wounded: z.boolean(),
    command: whole("Command", 0, 12),
  }),
  answer: ({ attacks, wounded, command, ...strike }) =>
    fateOdds(hitOdds([{ ...strike, dice: attacks }]), wounded ? WOUNDED : 0, command),
  sample({ attacks, wounded, command, ...strike }, dice) {
    const hits = (wounded ? WOUNDED : 0) + rollStrike(dice, { ...strike, name: "Shots", dice: attacks }, "WM-5");
    return hits === 1 && !rollCommand(dice, command, "The check", "WM-10").passed ? "wounded" : fateOf(hits);
  },
  form: figures("Shooting", "All the shots at one unit in a phase.", {
    attacks: [upTo("Dice", 0, LIMITS.draw), 3],
    toHit: [upTo("Score to hit", 2, 6), 4],
    save: [upTo("Save", 2, NO_SAVE, "7 is none"), 5],
    command: [upTo("Command, after distance", 0, 12), 8],
    wounded: [yesOrNo("Already wounded"), false],
  }),
  charts: (asked) => ({ "The target": asked }),
  outcomes: { unharmed: "Unharmed", wounded: "Wounded", destroyed: "Destroyed" },
});

export const QUESTIONS = { shooting };
