import type { ReactNode } from "react";
import { StocksStrip } from "@/app/_time-conquistadors/stocks-strip";
import { BagCount } from "@/app/_ui/counters";
import { Section } from "@/app/_ui/page-parts";
import { SideName } from "@/app/_time-conquistadors/names";
import { isWaiting, stocksToday } from "@/lib/campaign/campaign";
import { bagsToday } from "@/lib/campaign/next-battle";
import { serviceRecords } from "@/lib/campaign/service-record";
import { type Side, SIDES } from "@/lib/rulesets/time-conquistadors/sides";
import { STOCKS } from "@/lib/rulesets/time-conquistadors/stocks";
import { isLow } from "@/lib/rulesets/time-conquistadors/supply";
import { CampaignMap, PickedTown } from "../../_map/campaign-map";
import { strengthInWords } from "../../_parts/strength";
import type { CampaignVisit } from "../../_parts/visit";
import { Army } from "../roster/army";
import { FadingShock } from "./fading-shock";
import { NextBags } from "./next-bags";
import { Previously } from "./previously";
import { WhatNext } from "./what-next";

/** The war room as a phone wants it: the figures in two lines, any choice that waits, then the player's own units. */
export function PlayersView({ visit, side }: { visit: CampaignVisit; side: Side }): ReactNode {
  const { campaign } = visit;
  const records = serviceRecords(campaign, visit.history);
  const supply = { rules: campaign.rules, stocks: stocksToday(campaign) };
  const bags = bagsToday(campaign);
  const choosing = side === "republic" && campaign.offers.some(isWaiting);
  return (
    <>
      <div className="-mt-3 mb-5">
        <StocksStrip stocks={supply.stocks} low={STOCKS.filter((stock) => isLow(supply, stock))} />
        <div role="group" aria-label="The bags" className="flex flex-wrap justify-between gap-x-8 sm:justify-start">
          {SIDES.map((owner) => (
            <p key={owner} className="flex items-center gap-2 text-sm">
              <SideName side={owner} /> <BagCount bag={bags[owner]} />
            </p>
          ))}
        </div>
      </div>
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
              <CampaignMap visit={visit} />
              <PickedTown visit={visit} />
            </div>
          )}
          <NextBags campaign={campaign} />
          <FadingShock campaign={campaign} />
        </div>
      </div>
    </>
  );
}
