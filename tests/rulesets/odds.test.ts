import { expect, test } from "vitest";
import { seededChance } from "@/lib/chance/seeded";
import { RULESETS } from "@/lib/rulesets/registry";
import { answerOdds } from "@/lib/server/http/api";
import { byId } from "@/lib/util/lists";
import vectors from "../fixtures/odds.json";
import { expectToAgree } from "../support/agreement";
import { accepted } from "../support/club";

test.each(vectors)("$question matches odds computed apart from the product (%#)", ({ question, body, outcomes }) => {
  const [ruleset, name] = question.split("/");
  const answer = accepted(answerOdds(ruleset, name, body)).outcomes;
  expect(Object.keys(answer).sort()).toEqual(Object.keys(outcomes).sort());
  for (const [outcome, chance] of Object.entries(outcomes)) expect(answer[outcome]).toBeCloseTo(chance, 12);
});

test.each(vectors)("$question agrees with seeded play (%#)", ({ question, body }) => {
  const [ruleset, name] = question.split("/");
  const { answer, sample, body: schema } = byId(RULESETS, ruleset).odds[name];
  const asked = schema.parse(body);
  const chance = seededChance(63);
  expectToAgree(answer(asked), () => sample(asked, chance), 10_000);
});

test("every odds question has vectors", () => {
  const questions = RULESETS.flatMap(({ id, odds }) => Object.keys(odds).map((name) => `${id}/${name}`));
  expect(new Set(vectors.map(({ question }) => question))).toEqual(new Set(questions));
});
