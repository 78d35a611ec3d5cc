import { once, sum } from "es-toolkit";
import { useEffect, useState, useSyncExternalStore } from "react";
import { useStoredValue } from "@/app/_ui/common/stored-value";
import type { Report } from "@/lib/battle/report";
import { shocksIn } from "@/lib/battle/summary";
import type { Roll } from "@/lib/chance/schemas";
import type { TableModel } from "./table-model";

/** How long everything takes, against the usual. */
export const SPEEDS = { slow: 1.6, normal: 1, fast: 0.4 };
type Speed = keyof typeof SPEEDS;

export function useSpeed(): [Speed, (speed: Speed) => void] {
  const [speed, setSpeed] = useStoredValue<Speed>("table.speed");
  return [speed ?? "normal", setSpeed];
}

export const reducedMotion = once(() => matchMedia("(prefers-reduced-motion: reduce)"));

function watchMotion(onChange: () => void): () => void {
  reducedMotion().addEventListener("change", onChange);
  return () => reducedMotion().removeEventListener("change", onChange);
}

/** The parts in which a step is shown. Until `outcome`, the table stays as it was before the step. */
const STAGES = ["strike", "shock", "draw", "outcome", "verdict", "done"] as const;
export type Stage = (typeof STAGES)[number];

export function hasReached({ stage }: Pick<Playback, "stage">, wanted: Stage): boolean {
  return STAGES.indexOf(stage) >= STAGES.indexOf(wanted);
}

/** The dice that decided a step which is worth stopping for. */
export function diceOf({ lines, blows, headline }: Report): Roll[] {
  return blows.length > 0 || headline ? lines.filter((line) => typeof line !== "string") : [];
}

const MS = { strike: 650, shock: 1500, counter: 260, mostDraw: 1500, dice: 550, blow: 1400, move: 750, verdict: 1500 };

/** From the first counter of a draw to the last. */
export function drawingMs({ draws }: Report): number {
  return Math.min(MS.mostDraw, MS.counter * sum(draws.map(({ count }) => count + 1)));
}

function stagesOf(report: Report | undefined, isLast: boolean, isStill: boolean): [Stage, ms: number][] {
  if (!report) return [];
  const { blows, lines, headline } = report;
  const lead: [Stage, number][] = [
    ["strike", blows.length > 0 ? MS.strike : 0],
    ["shock", shocksIn(report).length > 0 ? MS.shock : 0],
    ["draw", drawingMs(report) || (diceOf(report).length > 0 ? MS.dice : 0)],
  ];
  const rest: [Stage, number][] = [
    ["outcome", blows.length > 0 || headline ? MS.blow : lines.length > 0 ? MS.move : 0],
    ["verdict", isLast ? MS.verdict : 0],
  ];
  return [...(isStill ? [] : lead), ...rest].filter(([, ms]) => ms > 0);
}

/** How long a step takes to show, at the usual speed. */
export function showingMs(report: Report | undefined): number {
  return sum(stagesOf(report, false, false).map(([, ms]) => ms));
}

/** The latest step, as far as it has been shown. */
export interface Playback {
  step: number;
  report?: Report;
  stage: Stage;
  /** The table to draw now, and the one from before the step. */
  shown: TableModel;
  before: TableModel;
  /** How long everything takes, against the usual. */
  pace: number;
  /** The player has asked for reduced motion. */
  isStill: boolean;
  skip(): void;
}

/** Shows each new step once, in stages. A step that was there when the page opened, or that an undo bares, is not shown again. */
export function usePlayback(model: TableModel, step: number, report: Report | undefined, isLast = false): Playback {
  const pace = SPEEDS[useSpeed()[0]];
  const isStill = useSyncExternalStore(
    watchMotion,
    () => reducedMotion().matches,
    () => true,
  );
  const [kept, keep] = useState({ step, model, before: model, place: Infinity });
  const isNew = step !== kept.step;
  const now = isNew ? { step, model, before: kept.model, place: step > kept.step ? 0 : Infinity } : { ...kept, model };
  if (isNew || model !== kept.model) keep(now);
  const [stage, ms] = stagesOf(report, isLast, isStill)[now.place] ?? ["done", 0];

  useEffect(() => {
    if (stage === "done") return;
    const next = (): void => keep((was) => (was.step === step ? { ...was, place: was.place + 1 } : was));
    const timer = setTimeout(next, ms * pace);
    return () => clearTimeout(timer);
  }, [step, stage, ms, pace]);

  return {
    ...{ step, report, stage, pace, isStill, before: now.before },
    shown: hasReached({ stage }, "outcome") ? model : now.before,
    skip: () => keep((was) => (was.place === Infinity ? was : { ...was, place: Infinity })),
  };
}
