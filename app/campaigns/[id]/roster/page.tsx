import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { TakeHome } from "@/app/_ui/campaign/evenings/evenings";
import { Frame } from "@/app/_ui/campaign/frame";
import { Army, strengthInWords } from "@/app/_ui/campaign/roster/army";
import { AddUnitForm } from "@/app/_ui/campaign/roster/unit-forms";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { Dialog } from "@/app/_ui/common/dialog";
import { PageTitle, Section } from "@/app/_ui/common/page-parts";
import { isLiving } from "@/lib/campaign/campaign";
import { SIDE_TITLES, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { RosterImport } from "./import-form";

export const metadata: Metadata = { title: "Roster" };

export default async function Roster(props: CampaignPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign, seat } = visit;
  const gone = campaign.units.filter((unit) => !isLiving(unit)).length;
  return (
    <Frame visit={visit} tab="Roster">
      <PageTitle above={campaign.name} title="Roster">
        <Link href={`${visit.home}/collection`} prefetch={false} className="button button-quiet">
          Collection
        </Link>
        <a href={`${visit.home}/print/roster`} className="button button-quiet">
          Print cards
        </a>
        {visit.isGm ? (
          <>
            <a href={`${seat.api}/roster.csv`} download className="button button-quiet">
              Download CSV
            </a>
            <Dialog opener="Import units" title="Import units from a spreadsheet">
              <RosterImport typeNames={Object.fromEntries(campaign.types.map(({ id, name }) => [id, name]))} />
            </Dialog>
            <Dialog opener="Add a unit" title="Add a unit">
              <AddUnitForm types={campaign.types} />
            </Dialog>
          </>
        ) : (
          <TakeHome visit={visit} className="button-quiet" />
        )}
      </PageTitle>
      {(seat.role === "rome" ? SIDES.toReversed() : SIDES).map((side) => (
        <Section key={side} title={SIDE_TITLES[side]} aside={strengthInWords(campaign, side)} className="mb-10">
          <Army visit={visit} side={side} />
        </Section>
      ))}
      {gone > 0 && (
        <Link href={`${visit.home}/roster/gone`} prefetch={false} className="button">
          Eliminated or retired ({gone})
        </Link>
      )}
    </Frame>
  );
}
