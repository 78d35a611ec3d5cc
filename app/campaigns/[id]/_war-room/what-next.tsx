import Link from "next/link";
import type { ReactNode } from "react";
import { DispatchLink, NextEvening } from "@/app/_ui/campaign/evenings/evenings";
import { DrawForAll, OfferCard } from "@/app/_ui/campaign/offer-card";
import { ArmPrisoners } from "@/app/_ui/campaign/roster/unit-card";
import type { CampaignVisit } from "@/app/_ui/campaign/visit";
import { Section } from "@/app/_ui/common/page-parts";
import { UnitName } from "@/app/_ui/rulesets/time-conquistadors/units";
import { battleTitle, hasBegun, isEpisode, isWaiting, openBattle } from "@/lib/campaign/campaign";
import { describeNextAttack } from "@/lib/campaign/map/next-attack";
import { hasMoreToFight, verdictOf } from "@/lib/campaign/map/verdict";
import { phaseName } from "@/lib/rulesets/time-conquistadors/battle";
import { Aim } from "./aim";
import { IntervalInBrief } from "./interval";
import { NextMission } from "./next-mission";
import { Tables } from "./tables";

const OFFERS_SHOWN = 4;

function situation({ campaign, isGm }: CampaignVisit): string {
  const [fight] = campaign.openFights;
  if (campaign.openFights.length > 1)
    return "Each table keeps its own units and stores. They count in the order that they end.";
  if (fight && isEpisode(fight)) return `“${fight.name}” is under way, in turn ${fight.state.turn}.`;
  if (fight) return `${battleTitle(fight)} is under way. Turn ${fight.state.turn}: ${phaseName(fight.state)}.`;
  if (verdictOf(campaign)) return "The campaign is over, and the chronicle is ready to publish. The GM may play on.";
  return `${describeNextAttack(campaign)} ${isGm ? "Fight the battle here, or record one that you fought without the app." : "The GM sets up the next battle."}`;
}

export function WhatNext({ visit }: { visit: CampaignVisit }): ReactNode {
  const { campaign, home } = visit;
  const waiting = campaign.offers.filter(isWaiting);
  // Settled offers stay until the next battle, so that a draw's result is seen where it was made.
  const lastBattle = openBattle(campaign) ? undefined : campaign.results.at(-1);
  const next = waiting.slice(0, OFFERS_SHOWN);
  const shown = campaign.offers.filter((offer) =>
    isWaiting(offer) ? next.includes(offer) : offer.battleId === lastBattle?.id,
  );
  const prisoners = campaign.units.filter(
    (unit) => unit.status === "prisoner" && (visit.isGm || visit.seat.role === unit.side) && hasMoreToFight(campaign),
  );
  return (
    <Section
      title="What next"
      aside={waiting.length > 0 && hasMoreToFight(campaign) && `${waiting.length} waiting for an answer`}
    >
      <p className="mb-3">{situation(visit)}</p>
      <div className="-mt-2 mb-1">
        <NextEvening visit={visit}>
          {hasBegun(campaign) && <DispatchLink visit={visit} className="button-quiet text-sm" />}
        </NextEvening>
      </div>
      <Tables visit={visit} />
      <IntervalInBrief visit={visit} />
      <NextMission visit={visit} />
      {lastBattle && <DrawForAll visit={visit} battleId={lastBattle.id} />}
      <ul className="space-y-2">
        {shown.map((offer) => (
          <OfferCard key={offer.id} offer={offer} visit={visit} />
        ))}
        {waiting.length > OFFERS_SHOWN && (
          <li className="hint">Answer these to see the other {waiting.length - OFFERS_SHOWN}.</li>
        )}
        {prisoners.map((unit) => (
          <li key={unit.id} className="card p-3">
            <p>
              Under guard: <UnitName unit={unit} />.
            </p>
            <ArmPrisoners unit={unit} visit={visit} />
          </li>
        ))}
      </ul>
      <Aim campaign={campaign} />
      {visit.isGm && campaign.results.length === 0 && (
        <p className="hint mt-3">
          <Link href={`${home}/collection`} prefetch={false} className="link">
            Check which miniatures you own
          </Link>
          , or{" "}
          <Link href={`${home}/stores`} prefetch={false} className="link">
            add a stock
          </Link>
          , before the first battle. Playing with others?{" "}
          <Link href={`${home}/share`} className="link">
            Send them their links
          </Link>
          .
        </p>
      )}
    </Section>
  );
}
