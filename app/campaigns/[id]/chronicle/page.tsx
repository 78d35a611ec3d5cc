import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import {
  Caveats,
  Charts,
  correctionInWords,
  CorrectLink,
  DispatchBody,
  Downloads,
  Prose,
} from "@/app/_ui/campaign/chronicle/dispatch";
import { Epilogue } from "@/app/_ui/campaign/chronicle/epilogue";
import { AddNote, Notes, SMALL_LINK } from "@/app/_ui/campaign/chronicle/notes";
import { Frame } from "@/app/_ui/campaign/frame";
import { type CampaignPage, type CampaignVisit, visitCampaign } from "@/app/_ui/campaign/visit";
import { PageTitle, Section } from "@/app/_ui/common/page-parts";
import { campaignCharts } from "@/lib/campaign/chronicle/charts";
import { type Dispatch, dispatchesOf } from "@/lib/campaign/chronicle/chronicle";
import { prologueOf } from "@/lib/campaign/chronicle/document";
import { notesOn } from "@/lib/campaign/chronicle/notes";
import { fightPath } from "@/lib/campaign/fights/fights";

export const metadata: Metadata = { title: "Chronicle" };

function Entry({ visit, dispatch }: { visit: CampaignVisit; dispatch: Dispatch }): ReactNode {
  const { fight, headline, dateline } = dispatch;
  return (
    <article id={fight.id} aria-label={dateline} className="space-y-3">
      <header className="border-b-2 border-ink pb-1">
        <p className="hint">{dateline}</p>
        <h2 className="display text-3xl">{headline}</h2>
      </header>
      <DispatchBody visit={visit} dispatch={dispatch}>
        <Link href={visit.home + fightPath(fight)} prefetch={false} className={`button ${SMALL_LINK}`}>
          In full
        </Link>
        <CorrectLink visit={visit} fightId={fight.id} className={SMALL_LINK} />
      </DispatchBody>
      <div className="text-sm">
        <Caveats dispatch={dispatch} folded />
      </div>
    </article>
  );
}

export default async function Chronicle(props: CampaignPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign, home } = visit;
  const dispatches = dispatchesOf(visit.history, campaign, visit.steps.flat());
  return (
    <Frame visit={visit} tab="Chronicle">
      <PageTitle above={campaign.name} title="Chronicle">
        <Downloads api={visit.seat.api} />
      </PageTitle>
      <div className="grid items-start gap-x-14 gap-y-8 *:min-w-0 lg:grid-cols-[minmax(0,46rem)_minmax(20rem,1fr)]">
        <div className="space-y-8">
          <div className="space-y-3">
            <Prose paragraphs={[prologueOf(campaign)]} />
            <Notes visit={visit} notes={notesOn(campaign)} />
            <div className="-ml-2 flex flex-wrap print:hidden">
              {visit.isGm && <AddNote about="the campaign" />}
              <Link href={`${home}/roster`} prefetch={false} className={`button ${SMALL_LINK}`}>
                Each unit’s service record
              </Link>
            </div>
          </div>
          {dispatches.length === 0 && <p className="hint">Each battle will be written up here as soon as it ends.</p>}
          {dispatches.map((dispatch) => (
            <Entry key={dispatch.fight.id} visit={visit} dispatch={dispatch} />
          ))}
          <Epilogue campaign={campaign} />
        </div>
        <div className="space-y-8">
          {dispatches.length > 0 && (
            <Section title="In figures" className="space-y-4">
              <Charts charts={campaignCharts(dispatches)} />
            </Section>
          )}
          {campaign.corrections.length > 0 && (
            <Section title="Corrections" aside="oldest first">
              <ol className="space-y-2 text-sm">
                {campaign.corrections.map((correction, index) => (
                  <li key={index}>
                    <b className="font-semibold">{correction.title}.</b> {correctionInWords(correction)}
                  </li>
                ))}
              </ol>
            </Section>
          )}
        </div>
      </div>
    </Frame>
  );
}
