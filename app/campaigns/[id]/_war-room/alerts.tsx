import Link from "next/link";
import type { ReactNode } from "react";
import type { CampaignVisit } from "@/app/_ui/campaign/visit";
import { LostAddress } from "@/app/_ui/common/lost-address";
import { Notice } from "@/app/_ui/common/page-parts";
import { lostAddress } from "@/lib/server/access/seats";
import { theHost } from "@/lib/server/host";
import { noticesOf } from "@/lib/server/http/pages";

/** For the GM: what stops the campaign from reaching its players. */
export function Alerts({ visit: { id, home } }: { visit: CampaignVisit }): ReactNode {
  const [address, fault] = [lostAddress(theHost(), id), noticesOf(id)?.fault];
  return (
    <div className="mb-4 space-y-2 empty:hidden">
      {address && (
        <LostAddress address={address}>
          <Link href={`${home}/share`} prefetch={false} className="link">
            Show the codes
          </Link>
        </LostAddress>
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
