import type { ReactNode } from "react";
import { CampaignMap, PickedTown } from "@/app/_ui/campaign/map/campaign-map";
import { strengthInWords } from "@/app/_ui/campaign/strength";
import type { CampaignVisit } from "@/app/_ui/campaign/visit";
import { Section } from "@/app/_ui/common/page-parts";
import { isWaiting } from "@/lib/campaign/campaign";
import { hasMoreToFight } from "@/lib/campaign/map/verdict";
import { serviceRecords } from "@/lib/campaign/roster/service-record";
import type { Side } from "@/lib/rulesets/time-conquistadors/sides";
import { Army } from "../roster/army";
import { FadingShock } from "./fading-shock";
import { NextBags } from "./next-bags";
import { Previously } from "./previously";
import { WhatNext } from "./what-next";

/** The war room as a phone wants it: any choice that waits, then the player's own units. */
export function PlayersView({ visit, side }: { visit: CampaignVisit; side: Side }): ReactNode {
  const { campaign } = visit;
  const records = serviceRecords(campaign, visit.history);
  const choosing = side === "republic" && campaign.offers.some(isWaiting);
  return (
    <div className="grid items-start gap-x-10 gap-y-8 *:min-w-0 lg:grid-cols-[2fr_1fr] lg:grid-rows-[auto_1fr]">
      <div className={`space-y-8 lg:col-start-2 lg:row-start-1 ${choosing ? "" : "max-lg:order-1"}`}>
        <WhatNext visit={visit} />
        <Previously visit={visit} />
      </div>
      <Section title="My units" aside={strengthInWords(campaign, side)} className="lg:row-span-2">
        <Army visit={visit} side={side} records={records} />
      </Section>
      <div className="space-y-8 max-lg:order-2">
        {campaign.rules.map && (
          <div id="map" className="max-w-xl space-y-2">
            <CampaignMap campaign={campaign} />
            <PickedTown visit={visit} />
          </div>
        )}
        {hasMoreToFight(campaign) && (
          <>
            <NextBags campaign={campaign} />
            <FadingShock campaign={campaign} />
          </>
        )}
      </div>
    </div>
  );
}
