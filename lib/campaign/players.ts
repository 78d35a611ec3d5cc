import { difference, partition, uniq } from "es-toolkit";
import type { Context } from "@/lib/battle/decider";
import { LIMITS } from "@/lib/util/limits";
import { nameKey } from "@/lib/util/names";
import { allOrRefusal, type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import { type Campaign, findUnit, inBattleOrder, isLiving, livingUnits } from "./campaign";
import type { CommandOf } from "./commands";
import type { JournalEvent, Player, Unit } from "./schemas";

/** A unit names its commander, since a spreadsheet can bring one before the player has a seat. */
export function leads(player: Player, { side, commander }: Pick<Unit, "side" | "commander">): boolean {
  return side === player.side && nameKey(commander ?? "") === nameKey(player.name);
}

export function presentPlayers({ players }: Campaign, side: Side): Player[] {
  return players.filter((player) => player.side === side && !player.away);
}

/** Those of a side who lead one of these units. If none does, they all share them. */
export function playersOver(campaign: Campaign, side: Side, units: readonly Unit[]): Player[] {
  const present = presentPlayers(campaign, side);
  const leaders = present.filter((player) => units.some((unit) => leads(player, unit)));
  return leaders.length > 0 ? leaders : present;
}

export function findPlayer({ players }: Campaign, playerId: string): Player | Refusal {
  return players.find(({ id }) => id === playerId) ?? refuse("This campaign has no such player.", "notFound");
}

function whyNameIsTaken({ players }: Campaign, name: string, ownId?: string): Refusal | null {
  const namesake = players.find((player) => player.id !== ownId && nameKey(player.name) === nameKey(name));
  return namesake
    ? refuse(`There is a player called ${namesake.name} already. Add an initial to tell them apart.`)
    : null;
}

export function addPlayer(
  campaign: Campaign,
  { side, name }: CommandOf<"addPlayer">,
  { newId }: Context,
): Decision<JournalEvent> {
  if (campaign.players.length >= LIMITS.players) return refuse(`A campaign has ${LIMITS.players} players at most.`);
  return whyNameIsTaken(campaign, name) ?? [{ type: "playerSaved", player: { id: newId(), name, side, away: false } }];
}

/** Gives a player's units another commander, or none. */
function handedOn(units: readonly Unit[], commander: string | null): JournalEvent[] {
  return units
    .filter((unit) => (unit.commander ?? null) !== commander)
    .map(({ id }) => ({ type: "unitChanged", unitId: id, changes: { commander } }));
}

function unitsFor(campaign: Campaign, player: Player, unitIds: readonly string[]): Unit[] | Refusal {
  const units = allOrRefusal(uniq(unitIds).map((id) => findUnit(campaign, id)));
  const foreign = isRefusal(units) ? undefined : units.find(({ side }) => side !== player.side);
  return foreign ? refuse(`${foreign.name} is not on ${player.name}’s side.`) : units;
}

/** Their units follow a new name. */
export function editPlayer(campaign: Campaign, command: CommandOf<"editPlayer">): Decision<JournalEvent> {
  const player = findPlayer(campaign, command.playerId);
  if (isRefusal(player)) return player;
  const { name = player.name, away = player.away, unitIds } = command;
  const led = campaign.units.filter((unit) => leads(player, unit));
  const given = whyNameIsTaken(campaign, name, player.id) ?? (unitIds ? unitsFor(campaign, player, unitIds) : led);
  if (isRefusal(given)) return given;
  const [kept, dropped] = partition(difference(led, given), (unit) => !isLiving(unit));
  return [
    { type: "playerSaved", player: { ...player, name, away } },
    ...handedOn([...given, ...kept], name),
    ...handedOn(dropped, null),
  ];
}

export function removePlayer(campaign: Campaign, { playerId }: CommandOf<"removePlayer">): Decision<JournalEvent> {
  const player = findPlayer(campaign, playerId);
  if (isRefusal(player)) return player;
  const led = campaign.units.filter((unit) => leads(player, unit) && isLiving(unit));
  return [{ type: "playerRemoved", playerId }, ...handedOn(led, null)];
}

/** A side's living units in battle order: those that this player leads, and the rest. */
export function ownAndRest(campaign: Campaign, side: Side, playerId?: string): [own: Unit[], rest: Unit[]] {
  const player = campaign.players.find(({ id }) => id === playerId);
  const living = inBattleOrder(campaign, livingUnits(campaign, side));
  return partition(living, (unit) => player !== undefined && leads(player, unit));
}
