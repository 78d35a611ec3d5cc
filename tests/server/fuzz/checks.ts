import { expect } from "vitest";
import type { LoneBattle, LoneOpening } from "@/lib/battle/lone-battle";
import { replayBattle } from "@/lib/battle/report";
import { afterSpending } from "@/lib/battle/stocks";
import { campaignView, campaignViewSchema } from "@/lib/campaign/api-view";
import { fightsOf } from "@/lib/campaign/fights/fights";
import { contextFor } from "@/lib/campaign/forecast/autoplay";
import { planCorrection } from "@/lib/campaign/history/corrections";
import { serviceRecords } from "@/lib/campaign/roster/service-record";
import type { CampaignEvent } from "@/lib/campaign/schemas";
import { findRuleset } from "@/lib/rulesets/registry";
import { chronicleText, readChronicle } from "@/lib/server/files/chronicle-file";
import { historyIn } from "@/lib/server/games/deciders";
import { firstRepeat } from "@/lib/util/lists";
import { accepted, replayed } from "../../support/club";
import { brokenClaims } from "../../support/random-play";
import { expectSoundUnits, expectStocksConserved } from "../../support/sound-books";
import type { StoredGame } from "./stored-game";
import { CONQUISTADORS, isCampaign, tableIn } from "./tables";

const gapIn = (told: unknown) => JSON.stringify(told).match(/.{0,80}(undefined|NaN|\[object).{0,40}/)?.[0];

/** After every command. */
export function expectSound(game: StoredGame) {
  const timeline = game.timeline();
  const table = tableIn(timeline);
  // The GM may raise a stock in mid-battle, so the start is no ceiling here. The sums below are exact.
  if (table) expect(brokenClaims(table.ruleset, table.battle, table.battle, "")).toEqual([]);
  if (timeline.decider.id === CONQUISTADORS) {
    const [start, now] = [timeline.decider.begin(timeline.opening), timeline.state] as LoneBattle[];
    expect(now.battle.stocks).toEqual(afterSpending(start.battle.stocks, now.battle.spending));
  }
  if (!isCampaign(timeline)) return;
  const history = historyIn(timeline);
  expectStocksConserved(history);
  expectSoundUnits(history.campaign);
  expect(firstRepeat(history.campaign.units.map(({ id }) => id)), "A unit is on the roster twice").toBeUndefined();
}

function campaignTold(game: StoredGame) {
  const timeline = game.timeline();
  const history = historyIn(timeline);
  const { campaign } = history;
  const events = timeline.activeRows.flatMap((step) => step.events) as CampaignEvent[];
  for (const role of ["gm", "republic", "rome", "spectator"])
    expect(campaignViewSchema.safeParse(campaignView(campaign, role)).error).toBeUndefined();
  return [
    chronicleText(accepted(readChronicle(game.host(), timeline)), "html"),
    [...serviceRecords(campaign, history).values()],
    campaign.corrections,
    campaign.results.map(({ id }) => replayed(campaign, events, id)?.log),
    campaign.episodes.map((episode) => replayed(campaign, events, episode.id).log),
  ];
}

function battleTold(game: StoredGame) {
  const { decider: kind, opening, activeRows, state } = game.timeline();
  const steps = activeRows.map((step) => step.events);
  const { battle, log } = replayBattle(findRuleset(kind.id), { setup: (opening as LoneOpening).setup, steps });
  expect(battle).toEqual((state as LoneBattle).battle);
  return log;
}

/** A correction replays all that came after it, so one that changes nothing must arrive at the same books. */
export function expectReplayable(game: StoredGame) {
  const history = historyIn(game.timeline());
  const [first] = fightsOf(history.campaign);
  if (!first || tableIn(game.timeline())) return;
  const replay = accepted(planCorrection(history, { type: "amendBattle", battleId: first.id }, contextFor(0)));
  expect(replay.campaign, "The books after a correction of nothing").toEqual(history.campaign);
}

/** What the pages work out from the log can be worked out, and has no gap in its words. */
export function expectTold(game: StoredGame) {
  expect(gapIn(isCampaign(game.timeline()) ? campaignTold(game) : battleTold(game))).toBeUndefined();
}
