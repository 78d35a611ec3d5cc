import { type ReactNode, useEffect, useRef } from "react";
import { isSameValue } from "@/app/_ui/common/draft";
import type { ModuleRuleset } from "@/lib/battle/module/module";
import type { SavedArmy } from "@/lib/battle/module/named-armies";
import { isRefusal } from "@/lib/util/refusal";
import { useSavedArmies } from "./saved-armies";

export interface ArmyChange {
  words: string;
  /** The army as it was, for Undo to save again. */
  before?: SavedArmy;
  /** The army as the change left it, unless it was removed. */
  after?: SavedArmy;
}

interface Props {
  change: ArmyChange | null;
  ruleset: ModuleRuleset;
  onChange(change: ArmyChange): void;
}

/** Says what was last done to a saved army, and offers to take it back. */
export function ArmyChangeNotice({ ruleset, change, onChange }: Props): ReactNode {
  const notice = useRef<HTMLDivElement>(null);
  const { armies, save } = useSavedArmies(ruleset);
  const now = armies.find(({ id }) => id === change?.before?.id);
  // Once the army has changed again, Undo would take that back too.
  const before = isSameValue(now, change?.after) ? change?.before : undefined;

  // Remove and Undo disappear when pressed, which would send the keyboard back to the top of the page.
  useEffect(() => {
    if (change && document.activeElement === document.body) notice.current?.focus();
  }, [change]);

  function undo(army: SavedArmy): void {
    const saved = save(army);
    onChange(isRefusal(saved) ? { ...change, words: saved.detail } : { words: `“${saved.name}” is back as it was.` });
  }

  return (
    <div ref={notice} aria-live="polite" tabIndex={-1}>
      {change && (
        <p className="flex min-h-11 items-center justify-between gap-2 border-l-4 border-attention bg-glow pl-3 text-sm">
          {change.words}
          {before && (
            <button type="button" className="button button-quiet shrink-0 text-sm" onClick={() => undo(before)}>
              Undo
            </button>
          )}
        </p>
      )}
    </div>
  );
}
