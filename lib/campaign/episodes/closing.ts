import type { Context } from "@/lib/battle/game";
import { byId, recordOf } from "@/lib/battle/lists";
import { DRAW } from "@/lib/rulesets/module/battle";
import type { AnyGame } from "@/lib/rulesets/module/game";
import { SIDES, type Winner } from "@/lib/rulesets/time-conquistadors/sides";
import { STOCKS } from "@/lib/rulesets/time-conquistadors/stocks";
import { type Campaign, isLiving, type LocalOffer, type Result, survivorsHits, type UnitResult } from "../campaign";
import { afterFighting, type CampaignEvent } from "../events";
import { recoveryUnder } from "../house-rules";
import { nextAttacker } from "../next-battle";
import { townNamed } from "../towns";
import type { OpenEpisode, PlayedEpisode } from "./episode";
import { prizeFor } from "./stakes";

function winnerOf({ state, side }: OpenEpisode): Winner {
  if (state.outcome?.winner === DRAW) return "draw";
  return state.outcome?.winner === side ? "republic" : "rome";
}

/** LK-4 */
function losses(campaign: Campaign, game: AnyGame, { state }: OpenEpisode): UnitResult[] {
  return state.units.flatMap((piece): UnitResult[] => {
    if (!piece.guest) return [];
    const unit = byId(campaign.units, piece.id);
    const hits = game.hitsHome?.(piece, piece.guest) ?? unit.hits;
    const fought = { unitId: unit.id, side: unit.side, hitsBefore: unit.hits };
    if (hits >= piece.guest.strength) return [{ ...fought, hits, fate: "eliminated" }];
    return [{ ...fought, hits: survivorsHits(campaign, unit, hits), fate: "standing" }];
  });
}

function recoveries(campaign: Campaign, units: UnitResult[], most: number): PlayedEpisode["recovered"] {
  return campaign.units
    .map((unit) => afterFighting(unit, { units }))
    .filter((unit) => unit.side === "republic" && isLiving(unit))
    .map((unit) => ({ unitId: unit.id, hits: Math.min(unit.hits, most) }))
    .filter(({ hits }) => hits > 0);
}

function resultOf(campaign: Campaign, game: AnyGame, open: OpenEpisode): PlayedEpisode {
  const { state, ...episode } = open;
  const winner = winnerOf(open);
  const prize = prizeFor(episode.stakes, winner);
  const units = losses(campaign, game, open);
  const { stocks = campaign.stocks, spending = [] } = state.stores ?? {};
  return {
    ...episode,
    winner,
    turns: state.turn,
    units,
    spending,
    stocksLost: recordOf(STOCKS, (stock) => Math.min(stocks[stock], prize.stocksLost?.[stock] ?? 0)),
    recovered: recoveries(campaign, units, prize.hitsRecovered ?? 0),
    counters: recordOf(SIDES, (side) => ({ white: 0, black: 0, ...prize.counters?.[side] })),
  };
}

/** LK-2: its place among the battles. Its losses and spending are booked to the episode itself. */
function asBattle(campaign: Campaign, { id, battlesBefore, day, town, winner, turns }: PlayedEpisode): Result {
  const occasion = { id, number: battlesBefore + 1, day, town, attacker: nextAttacker(campaign) };
  return {
    ...occasion,
    winner,
    how: "episode",
    turns,
    units: [],
    spending: [],
    weaponsUsed: [],
    recovery: recoveryUnder(campaign.rules),
  };
}

function recruits({ id, stakes, winner, town }: PlayedEpisode, { newId }: Context): LocalOffer[] {
  const { recruit } = prizeFor(stakes, winner);
  const people = townNamed(town)?.people ?? null;
  return recruit
    ? [{ id: newId(), battleId: id, kind: "locals", status: "open", types: [recruit], people, unitId: null }]
    : [];
}

export function closeEpisode(
  campaign: Campaign,
  game: AnyGame,
  episode: OpenEpisode,
  context: Context,
): CampaignEvent[] {
  const result = resultOf(campaign, game, episode);
  const offers = recruits(result, context);
  const events: CampaignEvent[] = [{ type: "episodeClosed", result }];
  if (episode.stakes.countsAsBattle) events.push({ type: "battleClosed", result: asBattle(campaign, result) });
  if (offers.length > 0) events.push({ type: "offersMade", offers });
  return events;
}
