import { group } from "d3-array";
import type { Campaign } from "@/lib/campaign/campaign";
import { nextAttacker } from "@/lib/campaign/fights/next-battle";
import { CAPITALS } from "@/lib/campaign/map/hispania";
import { marchFor, marchTo, mostVehicles, vehiclesAmong } from "@/lib/campaign/map/march";
import { currentPlan, decidedTown, targets } from "@/lib/campaign/map/targets";
import { holderOf } from "@/lib/campaign/map/towns";
import { fightingUnits, suggestedRomans, vehiclesLeftBehind } from "@/lib/campaign/roster/muster";
import type { Town } from "@/lib/campaign/schemas";
import type { Terrain } from "@/lib/rulesets/time-conquistadors/screen/battlefields";
import { type Side, SIDE_NAMES } from "@/lib/rulesets/time-conquistadors/sides";
import { byId } from "@/lib/util/lists";
import { counted, listed } from "@/lib/util/words";
import type { CampaignVisit } from "../visit";
import type { MarchProps } from "./march-orders";

/** What a town's card says. The page is sent these for every town, and draws only the one that is picked. */
export interface TownFacts {
  name: string;
  standing: string;
  holder: Side;
  briefing: string;
  terrain: Terrain;
  recruit: string;
  /** For a town that the next attacker may pick. */
  attack?: { romans: string; march: string | null; orders: string | MarchProps };
}

/** Units that are on the roster are known by type. Fresh and hidden ones are only a number. */
function romansExpected(campaign: Campaign, town: string): string {
  const { unitIds, raise } = suggestedRomans(campaign, town);
  const known = [...group(unitIds, (id) => byId(campaign.units, id).type)].map(
    ([type, ids]) => `${byId(campaign.types, type).name} (${ids.length})`,
  );
  const unseen = raise.length > 0 ? [`${raise.length} that the Republic has not yet seen`] : [];
  return `About ${counted(unitIds.length + raise.length, "unit")} under ${campaign.general}: ${listed([...known, ...unseen])}.`;
}

/** The orders that this seat can give, or else how matters stand. */
function ordersFor({ campaign, seat, isGm }: CampaignVisit, town: string): string | MarchProps {
  const attacker = nextAttacker(campaign);
  const march = marchFor(campaign, { attacker, town });
  const chosen = (attacker === "rome" ? decidedTown(campaign) : currentPlan(campaign)?.town) === town;
  const mayChoose = isGm || seat.role === attacker;
  if ((!march && targets(campaign).length === 1) || (chosen && !mayChoose)) return "The next battle is here.";
  if (!mayChoose) return `The choice is ${SIDE_NAMES[attacker]}’s.`;
  const vehicles = march ? vehiclesAmong(campaign, fightingUnits(campaign, "republic")) : [];
  return {
    town,
    chosen,
    vehicles: vehicles.map(({ id, name }) => ({ id, name })),
    leftAtFirst: march ? vehiclesLeftBehind(campaign, town) : [],
    fuel: {
      each: march?.fuel ?? 0,
      held: campaign.stocks.fuel,
      most: Math.min(vehicles.length, mostVehicles(campaign, march)),
    },
  };
}

function attackOn(visit: CampaignVisit, town: string): TownFacts["attack"] {
  const march = marchTo(visit.campaign, town);
  return {
    romans: romansExpected(visit.campaign, town),
    march: march && `${march.km} km from ${march.from}: ${march.fuel} fuel for each vehicle.`,
    orders: ordersFor(visit, town),
  };
}

export function townFacts(visit: CampaignVisit, town: Town, open: boolean): TownFacts {
  const { campaign } = visit;
  const { name, briefing, terrain } = town;
  const holder = holderOf(campaign, name);
  return {
    name,
    standing: [town.today, `held by ${SIDE_NAMES[holder]}`, CAPITALS.includes(name) && "a capital"]
      .filter(Boolean)
      .join(" · "),
    holder,
    briefing,
    terrain,
    recruit: `${byId(campaign.types, town.recruit).name} of the ${town.people}`,
    ...(open && { attack: attackOn(visit, name) }),
  };
}
