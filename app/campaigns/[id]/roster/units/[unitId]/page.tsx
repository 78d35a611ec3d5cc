import type { Metadata } from "next";
import Link from "next/link";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { HitBoxes } from "@/app/_ui/battle/gauges";
import { Frame } from "@/app/_ui/campaign/frame";
import { ArmPrisoners, CardTop } from "@/app/_ui/campaign/roster/unit-card";
import { EditUnitForm, RenameUnitForm } from "@/app/_ui/campaign/roster/unit-forms";
import { type CampaignPage, type CampaignVisit, visitCampaign } from "@/app/_ui/campaign/visit";
import { PageTitle, Section } from "@/app/_ui/common/page-parts";
import { isInAFight } from "@/lib/campaign/campaign";
import { currentReadiness } from "@/lib/campaign/roster/current-readiness";
import { limitsOf, whereabouts } from "@/lib/campaign/roster/glance";
import { whyNotRemovable } from "@/lib/campaign/roster/roster";
import { ORIGIN_NAMES, serviceRecords } from "@/lib/campaign/roster/service-record";
import type { Unit } from "@/lib/campaign/schemas";
import { SIDE_TITLES } from "@/lib/rulesets/time-conquistadors/constants";
import { counted } from "@/lib/util/words";

export const metadata: Metadata = { title: "Unit" };

function Today({ visit, unit }: { visit: CampaignVisit; unit: Unit }): ReactNode {
  const readiness = currentReadiness(visit.campaign, unit);
  const { profile, today, hits, whyNot, costs } = readiness;
  return (
    <Section title="Today">
      <div className="card space-y-2 p-3">
        <CardTop
          side={unit.side}
          profile={profile}
          today={today}
          costs={whyNot ? "" : costs}
          limits={limitsOf(readiness)}
        />
        <p className="flex items-center justify-between gap-3 border-t border-line pt-2 text-sm">
          <span className="shrink-0">{hits === 0 ? "Unharmed" : `${counted(hits, "hit")} taken`}</span>
          <HitBoxes strength={profile.strength} hits={hits} className="size-3.5" />
        </p>
        <p className="text-sm font-semibold empty:hidden">{whereabouts(visit.campaign, unit)}</p>
        {unit.status === "prisoner" && <ArmPrisoners unit={unit} visit={visit} />}
      </div>
    </Section>
  );
}

export default async function UnitPage(props: CampaignPage<{ unitId: string }>): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign, home, seat, isGm } = visit;
  const { unitId } = await props.params;
  const unit = campaign.units.find(({ id }) => encodeURIComponent(id) === unitId);
  // It has been removed, or is hidden from this seat, which must not be able to tell which.
  if (!unit) redirect(`${home}/roster`);
  const facts = [SIDE_TITLES[unit.side], ORIGIN_NAMES[unit.origin], unit.commander && `led by ${unit.commander}`];
  const history = serviceRecords(campaign, visit.history).get(unit.id) ?? [];
  return (
    <Frame visit={visit} tab="Roster">
      <PageTitle above={facts.filter(Boolean).join(" · ")} title={unit.name}>
        <Link href={`${home}/roster`} prefetch={false} className="button">
          To the roster
        </Link>
      </PageTitle>
      <div className="grid items-start gap-8 *:min-w-0 md:grid-cols-2 xl:grid-cols-3">
        <Today visit={visit} unit={unit} />
        <Section title="History">
          <ol className="space-y-1">
            {history.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ol>
        </Section>
        {(isGm || seat.role === unit.side) && (
          <Section title={isGm ? "Edit" : "Rename"}>
            {isGm && !isInAFight(campaign, unit.id) ? (
              <EditUnitForm unit={unit} types={campaign.types} removable={!whyNotRemovable(campaign, unit.id)} />
            ) : (
              <RenameUnitForm unit={unit} onTheTable={isGm} />
            )}
          </Section>
        )}
      </div>
    </Frame>
  );
}
