import { group } from "d3-array";
import { difference } from "es-toolkit";
import type { ReactNode } from "react";
import { MapKey } from "@/app/_ui/campaign/still-map";
import type { CampaignVisit } from "@/app/_ui/campaign/visit";
import { StaticSvg } from "@/app/_ui/common/static-svg";
import { describeAmounts, mapStocks } from "@/lib/battle/stocks";
import { type Campaign, openBattle } from "@/lib/campaign/campaign";
import { nextAttacker } from "@/lib/campaign/fights/next-battle";
import { YIELDS } from "@/lib/campaign/interval/constants";
import { describeYield } from "@/lib/campaign/interval/town-yields";
import { attackArrows, drawMap, nameLine } from "@/lib/campaign/map/drawing";
import {
  currentPlan,
  decidedTown,
  describeWay,
  marchFor,
  marchTo,
  mostVehicles,
  nextTown,
  targets,
} from "@/lib/campaign/map/march";
import { describeMissionAt } from "@/lib/campaign/map/next-attack";
import { MAP_SIZE, pointOf } from "@/lib/campaign/map/projection";
import { TERRAIN_DETAILS } from "@/lib/campaign/map/terrain";
import { fortificationOf, holderOf, yieldOf } from "@/lib/campaign/map/towns";
import { openTowns } from "@/lib/campaign/map/verdict";
import { suggestedRomans, vehiclesGoing, vehiclesToMarch } from "@/lib/campaign/roster/armies";
import { recruitName, whyOtherRecruits } from "@/lib/campaign/roster/collection";
import type { Town } from "@/lib/campaign/schemas";
import { enemyOf, SIDE_NAMES } from "@/lib/rulesets/time-conquistadors/constants";
import { byId } from "@/lib/util/lists";
import { capitalised, counted, listed, midSentence } from "@/lib/util/words";
import { ChosenCard, type MarchProps, TownChip, TownChoice, type TownFacts, TownPicker } from "./town-picker";

/** Units that are on the roster are known by type. Fresh and hidden ones are only a number. */
function romansExpected(campaign: Campaign, town: string): string {
  const { unitIds, raise } = suggestedRomans(campaign, town);
  const known = [...group(unitIds, (id) => byId(campaign.units, id).type)].map(
    ([type, ids]) => `${byId(campaign.types, type).name} (${ids.length})`,
  );
  const unseen = raise.length > 0 ? [`${raise.length} that the Republic has not yet seen`] : [];
  return `About ${counted(unitIds.length + raise.length, "unit")} under ${campaign.general}: ${listed([...known, ...unseen])}.`;
}

/** The orders that this seat can give, or else a sentence on who chooses. */
function ordersFor({ campaign, seat, isGm }: CampaignVisit, town: string): string | MarchProps {
  const attacker = nextAttacker(campaign);
  const march = marchFor(campaign, { attacker, town });
  const chosen = (attacker === "rome" ? decidedTown(campaign) : currentPlan(campaign)?.town) === town;
  const mayChoose = isGm || seat.role === attacker;
  if ((!march && targets(campaign).length === 1) || (chosen && !mayChoose)) return "The next battle is here.";
  if (!mayChoose) return `The choice is ${SIDE_NAMES[attacker]}’s.`;
  const vehicles = march ? vehiclesToMarch(campaign) : [];
  return {
    town,
    chosen,
    vehicles: vehicles.map(({ id, name }) => ({ id, name })),
    leftAtFirst: difference(vehicles, vehiclesGoing(campaign, town)).map(({ id }) => id),
    fuel: {
      each: march?.fuel ?? 0,
      held: campaign.stocks.fuel,
      most: Math.min(vehicles.length, mostVehicles(campaign, march)),
    },
  };
}

function attackOn(visit: CampaignVisit, town: string): TownFacts["attack"] {
  const { campaign } = visit;
  const march = marchTo(campaign, town);
  const rations = describeAmounts(
    campaign,
    mapStocks(campaign, (stock) => byId(campaign.stockList, stock).perMarch ?? 0),
  );
  return {
    romans: romansExpected(campaign, town),
    march:
      march &&
      `${describeWay(march)}: ${march.fuel} fuel for each vehicle${rations && `, and ${rations} for each unit`}.`,
    orders: ordersFor(visit, town),
  };
}

/** For a town that is out of reach, whose mission will depend on the battles before it. */
function usualMissions(campaign: Campaign, { name, terrain }: Town): string | null {
  const attacker = enemyOf(holderOf(campaign, name));
  const suited = campaign.missions.filter(
    ({ comes }) =>
      comes.when === "between" && comes.grounds.includes(terrain) && (comes.attacker ?? attacker) === attacker,
  );
  return suited.length > 0 ? `Usually ${suited.map((mission) => midSentence(mission.name)).join(" or ")}.` : null;
}

function townFacts(visit: CampaignVisit, town: Town, open: boolean): TownFacts {
  const { campaign } = visit;
  const { name, briefing, terrain } = town;
  const holder = holderOf(campaign, name);
  const [gives, walls] = [yieldOf(campaign, name), fortificationOf(campaign, name)];
  return {
    name,
    standing: [town.today, `held by ${SIDE_NAMES[holder]}`, campaign.capitals.includes(name) && "a capital"]
      .filter(Boolean)
      .join(" · "),
    holder,
    briefing,
    ground: `${TERRAIN_DETAILS[terrain].name}.${walls > 0 ? ` Rome has fortified it: its bag gains ${walls} white when it defends here.` : ""}`,
    gives: gives ? `${YIELDS[gives]}. While the Republic holds it: ${describeYield(campaign, gives)}.` : null,
    mission: open ? describeMissionAt(campaign, name) : usualMissions(campaign, town),
    recruit:
      `${recruitName(campaign, town.recruit)} of the ${town.people}, after a Republican win here. ${whyOtherRecruits(campaign, town.recruit) ?? ""}`.trim(),
    ...(open && { attack: attackOn(visit, name) }),
  };
}

export function MapChoice({ campaign, children }: { campaign: Campaign; children: ReactNode }): ReactNode {
  const next =
    openBattle(campaign)?.town ?? (openTowns(campaign).length > 0 ? nextTown(campaign) : campaign.held.at(-1));
  return (
    <TownChoice next={next ?? campaign.landingTown} towns={campaign.towns.map(({ name }) => name)}>
      {children}
    </TownChoice>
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
        <StaticSvg drawing={drawMap(campaign, attackArrows(campaign))} />
        <TownPicker markers={markers} viewBox={`0 0 ${MAP_SIZE.width} ${MAP_SIZE.height}`} />
      </div>
      <MapKey campaign={campaign} />
    </section>
  );
}

/** BB-6: what a town gives, beside what the march costs. */
function priceAndPrize(campaign: Campaign, town: string): string {
  const [gives, march] = [yieldOf(campaign, town), marchFor(campaign, { attacker: nextAttacker(campaign), town })];
  const facts = [
    gives,
    march && `${march.fuel} fuel`,
    march && fortificationOf(campaign, town) > 0 && "fortified",
  ].filter(Boolean);
  return facts.length > 0 ? ` (${facts.join(", ")})` : "";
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
              <span className="ml-1 font-normal empty:hidden">{priceAndPrize(campaign, town)}</span>
            </TownChip>
          ))}
        </div>
      )}
      <ChosenCard towns={campaign.towns.map((town) => townFacts(visit, town, open.includes(town.name)))} />
    </div>
  );
}
