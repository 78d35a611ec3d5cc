import { sum } from "es-toolkit";
import type { Metadata } from "next";
import Link from "next/link";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { Masthead, Page, PageTitle, Problem, Section } from "@/app/_ui/common/page-parts";
import { changesIn, SheetFields } from "@/app/_ui/common/sheet-fields";
import type { OddsQuestion } from "@/lib/battle/odds-question";
import { type Cells, parseCells } from "@/lib/battle/sheet";
import { RULESETS } from "@/lib/rulesets/registry";
import { answerTo } from "@/lib/server/http/api";
import { allOrRefusal, isRefusal } from "@/lib/util/refusal";
import { percent } from "@/lib/util/words";
import { LiveForm } from "../live-form";

interface ChartProps {
  title: string;
  chances: Readonly<Record<string, number>>;
  /** Left out, the outcomes are counts. */
  names?: Readonly<Record<string, string>>;
  /** The chance that fills a bar, shared by charts that stand side by side. */
  longest: number;
}

export function Chart({ title, chances, names, longest }: ChartProps): ReactNode {
  const outcomes = names ? Object.keys(names) : Object.keys(chances).toSorted((a, b) => Number(a) - Number(b));
  const rows = outcomes.map((outcome) => ({ outcome, chance: chances[outcome] ?? 0 }));
  const mean = sum(rows.map(({ outcome, chance }) => Number(outcome) * chance));
  return (
    <Section title={title} aside={!names && `${mean.toFixed(2)} on average`}>
      <table className="w-full tabular-nums">
        <thead className="text-sm text-muted">
          <tr className="*:font-normal">
            <th scope="col" className="text-left">
              Result
            </th>
            <th scope="col" colSpan={2} className="text-right">
              Chance
            </th>
            {!names && (
              <th scope="col" className="pl-3 text-right whitespace-nowrap">
                Or more
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ outcome, chance }, index) => (
            <tr key={outcome}>
              <th scope="row" className="pr-3 text-left font-semibold whitespace-nowrap">
                {names?.[outcome] ?? outcome.replace("-", "−")}
              </th>
              <td className="w-full py-0.5">
                <div className="h-6 bg-republic" style={{ width: `${(chance / longest) * 100}%` }} />
              </td>
              <td className="pl-2 text-right whitespace-nowrap">{percent(chance)}</td>
              {!names && (
                <td className="pl-3 text-right whitespace-nowrap text-muted">
                  {percent(sum(rows.slice(index).map((row) => row.chance)))}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

export const metadata: Metadata = { title: "Odds" };

const RULESETS_WITH_ODDS = RULESETS.filter(({ odds }) => Object.keys(odds).length > 0);

interface Props {
  params: Promise<{ question?: string[] }>;
  searchParams: Promise<Record<string, string>>;
}

function Tabs({ label, tabs }: { label: string; tabs: { href: string; name: string; current: boolean }[] }): ReactNode {
  return (
    <nav aria-label={label} className="mb-3 flex flex-wrap gap-1.5">
      {tabs.map(({ href, name, current }) => (
        <Link
          key={href}
          href={href}
          prefetch={false}
          aria-current={current ? "page" : undefined}
          className="flex min-h-11 items-center border border-muted px-3 hover:bg-glow aria-[current]:bg-ink aria-[current]:font-semibold aria-[current]:text-paper"
        >
          {name}
        </Link>
      ))}
    </nav>
  );
}

function Charts({ question, cells }: { question: OddsQuestion; cells: Cells }): ReactNode {
  const asked = parseCells(question.form, cells);
  if (isRefusal(asked)) return <Problem>{asked.detail}</Problem>;
  const charts = Object.entries(question.charts(asked));
  const answers = allOrRefusal(charts.map(([, body]) => answerTo(question, body)));
  if (isRefusal(answers)) return <Problem>{answers.detail}</Problem>;
  const longest = Math.max(...answers.flatMap(({ outcomes }) => Object.values(outcomes)));
  return charts.map(([title], index) => (
    <Chart
      key={title}
      title={title}
      chances={answers[index]?.outcomes ?? {}}
      names={question.outcomes}
      longest={longest}
    />
  ));
}

export default async function OddsPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [rulesetId, name] = (await params).question ?? [];
  const ruleset = RULESETS_WITH_ODDS.find(({ id }) => id === (rulesetId ?? id)) ?? notFound();
  const questions = Object.entries(ruleset.odds);
  const [shown, question] = questions.find(([key]) => key === (name ?? key)) ?? notFound();
  const query = new URLSearchParams(await searchParams);
  const { form } = question;
  // A field that the address leaves out keeps its standard value.
  const cells = changesIn(query, { ...form, fields: form.fields.filter(({ path }) => query.has(path)) });
  return (
    <>
      <Masthead />
      <Page>
        <PageTitle
          above="Exact, under the standard rules. Share this page’s address to share the question."
          title="Odds"
        />
        <Tabs
          label="Games"
          tabs={RULESETS_WITH_ODDS.map(({ id, name }) => ({ href: `/odds/${id}`, name, current: id === ruleset.id }))}
        />
        <Tabs
          label="Questions"
          tabs={questions.map(([key, { form }]) => ({
            href: `/odds/${ruleset.id}/${key}`,
            name: form.title,
            current: key === shown,
          }))}
        />
        <div className="mt-6 grid items-start gap-x-10 gap-y-6 *:min-w-0 lg:grid-cols-[24rem_1fr]">
          <Section title="The question">
            <LiveForm key={`${ruleset.id} ${shown}`}>
              <p className="hint">{form.note}</p>
              <SheetFields sheet={form} cells={cells} />
            </LiveForm>
          </Section>
          <div aria-live="polite" className="grid gap-x-10 gap-y-6 *:min-w-0 md:auto-cols-fr md:grid-flow-col">
            <Charts question={question} cells={cells} />
          </div>
        </div>
      </Page>
    </>
  );
}
