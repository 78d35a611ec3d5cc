import Link from "next/link";
import type { ReactNode } from "react";
import { Dialog } from "@/app/_ui/common/dialog";
import { SMALL_LINK } from "@/app/_ui/common/page-parts";
import { comingEvening, eveningAndPlace } from "@/lib/campaign/evenings/real-dates";
import type { CampaignVisit } from "../visit";
import { EveningForm } from "./evening-form";

export function TakeHome({ visit, className = "" }: { visit: CampaignVisit; className?: string }): ReactNode {
  return (
    <a href={`${visit.seat.api}/roster.html`} download className={`button ${className}`}>
      Take it home
    </a>
  );
}

export function DispatchLink({ visit, className = "" }: { visit: CampaignVisit; className?: string }): ReactNode {
  return (
    <Link href={`${visit.home}/dispatch`} prefetch={false} className={`button ${className}`}>
      The dispatch
    </Link>
  );
}

/** `children` are more small links, for the same row. */
export function NextEvening({ visit, children }: { visit: CampaignVisit; children?: ReactNode }): ReactNode {
  const { campaign, seat, isGm, now } = visit;
  const evening = comingEvening(campaign, now);
  return (
    <div>
      {evening && (
        <p>
          <b className="font-semibold">Next evening:</b> {eveningAndPlace(campaign, evening)}.
        </p>
      )}
      <div className="-ml-2 flex flex-wrap">
        {evening && (
          <a href={`${seat.api}/evening.ics`} download className={`button ${SMALL_LINK}`}>
            Add to calendar
          </a>
        )}
        {isGm && (
          <Dialog
            opener={evening ? "Change the date" : "Set the next evening"}
            title="The next evening"
            className={SMALL_LINK}
          >
            <EveningForm last={campaign.nextEvening} isComing={evening !== null} />
          </Dialog>
        )}
        {children}
      </div>
    </div>
  );
}

/** For the pages on which an evening ends. The GM passes the news on, and everyone else keeps a copy. */
export function BeforeYouGo({ visit, children }: { visit: CampaignVisit; children?: ReactNode }): ReactNode {
  const Step = visit.isGm ? DispatchLink : TakeHome;
  return (
    <aside aria-label="Before you go" className="card flex flex-wrap items-center gap-x-4 px-3 py-2 print:hidden">
      <p className="text-sm max-sm:flex-1 max-sm:basis-32">
        <b className="font-semibold">Before you go.</b>{" "}
        {visit.isGm
          ? "Set the next evening, and send the news to the club."
          : "Save your units and the story, to read offline."}
      </p>
      <Step visit={visit} />
      <div className="-ml-2 empty:hidden max-sm:-mb-2 max-sm:w-full">{children}</div>
    </aside>
  );
}
