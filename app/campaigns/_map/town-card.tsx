import type { ReactNode } from "react";
import { CommandButton } from "@/app/_ui/command-button";
import { Section } from "@/app/_ui/page-parts";
import { byId, grouped } from "@/lib/battle/lists";
import { counted, listed } from "@/lib/battle/words";
import type { Campaign } from "@/lib/campaign/campaign";
import { CAPITALS } from "@/lib/campaign/map/hispania";
import { marchTo, mostVehicles, vehiclesAmong } from "@/lib/campaign/map/march";
import { settledTown, standingPlan, targets } from "@/lib/campaign/map/targets";
import { GROUNDS } from "@/lib/campaign/map/terrain";
import { holderOf, type Town } from "@/lib/campaign/map/towns";
import { fightingUnits, leftBehind, suggestedRomans } from "@/lib/campaign/muster";
import { nextAttacker } from "@/lib/campaign/next-battle";
import { enemyOf, SIDE_NAMES } from "@/lib/rulesets/time-conquistadors/sides";
import type { CampaignVisit } from "../_parts/visit";
import { MarchOrders } from "./march-orders";

interface Props {
  visit: CampaignVisit;
  town: Town;
  /** Whether the next attacker may pick it. */
  open: boolean;
}

/** Units that are on the roster are known by type. Fresh and hidden ones are only a number. */
function romansExpected(campaign: Campaign, town: string): string {
  const { unitIds, raise } = suggestedRomans(campaign, town);
  const known = [...grouped(unitIds, (id) => byId(campaign.units, id).type)].map(
    ([type, ids]) => `${byId(campaign.types, type).name} (${ids.length})`,
  );
  const unseen = raise.length > 0 ? [`${raise.length} that the Republic has not yet seen`] : [];
  return `About ${counted(unitIds.length + raise.length, "unit")} under ${campaign.general}: ${listed([...known, ...unseen])}.`;
}

function Orders({ visit: { campaign, seat, isGm }, town }: Omit<Props, "open">): ReactNode {
  const attacker = nextAttacker(campaign);
  const march = attacker === "republic" ? marchTo(campaign, town.name) : null;
  const plan = standingPlan(campaign);
  const chosen = (attacker === "rome" ? settledTown(campaign) : plan?.town) === town.name;
  if (!march && targets(campaign).length === 1) return <p className="font-semibold">The next battle is here.</p>;
  if (!isGm && seat.role !== attacker) {
    return (
      <p className="font-semibold">
        {chosen ? "The next battle is here." : `The choice is ${SIDE_NAMES[attacker]}’s.`}
      </p>
    );
  }
  const vehicles = march ? vehiclesAmong(campaign, fightingUnits(campaign, "republic")) : [];
  return (
    <MarchOrders
      key={JSON.stringify(plan)}
      town={town.name}
      chosen={chosen}
      vehicles={vehicles.map(({ id, name }) => ({ id, name }))}
      leftAtFirst={march ? leftBehind(campaign, town.name) : []}
      fuel={{
        each: march?.fuel ?? 0,
        held: campaign.stocks.fuel,
        most: Math.min(vehicles.length, mostVehicles(campaign, march)),
      }}
    />
  );
}

export function TownCard({ visit, town, open }: Props): ReactNode {
  const { campaign, isGm } = visit;
  const holder = holderOf(campaign, town.name);
  const march = open ? marchTo(campaign, town.name) : null;
  const ground = GROUNDS[town.terrain];
  const facts = {
    [ground.name]: ground.table,
    "Who might join": `${byId(campaign.types, town.recruit).name} of the ${town.people}, after a Republican win here.`,
    [holder === "rome" ? "The garrison" : "Rome’s army"]: open && romansExpected(campaign, town.name),
    "The march": march && `${march.km} km from ${march.from}: ${march.fuel} fuel for each vehicle.`,
  };
  const standing = [town.today, `held by ${SIDE_NAMES[holder]}`, CAPITALS.includes(town.name) && "a capital"];
  return (
    <Section title={town.name} aside={standing.filter(Boolean).join(" · ")} className="space-y-2">
      {town.briefing && <p>{town.briefing}</p>}
      <dl className="space-y-1 text-sm">
        {Object.entries(facts).map(
          ([what, words]) =>
            words && (
              <div key={what} className="*:inline">
                <dt className="font-semibold">{what}.</dt> <dd>{words}</dd>
              </div>
            ),
        )}
      </dl>
      {open && <Orders visit={visit} town={town} />}
      {isGm && (
        <CommandButton
          className="button-quiet -ml-2 text-sm"
          sends={{ type: "giveTown", town: town.name, side: enemyOf(holder) }}
        >
          Give {town.name} to {SIDE_NAMES[enemyOf(holder)]}, with no battle
        </CommandButton>
      )}
    </Section>
  );
}
