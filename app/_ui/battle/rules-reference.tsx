import type { ReactNode } from "react";
import { Section } from "@/app/_ui/common/page-parts";
import { SheetTable } from "@/app/_ui/common/sheet-fields";
import type { Reference, RuleChapter } from "@/lib/battle/ruleset";
import type { Sheet } from "@/lib/battle/sheet";

const ORIGINS = { author: "The author", base: "The base game", ruling: "Our ruling" };
const LOOKS = { author: "bg-ink text-paper", base: "bg-well", ruling: "" };

function Clause({ origin, text }: { origin: keyof typeof ORIGINS; text?: string }): ReactNode {
  if (!text) return null;
  return (
    <p className="mt-1">
      <span
        className={`display mr-1.5 border border-ink px-1.5 text-sm tracking-wide whitespace-nowrap ${LOOKS[origin]}`}
      >
        {ORIGINS[origin]}
      </span>{" "}
      {text}
    </p>
  );
}

export function RulesReference({ chapters }: { chapters: readonly RuleChapter[] }): ReactNode {
  return (
    <div className="space-y-8">
      {chapters.map(({ title, rules }) => (
        <Section key={title} title={title}>
          <div className="grid gap-x-10 gap-y-5 md:grid-cols-2">
            {rules.map((rule) => (
              <article key={rule.id} id={rule.id} className="break-inside-avoid">
                <h3 className="text-lg font-semibold">
                  {rule.title} <span className="hint font-normal">{rule.id}</span>
                </h3>
                <Clause origin="author" text={rule.author} />
                <Clause origin="base" text={rule.base} />
                <Clause origin="ruling" text={rule.ruling} />
              </article>
            ))}
          </div>
        </Section>
      ))}
    </div>
  );
}

/** A game's rules, and then its tables if it has any. */
export function RulesAndTables({ chapters, tables }: Reference): ReactNode {
  if (tables.length === 0) return <RulesReference chapters={chapters} />;
  return (
    <div className="space-y-8">
      <RulesReference chapters={chapters} />
      <div className="gap-10 *:mb-8 *:break-inside-avoid lg:columns-2">
        {tables.map(({ sheet, editable }) => (
          <Section key={sheet.title} title={sheet.title} aside={editable ? "editable" : "the author’s"}>
            <p className="hint mb-2">{sheet.note}</p>
            <SheetTable sheet={sheet} />
          </Section>
        ))}
      </div>
    </div>
  );
}

const HEADING = "display break-after-avoid border-b border-ink text-[1.2em]";

/** The largest font size that fits all this on one page. A figure in a table takes the room of a dozen letters. */
function pointSize(chapters: readonly RuleChapter[], sheets: readonly Sheet[]): number {
  const texts = chapters.flatMap(({ rules }) =>
    rules.flatMap(({ title, author, base, ruling }) => [title, author, base, ruling]),
  );
  const load = texts.join("").length + 12 * sheets.flatMap(({ fields }) => fields).length;
  return load < 4500 ? 9.5 : load < 7000 ? 8.5 : 7.5;
}

/** A game's rules and the tables needed in play, set small enough for one page. */
export function QuickReference({
  chapters,
  sheets,
}: {
  chapters: readonly RuleChapter[];
  sheets: readonly Sheet[];
}): ReactNode {
  return (
    <div className="leading-[1.2]" style={{ fontSize: `${pointSize(chapters, sheets)}pt` }}>
      <div className="columns-3 gap-[4mm]">
        {chapters.map(({ title, rules }) => (
          <section key={title} className="mb-1">
            <h2 className={HEADING}>{title}</h2>
            {rules.map(({ id, title: name, author, base, ruling }) => (
              <p key={id} className="mt-0.5 break-inside-avoid">
                <b className="font-semibold">{name}.</b> {author} {base} <i>{ruling}</i>
              </p>
            ))}
          </section>
        ))}
      </div>
      <div className="mt-1 columns-2 gap-[4mm] [&_div]:overflow-visible [&_table]:text-[0.93em] [&_table]:leading-[1.15] [&_td]:px-0.5 [&_th]:px-0.5 [&_th]:py-0">
        {sheets.map((sheet) => (
          <section key={sheet.title} className="mb-1 break-inside-avoid">
            <h2 className={HEADING}>{sheet.title}</h2>
            <SheetTable sheet={sheet} />
          </section>
        ))}
      </div>
      <p className="mt-1 border-t border-ink">
        <i>Italics are our rulings.</i> Tables marked * hold stand-in figures. The rest is the author’s or the base
        game’s.
      </p>
    </div>
  );
}
