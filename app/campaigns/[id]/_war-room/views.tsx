import { group } from "d3-array";
import Link from "next/link";
import type { ReactNode } from "react";
import { FadingShock, NextBags } from "@/app/_ui/campaign/bags-and-shock";
import { chronicleEntryFor } from "@/app/_ui/campaign/chronicle/chronicle";
import { FightList } from "@/app/_ui/campaign/fight-list";
import { fitUnits, strengthInWords } from "@/app/_ui/campaign/roster/army";
import { StockGauges } from "@/app/_ui/campaign/stock-gauges";
import type { CampaignVisit } from "@/app/_ui/campaign/visit";
import { Section } from "@/app/_ui/common/page-parts";
import { UnitSymbol } from "@/app/_ui/rulesets/time-conquistadors/units";
import { type Campaign, isLiving } from "@/lib/campaign/campaign";
import { campaignDate } from "@/lib/campaign/chronicle/calendar";
import { fightsOf, foughtBeside } from "@/lib/campaign/fights/fights";
import { describeHoldings } from "@/lib/campaign/map/drawing";
import { hasMoreToFight } from "@/lib/campaign/map/verdict";
import { currentReadiness } from "@/lib/campaign/roster/current-readiness";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import { ERAS } from "@/lib/rulesets/time-conquistadors/profiles";
import { listed } from "@/lib/util/words";
import { GmNotes } from "./gm-notes";
import { CampaignMap, PickedTown } from "./map";
import { MyUnits } from "./my-units";
import { WhatNext } from "./what-next";

/** A recap of the last fight, to read aloud at the start of a session. */
function Previously({ visit, className }: { visit: CampaignVisit; className?: string }): ReactNode {
  const { campaign, home } = visit;
  const last = fightsOf(campaign).at(-1);
  if (!last) return null;
  const fights = [...foughtBeside(campaign, last.id), last];
  const more = (
    <Link href={`${home}/chronicle#${last.id}`} prefetch={false} className="link">
      the whole report
    </Link>
  );
  return (
    <Section title="Previously…" aside={more} className={className}>
      {fights.map((fight) => {
        const { headline, recap } = chronicleEntryFor(visit, fight.id);
        return (
          <p key={fight.id} className="not-last:mb-2">
            <b className="font-semibold">
              {headline}, {campaignDate(fight.day)}.
            </b>{" "}
            {recap} {fight === last && campaign.rules.map && describeHoldings(campaign)}
          </p>
        );
      })}
    </Section>
  );
}

function Forces({ campaign }: { campaign: Campaign }): ReactNode {
  const fit = fitUnits(campaign, "republic").map((unit) => ({ ...unit, ...currentReadiness(campaign, unit) }));
  const idle = campaign.units
    .filter((unit) => unit.side === "republic" && isLiving(unit))
    .map((unit) => ({ ...unit, ...currentReadiness(campaign, unit) }))
    .filter(({ whyNot }) => whyNot);
  return (
    <Section title="The Republic’s force" aside={strengthInWords(campaign, "republic")}>
      <div className="space-y-2">
        {ERAS.map((era) => {
          const units = fit.filter((unit) => unit.profile.era === era);
          return (
            <div key={era}>
              <p>
                <span className="figure text-xl">{units.length}</span>{" "}
                {era === "modern" ? "from 1938" : "won over in Hispania"}
              </p>
              <div className="flex flex-wrap gap-1">
                {units.map((unit) => (
                  <span key={unit.id} title={unit.name}>
                    <UnitSymbol side="republic" profile={unit.profile} />
                  </span>
                ))}
              </div>
            </div>
          );
        })}
        {[...group(idle, ({ whyNot }) => whyNot)].map(([whyNot, units]) => (
          <p key={whyNot} className="hint">
            Not fit: {listed(units.map(({ name }) => name))}. {whyNot}
          </p>
        ))}
      </div>
    </Section>
  );
}

const RECENT_BATTLES = 3;
const COLUMN = "flex flex-col gap-8 *:min-w-0 max-xl:contents";

/** The war room of the GM and of spectators: three columns on a desk, which `order` merges into one on a phone. */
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
      <Section title="Stores" aside="never replaced" className="order-4 xl:order-first xl:col-span-3 xl:-mt-3 xl:-mb-3">
        <StockGauges
          campaign={campaign}
          className="grid gap-x-8 gap-y-3 *:last:col-span-full xl:grid-cols-4 xl:gap-y-1"
        />
      </Section>
      <div className={COLUMN}>
        <div className="order-2 empty:hidden">
          {campaign.rules.map && <CampaignMap campaign={campaign} />}
          {visit.isGm && !campaign.rules.map && (
            <Link href={`${home}/map`} prefetch={false} className="button button-quiet -ml-2 text-sm">
              The map is off. Change the campaign’s terms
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
        {hasMoreToFight(campaign) && (
          <div className="order-5 space-y-8">
            <NextBags campaign={campaign} />
            {campaign.openFights.length < 2 && <FadingShock campaign={campaign} />}
          </div>
        )}
      </div>
      <div className={COLUMN}>
        <Previously visit={visit} />
        <div className="order-1">
          <WhatNext visit={visit} />
          {visit.isGm && <GmNotes notes={campaign.notes} />}
        </div>
      </div>
    </div>
  );
}

/** A player's war room, laid out for a phone: their units first, since the main button leads to any choice that waits. */
export function PlayersView({ visit, side }: { visit: CampaignVisit; side: Side }): ReactNode {
  const { campaign } = visit;
  return (
    <div className="grid items-start gap-x-10 gap-y-8 *:min-w-0 lg:grid-cols-[3fr_2fr] lg:grid-rows-[auto_1fr]">
      <div id="what-next" className="space-y-8 max-lg:order-1 lg:col-start-2 lg:row-start-1">
        <WhatNext visit={visit} />
        <Previously visit={visit} />
      </div>
      <MyUnits visit={visit} side={side} className="lg:row-span-2" />
      <div className="space-y-8 max-lg:order-2">
        {campaign.rules.map && (
          <div id="map" className="max-w-xl space-y-2">
            <CampaignMap campaign={campaign} />
            <PickedTown visit={visit} />
          </div>
        )}
        {hasMoreToFight(campaign) && <NextBags campaign={campaign} />}
      </div>
    </div>
  );
}
