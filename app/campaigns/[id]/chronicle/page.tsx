import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import {
  AddNote,
  Caveats,
  Charts,
  correctionInWords,
  CorrectLink,
  Downloads,
  EntryBody,
  Epilogue,
  Notes,
  Prose,
} from "@/app/_ui/campaign/chronicle/chronicle";
import { Frame } from "@/app/_ui/campaign/frame";
import { fightPage } from "@/app/_ui/campaign/paths";
import { type CampaignPage, type CampaignVisit, visitCampaign } from "@/app/_ui/campaign/visit";
import { PageTitle, Section, SMALL_LINK } from "@/app/_ui/common/page-parts";
import { campaignCharts } from "@/lib/campaign/chronicle/charts";
import { chronicleEntries, type ChronicleEntry } from "@/lib/campaign/chronicle/chronicle";
import { prologueOf } from "@/lib/campaign/chronicle/document";
import { interludeAfter } from "@/lib/campaign/interval/interval-words";
import { notesOn } from "@/lib/campaign/chronicle/notes";

export const metadata: Metadata = { title: "Chronicle" };

function Entry({ visit, entry }: { visit: CampaignVisit; entry: ChronicleEntry }): ReactNode {
  const { fight, headline, dateline } = entry;
  return (
    <article id={fight.id} aria-label={dateline} className="space-y-3">
      <header className="border-b-2 border-ink pb-1">
        <p className="hint">{dateline}</p>
        <h2 className="display text-3xl">{headline}</h2>
      </header>
      <EntryBody visit={visit} entry={entry} withInterlude>
        <Link href={fightPage(visit.home, fight)} prefetch={false} className={`button ${SMALL_LINK}`}>
          In full
        </Link>
        <CorrectLink visit={visit} fightId={fight.id} className={SMALL_LINK} />
      </EntryBody>
      <div className="text-sm">
        <Caveats entry={entry} folded />
      </div>
    </article>
  );
}

export default async function Chronicle(props: CampaignPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign, home } = visit;
  const entries = chronicleEntries(visit.history, campaign, visit.steps.flat());
  return (
    <Frame visit={visit} tab="Chronicle">
      <PageTitle above={campaign.name} title="Chronicle">
        <Downloads api={visit.seat.api} />
      </PageTitle>
      <div className="grid items-start gap-x-14 gap-y-8 *:min-w-0 lg:grid-cols-[minmax(0,46rem)_minmax(20rem,1fr)]">
        <div className="space-y-8">
          <div className="space-y-3">
            <Prose paragraphs={[prologueOf(campaign), ...interludeAfter(campaign, 0)]} />
            <Notes visit={visit} notes={notesOn(campaign)} />
            <div className="-ml-2 flex flex-wrap print:hidden">
              {visit.isGm && <AddNote visit={visit} about="the campaign" />}
              <Link href={`${home}/roster`} prefetch={false} className={`button ${SMALL_LINK}`}>
                Each unit’s service record
              </Link>
            </div>
          </div>
          {entries.length === 0 && <p className="hint">Each battle will be written up here as soon as it ends.</p>}
          {entries.map((entry) => (
            <Entry key={entry.fight.id} visit={visit} entry={entry} />
          ))}
          <Epilogue campaign={campaign} />
        </div>
        <div className="space-y-8">
          {entries.length > 0 && (
            <Section title="In figures" className="space-y-4">
              <Charts charts={campaignCharts(entries)} />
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
