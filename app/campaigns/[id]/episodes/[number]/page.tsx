import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { BattleLog } from "@/app/_ui/battle/battle-log";
import { BattleReplay } from "@/app/_ui/battle/battle-replay";
import { GameReference } from "@/app/_ui/battle/rules-reference";
import { Frame } from "@/app/_ui/campaign/frame";
import { OpenFightScreen } from "@/app/_ui/campaign/open-fight";
import { type CampaignPage, type CampaignVisit, visitCampaign } from "@/app/_ui/campaign/visit";
import { Dialog } from "@/app/_ui/common/dialog";
import { Section } from "@/app/_ui/common/page-parts";
import { type ReplayPage, stepAskedFor } from "@/app/_ui/table/replay-parts";
import { referenceWith } from "@/lib/battle/module/module";
import type { ModuleBattle } from "@/lib/battle/module/schemas";
import { replayBattle, type Report } from "@/lib/battle/report";
import { isEpisode, type OpenEpisode } from "@/lib/campaign/campaign";
import { type FightRecording, fightRecordings, moduleOf } from "@/lib/campaign/fights/playing";
import { StakesSummary } from "../stakes-shown";
import { EpisodeAftermath } from "./aftermath";

export const metadata: Metadata = { title: "Episode" };

function UnderWay({
  visit,
  episode,
  log,
}: {
  visit: CampaignVisit;
  episode: OpenEpisode;
  log: readonly Report[];
}): ReactNode {
  const ruleset = moduleOf(episode);
  return (
    <>
      <OpenFightScreen visit={visit} fight={episode} log={log} />
      <Section
        title="The stakes"
        aside={`the Republic’s side: ${ruleset.sides[episode.side]}`}
        className="mt-8 space-y-3"
      >
        <StakesSummary types={visit.campaign.types} stakes={episode.stakes} />
        <Dialog opener={`The rules of ${ruleset.name}`} title="The rules of this episode" wide>
          <GameReference {...referenceWith(ruleset, episode.state.tables)} />
        </Dialog>
      </Section>
    </>
  );
}

export default async function EpisodePage(props: CampaignPage<{ number: string }> & ReplayPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign } = visit;
  const number = Number((await props.params).number);
  const played = campaign.episodes[number - 1];
  const open = campaign.openFights.filter(isEpisode).find((fight) => fight.number === number);
  // An undo can take an episode away from under the page that shows it.
  const episode = played ?? open ?? redirect(visit.home);
  const recording = fightRecordings(campaign, visit.steps.flat()).get(episode.id) as FightRecording;
  const step = played ? await stepAskedFor(props, recording.steps.length) : null;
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
      {open && <UnderWay visit={visit} episode={open} log={log} />}
      <div className="mt-8">
        <BattleLog log={log} latestFirst={!played} />
      </div>
    </Frame>
  );
}
