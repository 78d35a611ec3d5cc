import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { type ReplayPage, stepAskedFor } from "@/app/_table/replay-parts";
import { BattleReplay } from "@/app/_time-conquistadors/battle-replay";
import { BattleScreen } from "@/app/_time-conquistadors/battle/battle-screen";
import { BattleLog } from "@/app/_ui/battle-log";
import { byId } from "@/lib/battle/lists";
import { latelyIn, retell } from "@/lib/battle/ruleset";
import { battleLogs } from "@/lib/campaign/battle-story";
import { battleTitle } from "@/lib/campaign/campaign";
import { timeConquistadors } from "@/lib/rulesets/time-conquistadors/ruleset";
import { Abandon } from "../../../_parts/abandon";
import { Frame } from "../../../_parts/frame";
import { episodePage } from "../../../_parts/paths";
import { type CampaignPage, visitCampaign } from "../../../_parts/visit";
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
          lately={latelyIn(log ?? [])}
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
