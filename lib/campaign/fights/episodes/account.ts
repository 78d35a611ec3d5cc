import { DRAW } from "@/lib/battle/battle";
import type { ModuleRuleset } from "@/lib/battle/module/module";
import { type Campaign, type OpenEpisode, typeOf } from "@/lib/campaign/campaign";
import { toRecord } from "@/lib/campaign/history/account";
import type { FightInput } from "@/lib/campaign/schemas";
import type { Winner } from "@/lib/rulesets/time-conquistadors/sides";
import { byId } from "@/lib/util/lists";
import { hitsSoFar } from "./guests";

function winnerOf({ state, side }: OpenEpisode): Winner {
  if (state.outcome?.winner === DRAW) return "draw";
  return state.outcome?.winner === side ? "republic" : "rome";
}

/** LK-4: what a finished episode brings home. */
export function episodeInput(campaign: Campaign, ruleset: ModuleRuleset, open: OpenEpisode): FightInput {
  const { state, ...episode } = open;
  const guests = state.units.flatMap((piece) => {
    if (!piece.guest) return [];
    const unit = byId(campaign.units, piece.id);
    const hits = hitsSoFar(ruleset, piece, piece.guest);
    return [{ unit, hits, fate: hits >= piece.guest.strength ? ("eliminated" as const) : ("standing" as const) }];
  });
  const units = guests.map(({ unit, hits, fate }) => ({ unitId: unit.id, hits, fate }));
  const fielded = Object.fromEntries(
    guests.map(({ unit }) => [unit.id, { hits: unit.hits, morale: typeOf(campaign, unit).morale }]),
  );
  return {
    id: episode.id,
    record: { winner: winnerOf(open), town: episode.town, ...toRecord(units, state.stores?.spending ?? []) },
    raised: [],
    recruits: null,
    play: { turns: state.turn, rules: campaign.rules, fielded },
    episode,
  };
}
