import Link from "next/link";
import type { ReactNode } from "react";
import type { OpenFight } from "@/lib/campaign/campaign";
import { nextAttacker, nextNumber } from "@/lib/campaign/fights/next-battle";
import { roleIn, rulesetOf } from "@/lib/campaign/fights/playing";
import { currentPlan } from "@/lib/campaign/map/march";
import { openTowns, verdictOf } from "@/lib/campaign/map/verdict";
import { fightPage } from "./paths";
import type { CampaignVisit } from "./visit";

function isAwaited(fight: OpenFight, role: string): boolean {
  return rulesetOf(fight).inPlay(fight.state).includes(roleIn(fight, role));
}

/** The one main button: into the battle under way, or on to the next. */
export function NextStep({ visit: { campaign, home, seat, isGm } }: { visit: CampaignVisit }): ReactNode {
  const [fight] = campaign.openFights;
  if (fight) {
    return (
      <Link href={fightPage(home, fight)} className="button button-main text-xl">
        To the table: {isAwaited(fight, seat.role) ? "your move" : `turn ${fight.state.turn}`}
      </Link>
    );
  }
  if (!isGm) {
    const choosing = seat.role === nextAttacker(campaign) && campaign.held.length > 0 && openTowns(campaign).length > 0;
    return (
      choosing && (
        <Link href={`${home}#map`} className={`button text-xl ${currentPlan(campaign) ? "" : "button-main"}`}>
          {currentPlan(campaign) ? "See your orders" : "Pick the next town"}
        </Link>
      )
    );
  }
  const over = verdictOf(campaign) !== null;
  return (
    <>
      <Link href={`${home}/episodes/new`} prefetch={false} className="button text-xl">
        Time ripple
      </Link>
      <Link href={`${home}/battles/record`} className="button text-xl">
        Record a result
      </Link>
      <Link href={`${home}/battles/new`} className={`button text-xl ${over ? "" : "button-main"}`}>
        {over ? "Play on" : `Fight battle ${nextNumber(campaign)}`}
      </Link>
      {over && (
        <Link href={`${home}/chronicle`} className="button button-main text-xl">
          Read the chronicle
        </Link>
      )}
    </>
  );
}
