import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Paper } from "@/app/_print/paper";
import { SIDE_TITLES, UnitName } from "@/app/_time-conquistadors/names";
import { ProfileTable } from "@/app/_time-conquistadors/profile-table";
import { UnitSymbol } from "@/app/_time-conquistadors/unit-symbol";
import { SPECTATOR } from "@/lib/battle/game";
import { type Campaign, inBattleOrder, isLiving, stocksToday, typeOf, type Unit } from "@/lib/campaign/campaign";
import { WHY_NOT_READY } from "@/lib/campaign/muster";
import { seenBy } from "@/lib/campaign/secrets";
import { SIDES } from "@/lib/rulesets/time-conquistadors/sides";
import { supplyNotes } from "@/lib/rulesets/time-conquistadors/supply";
import { type CampaignPage, visitCampaign } from "../../../_parts/visit";
import { costsInWords, profileToday } from "../../roster/today";
import { HitsToTick } from "../boxes";

export const metadata: Metadata = { title: "Roster cards" };

function Card({ campaign, unit }: { campaign: Campaign; unit: Unit }): ReactNode {
  const profile = typeOf(campaign, unit);
  const supply = { rules: campaign.rules, stocks: stocksToday(campaign) };
  return (
    <li aria-label={unit.name} className="flex min-h-[46mm] flex-col gap-1 border border-ink p-2">
      <div className="flex items-center gap-2 leading-tight">
        <UnitSymbol side={unit.side} profile={profile} />
        <div>
          <UnitName unit={unit} />
          <p className="text-xs">{[profile.name, unit.commander].filter(Boolean).join(" · ")}</p>
        </div>
      </div>
      <ProfileTable profile={profile} today={profileToday(profile, supply)} />
      <p className="grow text-xs leading-tight">
        {costsInWords(profile, supply)} {WHY_NOT_READY[unit.status] ?? supplyNotes(profile, supply).join(" ")}
      </p>
      <p className="flex items-center gap-2 text-xs">
        <span className="shrink-0">Hits</span> <HitsToTick strength={profile.strength} hits={unit.hits} />
      </p>
    </li>
  );
}

const ACROSS = 3;

type Props = CampaignPage & { searchParams: Promise<{ side?: string }> };

export default async function RosterCards(props: Props): Promise<ReactNode> {
  const { campaign, home, seat } = await visitCampaign(props);
  const { side: asked = seat.role } = await props.searchParams;
  const chosen = SIDES.find((side) => side === asked);
  // Hidden units are printed only with Rome's own cards.
  const { units: roster } = seenBy(campaign, chosen ?? SPECTATOR);
  const units = (chosen ? [chosen] : SIDES).flatMap((side) =>
    inBattleOrder(campaign, roster).filter((unit) => unit.side === side && isLiving(unit)),
  );
  const sides = Object.entries({ both: "Both sides", ...SIDE_TITLES }).map(([side, title]) => (
    <a
      key={side}
      href={`?side=${side}`}
      aria-current={side === (chosen ?? "both") || undefined}
      className="chip aria-[current]:bg-glow"
    >
      {title}
    </a>
  ));
  return (
    <Paper back={`${home}/roster`} title="Roster cards" tools={sides}>
      {/* Browsers keep a plain block whole across pages more surely than a cell of a grid. */}
      {Array.from({ length: Math.ceil(units.length / ACROSS) }, (_, row) => (
        <ul key={row} className="grid break-inside-avoid grid-cols-3 gap-[2mm] pb-[2mm]">
          {units.slice(row * ACROSS, (row + 1) * ACROSS).map((unit) => (
            <Card key={unit.id} campaign={campaign} unit={unit} />
          ))}
        </ul>
      ))}
    </Paper>
  );
}
