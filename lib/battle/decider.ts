import type { z } from "zod";
import type { Chance } from "@/lib/chance/chance";
import type { Dice } from "@/lib/chance/dice";
import type { Decision } from "@/lib/util/refusal";
import type { MaybeSlices } from "@/lib/util/slices";
import type { Role } from "./battle";
import type { ManualRolls } from "./manual-rolls";

/** All that the rules may ask of the world outside them. */
export interface Context {
  chance: Chance;
  newId(): string;
  /** These two are left out where nobody sent the command, as in a forecast. */
  role?: Role;
  now?: number;
  /** Set when the command comes from a named player's own seat. */
  playerId?: string;
}

/** Someone with a seat of their own, on one side. */
export interface NamedPlayer {
  id: string;
  name: string;
  side: string;
  away: boolean;
}

export interface AnyCommand extends ManualRolls {
  type: string;
}

/** The fights that one command touched. */
export interface Scope {
  fightIds: readonly string[];
  /** Whether it was only play, which changes nothing outside its fight. */
  isStep: boolean;
  /** Whether it was only a ready tick, which changes nothing on the table either. */
  isTick?: boolean;
}

/** Whether a command belonged to other fights alone. */
export function isElsewhere({ fightIds }: Scope, fightId: string): boolean {
  return fightIds.length > 0 && !fightIds.includes(fightId);
}

/** What the pipeline needs of anything it keeps: a campaign, or a battle on its own. */
export interface Decider<State, Command extends AnyCommand, Event, Opening> {
  id: string;
  /** The commands that this game takes, each an object with a literal `type`. */
  commands: readonly z.ZodObject[];
  sides: readonly string[];
  /** Whether an opening and its events fit their schemas. */
  isWellShaped(opening: unknown, events: readonly unknown[]): boolean;
  begin(opening: Opening): State;
  /** The sides whose players may give this command. The GM may give any. */
  actors(state: State, command: Command): readonly string[];
  decide(state: State, command: Command, context: Context): Decision<Event>;
  evolve(state: State, event: Event): State;
  /** The next command, if no person need give it: the computer's, or one with nothing to decide. */
  nextAutomaticCommand(state: State, fightId?: string): ((dice: Dice) => MaybeSlices<Command>) | null;
  /** For a game that can have several fights under way. */
  fights?: {
    scopeOf(events: readonly Event[]): Scope;
    /** Whether a command that was made before such a change must be looked at again. */
    isStaleAfter(command: Command, change: Scope): boolean;
  };
  /** Left out, the game has only a seat for each side. */
  players?(state: State): readonly NamedPlayer[];
  /** What waits for this seat, in a few words. */
  waitingFor(state: State, role: Role, playerId?: string): string | null;
  /** Whether this command's draws belong to a battle on a virtual table, which has no real dice to report. */
  isOnScreen(state: State, command: Command, log: () => readonly Event[]): boolean;
  /** What this seat may see. */
  view(state: State, role: Role): unknown;
  /** The same, in the shape that the API documents. */
  toApi(state: State, role: Role): object;
  /** Names a command so that it reads after "Undo". */
  summarise(state: State, command: Command, events: readonly Event[]): string;
  headline(state: State): { name: string; progress: string };
}

export type AnyDecider = Decider<unknown, AnyCommand, unknown, unknown>;
