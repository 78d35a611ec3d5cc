import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { visitCampaign } from "@/app/_ui/campaign/visit";
import { Masthead, Page, PageTitle } from "@/app/_ui/common/page-parts";
import { shareableTemplate } from "@/lib/campaign/secrets";
import { STANDARD_TEMPLATE } from "@/lib/campaign/template/standard-template";
import { needsCreateKey } from "@/lib/server/access/create-key";
import { SetUpCampaignForm, type Source } from "./set-up-campaign-form";

export const metadata: Metadata = { title: "A new campaign" };

interface Props {
  searchParams: Promise<{ name?: string; from?: string }>;
}

async function sourceFrom(id: string): Promise<Source> {
  const { history, isGm } = await visitCampaign({ params: Promise.resolve({ id }) });
  if (!isGm) notFound();
  return { title: `“${history.campaign.name}”`, template: shareableTemplate(history.campaign) };
}

export default async function NewCampaign({ searchParams }: Props): Promise<ReactNode> {
  const { name = "", from } = await searchParams;
  const source = from
    ? await sourceFrom(String(from))
    : { title: "the built-in campaign", template: STANDARD_TEMPLATE };
  return (
    <>
      <Masthead />
      <Page>
        <PageTitle title="A new campaign" />
        <SetUpCampaignForm
          draftName={`new campaign ${from ?? ""}`}
          name={String(name)}
          source={source}
          needsKey={needsCreateKey()}
        />
      </Page>
    </>
  );
}
