import { group } from "d3-array";
import type { ReactNode } from "react";
import { BattleResult } from "@/app/_ui/battle/ruleset-parts";
import { AftermathTitle } from "@/app/_ui/campaign/aftermath-title";
import { chronicleEntryFor, FightReport } from "@/app/_ui/campaign/chronicle/dispatch";
import { OfferCard } from "@/app/_ui/campaign/offer-card";
import type { CampaignVisit } from "@/app/_ui/campaign/visit";
import { Section } from "@/app/_ui/common/page-parts";
import { Spent } from "@/app/_ui/rulesets/time-conquistadors/battle/casualties";
import { UnitName } from "@/app/_ui/rulesets/time-conquistadors/names";
import type { ModuleBattle } from "@/lib/battle/module/schemas";
import type { Report } from "@/lib/battle/report";
import type { Campaign } from "@/lib/campaign/campaign";
import { EPISODE_VERDICTS, episodeTitle } from "@/lib/campaign/fights/episodes/episode";
import { describePrize, prizeFor } from "@/lib/campaign/fights/episodes/stakes";
import type { PlayedEpisode, UnitResult } from "@/lib/campaign/schemas";
import { byId } from "@/lib/util/lists";
import { capitalised, counted } from "@/lib/util/words";

function fateOf({ fate, hits, hitsBefore }: UnitResult): string {
  if (fate === "eliminated") return "is eliminated";
  return hits > hitsBefore ? `takes ${counted(hits - hitsBefore, "hit")}` : "comes back unharmed";
}

function RosterChanges({ campaign, episode }: { campaign: Campaign; episode: PlayedEpisode }): ReactNode {
  const asBattle = campaign.results.find(({ id }) => id === episode.id);
  const lines = [
    ...episode.units.map((unit) => [unit.unitId, fateOf(unit)] as const),
    ...[...episode.recovered, ...(asBattle?.recovered ?? [])].map(
      ({ unitId, hits }) => [unitId, `recovers ${counted(hits, "hit")}`] as const,
    ),
  ];
  return (
    <Section title="The roster">
      <ul className="divide-y divide-line">
        {[...group(lines, ([unitId]) => unitId)].map(([unitId, its]) => (
          <li key={unitId} className="flex justify-between gap-3 py-1">
            <UnitName unit={byId(campaign.units, unitId)} />{" "}
            <span className="text-right">{its.map(([, words]) => words).join(", then ")}</span>
          </li>
        ))}
        {lines.length === 0 && <li>No change.</li>}
      </ul>
    </Section>
  );
}

interface AftermathProps {
  visit: CampaignVisit;
  episode: PlayedEpisode;
  battle: ModuleBattle;
  log: readonly Report[];
}

export function EpisodeAftermath({ visit, episode, battle, log }: AftermathProps): ReactNode {
  const { campaign } = visit;
  const { stakes, winner, stocksLost } = episode;
  const entry = chronicleEntryFor(visit, episode.id);
  const ending = entry.corrections.length > 0 ? "corrected by the GM" : battle.outcome?.why;
  const offers = campaign.offers.filter((offer) => offer.battleId === episode.id);
  return (
    <>
      <AftermathTitle
        visit={visit}
        entry={entry}
        above={`${episodeTitle(episode)} · turn ${episode.turns} · ${ending}`}
        title={EPISODE_VERDICTS[winner]}
        canReplay
      />
      <div className="mb-8 grid items-start gap-x-10 gap-y-8 *:min-w-0 lg:grid-cols-3">
        <Section title="The stakes" className="space-y-2">
          <p>
            {capitalised(describePrize(campaign.types, { ...prizeFor(stakes, winner), stocksLost }))}.{" "}
            {stakes.countsAsBattle && `It counts as battle ${episode.battlesBefore + 1}.`}
          </p>
          {offers.map((offer) => (
            <ul key={offer.id}>
              <OfferCard offer={offer} visit={visit} />
            </ul>
          ))}
        </Section>
        <RosterChanges campaign={campaign} episode={episode} />
        <Spent spending={episode.spending} />
      </div>
      <BattleResult rulesetId={episode.rulesetId} battle={battle} last={log.at(-1)} step={log.length} />
      <FightReport visit={visit} entry={entry} />
    </>
  );
}
