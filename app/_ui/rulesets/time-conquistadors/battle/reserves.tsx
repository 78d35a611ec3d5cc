import { group } from "d3-array";
import { difference } from "es-toolkit";
import type { ReactNode } from "react";
import type { Battle } from "@/lib/rulesets/time-conquistadors/battle";
import { dueNextTurn } from "@/lib/rulesets/time-conquistadors/waves";
import { listed } from "@/lib/util/words";

/** CO-3: the next wave by name, and the rest by type. */
export function Reserves({ battle }: { battle: Battle }): ReactNode {
  if (battle.reserves.length === 0) return null;
  const due = dueNextTurn(battle);
  const later = [...group(difference(battle.reserves, due), ({ profile }) => profile.name)];
  return (
    <p role="group" aria-label="Rome’s reserves" className="mt-1.5 text-sm leading-tight wrap-anywhere">
      {due.length > 0 && (
        <span className="block">
          <b className="font-semibold text-rome">Due next turn:</b> {listed(due.map(({ name }) => name))}.
        </span>
      )}
      {later.length > 0 && (
        <span className="block">
          <b className="font-semibold text-rome">{battle.outcome ? "Never came on:" : "In reserve:"}</b>{" "}
          {listed(later.map(([type, { length }]) => `${length}\u00a0×\u00a0${type}`))}.
        </span>
      )}
    </p>
  );
}
