import Link from "next/link";
import type { ReactNode } from "react";
import { Notice, PageTitle } from "@/app/_ui/common/page-parts";
import { ReplayLink } from "@/app/_ui/table/replay-parts";
import { isWaiting } from "@/lib/campaign/campaign";
import type { ChronicleEntry } from "@/lib/campaign/chronicle/chronicle";
import { verdictHeadline, verdictOf } from "@/lib/campaign/map/verdict";
import { Caveats, CorrectLink } from "./chronicle/dispatch";
import type { CampaignVisit } from "./visit";

interface Props {
  visit: CampaignVisit;
  entry: ChronicleEntry;
  above: string;
  title: string;
  canReplay: boolean;
}

/** The head of a finished fight's page. The way on is not picked out until its offers are answered. */
export function AftermathTitle({ visit, entry, above, title, canReplay }: Props): ReactNode {
  const { id } = entry.fight;
  const unanswered = visit.campaign.offers.some((offer) => offer.battleId === id && isWaiting(offer));
  const verdict = visit.campaign.results.at(-1)?.id === id && verdictOf(visit.campaign);
  return (
    <>
      <PageTitle above={above} title={title}>
        {canReplay && <ReplayLink />}
        <CorrectLink visit={visit} fightId={id} className="text-xl" />
        <Link href={visit.home} className={`button text-xl ${unanswered ? "" : "button-main"}`}>
          To the war room
        </Link>
      </PageTitle>
      <div className="mb-6 space-y-2 empty:hidden">
        {verdict && (
          <Notice>
            <b className="font-semibold">{verdictHeadline(verdict)}.</b> {verdict.why}
          </Notice>
        )}
        <Caveats entry={entry} />
      </div>
    </>
  );
}
