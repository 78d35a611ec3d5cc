import type { Metadata } from "next";
import Link from "next/link";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { HitBoxes } from "@/app/_ui/battle/gauges";
import { FadingShock, NextBags } from "@/app/_ui/campaign/bags-and-shock";
import { Frame } from "@/app/_ui/campaign/frame";
import { historyPage } from "@/app/_ui/campaign/paths";
import { StillMap } from "@/app/_ui/campaign/still-map";
import { StockGauges } from "@/app/_ui/campaign/stock-gauges";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { PageTitle, Section } from "@/app/_ui/common/page-parts";
import { UnitName } from "@/app/_ui/rulesets/time-conquistadors/units";
import { type Campaign, inBattleOrder, STATUS_NAMES, typeOf } from "@/lib/campaign/campaign";
import { campaignDate } from "@/lib/campaign/chronicle/calendar";
import { fightsOf, fightTitle, missionNameOf } from "@/lib/campaign/fights/fights";
import { describeStreak } from "@/lib/campaign/fights/next-battle";
import { fightSnapshots } from "@/lib/campaign/history/history";
import { hasMoreToFight } from "@/lib/campaign/map/verdict";
import type { Unit } from "@/lib/campaign/schemas";
import { pastSeenBy } from "@/lib/campaign/secrets";
import { SIDE_TITLES, SIDES } from "@/lib/rulesets/time-conquistadors/constants";

function UnitList({ campaign, units }: { campaign: Campaign; units: readonly Unit[] }): ReactNode {
  return (
    <ul className="divide-y divide-line">
      {units.map((unit) => (
        <li key={unit.id} className="flex items-center justify-between gap-3 py-1">
          <UnitName unit={unit} />{" "}
          {unit.status === "ready" ? (
            <HitBoxes strength={typeOf(campaign, unit).strength} hits={unit.hits} />
          ) : (
            <span className="hint">{STATUS_NAMES[unit.status]}</span>
          )}
        </li>
      ))}
    </ul>
  );
}

export const metadata: Metadata = { title: "As it stood" };

export default async function AsItStood(props: CampaignPage<{ fightId: string }>): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { home, history, seat } = visit;
  const { fightId } = await props.params;
  const fights = fightsOf(visit.campaign);
  const place = fights.findIndex(({ id }) => id === fightId);
  const [fight, snapshot] = [fights[place], fightSnapshots(history)[place]];
  if (!fight || !snapshot) redirect(`${home}/battles`);
  const then = pastSeenBy(snapshot.after, history.campaign, seat.role);
  const neighbours = { Earlier: fights[place - 1], Later: fights[place + 1] };
  return (
    <Frame visit={visit} tab="Chronicle">
      <PageTitle
        above={["Looking back", campaignDate(fight.day), missionNameOf(fight), describeStreak(then)]
          .filter(Boolean)
          .join(" · ")}
        title={`After ${fightTitle(fight)}`}
      >
        {Object.entries(neighbours).map(
          ([words, other]) =>
            other && (
              <Link key={words} href={historyPage(home, other.id)} prefetch={false} className="button">
                {words}
              </Link>
            ),
        )}
        <Link href={home} className="button button-main">
          Back to today
        </Link>
      </PageTitle>
      <div className="grid items-start gap-x-10 gap-y-8 *:min-w-0 md:grid-cols-2 xl:grid-cols-3">
        {then.rules.map && <StillMap campaign={then} />}
        <div className="space-y-8">
          <Section title="Stores" aside="as they were">
            <StockGauges campaign={then} className="space-y-3" />
          </Section>
          {hasMoreToFight(then) && <FadingShock campaign={then} />}
        </div>
        {hasMoreToFight(then) && <NextBags campaign={then} />}
      </div>
      <div className="mt-8 grid items-start gap-x-10 gap-y-8 *:min-w-0 md:grid-cols-2">
        {SIDES.map((side) => {
          const army = inBattleOrder(
            then,
            then.units.filter((unit) => unit.side === side),
          );
          return (
            <Section
              key={side}
              title={SIDE_TITLES[side]}
              aside={`${army.filter(({ status }) => status === "ready").length} under arms`}
            >
              <UnitList campaign={then} units={army} />
            </Section>
          );
        })}
      </div>
    </Frame>
  );
}
