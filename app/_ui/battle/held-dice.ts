import { useEffect } from "react";
import { useCommands } from "@/app/_ui/common/commands";
import { useStoredValue } from "@/app/_ui/common/stored-value";

/**
 * The dice or draws that have been tapped in for an action and have yet to land. They outlast a live update, a refusal
 * and a reload, and are dropped once the `moment` has passed or they no longer `fit` the battle.
 */
export function useHeldDice<Held>(
  name: string,
  moment: string,
  fit: (held: Held) => boolean,
): [Held | null, (held: Held | null) => void] {
  const { seat } = useCommands();
  const [kept, keep] = useStoredValue<{ moment: string; held: Held }>(`${name}.${seat.page}`, "tab");
  const stale = kept !== null && (kept.moment !== moment || !fit(kept.held));
  useEffect(() => {
    if (stale) keep(null);
  }, [stale, keep]);
  return [stale ? null : (kept?.held ?? null), (held) => keep(held === null ? null : { moment, held })];
}
