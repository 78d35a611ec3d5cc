import type { ReactNode } from "react";
import type { MovedAddress } from "@/lib/server/access/moved-address";
import { listed } from "@/lib/util/words";
import { Notice } from "./page-parts";
import { seatTitle } from "./seat-title";

export function ScanAgain({
  moved: { from, waiting },
  children,
}: {
  moved: MovedAddress;
  children?: ReactNode;
}): ReactNode {
  return (
    <Notice>
      <b className="font-semibold">The phones must scan again.</b> They joined at {from}, and this computer’s address
      has changed since. {waiting.length > 0 && `Still to scan: ${listed(waiting.map(seatTitle))}.`} {children}
    </Notice>
  );
}
