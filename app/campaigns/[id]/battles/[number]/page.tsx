import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { BattleLog } from "@/app/_ui/battle/battle-log";
import { Abandon } from "@/app/_ui/campaign/abandon";
import { Frame } from "@/app/_ui/campaign/frame";
import { episodePage } from "@/app/_ui/campaign/paths";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { BattleReplay } from "@/app/_ui/rulesets/time-conquistadors/battle-replay";
import { BattleScreen } from "@/app/_ui/rulesets/time-conquistadors/battle/battle-screen";
import { type ReplayPage, stepAskedFor } from "@/app/_ui/table/replay-parts";
import { recentDamageIn, retell } from "@/lib/battle/ruleset";
import { battleLogs } from "@/lib/campaign/battle-story";
import { battleTitle } from "@/lib/campaign/campaign";
import { timeConquistadors } from "@/lib/rulesets/time-conquistadors/ruleset";
import { byId } from "@/lib/util/lists";
import { Aftermath } from "./aftermath";

export const metadata: Metadata = { title: "Battle" };

export default async function BattlePage(props: CampaignPage<{ number: string }> & ReplayPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign } = visit;
  const number = Number((await props.params).number);
  const result = campaign.results[number - 1];
  const open = campaign.battle?.number === number ? campaign.battle : null;
  const battleId = (result ?? open)?.id;
  // An undo can take a battle away from under the page that shows it.
  if (!battleId) redirect(visit.home);
  if (result?.how === "episode") redirect(episodePage(visit.home, byId(campaign.episodes, battleId).number));
  const played = battleLogs(campaign, visit.steps.flat()).get(battleId);
  const step = result && played ? await stepAskedFor(props, played.steps.length) : null;
  if (result && played && step !== null) {
    return (
      <Frame visit={visit} tab="Battles">
        <BattleReplay title={battleTitle(result)} {...played} step={step} />
      </Frame>
    );
  }
  const log = played && retell(timeConquistadors, played.setup, played.steps).log;

  return (
    <Frame visit={visit} tab="Battles">
      {result && <Aftermath visit={visit} result={result} log={log ?? []} />}
      {open && (
        <BattleScreen
          title={battleTitle(open)}
          battle={open.state}
          last={log?.at(-1)}
          lately={recentDamageIn(log ?? [])}
          battleId={battleId}
          commanders={Object.fromEntries(
            campaign.units.flatMap(({ id, commander }) => (commander ? [[id, commander]] : [])),
          )}
          waysOut={visit.isGm && <Abandon what="battle" sends={{ type: "abandonBattle", battleId }} />}
        />
      )}
      {log && (
        <div className="mt-8">
          <BattleLog log={log} latestFirst={!result} />
        </div>
      )}
    </Frame>
  );
}
