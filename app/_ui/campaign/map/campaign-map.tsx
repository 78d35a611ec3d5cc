import type { ReactNode } from "react";
import { StaticSvg } from "@/app/_ui/common/static-svg";
import { type Campaign, openBattle } from "@/lib/campaign/campaign";
import { nextAttacker } from "@/lib/campaign/fights/next-battle";
import { type AttackArrow, drawMap, nameLine } from "@/lib/campaign/map/drawing";
import { LANDING_TOWN } from "@/lib/campaign/map/hispania";
import { marchTo } from "@/lib/campaign/map/march";
import { MAP_SIZE, pointOf } from "@/lib/campaign/map/projection";
import { decidedTown, nextTown } from "@/lib/campaign/map/targets";
import { frontier, holderOf } from "@/lib/campaign/map/towns";
import { openTowns } from "@/lib/campaign/map/verdict";
import { SIDE_NAMES } from "@/lib/rulesets/time-conquistadors/sides";
import { capitalised } from "@/lib/util/words";
import type { CampaignVisit } from "../visit";
import { ChosenCard, TownChip, TownChoice, TownPicker } from "./picker";
import { townFacts } from "./town-facts";

function attackArrowOf(campaign: Campaign): AttackArrow | null {
  const battle = openBattle(campaign);
  const to = battle ? battle.town : openTowns(campaign).length > 0 && decidedTown(campaign);
  if (!to) return null;
  const side = battle?.attacker ?? nextAttacker(campaign);
  const from =
    side === "rome" ? frontier(campaign).find((road) => road.republic === to)?.rome : marchTo(campaign, to)?.from;
  return { from: from ?? null, to, side };
}

export function MapChoice({ campaign, children }: { campaign: Campaign; children: ReactNode }): ReactNode {
  const next =
    openBattle(campaign)?.town ?? (openTowns(campaign).length > 0 ? nextTown(campaign) : campaign.held.at(-1));
  return (
    <TownChoice next={next ?? LANDING_TOWN} towns={campaign.towns.map(({ name }) => name)}>
      {children}
    </TownChoice>
  );
}

function MapKey({ campaign }: { campaign: Campaign }): ReactNode {
  return (
    <p className="hint mt-1">
      <span aria-hidden className="inline-block size-3 rounded-full bg-republic" /> The Republic holds{" "}
      {campaign.held.length}, and <span aria-hidden className="inline-block size-2.5 bg-rome" /> Rome the rest. The
      Republic needs {campaign.rules.townsToWin}.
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

export function CampaignMap({ campaign }: { campaign: Campaign }): ReactNode {
  const open = openTowns(campaign);
  const markers = campaign.towns.map((town) => ({
    ...pointOf(town),
    name: town.name,
    nameLine: nameLine(town),
    open: open.includes(town.name),
    description: `${town.name}, held by ${SIDE_NAMES[holderOf(campaign, town.name)]}${open.includes(town.name) ? ", open to attack" : ""}`,
  }));
  return (
    <section aria-label="The map">
      <div className="relative">
        <StaticSvg drawing={drawMap(campaign, attackArrowOf(campaign))} />
        <TownPicker markers={markers} viewBox={`0 0 ${MAP_SIZE.width} ${MAP_SIZE.height}`} />
      </div>
      <MapKey campaign={campaign} />
    </section>
  );
}

/** The card of whichever town is picked on the map. */
export function PickedTown({ visit }: { visit: CampaignVisit }): ReactNode {
  const { campaign } = visit;
  const open = openTowns(campaign);
  const attacker = nextAttacker(campaign);
  return (
    <div className="space-y-3">
      {open.length > 1 && (
        <div role="group" aria-label="Open to attack" className="flex flex-wrap gap-1.5">
          <p className="hint w-full">{capitalised(SIDE_NAMES[attacker])} can attack:</p>
          {open.map((town) => (
            <TownChip key={town} town={town}>
              {town}
            </TownChip>
          ))}
        </div>
      )}
      <ChosenCard towns={campaign.towns.map((town) => townFacts(visit, town, open.includes(town.name)))} />
    </div>
  );
}
