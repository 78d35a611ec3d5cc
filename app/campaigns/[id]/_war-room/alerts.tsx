import Link from "next/link";
import type { ReactNode } from "react";
import type { CampaignVisit } from "@/app/_ui/campaign/visit";
import { ScanAgain } from "@/app/_ui/common/scan-again";
import { Notice } from "@/app/_ui/common/page-parts";
import { movedAddress } from "@/lib/server/access/moved-address";
import { theHost } from "@/lib/server/host";
import { noticesOf } from "@/lib/server/http/pages";

/** For the GM: what stops the campaign from reaching its players. */
export function Alerts({ visit: { id, home } }: { visit: CampaignVisit }): ReactNode {
  const [moved, fault] = [movedAddress(theHost(), id), noticesOf(id)?.fault];
  return (
    <div className="mb-4 space-y-2 empty:hidden">
      {moved && (
        <ScanAgain moved={moved}>
          <Link href={`${home}/share`} prefetch={false} className="link">
            Show the codes
          </Link>
        </ScanAgain>
      )}
      {fault && (
        <Notice>
          <b className="font-semibold">Notices are not reaching Discord.</b> {fault}{" "}
          <Link href={`${home}/dispatch`} prefetch={false} className="link">
            See to it
          </Link>
        </Notice>
      )}
    </div>
  );
}
