import { uniq } from "es-toolkit";
import { z } from "zod";
import { oddsQuestion } from "@/lib/battle/odds-question";
import { fields, intField, switchField } from "@/lib/battle/sheet";
import { LIMITS } from "@/lib/util/limits";
import { recordOf } from "@/lib/util/lists";
import { intSchema } from "@/lib/util/schemas";
import { MODIFIER_IDS, MODIFIERS } from "./constants";
import { heroicOdds, secondEditionOdds, volleyOdds } from "./odds";
import { type Burst, dealHits, rollRes, rollToHit } from "./rolls";
import type { Hit } from "./schemas";
import { TABLES } from "./tables";

const { rules } = TABLES.standard;
const MOST = LIMITS.draw;

const TARGET = { res: intSchema("Res", 0, MOST), sv: intSchema("SV", 0, MOST), models: intSchema("Models", 1, MOST) };
const TARGET_FORM = {
  sv: [intField("SV", 0, MOST), 2],
  res: [intField("Res, with cover", 0, MOST), 7],
  models: [intField("Models", 1, MOST), 5],
} as const;

function burstOf({ shots, sv, modifiers }: Pick<Burst, "shots" | "sv" | "modifiers">): Burst {
  return { name: "Shots", shots, sv, blast: 0, modifiers: uniq(modifiers) };
}

function hitsOf({ hits, sv }: { hits: number; sv: number }): Hit[] {
  return Array<Hit>(hits).fill({ sv, on: null });
}

const shooting = oddsQuestion({
  summary: "How many casualties a volley causes, with a critical taken as one more hit",
  body: z.strictObject({
    shots: intSchema("Shots", 0, MOST),
    modifiers: z.array(z.enum(MODIFIER_IDS)).max(MOST).default([]),
    ...TARGET,
  }),
  answer: (body) => volleyOdds(rules, [burstOf(body)], body),
  sample(body, dice) {
    const { hits, criticalSv } = rollToHit(dice, rules, [burstOf(body)], false);
    const all = criticalSv === null ? hits : [...hits, { sv: criticalSv, on: null }];
    return Math.min(body.models, rollRes(dice, rules, body.res, all).length);
  },
  form: fields("A volley", "A critical counts as one more hit.", {
    shots: [intField("Shots", 0, MOST), 8],
    ...TARGET_FORM,
    ...recordOf(MODIFIER_IDS, (id) => [switchField(MODIFIERS[id][0]), false] as const),
  }),
  charts: ({ shots, sv, res, models, ...applies }) => ({
    Casualties: { shots, sv, res, models, modifiers: MODIFIER_IDS.filter((id) => applies[id]) },
  }),
});

const hits = oddsQuestion({
  summary: "How many casualties some hits cause, in the Heroic or the second edition",
  body: z.strictObject({ hits: intSchema("Hits", 0, MOST), ...TARGET, edition: z.enum(["heroic", "second"]) }),
  answer: (body) => (body.edition === "heroic" ? heroicOdds : secondEditionOdds)(rules, hitsOf(body), body),
  sample(body, dice) {
    const failures = (tested: Hit[]): number => rollRes(dice, rules, body.res, tested).length;
    if (body.edition === "heroic") return Math.min(body.models, failures(hitsOf(body)));
    return dealHits(hitsOf(body), body.models).filter((own) => failures(own) > 0).length;
  },
  form: fields("The two editions", "The same hits, pooled or dealt round the models first.", {
    hits: [intField("Hits", 0, MOST), 10],
    ...TARGET_FORM,
  }),
  charts: (asked) => ({
    "Casualties, Heroic Edition": { ...asked, edition: "heroic" as const },
    "Casualties, second edition": { ...asked, edition: "second" as const },
  }),
});

export const QUESTIONS = { shooting, hits };
