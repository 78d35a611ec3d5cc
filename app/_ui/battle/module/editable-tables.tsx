import { type ReactNode, useState } from "react";
import { type Draft, DraftForm, useDraft } from "@/app/_ui/common/draft";
import { Problem } from "@/app/_ui/common/page-parts";
import { changesIn, SheetFields } from "@/app/_ui/common/sheet-fields";
import { useStoredValue } from "@/app/_ui/common/stored-value";
import type { ModuleRuleset } from "@/lib/battle/module/module";
import { type Cell, type Cells, parseCells } from "@/lib/battle/sheet";
import { isRefusal } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";

export interface SavedTables {
  changes: Cells;
  tables: unknown;
  save(changes: Cells): void;
}

/** With no campaign to hold them, edited tables live in the browser. */
export function useSavedTables({ id, tables }: ModuleRuleset): SavedTables {
  const [stored, save] = useStoredValue<Cells>(`tables.${id}`);
  const changes = stored ?? {};
  const filled = parseCells(tables, changes);
  return { changes, tables: isRefusal(filled) ? tables.standard : filled, save };
}

interface Props {
  ruleset: ModuleRuleset;
  changes: Cells;
  /** It marks the draft as sent, or forgets it. */
  onSave(changes: Cells, draft?: Draft): void;
}

export function TablesForm({ ruleset: { tables }, changes, onSave }: Props): ReactNode {
  const [problem, setProblem] = useState<string | null>(null);
  const draft = useDraft("tables", { editing: true });
  const changed = Object.keys(changes).length;

  function save(form: FormData): void {
    const typed = changesIn(form, tables);
    const checked = parseCells(tables, typed);
    setProblem(isRefusal(checked) ? checked.detail : null);
    if (!isRefusal(checked)) onSave(typed, draft);
  }

  /** The GM's figures pass through the draft, so that they can be brought back. */
  function reset(): void {
    for (const { path, standard } of tables.fields) {
      const asTyped = (cell: Cell): Cell => (typeof cell === "boolean" ? cell : String(cell));
      const shown = draft.field(path, asTyped(changes[path] ?? standard));
      if (shown.edited || path in changes) draft.field(path, asTyped(standard)).settle(shown.value);
    }
    draft.clear();
    if (changed > 0) onSave({});
  }

  return (
    // The browser's own checks cannot point at a field in a folded table, so ours name it instead.
    <DraftForm noValidate draft={draft} className="group" onSend={save} onProblem={setProblem}>
      {tables.sheets.map((sheet) => (
        <details key={sheet.title} className="border-b border-line">
          <summary className="disclosure">{sheet.title}</summary>
          <div className="pb-4">
            <p className="hint mb-2">{sheet.note}</p>
            <SheetFields sheet={sheet} cells={changes} />
          </div>
        </details>
      ))}
      <div className="bottom-0 space-y-2 bg-paper py-3 group-has-open:sticky">
        <Problem>{problem}</Problem>
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <button className="button">Save the tables</button>
          <button type="button" className="button button-quiet" onClick={reset}>
            Reset to ours
          </button>
          <span role="status" className="hint">
            {changed > 0 ? `Saved, with ${counted(changed, "figure")} changed.` : "Every figure is as we set it."}
          </span>
        </div>
      </div>
    </DraftForm>
  );
}
