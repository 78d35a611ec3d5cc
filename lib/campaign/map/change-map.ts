import { uniq } from "es-toolkit";
import { SIDE_NAMES } from "@/lib/rulesets/time-conquistadors/constants";
import { LIMITS } from "@/lib/util/limits";
import { againstRule, allOrRefusal, type Decision, isRefusal, refuse } from "@/lib/util/refusal";
import { capitalised, listed } from "@/lib/util/words";
import { type Campaign, notRecruitable, recruitableTypes } from "../campaign";
import type { CommandOf } from "../commands";
import { nextAttacker } from "../fights/next-battle";
import { isBattleUnderWay } from "../interval/interval";
import type { JournalEvent, Road } from "../schemas";
import { targets, vehiclesAmong } from "./march";
import { findTown, holderOf, kmBetween } from "./towns";

/** TC-20: the attacker's own choice. */
export function planMarch(campaign: Campaign, command: CommandOf<"planMarch">): Decision<JournalEvent> {
  if (isBattleUnderWay(campaign))
    return refuse("A battle is still being fought. The next town is picked once it is over.");
  const town = findTown(campaign, command.town);
  if (isRefusal(town)) return town;
  if (!campaign.rules.map) return refuse("This campaign is played without the map.");
  const attacker = nextAttacker(campaign);
  const open = targets(campaign);
  if (!open.includes(town.name)) {
    const choice = open.length > 0 ? `It can reach ${listed(open)}.` : "No enemy town is left.";
    return againstRule("TC-20", `${capitalised(SIDE_NAMES[attacker])} cannot attack ${town.name}. ${choice}`);
  }
  const leftBehind = uniq(command.leftBehind ?? []);
  const vehicles = attacker === "republic" ? vehiclesAmong(campaign, campaign.units) : [];
  if (!leftBehind.every((unitId) => vehicles.some(({ id }) => id === unitId))) {
    return refuse("Only the Republic’s vehicles can be left behind, and only when it attacks.");
  }
  return [{ type: "marchPlanned", plan: { town: town.name, leftBehind } }];
}

export function giveTown(campaign: Campaign, { town: name, side }: CommandOf<"giveTown">): Decision<JournalEvent> {
  const town = findTown(campaign, name);
  if (isRefusal(town)) return town;
  if (holderOf(campaign, town.name) === side) return refuse(`${town.name} is held by ${SIDE_NAMES[side]} already.`);
  return [{ type: "townTaken", town: town.name, side }];
}

export function addTown(campaign: Campaign, command: CommandOf<"addTown">): Decision<JournalEvent> {
  const { name, latitude, longitude, people, recruit, terrain, briefing = "" } = command;
  if (campaign.towns.length >= LIMITS.towns) return refuse(`A map holds ${LIMITS.towns} towns at most.`);
  if (!isRefusal(findTown(campaign, name))) return refuse(`There is already a town called ${name}.`);
  if (!recruitableTypes(campaign.types).some(({ id }) => id === recruit)) {
    return refuse(notRecruitable(recruit));
  }
  const neighbours = allOrRefusal(command.roadsTo.map((other) => findTown(campaign, other)));
  if (isRefusal(neighbours)) return neighbours;
  const town = { name, today: null, latitude, longitude, people, recruit, terrain, briefing };
  const roads = uniq(neighbours).map((other): Road => ({ ends: [name, other.name], km: kmBetween(town, other) }));
  const added: JournalEvent = { type: "townAdded", town, roads };
  return command.yield
    ? [added, { type: "yieldsChanged", yields: { ...campaign.yields, [name]: command.yield } }]
    : [added];
}
