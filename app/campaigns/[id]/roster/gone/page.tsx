import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { Frame } from "@/app/_ui/campaign/frame";
import { unitPage } from "@/app/_ui/campaign/paths";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { PageTitle, Section } from "@/app/_ui/common/page-parts";
import { UnitName } from "@/app/_ui/rulesets/time-conquistadors/units";
import { inBattleOrder, isLiving, STATUS_NAMES, typeOf } from "@/lib/campaign/campaign";
import { SIDE_TITLES, SIDES } from "@/lib/rulesets/time-conquistadors/constants";

export const metadata: Metadata = { title: "Eliminated or retired" };

export default async function GoneUnits(props: CampaignPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign, home } = visit;
  const gone = inBattleOrder(campaign, campaign.units).filter((unit) => !isLiving(unit));
  return (
    <Frame visit={visit} tab="Roster">
      <PageTitle above={campaign.name} title="Eliminated or retired">
        <Link href={`${home}/roster`} prefetch={false} className="button">
          To the roster
        </Link>
      </PageTitle>
      {SIDES.map((side) => {
        const units = gone.filter((unit) => unit.side === side);
        return (
          <Section key={side} title={SIDE_TITLES[side]} className="mb-10">
            {units.length === 0 && <p className="hint">None so far.</p>}
            <ul className="grid gap-x-8 sm:grid-cols-[repeat(auto-fill,minmax(17rem,1fr))]">
              {units.map((unit) => (
                <li key={unit.id} aria-label={unit.name} className="unit-line">
                  <a href={unitPage(home, unit.id)}>
                    <span>
                      <UnitName unit={unit} />
                    </span>
                    <small>{`${typeOf(campaign, unit).name} · ${STATUS_NAMES[unit.status]}`}</small>
                  </a>
                </li>
              ))}
            </ul>
          </Section>
        );
      })}
    </Frame>
  );
}
