import type { Metadata } from "next";
import type { ReactNode } from "react";
import { FightList } from "@/app/_ui/campaign/fight-list";
import { Frame } from "@/app/_ui/campaign/frame";
import { NextStep, OtherSteps } from "@/app/_ui/campaign/next-step";
import { type CampaignPage, type CampaignVisit, visitCampaign } from "@/app/_ui/campaign/visit";
import { PageTitle } from "@/app/_ui/common/page-parts";
import { fightsOf } from "@/lib/campaign/fights/fights";
import { fightSnapshots } from "@/lib/campaign/history/history";
import { correctionWarnings } from "@/lib/campaign/history/starting-state";

export const metadata: Metadata = { title: "Battles" };

function caveatsIn({ history, campaign }: CampaignVisit): Map<string, string> {
  return new Map(
    fightSnapshots(history).map(({ before, fightEntry }) => {
      const { id } = fightEntry.account;
      const corrected = campaign.corrections.some(({ battleId }) => battleId === id) ? "Corrected. " : "";
      return [
        id,
        corrected + (correctionWarnings(before, fightEntry).length > 0 ? "Fought before an earlier correction." : ""),
      ];
    }),
  );
}

export default async function Battles(props: CampaignPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  return (
    <Frame visit={visit} tab="Battles">
      <PageTitle above={visit.campaign.name} title="Battles">
        <OtherSteps visit={visit}>
          <a href={`${visit.home}/print/battle-sheet`} className="button button-quiet">
            Print a battle sheet
          </a>
        </OtherSteps>
        <NextStep visit={visit} />
      </PageTitle>
      <FightList
        playedOn={visit.campaign.playedOn}
        home={visit.home}
        fights={fightsOf(visit.campaign)}
        caveats={caveatsIn(visit)}
      />
    </Frame>
  );
}
