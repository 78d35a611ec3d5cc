import Link from "next/link";
import type { ReactNode } from "react";
import { isFoughtOut, nextNumber } from "@/lib/campaign/next-battle";
import { tablePage } from "./paths";
import type { CampaignVisit } from "./visit";

/** The one main button: into the battle under way, or on to the next. */
export function NextStep({ visit: { campaign, home, isGm } }: { visit: CampaignVisit }): ReactNode {
  const table = tablePage(home, campaign);
  if (table) {
    return (
      <Link href={table} className="button button-main text-xl">
        To the table: turn {(campaign.battle ?? campaign.episode)?.state.turn}
      </Link>
    );
  }
  if (!isGm) return null;
  return (
    <>
      <Link href={`${home}/episodes/new`} prefetch={false} className="button text-xl">
        Time ripple
      </Link>
      <Link href={`${home}/battles/record`} className="button text-xl">
        Record a result
      </Link>
      <Link href={`${home}/battles/new`} className={`button text-xl ${isFoughtOut(campaign) ? "" : "button-main"}`}>
        {isFoughtOut(campaign) ? "Play on" : `Fight battle ${nextNumber(campaign)}`}
      </Link>
    </>
  );
}
