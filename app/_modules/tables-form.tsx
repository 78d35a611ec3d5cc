import { type ReactNode, useState } from "react";
import { Problem } from "@/app/_ui/page-parts";
import { changesIn, SheetFields } from "@/app/_ui/sheet-fields";
import { isRefusal } from "@/lib/battle/refusal";
import { type Cells, filledIn } from "@/lib/battle/sheet";
import { counted } from "@/lib/battle/words";
import type { AnyGame } from "@/lib/rulesets/module/game";

interface Props {
  game: AnyGame;
  changes: Cells;
  onSave(changes: Cells): void;
}

export function TablesForm({ game: { tables }, changes, onSave }: Props): ReactNode {
  const [problem, setProblem] = useState<string | null>(null);
  const changed = Object.keys(changes).length;

  function save(form: FormData): void {
    const typed = changesIn(form, tables);
    const checked = filledIn(tables, typed);
    setProblem(isRefusal(checked) ? checked.detail : null);
    if (!isRefusal(checked)) onSave(typed);
  }

  return (
    // The browser's own checks cannot point at a field in a folded table, so ours name it instead.
    <form
      noValidate
      className="group"
      onSubmit={(event) => {
        event.preventDefault();
        save(new FormData(event.currentTarget));
      }}
    >
      {tables.sheets.map((sheet) => (
        <details key={sheet.title} className="border-b border-line">
          <summary className="disclosure">{sheet.title}</summary>
          <div key={JSON.stringify(changes)} className="pb-4">
            <p className="hint mb-2">{sheet.note}</p>
            <SheetFields sheet={sheet} cells={changes} />
          </div>
        </details>
      ))}
      <div className="bottom-0 space-y-2 bg-paper py-3 group-has-open:sticky">
        <Problem>{problem}</Problem>
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <button className="button">Save the tables</button>
          <button type="reset" className="button button-quiet" onClick={() => changed > 0 && onSave({})}>
            Reset to ours
          </button>
          <span role="status" className="hint">
            {changed > 0 ? `Saved, with ${counted(changed, "figure")} changed.` : "Every figure is as we set it."}
          </span>
        </div>
      </div>
    </form>
  );
}
