import type { ReactNode } from "react";
import { Section } from "@/app/_ui/common/page-parts";
import { SheetTable } from "@/app/_ui/common/sheet-fields";
import type { Reference, RuleChapter } from "@/lib/battle/ruleset";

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
export function GameReference({ chapters, tables }: Reference): ReactNode {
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
