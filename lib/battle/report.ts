import type { Roll } from "@/lib/chance/schemas";
import type { BattleState, HasType } from "./battle";
import { evolve } from "./play";
import type { LoggedDraw, LogLine, Ruleset } from "./ruleset";
import type { CommonEvent, TableEvent } from "./schemas";
import type { StepNews } from "./summary";
import { isDeploying, isTableEvent } from "./virtual-table";

/** One action, as the log shows it. */
export interface Report extends StepNews {
  when: string;
  /** The sides whose turn it was. */
  inPlay: readonly string[];
  /** The named player who took it. */
  by?: string;
  /** Set when the action is worth stopping for. */
  headline: string | null;
  /** Sentences and dice, in the order that they happened. */
  lines: (string | Roll)[];
  /** Those of the lines that ask for something to be done at the real table. */
  tableInstructions: string[];
  draws: LoggedDraw[];
  /** Whom it hurt, in a few words. */
  harm?: string;
}

function describeTableEvent({ sides }: Ruleset, event: TableEvent): LogLine {
  if (event.type === "sideReady") return `${sides[event.side]}: deployed.`;
  if (event.type !== "handedOver") return null;
  return `${sides[event.side]}: now played by ${event.computer ? "the computer" : "a person"}.`;
}

function addLine(report: Report, line: LogLine): void {
  if (!line) return;
  const full = typeof line === "string" ? { text: line } : line;
  const { text, headline, isInstruction, harm, blows = [], draws = [] } = full;
  report.lines.push(text);
  // Events run from cause to consequence, so the last headline matters most.
  report.headline = headline ?? report.headline;
  if (isInstruction) report.tableInstructions.push(text);
  if (harm) report.harm = report.harm ? `${report.harm}. ${harm}` : harm;
  report.blows.push(...blows);
  report.draws.push(...draws);
}

/** One action's report, and the battle as its events leave it. */
export function replayStep<Battle extends BattleState>(
  ruleset: Ruleset,
  before: Battle,
  events: readonly HasType[],
  by?: string,
): { report: Report; battle: Battle } {
  const when = `Turn ${before.turn} · ${isDeploying(before) ? "Deployment" : ruleset.phaseName(before)}`;
  const report: Report = {
    when,
    inPlay: ruleset.inPlay(before),
    ...(by && { by }),
    headline: null,
    lines: [],
    tableInstructions: [],
    draws: [],
    blows: [],
    news: [],
  };
  let battle = before;
  for (const event of events) {
    battle = evolve(ruleset, battle, event);
    const common = event as CommonEvent;
    if (common.type === "rolled") report.lines.push(common.roll);
    else if (isTableEvent(event)) addLine(report, describeTableEvent(ruleset, event));
    else {
      addLine(report, ruleset.describe(battle, event, events));
      if (battle.screen) report.news.push(...(ruleset.screen?.news(battle, event) ?? []));
    }
  }
  return { report, battle };
}

/** How much of its log a battle under way shows. */
export const STEPS_IN_VIEW = 40;

/** People pause in order to read the latest step, so a pause must not take its place. */
export function isLogged(events: readonly HasType[]): boolean {
  return events.length !== 1 || events[0]?.type !== "pauseChanged";
}

/** All that was stored of one battle: its set-up, and each action's events. */
export interface BattleRecording<Setup = unknown, Event extends HasType = HasType> {
  setup: Setup;
  steps: readonly (readonly Event[])[];
  /** For each step, the named player who took it. */
  by?: readonly (string | undefined)[];
}

/** Plays a battle's steps over again, for its log and the state that they leave. */
export function replayBattle<Battle extends BattleState>(
  ruleset: Ruleset & { begin(setup: never): Battle },
  { setup, steps, by }: BattleRecording,
): { battle: Battle; log: Report[] } {
  let battle = ruleset.begin(setup) as Battle;
  const log = steps.flatMap((events, place) => {
    const step = replayStep(ruleset, battle, events, by?.[place]);
    battle = step.battle;
    return isLogged(events) ? step.report : [];
  });
  return { battle, log };
}
