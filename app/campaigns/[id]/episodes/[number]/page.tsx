import { group } from "d3-array";
import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { BattleLog } from "@/app/_ui/battle/battle-log";
import { BattleReplay, type ReplayPage, stepAskedFor } from "@/app/_ui/battle/replay";
import { RulesAndTables } from "@/app/_ui/battle/rules-reference";
import { BattleResult } from "@/app/_ui/battle/ruleset-parts";
import { chronicleEntryFor, FightReport } from "@/app/_ui/campaign/chronicle/chronicle";
import { AftermathTitle, OpenFightScreen } from "@/app/_ui/campaign/fight-page";
import { Frame } from "@/app/_ui/campaign/frame";
import { OfferCard } from "@/app/_ui/campaign/offer-card";
import { fightPage, hasAddress } from "@/app/_ui/campaign/paths";
import { atFight, type CampaignPage, type CampaignVisit, visitCampaign } from "@/app/_ui/campaign/visit";
import { Dialog } from "@/app/_ui/common/dialog";
import { Section } from "@/app/_ui/common/page-parts";
import { Spent } from "@/app/_ui/rulesets/time-conquistadors/battle/result";
import { UnitName } from "@/app/_ui/rulesets/time-conquistadors/units";
import { referenceWith } from "@/lib/battle/module/module";
import type { ModuleBattle } from "@/lib/battle/module/schemas";
import { replayBattle, type Report } from "@/lib/battle/report";
import { type Campaign, effectsOf, isEpisode, type OpenEpisode } from "@/lib/campaign/campaign";
import { describeEffects } from "@/lib/campaign/effects/describe-effects";
import { EPISODE_VERDICTS, episodeTitle } from "@/lib/campaign/fights/fights";
import { moduleOf } from "@/lib/campaign/fights/playing";
import { type FightRecording, fightRecordings } from "@/lib/campaign/fights/recordings";
import type { PlayedEpisode, UnitResult } from "@/lib/campaign/schemas";
import { byId } from "@/lib/util/lists";
import { capitalised, counted } from "@/lib/util/words";
import { StakesSummary } from "@/app/_ui/campaign/stakes-summary";

function fateOf({ fate, hits, hitsBefore }: UnitResult): string {
  if (fate === "eliminated") return "is eliminated";
  return hits > hitsBefore ? `takes ${counted(hits - hitsBefore, "hit")}` : "comes back unharmed";
}

function RosterChanges({ campaign, episode }: { campaign: Campaign; episode: PlayedEpisode }): ReactNode {
  const asBattle = campaign.results.find(({ id }) => id === episode.id);
  const lines = [
    ...episode.units.map((unit) => [unit.unitId, fateOf(unit)] as const),
    ...[...(asBattle?.recovered ?? []), ...effectsOf(campaign, episode.id).recovered].map(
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

function EpisodeAftermath({ visit, episode, battle, log }: AftermathProps): ReactNode {
  const { campaign } = visit;
  const { stakes, winner } = episode;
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
            {capitalised(describeEffects(campaign, effectsOf(campaign, episode.id).effects))}.{" "}
            {stakes.countsAsBattle && `It counts as battle ${episode.battlesBefore + 1}.`}
          </p>
          {offers.map((offer) => (
            <ul key={offer.id}>
              <OfferCard offer={offer} visit={visit} />
            </ul>
          ))}
        </Section>
        <RosterChanges campaign={campaign} episode={episode} />
        <Spent game={campaign} spending={episode.spending} />
      </div>
      <BattleResult rulesetId={episode.rulesetId} battle={battle} last={log.at(-1)} step={log.length} />
      <FightReport visit={visit} entry={entry} />
    </>
  );
}

export const metadata: Metadata = { title: "Episode" };

function UnderWay({ visit, episode }: { visit: CampaignVisit; episode: OpenEpisode }): ReactNode {
  const ruleset = moduleOf(episode);
  return (
    <OpenFightScreen visit={visit} fight={episode}>
      <Section
        title="The stakes"
        aside={`the Republic’s side: ${ruleset.sides[episode.side]}`}
        className="mt-8 space-y-3"
      >
        <StakesSummary campaign={visit.campaign} stakes={episode.stakes} />
        <Dialog opener={`The rules of ${ruleset.name}`} title="The rules of this episode" wide>
          <RulesAndTables {...referenceWith(ruleset, episode.state.tables)} />
        </Dialog>
      </Section>
    </OpenFightScreen>
  );
}

export default async function EpisodePage(props: CampaignPage<{ number: string }> & ReplayPage): Promise<ReactNode> {
  const anywhere = await visitCampaign(props);
  const { campaign, home } = anywhere;
  const { number: asked } = await props.params;
  const played = campaign.episodes.find(hasAddress(asked));
  const open = campaign.openFights.filter(isEpisode).find(hasAddress(asked));
  // An undo can take an episode away from under the page that shows it.
  const episode = played ?? open ?? redirect(home);
  if (open && asked !== open.id) redirect(fightPage(home, open));
  const visit = atFight(anywhere, episode.id);
  if (open)
    return (
      <Frame visit={visit} tab="Battles" fight={visit.viewOfFight(open.id)}>
        <UnderWay visit={visit} episode={open} />
      </Frame>
    );
  const recording = fightRecordings(campaign, visit.steps.flat()).get(episode.id) as FightRecording;
  const step = await stepAskedFor(props, recording.steps.length);
  if (step !== null) {
    return (
      <Frame visit={visit} tab="Battles">
        <BattleReplay title={episode.name} {...recording} step={step} hideStocks />
      </Frame>
    );
  }
  const { battle, log } = replayBattle(moduleOf(episode), recording);
  return (
    <Frame visit={visit} tab="Battles">
      {played && <EpisodeAftermath visit={visit} episode={played} battle={battle as ModuleBattle} log={log} />}
      <div className="mt-8">
        <BattleLog log={log} />
      </div>
    </Frame>
  );
}
