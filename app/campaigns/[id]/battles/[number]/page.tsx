import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { BattleLog } from "@/app/_ui/battle/battle-log";
import { BattleReplay } from "@/app/_ui/battle/battle-replay";
import { Frame } from "@/app/_ui/campaign/frame";
import { OpenFightScreen } from "@/app/_ui/campaign/open-fight";
import { episodePage } from "@/app/_ui/campaign/paths";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { type ReplayPage, stepAskedFor } from "@/app/_ui/table/replay-parts";
import { replayBattle } from "@/lib/battle/report";
import { battleTitle, isEpisode } from "@/lib/campaign/campaign";
import { fightRecordings } from "@/lib/campaign/fights/playing";
import { byId } from "@/lib/util/lists";
import { Aftermath } from "./aftermath";

export const metadata: Metadata = { title: "Battle" };

export default async function BattlePage(props: CampaignPage<{ number: string }> & ReplayPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign } = visit;
  const number = Number((await props.params).number);
  const result = campaign.results[number - 1];
  const open = campaign.openFights.find((fight) => !isEpisode(fight) && fight.number === number);
  const battleId = (result ?? open)?.id;
  // An undo can take a battle away from under the page that shows it.
  if (!battleId) redirect(visit.home);
  if (result?.how === "episode") redirect(episodePage(visit.home, byId(campaign.episodes, battleId).number));
  const played = fightRecordings(campaign, visit.steps.flat()).get(battleId);
  const step = result && played ? await stepAskedFor(props, played.steps.length) : null;
  if (result && played && step !== null) {
    return (
      <Frame visit={visit} tab="Battles">
        <BattleReplay title={battleTitle(result)} {...played} step={step} />
      </Frame>
    );
  }
  const log = played && replayBattle(played.ruleset, played).log;

  return (
    <Frame visit={visit} tab="Battles">
      {result && <Aftermath visit={visit} result={result} log={log ?? []} />}
      {open && <OpenFightScreen visit={visit} fight={open} log={log ?? []} />}
      {log && (
        <div className="mt-8">
          <BattleLog log={log} latestFirst={!result} />
        </div>
      )}
    </Frame>
  );
}
