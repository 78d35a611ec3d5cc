import type { z } from "zod";
import type { Chance } from "@/lib/chance/chance";
import type { Dice } from "@/lib/chance/dice";
import type { Decision } from "@/lib/util/refusal";
import type { ManualRolls } from "./manual-rolls";

export const GM = "gm";
export const SPECTATOR = "spectator";

/** The GM, the spectator, or the name of a side. */
export type Role = string;

/** All that the rules may ask of the world outside them. */
export interface Context {
  chance: Chance;
  newId(): string;
}

export interface AnyCommand extends ManualRolls {
  type: string;
}

/** What the pipeline needs of anything it keeps: a campaign, or a battle on its own. */
export interface Decider<State, Command extends AnyCommand, Event, Opening> {
  id: string;
  /** The commands that this game takes, each an object with a literal `type`. */
  commands: readonly z.ZodObject[];
  sides: readonly string[];
  begin(opening: Opening): State;
  /** The sides whose players may give this command. The GM may give any. */
  actors(state: State, command: Command): readonly string[];
  decide(state: State, command: Command, context: Context): Decision<Event>;
  evolve(state: State, event: Event): State;
  /** The command that comes next with no person's say, if one does: the computer's, or one with nothing to decide. */
  nextAutomaticCommand(state: State): ((dice: Dice) => Command) | null;
  /** Whether this command's draws belong to a battle on a virtual table, which has no real dice to report. */
  isOnScreen(state: State, command: Command, log: () => readonly Event[]): boolean;
  /** What this seat may see. */
  view(state: State, role: Role): unknown;
  /** Names a command so that it reads after "Undo". */
  summarise(state: State, command: Command): string;
  headline(state: State): { name: string; progress: string };
}

export type AnyDecider = Decider<unknown, AnyCommand, unknown, unknown>;
