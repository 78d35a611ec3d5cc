import type { Chance } from "@/lib/chance/chance";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { listed } from "@/lib/util/words";
import { type BattleState, GM, type HasType, type Role } from "./battle";
import { phaseKeyOf, playAction, ruleFor } from "./play";
import { type Ruleset, seatsOf, sidesOf } from "./ruleset";
import type { Ready } from "./schemas";

/** A named player in one battle. `side` is one of that game's own. */
export interface PlayerAtTable {
  id: string;
  name: string;
  side: string;
  /** The units that they lead. Empty where their side has not shared its units out. */
  unitIds: string[];
}

/** A battle with its named players, who may be none. */
export interface Table<Battle extends BattleState = BattleState> {
  battle: Battle;
  players: readonly PlayerAtTable[];
  ready?: Ready;
}

/** Those who have ticked in this phase. */
export function readyIds(ruleset: Ruleset, { battle, ready }: Table): readonly string[] {
  return ready?.phaseKey === phaseKeyOf(ruleset, battle) ? ready.playerIds : [];
}

/** The players who have something to do in this phase, ready or not. */
function playersInPhase(ruleset: Ruleset, { battle, players }: Table): PlayerAtTable[] {
  const sides = ruleset.inPlay(battle);
  const hasAPart = (id: string): boolean =>
    battle.units.some((unit) => unit.id === id && (ruleset.hasAPartIn?.(battle, unit) ?? true));
  return players.filter(
    ({ side, unitIds }) => sides.includes(side) && (unitIds.length === 0 || unitIds.some(hasAPart)),
  );
}

/** The players, but for this one, whose ticks the phase still waits for. */
export function othersAwaited(ruleset: Ruleset, table: Table, playerId?: string): PlayerAtTable[] {
  const ticked = readyIds(ruleset, table);
  return playersInPhase(ruleset, table).filter(({ id }) => id !== playerId && !ticked.includes(id));
}

/** A named player orders their own units, and those that nobody leads. */
export function whyNotTheirs(table: Table, playerId: string | undefined, unitIds: readonly string[]): Refusal | null {
  const leader = table.players.find(
    ({ id, unitIds: led }) => id !== playerId && unitIds.some((one) => led.includes(one)),
  );
  if (!playerId || !leader) return null;
  const units = table.battle.units.filter(({ id }) => unitIds.includes(id) && leader.unitIds.includes(id));
  const names = listed(units.map(({ name }) => name));
  return refuse(`${leader.name} leads ${names}. The GM can act for them, or mark them away.`, "forbidden");
}

export interface Played {
  events: HasType[];
  battle: BattleState;
  /** Given when the ticks have changed. */
  ready?: Ready;
}

/**
 * An action from any seat. A named player's end of the phase is only their tick, until theirs is the last, and anything
 * else that they do takes their tick back. The GM and a side's own link end the phase for everyone.
 */
export function playFromSeat(
  ruleset: Ruleset,
  table: Table,
  playerId: string | undefined,
  action: HasType,
  chance: Chance,
): Played | Refusal {
  const { battle } = table;
  const rule = ruleFor(ruleset, action);
  const [phaseKey, ticked] = [phaseKeyOf(ruleset, battle), readyIds(ruleset, table)];
  const others = ticked.filter((id) => id !== playerId);
  const awaited = rule.endsPhase && playerId ? othersAwaited(ruleset, table, playerId) : [];
  if (playerId && awaited.length > 0) {
    const { type, ...more } = action;
    if (Object.values(more).some((value) => value !== undefined))
      return refuse(`${listed(awaited.map(({ name }) => name))} must be ready first. Send “${type}” alone, as a tick.`);
    return { events: [], battle, ready: { phaseKey, playerIds: [...others, playerId] } };
  }
  const played =
    whyNotTheirs(table, playerId, rule.unitsOrdered?.(action) ?? []) ?? playAction(ruleset, battle, action, chance);
  if (isRefusal(played)) return played;
  const playerIds = ticked.length > 0 && phaseKeyOf(ruleset, played.battle) === phaseKey ? others : [];
  const ready = playerIds.length === ticked.length ? undefined : { phaseKey, playerIds };
  return { events: played.events, battle: played.battle, ready };
}

/** Whether it is this seat's move. For the GM, that is only in a game against the computer. */
export function isWaitingFor(ruleset: Ruleset, table: Table, role: Role, playerId?: string): boolean {
  const { screen, outcome } = table.battle;
  const people = screen ? Object.keys(seatsOf(ruleset)).filter((side) => !screen.computer[side]) : sidesOf(ruleset);
  const side = role === GM && people.length === 1 ? people[0] : role;
  if (outcome || !side || !people.includes(side) || !ruleset.inPlay(table.battle).includes(side)) return false;
  if (screen?.deploying.length === 0 && ruleset.screen?.forced(table.battle)) return false;
  const awaited = othersAwaited(ruleset, table);
  // With no tick left to wait for, any player at this table may end the phase.
  return !playerId || (awaited.length > 0 ? awaited : table.players).some(({ id }) => id === playerId);
}
