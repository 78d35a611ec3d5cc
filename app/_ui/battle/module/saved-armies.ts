import { attempt } from "es-toolkit";
import { useEffect } from "react";
import { readStoredValue, useStoredValue } from "@/app/_ui/common/stored-value";
import type { ModuleRuleset } from "@/lib/battle/module/module";
import { armiesFromScenarios, type NamedArmy, type SavedArmy, withArmy } from "@/lib/battle/module/named-armies";
import { byId } from "@/lib/util/lists";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";

interface SavedArmies {
  armies: readonly SavedArmy[];
  /** With no id it is a new army. Returns it as saved, since its name may have been numbered. */
  save(army: NamedArmy & { id?: string }): SavedArmy | Refusal;
  remove(id: string): void;
}

/** Where a scenario's builder is kept as it was left. */
export function forcesKey(game: string, scenario: string): string {
  return `forces.${game}.${scenario}`;
}

export function useSavedArmies(ruleset: ModuleRuleset): SavedArmies {
  const key = `armies.${ruleset.id}`;
  const [stored, store] = useStoredValue<SavedArmy[]>(key);
  const armies = stored ?? [];

  // Once for each browser, before the builder can change what an older version kept.
  useEffect(() => {
    if (readStoredValue(key, "browser")) return;
    const kept = armiesFromScenarios(ruleset, (id) => readStoredValue(forcesKey(ruleset.id, id), "browser"));
    attempt(() => store(kept));
  });

  function save(army: NamedArmy & { id?: string }): SavedArmy | Refusal {
    // `crypto.randomUUID` is missing over plain http.
    const id = army.id ?? Math.random().toString(36).slice(2);
    const all = withArmy(armies, { ...army, id });
    if (isRefusal(all)) return all;
    const [error] = attempt(() => store(all));
    return error ? refuse("This browser has no room to save the army. Remove another first.") : byId(all, id);
  }

  return { armies, save, remove: (id) => store(armies.filter((army) => army.id !== id)) };
}
