import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Frame } from "@/app/_ui/campaign/frame";
import { Army, strengthInWords } from "@/app/_ui/campaign/roster/army";
import { AddUnitForm } from "@/app/_ui/campaign/roster/unit-forms";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { Dialog } from "@/app/_ui/common/dialog";
import { PageTitle, Section } from "@/app/_ui/common/page-parts";
import { ProfileTable } from "@/app/_ui/rulesets/time-conquistadors/units";
import { serviceRecords } from "@/lib/campaign/roster/service-record";
import { SIDE_TITLES, SIDES, WEAPON_NAMES } from "@/lib/rulesets/time-conquistadors/constants";
import { ARM_NAMES } from "@/lib/rulesets/time-conquistadors/profiles";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { RosterImport } from "./import-form";
import { UnitTypeForm } from "./unit-type-form";

function nature({ arm, weapon, strength, retired }: UnitType): string {
  return [ARM_NAMES[arm], weapon && WEAPON_NAMES[weapon], `strength ${strength}`, retired && "retired"]
    .filter(Boolean)
    .join(" · ");
}

function UnitTypes({ types, editable }: { types: readonly UnitType[]; editable: boolean }): ReactNode {
  return (
    <div id="unit-types">
      <Section title="Unit types" aside="every figure is our ruling">
        <ul className="mb-4 grid gap-x-10 sm:grid-cols-2 xl:grid-cols-3">
          {types.map((type) => (
            <li key={type.id} className="border-b border-line py-2">
              <div className="flex items-start justify-between">
                <div className="leading-tight">
                  <h3 className={`font-semibold ${type.retired ? "line-through" : ""}`}>{type.name}</h3>
                  <p className="hint">{nature(type)}</p>
                </div>
                {editable && (
                  <Dialog
                    opener="Edit"
                    openerLabel={`Edit the type ${type.name}`}
                    title={type.name}
                    className="button-quiet shrink-0 text-sm"
                  >
                    <UnitTypeForm type={type} />
                  </Dialog>
                )}
              </div>
              <ProfileTable profile={type} />
            </li>
          ))}
        </ul>
        {editable && (
          <Dialog opener="Add a unit type" title="Add a unit type">
            <UnitTypeForm />
          </Dialog>
        )}
      </Section>
    </div>
  );
}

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
