import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SIDE_TITLES } from "@/app/_time-conquistadors/names";
import { Dialog } from "@/app/_ui/dialog";
import { PageTitle, Section } from "@/app/_ui/page-parts";
import { inBattleOrder, isLiving, type Unit } from "@/lib/campaign/campaign";
import { serviceRecords } from "@/lib/campaign/service-record";
import { SIDES } from "@/lib/rulesets/time-conquistadors/sides";
import { Frame } from "../../_parts/frame";
import { strengthInWords } from "../../_parts/strength";
import { type CampaignPage, visitCampaign } from "../../_parts/visit";
import { AtAGlance } from "./at-a-glance";
import { UnitCard } from "./unit-card";
import { AddUnitForm } from "./unit-forms";
import { UnitTypes } from "./unit-types";

export const metadata: Metadata = { title: "Roster" };

export default async function Roster(props: CampaignPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign, seat } = visit;
  const records = serviceRecords(campaign, visit.opening, visit.steps.flat());
  const cards = (units: readonly Unit[]): ReactNode => (
    <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3 xl:grid-cols-4">
      {inBattleOrder(campaign, units).map((unit) => (
        <UnitCard key={unit.id} unit={unit} history={records.get(unit.id) ?? []} visit={visit} />
      ))}
    </ul>
  );
  return (
    <Frame visit={visit} tab="Roster">
      <PageTitle above={campaign.name} title="Roster">
        <a href="#unit-types" className="button button-quiet">
          Unit types
        </a>
        {visit.isGm && (
          <Dialog opener="Add a unit" title="Add a unit">
            <AddUnitForm types={campaign.types} />
          </Dialog>
        )}
      </PageTitle>
      {(seat.role === "rome" ? SIDES.toReversed() : SIDES).map((side) => {
        const army = campaign.units.filter((unit) => unit.side === side);
        const gone = army.filter((unit) => !isLiving(unit));
        return (
          <Section key={side} title={SIDE_TITLES[side]} aside={strengthInWords(campaign, side)} className="mb-10">
            <AtAGlance campaign={campaign} units={army.filter(isLiving)} />
            {gone.length === army.length ? (
              <p className="hint">No unit is in the field.</p>
            ) : (
              cards(army.filter(isLiving))
            )}
            {gone.length > 0 && (
              <details className="mt-2">
                <summary className="disclosure">Eliminated or retired ({gone.length})</summary>
                {cards(gone)}
              </details>
            )}
          </Section>
        );
      })}
      <UnitTypes types={campaign.types} editable={visit.isGm} />
    </Frame>
  );
}
