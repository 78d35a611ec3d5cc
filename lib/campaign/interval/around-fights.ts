import { uniq } from "es-toolkit";
import type { Context } from "@/lib/battle/decider";
import type { Stocks } from "@/lib/battle/schemas";
import { amountIn, mapStocks, totalSpent } from "@/lib/battle/stocks";
import { type Side, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import type { Setup } from "@/lib/rulesets/time-conquistadors/schemas";
import { type Decision, isRefusal } from "@/lib/util/refusal";
import { type Campaign, countsAsBattle, isEpisode, openBattles, type OpenBattle, rosterOf } from "../campaign";
import type { Command } from "../commands";
import { campaignAfter } from "../evolve";
import { finishedFightIds } from "../fights/open-fights";
import { evolveHistory, type History, resultIn } from "../history/history";
import { whyAway } from "../roster/armies";
import type { CampaignEvent } from "../schemas";
import { shortfallEvents } from "../stores/shares";
import { openInterval } from "./interval";
import { intervalEvents } from "./open-interval";
import { revealEvents } from "./orders";

// What the start and the end of a fight bring with them, whichever command caused those.

function isABattle(event: CampaignEvent): boolean {
  if (event.type === "fightBooked") return !event.account.episode || countsAsBattle(event.account.episode);
  return event.type === "fightBegan" && (!isEpisode(event.fight) || countsAsBattle(event.fight));
}

/** The sides that the computer plays in every one of these battles. */
function sidesOnComputer(battles: readonly Pick<OpenBattle["began"], "screen">[]): Side[] {
  return SIDES.filter((side) => battles.length > 0 && battles.every(({ screen }) => screen?.computer[side]));
}

export function battlesBegun(events: readonly CampaignEvent[]): Setup[] {
  return events.flatMap((event) =>
    event.type === "fightBegan" && !isEpisode(event.fight) ? [event.setup as Setup] : [],
  );
}

/** What the command has counted on having: a result's spending, or the shares that it names. */
function stocksNamed(campaign: Campaign, command: Command, events: readonly CampaignEvent[]): Stocks {
  const spent = totalSpent(events.flatMap((event) => (event.type === "fightBooked" ? resultIn(event).spending : [])));
  const tables = command.type === "splitArmy" ? command.tables : "allotment" in command ? [command] : [];
  return mapStocks(campaign, (stock) =>
    tables.reduce((sum, { allotment }) => sum + amountIn(allotment, stock), amountIn(spent, stock)),
  );
}

function withoutAbsentees<Given extends Command>(campaign: Campaign, command: Given): Given {
  const isThere = (id: string): boolean => {
    const unit = rosterOf(campaign).get(id);
    return !unit || !whyAway(campaign, unit);
  };
  return command.type === "startBattle" && command.unitIds
    ? { ...command, unitIds: command.unitIds.filter(isThere) }
    : command;
}

/** BB-2: orders that are still secret are revealed as a battle begins or is recorded, and never stop it. */
export function withOrdersRevealed<Given extends Command>(
  decide: (campaign: Campaign, command: Given, context: Context) => Decision<CampaignEvent>,
): typeof decide {
  return (campaign, command, context) => {
    const unordered = decide(campaign, command, context);
    if (isRefusal(unordered) || !openInterval(campaign) || !unordered.some(isABattle)) return unordered;
    const computer = sidesOnComputer(battlesBegun(unordered));
    const reveal = revealEvents(campaign, context.chance, {
      computer,
      needed: stocksNamed(campaign, command, unordered),
    });
    if (reveal.every((entry) => entry.type === "ordersRevealed" && entry.orders.length === 0)) return unordered;
    const after = campaignAfter(campaign, reveal);
    const ordered = decide(after, withoutAbsentees(after, command), context);
    if (!isRefusal(ordered)) return [...reveal, ...ordered];
    // The battle as it was asked for needs what the orders would take, so they take none of it.
    const harmless = revealEvents(campaign, context.chance, { computer, needed: campaign.stocks, needsAllUnits: true });
    const retried = decide(campaignAfter(campaign, harmless), command, context);
    return [...harmless, ...(isRefusal(retried) ? unordered : retried)];
  };
}

/**
 * The side that the computer played against a person, in every battle that was open. Where it ended up with both, as it does
 * for a solo player in a hurry, that is the side that it had at the start, or else in the interval before.
 */
function computersSide(campaign: Campaign): Side[] {
  const battles = openBattles(campaign);
  const [atTheEnd, atTheStart] = [battles.map(({ state }) => state), battles.map(({ began }) => began)];
  const latestFirst = [
    sidesOnComputer(atTheEnd),
    sidesOnComputer(atTheStart),
    campaign.intervals.at(-1)?.computer ?? [],
  ];
  return [...(latestFirst.find((sides) => sides.length < SIDES.length) ?? [])];
}

/** BB-9: the shares are cut to fit the stores, and one interval follows when every fight has ended. */
export function withTablesSettled(history: History, decision: Decision<CampaignEvent>): Decision<CampaignEvent> {
  if (isRefusal(decision) || decision.every(({ type }) => type === "fightStepped" || type === "readyChanged"))
    return decision;
  const { campaign: before } = history;
  const booked = finishedFightIds(decision);
  if (before.openFights.length + booked.length === 0) return decision;
  const { campaign: after } = decision.reduce(evolveHistory, history);
  if (after.openFights.length > 0) return [...decision, ...shortfallEvents(after)];
  const ended = uniq([...before.openFights.flatMap(({ endedBeside }) => endedBeside), ...booked]);
  const battleIds = after.results.map(({ id }) => id).filter((id) => ended.includes(id));
  return [...decision, ...intervalEvents(after, battleIds, computersSide(before))];
}
