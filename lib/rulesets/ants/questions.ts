import { z } from "zod";
import { oddsQuestion } from "@/lib/battle/odds-question";
import { choiceField, fields } from "@/lib/battle/sheet";
import type { Dice } from "@/lib/chance/dice";
import { recordOf } from "@/lib/util/lists";
import { type Caste, CASTES, enemyOf, KIND_NAMES, type Side, SIDES } from "./castes";
import { afterBites, bite, type Fighter, freshBase, squirtAt } from "./combat";
import { fightOdds, squirtOdds, type Survivor } from "./odds";

const caste = z.enum(CASTES);
const CASTE_NAMES = recordOf(CASTES, (kind) => KIND_NAMES[kind]);

function fresh(side: Side, kind: Caste): Fighter {
  return { name: SIDES[side], ...freshBase(side, kind) };
}

function fightOut(dice: Dice, termites: Fighter, ants: Fighter): Survivor {
  if (termites.insects.length === 0) return ants.insects.length === 0 ? "neither" : "ants";
  if (ants.insects.length === 0) return "termites";
  const bitten = (base: Fighter, by: Fighter): Fighter => ({
    ...base,
    insects: afterBites(base.insects, bite(dice, by, base)),
  });
  return fightOut(dice, bitten(termites, ants), bitten(ants, termites));
}

const fight = oddsQuestion({
  summary: "Who survives when two fresh bases fight to the end",
  body: z.strictObject({ termites: caste, ants: caste }),
  answer: ({ termites, ants }) => fightOdds(fresh("termites", termites), fresh("ants", ants)),
  sample: ({ termites, ants }, dice) => fightOut(dice, fresh("termites", termites), fresh("ants", ants)),
  form: fields("A fight to the end", "Two fresh bases.", {
    termites: [choiceField("Termites", CASTE_NAMES), "jaws"],
    ants: [choiceField("Ants", CASTE_NAMES), "warrior"],
  }),
  charts: (asked) => ({ "Who survives": asked }),
  outcomes: { ...SIDES, neither: "Neither" },
});

const squirt = oddsQuestion({
  summary: "How many insects a fresh base of squirters kills in a fresh enemy base",
  body: z.strictObject({ shooter: z.enum(["termites", "ants"]), target: caste }),
  answer: ({ shooter, target }) => squirtOdds(fresh(shooter, "squirter"), fresh(enemyOf(shooter), target)),
  sample({ shooter, target }, dice) {
    const base = fresh(enemyOf(shooter), target);
    return base.insects.length - squirtAt(dice, fresh(shooter, "squirter"), base).length;
  },
  form: fields("A squirt", "Two fresh bases.", {
    shooter: [choiceField("Squirters", SIDES), "ants"],
    target: [choiceField("Target", CASTE_NAMES), "worker"],
  }),
  charts: (asked) => ({ "Insects killed": asked }),
});

export const QUESTIONS = { fight, squirt };
