import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NextEvening, TakeHome } from "@/app/_ui/campaign/evenings/evenings";
import { Frame } from "@/app/_ui/campaign/frame";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { PageTitle, Section } from "@/app/_ui/common/page-parts";
import { dispatchOf, dispatchText } from "@/lib/campaign/evenings/dispatch";
import { noticesOf } from "@/lib/server/http/pages";
import { ShareDispatch } from "./share-dispatch";
import { WebhookPanel } from "./webhook-panel";

export const metadata: Metadata = { title: "The dispatch" };

export default async function DispatchPage(props: CampaignPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign, seat, isGm } = visit;
  const dispatch = dispatchOf(visit.history, visit.now);
  const text = dispatchText(dispatch);
  const webhook = isGm && noticesOf(visit.id);
  return (
    <Frame visit={visit} tab="Share">
      <PageTitle above={`${campaign.name} · for the club’s chat, with no secrets in it`} title="The dispatch" />
      <ShareDispatch
        picture={`${seat.api}/dispatch.png`}
        text={text}
        above={(isGm || dispatch.evening) && <NextEvening visit={visit} />}
      >
        <Section title="Your own copy" className="space-y-2">
          <p>
            {isGm
              ? "One page with both armies, the stores, the map and the story, to read with this computer off. Yours has both sides’ secrets, so players save their own, from their war room."
              : "One page with your units, the stores, the map and the story, to read when the app is off."}
          </p>
          <TakeHome visit={visit} />
        </Section>
        {webhook && <WebhookPanel status={webhook} />}
      </ShareDispatch>
    </Frame>
  );
}
