import Link from "next/link";
import type { ReactNode } from "react";
import { Dialog } from "@/app/_ui/common/dialog";
import { Notice, Section, SMALL_LINK } from "@/app/_ui/common/page-parts";
import { StaticSvg } from "@/app/_ui/common/static-svg";
import { SPECTATOR } from "@/lib/battle/battle";
import { type Campaign, openBattle } from "@/lib/campaign/campaign";
import { battleCharts, type Chart, drawChart } from "@/lib/campaign/chronicle/charts";
import { chronicleEntries, type ChronicleEntry } from "@/lib/campaign/chronicle/chronicle";
import { epilogueOf, MARKS_HEADING, OUTDATED } from "@/lib/campaign/chronicle/document";
import { bylineOf, mayChangeNote } from "@/lib/campaign/chronicle/notes";
import type { ChronicleNote } from "@/lib/campaign/chronicle/schemas";
import { realDayInWords } from "@/lib/campaign/evenings/real-dates";
import { fightTitle } from "@/lib/campaign/fights/fights";
import { verdictOf } from "@/lib/campaign/map/verdict";
import type { Correction } from "@/lib/campaign/schemas";
import { VERDICTS } from "@/lib/rulesets/time-conquistadors/constants";
import { historyPage } from "../paths";
import type { CampaignVisit } from "../visit";
import { EditNoteForm, NewNoteForm } from "./note-forms";
import { Photo } from "./photo";
import { ReportForm } from "./report-form";

export function Notes({ visit, notes }: { visit: CampaignVisit; notes: readonly ChronicleNote[] }): ReactNode {
  return notes.map((note) => (
    <div
      key={note.id}
      className={`space-y-1 border-l-4 pl-3 ${note.private ? "border-dashed border-muted" : "border-attention"}`}
    >
      <p className="hint empty:hidden">{bylineOf(visit.campaign, note)}</p>
      <p className="whitespace-pre-line">
        {note.private && <b className="font-semibold">Private. </b>}
        {note.text}
      </p>
      <div className="flex flex-wrap items-start gap-2 empty:hidden">
        {note.photoIds.map((photoId) => (
          <Photo
            key={photoId}
            api={visit.seat.api}
            photoId={photoId}
            className={note.photoIds.length > 1 ? "max-h-64" : "max-h-[32rem]"}
          />
        ))}
      </div>
      {mayChangeNote(note, visit.seat.role, visit.seat.player?.id) && (
        <Dialog opener="Change this note" title="Change the note" className={`${SMALL_LINK} -ml-2`}>
          <EditNoteForm note={note} />
        </Dialog>
      )}
    </div>
  ));
}

export function AddNote({
  visit,
  battleId,
  about,
}: {
  visit: CampaignVisit;
  battleId?: string;
  about: string;
}): ReactNode {
  if (visit.seat.role === SPECTATOR) return null;
  const [opener, title] = visit.isGm
    ? ["Add a note or photo", `A note on ${about}`]
    : ["Add your report or photos", `Your report on ${about}`];
  return (
    <Dialog opener={opener} title={title} className={SMALL_LINK}>
      <NewNoteForm battleId={battleId} />
    </Dialog>
  );
}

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

/** A fight's own corrections, and what corrections to earlier fights have made untrue of it. */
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
  return Object.entries({ html: "Save as a web page", zip: "Save for a blog" }).map(([format, words]) => (
    <a key={format} href={`${api}/chronicle.${format}${query}`} download className={`button ${look}`}>
      {words}
    </a>
  ));
}

export function EntryBody({
  visit,
  entry,
  withInterlude,
  children,
}: {
  visit: CampaignVisit;
  entry: ChronicleEntry;
  /** With what happened before the next battle. */
  withInterlude?: boolean;
  children?: ReactNode;
}): ReactNode {
  const { fight, paragraphs, interlude, notes } = entry;
  return (
    <>
      <Prose paragraphs={paragraphs} />
      {entry.isOutdated && <p className="hint">{OUTDATED}</p>}
      <Notes visit={visit} notes={notes} />
      {withInterlude && interlude.length > 0 && (
        <aside aria-label="Between battles" className="space-y-2 border-l-2 border-line pl-3">
          {interlude.map((paragraph, index) => (
            <p key={index}>{paragraph}</p>
          ))}
        </aside>
      )}
      <div className="-ml-2 flex flex-wrap print:hidden">
        <AddNote visit={visit} battleId={fight.id} about={fightTitle(fight)} />
        {visit.isGm && (
          <Dialog opener="Rewrite or date it" title={`The report on ${fightTitle(fight)}`} className={SMALL_LINK} wide>
            <ReportForm
              battleId={fight.id}
              text={paragraphs.join("\n\n")}
              playedOn={visit.campaign.playedOn[fight.id] ?? ""}
              isRewritten={Boolean(visit.campaign.rewrittenReports[fight.id])}
            />
          </Dialog>
        )}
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
  const playedOn = visit.campaign.playedOn[entry.fight.id];
  return (
    <div className="mt-8 grid items-start gap-x-10 gap-y-8 *:min-w-0 md:grid-cols-2 xl:grid-cols-3">
      <Section
        title={entry.headline}
        aside={playedOn ? `played on ${realDayInWords(playedOn)}` : "from the chronicle"}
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

export function Epilogue({ campaign, className = "" }: { campaign: Campaign; className?: string }): ReactNode {
  const verdict = verdictOf(campaign);
  if (!verdict || openBattle(campaign)) return null;
  return (
    <Section title="Epilogue" aside={VERDICTS[verdict.winner]} className={`space-y-3 ${className}`}>
      <Prose paragraphs={epilogueOf(campaign, verdict)} />
    </Section>
  );
}
