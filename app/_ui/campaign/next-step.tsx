import Link from "next/link";
import type { ReactNode } from "react";
import type { Campaign } from "@/lib/campaign/campaign";
import { moduleFor, roleIn } from "@/lib/campaign/episodes/playing";
import { standingPlan } from "@/lib/campaign/map/targets";
import { openTowns, verdictOf } from "@/lib/campaign/map/verdict";
import { nextAttacker, nextNumber } from "@/lib/campaign/next-battle";
import { sidesInPlay } from "@/lib/rulesets/time-conquistadors/decide";
import { tablePage } from "./paths";
import type { CampaignVisit } from "./visit";

function isAwaited({ battle, episode }: Campaign, role: string): boolean {
  if (episode) return moduleFor(episode).game.inPlay(episode.state).includes(roleIn(episode, role));
  return battle !== null && sidesInPlay(battle.state).some((side) => side === role);
}

/** The one main button: into the battle under way, or on to the next. */
export function NextStep({ visit: { campaign, home, seat, isGm } }: { visit: CampaignVisit }): ReactNode {
  const table = tablePage(home, campaign);
  if (table) {
    return (
      <Link href={table} className="button button-main text-xl">
        To the table:{" "}
        {isAwaited(campaign, seat.role) ? "your move" : `turn ${(campaign.battle ?? campaign.episode)?.state.turn}`}
      </Link>
    );
  }
  if (!isGm) {
    const choosing = seat.role === nextAttacker(campaign) && campaign.held.length > 0 && openTowns(campaign).length > 0;
    return (
      choosing && (
        <Link href={`${home}#map`} className={`button text-xl ${standingPlan(campaign) ? "" : "button-main"}`}>
          {standingPlan(campaign) ? "See your orders" : "Pick the next town"}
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
