import { group } from "d3-array";
import type { Context } from "@/lib/battle/decider";
import type { Spending } from "@/lib/battle/schemas";
import { type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { listed } from "@/lib/util/words";
import { campaignAfter } from "../books";
import type { Campaign } from "../campaign";
import type { CommandOf } from "../commands";
import { fightsOf, fightTitle } from "../fights/fights";
import { refuseIfFightIsOpen } from "../fights/taking-the-field";
import type { CampaignEvent, FightEntry, JournalEntry, Revision } from "../schemas";
import { initialCampaign } from "../template/opening";
import { amendedInput } from "./amended-account";
import { resultEvents } from "./booking";
import { describeChanges } from "./changes";
import { resultIn } from "./chapters";
import { marksOf, startingStateOf } from "./footing";
import { entriesOf, type History } from "./history";
import { obstacle, type Obstacle, type ReplayContext, replayEntry } from "./replay";
import { WAY_OUT_NAMES, WAYS_OUT } from "./ways-out";

export type CorrectionCommand = CommandOf<"amendBattle" | "strikeBattle">;

/** A correction worked through to today, and not yet applied. */
export interface CorrectionPlan {
  title: string;
  /** What changes in the fight itself. */
  changes: string[];
  campaign: Campaign;
  /** Every entry from the fight on, changed or not. */
  revisions: Revision[];
  marked: { title: string; marks: string[] }[];
  /** What had to be added to the stores for the later battles to stand. */
  madeUp: Spending[];
}

/** Rome keeps only those of its fresh units that fought again. */
function strikeOutEvents(today: Campaign, { account: input }: FightEntry): JournalEntry[] {
  const others = fightsOf(today).filter(({ id }) => id !== input.id);
  const served = (unitId: string): boolean => others.some(({ units }) => units.some((unit) => unit.unitId === unitId));
  return [
    ...input.raised.filter(({ id }) => served(id)).map((unit) => ({ type: "unitJoined", unit }) as const),
    { type: "unitsDismissed", unitIds: input.resolved?.raisedIds.filter((id) => !served(id)) ?? [] },
  ];
}

function amendedEntry(
  before: Campaign,
  today: Campaign,
  fightEntry: FightEntry,
  changes: CommandOf<"amendBattle">,
  context: Context,
): Decision<FightEntry> {
  const input = amendedInput(before, today, fightEntry.account, changes, context);
  if (isRefusal(input)) return input;
  const events = resultEvents(before, input);
  if (isRefusal(events)) return events;
  const { units, inReach, march } = startingStateOf(before, input);
  const began = {
    ...fightEntry.began,
    units: changes.units ? units : fightEntry.began.units,
    ...(input.record.town !== fightEntry.account.record.town && { inReach, march }),
  };
  return [{ type: "fightBooked", account: input, began, events }];
}

function replayLaterEntries(
  from: Campaign,
  entries: readonly JournalEntry[],
  first: number,
  replay: ReplayContext,
): Omit<CorrectionPlan, "title" | "changes"> | Obstacle {
  const replayed: Omit<CorrectionPlan, "title" | "changes"> = { campaign: from, revisions: [], marked: [], madeUp: [] };
  for (let at = first; at < entries.length; at++) {
    const events = replayEntry(replayed.campaign, entries[at] as JournalEntry, replay);
    if (isRefusal(events)) return events;
    const fightEntry = events.find((event) => event.type === "fightBooked");
    const marks = fightEntry ? marksOf(replayed.campaign, fightEntry) : [];
    if (fightEntry && marks.length > 0) replayed.marked.push({ title: fightTitle(resultIn(fightEntry)), marks });
    for (const event of events) {
      if (event.type === "stockCorrected" && event !== entries[at])
        replayed.madeUp.push({ unitId: null, stock: event.stock, amount: event.change });
    }
    replayed.revisions.push({ at, events });
    replayed.campaign = campaignAfter(replayed.campaign, events);
  }
  return replayed;
}

/** The first obstacle of each kind, with every way out of them. */
function mergeObstacles(obstacles: readonly Obstacle[]): Obstacle {
  const firsts = [...group(obstacles, ({ waysOut }) => waysOut.join()).values()].flatMap((kind) => kind.slice(0, 1));
  const waysOut = WAYS_OUT.filter((way) => firsts.some((first) => first.waysOut.includes(way)));
  return obstacle(refuse(firsts.map(({ detail }) => detail).join("\n\n")), waysOut);
}

export function planCorrection(
  history: History,
  command: CorrectionCommand,
  context: Context,
): CorrectionPlan | Obstacle {
  const { campaign: today, opening } = history;
  const entries = entriesOf(history);
  const at = entries.findIndex((entry) => entry.type === "fightBooked" && entry.account.id === command.battleId);
  const fightEntry = entries[at];
  const busy = refuseIfFightIsOpen(today);
  if (busy) return obstacle(busy);
  if (fightEntry?.type !== "fightBooked") return obstacle(refuse("This campaign has no such battle.", "notFound"));

  const before = campaignAfter(initialCampaign(opening), entries.slice(0, at));
  const events =
    command.type === "strikeBattle" ? strikeOutEvents(today, fightEntry) : amendedEntry(before, today, fightEntry, command, context);
  if (isRefusal(events)) return obstacle(events);
  const replay: ReplayContext = { taken: command.waysOut ?? [], turnedAway: new Set(), obstacles: [] };
  const later = replayLaterEntries(campaignAfter(before, events), entries, at + 1, replay);
  if (isRefusal(later)) return mergeObstacles([...replay.obstacles, later]);
  if (replay.obstacles.length > 0) return mergeObstacles(replay.obstacles);
  return {
    ...later,
    title: fightTitle(resultIn(fightEntry)),
    changes: describeChanges(command.battleId, today, later.campaign),
    revisions: [{ at, events }, ...later.revisions],
  };
}

function withWaysOut({ detail, refused, waysOut }: Obstacle): Refusal {
  const ways = listed(waysOut.map((way) => `“${way}” (${WAY_OUT_NAMES[way].toLowerCase()})`));
  return refuse(ways ? `${detail} To go ahead, choose “waysOut” from ${ways}.` : detail, refused);
}

export function correctFight(history: History, command: CorrectionCommand, context: Context): Decision<CampaignEvent> {
  const plan = planCorrection(history, command, context);
  if (isRefusal(plan)) return withWaysOut(plan);
  const { title, changes } = plan;
  const entries = entriesOf(history);
  const revisions = plan.revisions.filter(
    ({ at, events }) => JSON.stringify(events) !== JSON.stringify([entries[at]]),
  );
  const correction = { battleId: command.battleId, title, changes, reason: command.reason ?? null };
  return [
    { type: "journalRevised", revisions },
    { type: "correctionLogged", correction },
  ];
}
