import Link from "next/link";
import type { ReactNode } from "react";
import { Frame } from "@/app/_ui/campaign/frame";
import type { CampaignPage, CampaignVisit } from "@/app/_ui/campaign/visit";
import { Notice, PageTitle } from "@/app/_ui/common/page-parts";
import { MOST_SEED } from "@/lib/campaign/forecast/study";

export interface ForecastPage extends CampaignPage {
  searchParams: Promise<{ seed?: string; town?: string }>;
}

/** The same campaign and the same seed always give the same figures. */
export async function seedAskedFor({ searchParams }: ForecastPage): Promise<number> {
  return Math.max(1, Math.min(MOST_SEED, Math.floor(Number((await searchParams).seed)) || 1));
}

const PAGES = { "Campaign forecast": "", "Battle outlook": "/battle", "Balance bench": "/bench" };

interface Props {
  visit: CampaignVisit;
  title: keyof typeof PAGES;
  seed: number;
  children: ReactNode;
}

export function ForecastFrame({ visit, title, seed, children }: Props): ReactNode {
  const { campaign, home, isGm } = visit;
  const others = Object.entries(PAGES).filter(([name]) => name !== title && (isGm || name !== "Balance bench"));
  return (
    <Frame visit={visit} tab="War room">
      <PageTitle above={campaign.name} title={title}>
        {others.map(([name, path]) => (
          <Link key={name} href={`${home}/forecast${path}`} prefetch={false} className="button">
            {name}
          </Link>
        ))}
      </PageTitle>
      <div className="space-y-6">
        {campaign.openFights.length > 0 && <Notice>This starts from before the fight that is on the table now.</Notice>}
        {children}
        <p className="hint">
          The forecast uses the same dice each time (set {seed}), so its figures change only when the campaign does.{" "}
          <Link href={`?seed=${(seed % MOST_SEED) + 1}`} prefetch={false} className="link">
            Try other dice
          </Link>
        </p>
      </div>
    </Frame>
  );
}

export function NothingAhead(): ReactNode {
  return <p>The campaign is decided, so there is nothing left to foresee.</p>;
}
