import Link from "next/link";
import type { ReactNode } from "react";
import { SIDE_TITLES } from "@/app/_time-conquistadors/names";
import { listed } from "@/lib/battle/words";
import { campaignDate } from "@/lib/campaign/calendar";
import { battleTitle, type FoughtBattle } from "@/lib/campaign/campaign";
import type { Fate } from "@/lib/rulesets/time-conquistadors/battle";
import { type Side, SIDES, VERDICTS, type Winner } from "@/lib/rulesets/time-conquistadors/sides";
import { battlePage } from "./paths";

const EDGES: Record<Winner, string> = { republic: "border-l-republic", rome: "border-l-rome", draw: "border-l-muted" };

function lossesOf({ units }: FoughtBattle, side: Side): string {
  const tally = (fate: Fate): number => units.filter((unit) => unit.side === side && unit.fate === fate).length;
  const losses = (["eliminated", "routed"] as const).filter(tally).map((fate) => `${tally(fate)} ${fate}`);
  return losses.length > 0 ? ` ${SIDE_TITLES[side]} had ${listed(losses)}.` : "";
}

function inBrief(battle: FoughtBattle): string {
  const ending = battle.turns === null ? "Entered by form." : `Ended in turn ${battle.turns}.`;
  return ending + SIDES.map((side) => lossesOf(battle, side)).join("");
}

/** Latest first. */
export function BattleList({ home, battles }: { home: string; battles: readonly FoughtBattle[] }): ReactNode {
  if (battles.length === 0) return <p className="hint">No battle has been fought yet.</p>;
  return (
    <ol className="space-y-2">
      {battles.toReversed().map((battle) => (
        <li key={battle.id}>
          <Link
            href={battlePage(home, battle.number)}
            prefetch={false}
            className={`card block border-l-4 px-3 py-2 hover:bg-glow ${EDGES[battle.winner]}`}
          >
            <span className="flex flex-wrap items-baseline justify-between gap-x-3">
              <span className="font-semibold">{battleTitle(battle)}</span>{" "}
              <span className="display">{VERDICTS[battle.winner]}</span>
            </span>{" "}
            <span className="hint block">
              {campaignDate(battle.day)}. {inBrief(battle)}
            </span>
          </Link>
        </li>
      ))}
    </ol>
  );
}
