import type { ReactNode } from "react";
import { Section } from "@/app/_ui/common/page-parts";
import { SheetTable } from "@/app/_ui/common/sheet-fields";
import { cellAt } from "@/lib/battle/sheet";
import type { AnyGame } from "@/lib/rulesets/module/game";
import { RulesReference } from "./rules-reference";

export function ModuleReference({ game, tables }: { game: AnyGame; tables: unknown }): ReactNode {
  const ours = game.tables.sheets;
  return (
    <div className="space-y-8">
      <RulesReference chapters={game.reference(tables)} />
      <div className="gap-10 *:mb-8 *:break-inside-avoid lg:columns-2">
        {[...game.charts, ...ours].map((sheet) => (
          <Section key={sheet.title} title={sheet.title} aside={ours.includes(sheet) ? "editable" : "the author’s"}>
            <p className="hint mb-2">{sheet.note}</p>
            <SheetTable
              sheet={sheet}
              valueOf={({ path, standard }) => (ours.includes(sheet) ? cellAt(tables, path) : standard)}
            />
          </Section>
        ))}
      </div>
    </div>
  );
}
