import type { ReactNode } from "react";
import { StaticSvg } from "@/app/_ui/common/static-svg";
import type { Campaign } from "@/lib/campaign/campaign";
import { drawMap } from "@/lib/campaign/map/drawing";

export function MapKey({ campaign }: { campaign: Campaign }): ReactNode {
  return (
    <p className="hint mt-1">
      <span aria-hidden className="inline-block size-3 rounded-full bg-republic" /> The Republic holds{" "}
      {campaign.held.length}, and <span aria-hidden className="inline-block size-2.5 bg-rome" /> Rome the rest. The
      Republic needs {campaign.rules.townsToWin}, with a capital.
    </p>
  );
}

/** A map to look at, with nothing to pick. */
export function StillMap({ campaign }: { campaign: Campaign }): ReactNode {
  return (
    <div>
      <StaticSvg drawing={drawMap(campaign)} />
      <MapKey campaign={campaign} />
    </div>
  );
}
