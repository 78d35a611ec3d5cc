import Link from "next/link";
import type { ReactNode } from "react";
import { isFoughtOut, nextNumber } from "@/lib/campaign/next-battle";
import { battlePage } from "./paths";
import type { CampaignVisit } from "./visit";

/** The one main button: into the battle under way, or on to the next. */
export function NextStep({ visit: { campaign, home, isGm } }: { visit: CampaignVisit }): ReactNode {
  const { battle } = campaign;
  if (battle) {
    return (
      <Link href={battlePage(home, battle.number)} className="button button-main text-xl">
        To the table: turn {battle.state.turn}
      </Link>
    );
  }
  if (!isGm) return null;
  return (
    <>
      <Link href={`${home}/battles/record`} className="button text-xl">
        Record a result
      </Link>
      <Link href={`${home}/battles/new`} className={`button text-xl ${isFoughtOut(campaign) ? "" : "button-main"}`}>
        {isFoughtOut(campaign) ? "Play on" : `Fight battle ${nextNumber(campaign)}`}
      </Link>
    </>
  );
}
