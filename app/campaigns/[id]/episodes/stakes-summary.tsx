import type { ReactNode } from "react";
import type { Stakes } from "@/lib/battle/module/schemas";
import { describePrize } from "@/lib/campaign/fights/episode-stakes";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/schemas";

export function StakesSummary({ types, stakes }: { types: readonly UnitType[]; stakes: Stakes }): ReactNode {
  return (
    <ul aria-label="The stakes" className="space-y-0.5 border-l-4 border-attention bg-glow px-3 py-2 text-sm">
      <li>
        <b className="font-semibold">Win:</b> {describePrize(types, stakes.win)}.
      </li>
      <li>
        <b className="font-semibold">Lose:</b> {describePrize(types, stakes.loss)}.
      </li>
      <li>
        {stakes.countsAsBattle
          ? "It uses up one of the campaign’s battles: the streak moves and the shock fades."
          : "It does not count as a battle."}
      </li>
    </ul>
  );
}
