import Link from "next/link";
import type { ReactNode } from "react";
import { FightList } from "@/app/_ui/campaign/battle-list";
import { CampaignMap, PickedTown } from "@/app/_ui/campaign/map/campaign-map";
import { StockGauges } from "@/app/_ui/campaign/stock-gauges";
import type { CampaignVisit } from "@/app/_ui/campaign/visit";
import { Section } from "@/app/_ui/common/page-parts";
import { fightsOf } from "@/lib/campaign/fights/fights";
import { hasMoreToFight } from "@/lib/campaign/map/verdict";
import { FadingShock } from "./fading-shock";
import { Forces } from "./forces";
import { GmNotes } from "./gm-notes";
import { NextBags } from "./next-bags";
import { Previously } from "./previously";
import { WhatNext } from "./what-next";

const RECENT_BATTLES = 3;
const COLUMN = "flex flex-col gap-8 *:min-w-0 max-xl:contents";

/** The war room of the GM and of spectators: three columns on a desk, which `order` deals into one on a phone. */
export function Overview({ visit }: { visit: CampaignVisit }): ReactNode {
  const { campaign, home } = visit;
  const fights = fightsOf(campaign);
  const allBattles = (
    <Link href={`${home}/battles`} className="link">
      all {fights.length}
    </Link>
  );
  return (
    <div className="grid items-start gap-8 *:min-w-0 md:grid-cols-2 xl:grid-cols-[1.3fr_1fr_1fr]">
      <div className={COLUMN}>
        <div className="order-2 empty:hidden">
          {campaign.rules.map && <CampaignMap campaign={campaign} />}
          {visit.isGm && (
            <Link href={`${home}/map`} prefetch={false} className="button button-quiet -ml-2 text-sm">
              {campaign.rules.map
                ? "Add a town, or change the campaign’s terms"
                : "The map is off. Change the campaign’s terms"}
            </Link>
          )}
        </div>
        <div className="order-6 space-y-8">
          <Forces campaign={campaign} />
          <Section title="So far" aside={fights.length > RECENT_BATTLES && allBattles}>
            <FightList home={home} fights={fights.slice(-RECENT_BATTLES)} />
          </Section>
        </div>
      </div>
      <div className={COLUMN}>
        {campaign.rules.map && (
          <div className="order-3 max-md:-mt-7">
            <PickedTown visit={visit} />
          </div>
        )}
        <Section title="Stores" aside="never replaced" className="order-4">
          <StockGauges campaign={campaign} className="space-y-3" />
        </Section>
      </div>
      <div className={COLUMN}>
        <Previously visit={visit} />
        <div className="order-1">
          <WhatNext visit={visit} />
          {visit.isGm && <GmNotes notes={campaign.notes} />}
        </div>
        {hasMoreToFight(campaign) && (
          <div className="order-5 space-y-8">
            <NextBags campaign={campaign} />
            <FadingShock campaign={campaign} />
          </div>
        )}
      </div>
    </div>
  );
}
