import { groups } from "d3-array";
import { sortBy } from "es-toolkit";
import type { ReactNode } from "react";
import { Notice } from "@/app/_ui/common/page-parts";
import type { Campaign } from "@/lib/campaign/campaign";
import type { Deployment } from "@/lib/campaign/fights/deployment";
import { armyInWords } from "@/lib/campaign/forecast/opposition";
import { whenItComesOn } from "@/lib/campaign/roster/readiness";
import { roleOf } from "@/lib/rulesets/time-conquistadors/missions/objectives";
import { counted } from "@/lib/util/words";

/** CO-3: stand-ins would bring no more on if the mission's own limit is already reached. */
export function wouldStandInsHelp(deployment: Deployment): boolean {
  const { romanRoom, mission, units } = deployment;
  const placed = units.filter(({ side, reserve, dueTurn }) => side === "rome" && (!reserve || dueTurn));
  return romanRoom !== undefined && placed.length < (mission?.[roleOf(deployment, "rome")].mostUnits ?? Infinity);
}

/** CO-3, MS-1: by type, since fresh units have no lines of their own. */
export function RomanReserves({ campaign, deployment }: { campaign: Campaign; deployment: Deployment }): ReactNode {
  const waiting = deployment.units.filter(({ side, reserve }) => side === "rome" && reserve);
  return sortBy(
    groups(waiting, ({ dueTurn }) => dueTurn),
    [([dueTurn]) => dueTurn ?? Infinity],
  ).map(([dueTurn, units]) => (
    <Notice key={dueTurn ?? "waves"}>
      <b className="font-semibold">
        {counted(units.length, "more unit")} in {dueTurn ? "reserve" : "later waves"}:
      </b>{" "}
      {armyInWords(
        campaign,
        units.map(({ profile }) => profile.id),
      )}
      . Each comes on {whenItComesOn(deployment, { side: "rome", dueTurn })}.
    </Notice>
  ));
}
