import type { ReactNode } from "react";
import type { RuleChapter } from "@/lib/battle/reference";
import { Section } from "./page-parts";

function Clause({ origin, text }: { origin: "author" | "ruling"; text?: string }): ReactNode {
  if (!text) return null;
  const look = origin === "author" ? "bg-ink text-paper" : "";
  return (
    <p className="mt-1">
      <span className={`display mr-1.5 border border-ink px-1.5 text-sm tracking-wide whitespace-nowrap ${look}`}>
        {origin === "author" ? "The author" : "Our ruling"}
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
                <h3 className="text-lg font-semibold">{rule.title}</h3>
                <Clause origin="author" text={rule.author} />
                <Clause origin="ruling" text={rule.ruling} />
              </article>
            ))}
          </div>
        </Section>
      ))}
    </div>
  );
}
