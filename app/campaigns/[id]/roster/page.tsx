import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Frame } from "@/app/_ui/campaign/frame";
import { strengthInWords } from "@/app/_ui/campaign/strength";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { Dialog } from "@/app/_ui/common/dialog";
import { PageTitle, Section } from "@/app/_ui/common/page-parts";
import { serviceRecords } from "@/lib/campaign/roster/service-record";
import { SIDE_TITLES, SIDES } from "@/lib/rulesets/time-conquistadors/sides";
import { Army } from "./army";
import { RosterImport } from "./import-form";
import { AddUnitForm } from "./unit-forms";
import { UnitTypes } from "./unit-types";

export const metadata: Metadata = { title: "Roster" };

export default async function Roster(props: CampaignPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign, seat } = visit;
  const records = serviceRecords(campaign, visit.history);
  return (
    <Frame visit={visit} tab="Roster">
      <PageTitle above={campaign.name} title="Roster">
        <a href="#unit-types" className="button button-quiet">
          Unit types
        </a>
        <a href={`${visit.home}/print/roster`} className="button button-quiet">
          Print cards
        </a>
        <a href={`${seat.api}/roster.csv`} download className="button button-quiet">
          Download CSV
        </a>
        {visit.isGm && (
          <>
            <Dialog opener="Import units" title="Import units from a spreadsheet">
              <RosterImport typeNames={Object.fromEntries(campaign.types.map(({ id, name }) => [id, name]))} />
            </Dialog>
            <Dialog opener="Add a unit" title="Add a unit">
              <AddUnitForm types={campaign.types} />
            </Dialog>
          </>
        )}
      </PageTitle>
      {(seat.role === "rome" ? SIDES.toReversed() : SIDES).map((side) => (
        <Section key={side} title={SIDE_TITLES[side]} aside={strengthInWords(campaign, side)} className="mb-10">
          <Army visit={visit} side={side} records={records} />
        </Section>
      ))}
      <UnitTypes types={campaign.types} editable={visit.isGm} />
    </Frame>
  );
}
