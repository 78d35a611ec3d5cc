import Link from "next/link";
import type { ReactNode } from "react";
import { chronicleEntryFor } from "@/app/_ui/campaign/chronicle/dispatch";
import type { CampaignVisit } from "@/app/_ui/campaign/visit";
import { Section } from "@/app/_ui/common/page-parts";
import { campaignDate } from "@/lib/campaign/chronicle/calendar";
import { fightsOf } from "@/lib/campaign/fights/fights";
import { describeHoldings } from "@/lib/campaign/map/drawing";

/** To read aloud as the evening opens. */
export function Previously({ visit, className }: { visit: CampaignVisit; className?: string }): ReactNode {
  const { campaign, home } = visit;
  const last = fightsOf(campaign).at(-1);
  if (!last) return null;
  const { headline, recap } = chronicleEntryFor(visit, last.id);
  const more = (
    <Link href={`${home}/chronicle#${last.id}`} prefetch={false} className="link">
      the whole report
    </Link>
  );
  return (
    <Section title="Previously…" aside={more} className={className}>
      <p>
        <b className="font-semibold">
          {headline}, {campaignDate(last.day)}.
        </b>{" "}
        {recap} {campaign.rules.map && describeHoldings(campaign)}
      </p>
    </Section>
  );
}
