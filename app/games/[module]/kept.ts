import { useSyncExternalStore } from "react";
import { isRefusal } from "@/lib/battle/refusal";
import { type Cells, filledIn } from "@/lib/battle/sheet";
import type { AnyGame } from "@/lib/rulesets/module/game";

function watchStorage(onChange: () => void): () => void {
  addEventListener("storage", onChange);
  return () => removeEventListener("storage", onChange);
}

/** With no campaign to hold them, edited tables and forces live in the browser. Null is none. */
export function useKept<Value>(key: string): [Value | null, (value: Value | null) => void] {
  const text = useSyncExternalStore(
    watchStorage,
    () => localStorage.getItem(key),
    () => null,
  );
  function keep(value: Value | null): void {
    localStorage.setItem(key, JSON.stringify(value));
    // The browser tells only the other tabs.
    dispatchEvent(new Event("storage"));
  }
  return [JSON.parse(text ?? "null"), keep];
}

export interface KeptTables {
  changes: Cells;
  tables: unknown;
  save(changes: Cells): void;
}

export function useKeptTables({ id, tables }: AnyGame): KeptTables {
  const [kept, save] = useKept<Cells>(`tables.${id}`);
  const changes = kept ?? {};
  const filled = filledIn(tables, changes);
  return { changes, tables: isRefusal(filled) ? tables.standard : filled, save };
}
