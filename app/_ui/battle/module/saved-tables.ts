import { useStoredValue } from "@/app/_ui/common/stored-value";
import type { ModuleRuleset } from "@/lib/battle/module/module";
import { type Cells, parseCells } from "@/lib/battle/sheet";
import { isRefusal } from "@/lib/util/refusal";

export interface KeptTables {
  changes: Cells;
  tables: unknown;
  save(changes: Cells): void;
}

/** With no campaign to hold them, edited tables live in the browser. */
export function useKeptTables({ id, tables }: ModuleRuleset): KeptTables {
  const [kept, save] = useStoredValue<Cells>(`tables.${id}`);
  const changes = kept ?? {};
  const filled = parseCells(tables, changes);
  return { changes, tables: isRefusal(filled) ? tables.standard : filled, save };
}
