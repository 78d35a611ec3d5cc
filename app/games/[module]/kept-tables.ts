import { useSyncExternalStore } from "react";
import { isRefusal } from "@/lib/battle/refusal";
import { type Cells, filledIn } from "@/lib/battle/sheet";
import type { AnyGame } from "@/lib/rulesets/module/game";

export interface KeptTables {
  changes: Cells;
  tables: unknown;
  save(changes: Cells): void;
}

function watchStorage(onChange: () => void): () => void {
  addEventListener("storage", onChange);
  return () => removeEventListener("storage", onChange);
}

/** With no campaign to hold them, edited tables live in the browser. */
export function useKeptTables({ id, tables }: AnyGame): KeptTables {
  const key = `tables.${id}`;
  const text = useSyncExternalStore(
    watchStorage,
    () => localStorage.getItem(key),
    () => null,
  );
  const changes: Cells = JSON.parse(text ?? "{}");
  const filled = filledIn(tables, changes);
  return {
    changes,
    tables: isRefusal(filled) ? tables.standard : filled,
    save(saved) {
      localStorage.setItem(key, JSON.stringify(saved));
      // The browser tells only the other tabs.
      dispatchEvent(new Event("storage"));
    },
  };
}
