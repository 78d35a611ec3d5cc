import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { BattleLog } from "@/app/_ui/battle/battle-log";
import { ModuleBattleScreen } from "@/app/_ui/battle/module-battle";
import { ModuleReference } from "@/app/_ui/battle/module-reference";
import { ModuleReplay } from "@/app/_ui/battle/module-replay";
import { Abandon } from "@/app/_ui/campaign/abandon";
import { Frame } from "@/app/_ui/campaign/frame";
import { type CampaignPage, type CampaignVisit, visitCampaign } from "@/app/_ui/campaign/visit";
import { Dialog } from "@/app/_ui/common/dialog";
import { Section } from "@/app/_ui/common/page-parts";
import { type ReplayPage, stepAskedFor } from "@/app/_ui/table/replay-parts";
import { recentDamageIn, type Report, retell } from "@/lib/battle/ruleset";
import type { OpenEpisode } from "@/lib/campaign/episodes/episode";
import { episodeLog, moduleFor, roleIn } from "@/lib/campaign/episodes/playing";
import { StakesShown } from "../stakes-shown";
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
  const { game } = moduleFor(episode);
  return (
    <>
      <ModuleBattleScreen
        moduleId={game.id}
        title={episode.name}
        battle={episode.state}
        latest={log.at(-1)}
        lately={recentDamageIn(log)}
        role={roleIn(episode, visit.seat.role)}
        envelope={{ type: "actEpisode", episodeId: episode.id }}
        waysOut={visit.isGm && <Abandon what="episode" sends={{ type: "abandonEpisode", episodeId: episode.id }} />}
      />
      <Section title="The stakes" aside={`the Republic’s side: ${game.sides[episode.side]}`} className="mt-8 space-y-3">
        <StakesShown types={visit.campaign.types} stakes={episode.stakes} />
        <Dialog opener={`The rules of ${game.name}`} title="The rules of this episode" wide>
          <ModuleReference game={game} tables={episode.state.tables} />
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
  const open = campaign.episode?.number === number ? campaign.episode : null;
  // An undo can take an episode away from under the page that shows it.
  const episode = played ?? open ?? redirect(visit.home);
  const { setup, steps } = episodeLog(episode, visit.steps.flat());
  const step = played ? await stepAskedFor(props, steps.length) : null;
  if (step !== null) {
    return (
      <Frame visit={visit} tab="Battles">
        <ModuleReplay title={episode.name} ruleset={moduleFor(episode)} setup={setup} steps={steps} step={step} />
      </Frame>
    );
  }
  const { battle, log } = retell(moduleFor(episode), setup, steps);
  return (
    <Frame visit={visit} tab="Battles">
      {played && <EpisodeAftermath visit={visit} episode={played} battle={battle} log={log} />}
      {open && <UnderWay visit={visit} episode={open} log={log} />}
      <div className="mt-8">
        <BattleLog log={log} latestFirst={!played} />
      </div>
    </Frame>
  );
}
