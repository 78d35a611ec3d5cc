import Link from "next/link";
import type { ReactNode } from "react";
import { Notice, Section } from "@/app/_ui/common/page-parts";
import { StaticSvg } from "@/app/_ui/common/static-svg";
import { drawChart } from "@/lib/campaign/chronicle/chart-drawing";
import { battleCharts, type Chart } from "@/lib/campaign/chronicle/charts";
import { chronicleEntries, type ChronicleEntry } from "@/lib/campaign/chronicle/chronicle";
import { MARKS_HEADING } from "@/lib/campaign/chronicle/document";
import { fightTitle } from "@/lib/campaign/fights/fights";
import type { Correction } from "@/lib/campaign/schemas";
import { historyPage } from "../paths";
import type { CampaignVisit } from "../visit";
import { AddNote, Notes, SMALL_LINK } from "./notes";

export function chronicleEntryFor({ history, campaign, steps }: CampaignVisit, fightId: string): ChronicleEntry {
  return chronicleEntries(history, campaign, steps.flat(), ({ id }) => id === fightId)[0] as ChronicleEntry;
}

export function Prose({ paragraphs }: { paragraphs: readonly string[] }): ReactNode {
  return paragraphs.map((paragraph, index) => (
    <p key={index} className="text-lg">
      {paragraph}
    </p>
  ));
}

export function Charts({ charts }: { charts: readonly Chart[] }): ReactNode {
  return charts.map((chart) => <StaticSvg key={chart.title} drawing={drawChart(chart)} />);
}

export function correctionInWords({ changes, reason }: Correction): string {
  return (
    [...changes, ...(reason ? [`The GM’s reason: ${reason}`] : [])].join(" ") || "Nothing that shows here was changed."
  );
}

/** What a reader must know before trusting the page: its own corrections, and those that went before it. */
export function Caveats({
  entry: { marks, corrections, moments },
  folded,
}: {
  entry: ChronicleEntry;
  folded?: boolean;
}): ReactNode {
  if (marks.length + corrections.length === 0) return null;
  return (
    <Notice>
      {corrections.map((correction, index) => (
        <p key={index}>
          <b className="font-semibold">Corrected.</b> {correctionInWords(correction)}
        </p>
      ))}
      {corrections.length > 0 && moments.length > 0 && (
        <p className="hint">The battle log keeps the draws as they were made.</p>
      )}
      {marks.length > 0 && (
        <details open={!folded}>
          <summary className="disclosure">{MARKS_HEADING}</summary>
          <p>{marks.join(" ")}</p>
        </details>
      )}
    </Notice>
  );
}

export function Downloads({ api, battleId }: { api: string; battleId?: string }): ReactNode {
  const [query, look] = battleId ? [`?battleId=${battleId}`, SMALL_LINK] : ["", ""];
  return Object.entries({ html: "Save as a web page", md: "Save as Markdown" }).map(([format, words]) => (
    <a key={format} href={`${api}/chronicle.${format}${query}`} download className={`button ${look}`}>
      {words}
    </a>
  ));
}

export function EntryBody({
  visit,
  entry,
  children,
}: {
  visit: CampaignVisit;
  entry: ChronicleEntry;
  children?: ReactNode;
}): ReactNode {
  const { fight, paragraphs, notes } = entry;
  return (
    <>
      <Prose paragraphs={paragraphs} />
      <Notes visit={visit} notes={notes} />
      <div className="-ml-2 flex flex-wrap print:hidden">
        {visit.isGm && <AddNote battleId={fight.id} about={fightTitle(fight)} />}
        <Link href={historyPage(visit.home, fight.id)} prefetch={false} className={`button ${SMALL_LINK}`}>
          The campaign as it stood
        </Link>
        {children}
      </div>
    </>
  );
}

export function CorrectLink({
  visit,
  fightId,
  className = "",
}: {
  visit: CampaignVisit;
  fightId: string;
  className?: string;
}): ReactNode {
  return (
    visit.isGm && (
      <Link href={`${historyPage(visit.home, fightId)}/correct`} prefetch={false} className={`button ${className}`}>
        Correct it
      </Link>
    )
  );
}

/** The report on a finished fight's own page. */
export function FightReport({ visit, entry }: { visit: CampaignVisit; entry: ChronicleEntry }): ReactNode {
  return (
    <div className="mt-8 grid items-start gap-x-10 gap-y-8 *:min-w-0 md:grid-cols-2 xl:grid-cols-3">
      <Section
        title={entry.headline}
        aside="from the chronicle"
        className="space-y-3 max-xl:col-span-full xl:only:col-span-2"
      >
        <EntryBody visit={visit} entry={entry}>
          <Downloads api={visit.seat.api} battleId={entry.fight.id} />
        </EntryBody>
      </Section>
      <Charts charts={battleCharts(entry)} />
    </div>
  );
}
