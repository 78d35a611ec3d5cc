import { group } from "d3-array";
import type { OddsQuestion } from "@/lib/battle/odds-question";
import { seededChance } from "@/lib/chance/seeded";
import { RULESETS } from "@/lib/rulesets/registry";
import { byId } from "@/lib/util/lists";
import vectors from "@/tests/fixtures/odds.json";
import { median } from "./measure";

const SAMPLES = 10_000;
const ROUNDS = 15;
const TARGET = 0.1;

function medianTime(work: () => unknown): number {
  const times = Array.from({ length: ROUNDS }, () => {
    const began = performance.now();
    work();
    return performance.now() - began;
  });
  return median(times);
}

function timed({ answer, sample, body: schema }: OddsQuestion, asked: unknown): { exact: number; sampled: number } {
  const body = schema.parse(asked);
  const chance = seededChance(1);
  const sampled = medianTime(() => {
    for (let trial = 0; trial < SAMPLES; trial++) sample(body, chance);
  });
  return { exact: medianTime(() => answer(body)), sampled };
}

function line(name: string, cells: readonly string[]): string {
  return name.padEnd(30) + cells.map((cell) => cell.padStart(13)).join("");
}

console.log(`Medians of ${ROUNDS} runs. Each question is shown at its worst test vector.\n`);
console.log(line("", ["exact, ms", "sampled, ms", `share <${TARGET}`]));
for (const [question, cases] of group(vectors, (vector) => vector.question)) {
  const [game = "", name = ""] = question.split("/");
  const { exact, sampled } = cases
    .map(({ body }) => timed(byId(RULESETS, game).odds[name] as OddsQuestion, body))
    .reduce((worst, next) => (next.exact / next.sampled > worst.exact / worst.sampled ? next : worst));
  const met = exact / sampled < TARGET;
  const figures = [exact, sampled, exact / sampled].map((figure) => figure.toFixed(3));
  console.log(`${line(question, figures)}  ${met ? "met" : "MISSED"}`);
  if (!met) process.exitCode = 1;
}
