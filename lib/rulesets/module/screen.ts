import type { LayOut } from "@/lib/battle/lay-out";
import {
  NOT_BY_HAND,
  NOT_ON_SCREEN,
  SCREEN_SUMMARIES,
  STILL_DEPLOYING,
  type TableAction,
  type VirtualTable,
} from "@/lib/battle/on-screen";
import { type MoveRules, whyNotPlaced } from "@/lib/battle/placing";
import type { Move } from "@/lib/table/moves";
import { type Refusal, refuse } from "@/lib/util/refusal";
import type { ModuleBattle } from "./battle";
import type { AnyGame, GameMove, Typed } from "./game";
import type { Played, Step } from "./step";

/** What a module adds in order to be played on screen. */
export interface GameScreen<Battle extends ModuleBattle, Action extends Typed, Event> {
  /** In a solo game, the side that its own tables play. */
  selfRun?: string;
  layOut(battle: Battle): LayOut | Refusal;
  moveRules(battle: Battle): MoveRules;
  /** What the rules make of moves that the table has allowed. `before` is the table as it was. */
  moved(step: Step<Battle, Event>, moves: readonly Move[], before: VirtualTable): Played;
  /** What they make of a side's finished deployment. */
  deployed(step: Step<Battle, Event>, side: string): Played;
  /** The actions that can be taken on screen, each measuring what the players would have stated. */
  plays: { [Type in Action["type"]]?: GameMove<Battle, Extract<Action, { type: Type }>, Event>["play"] };
  /** Runs after every action, to bring the bases into line with the units. */
  tidy(step: Step<Battle, Event>): void;
  /** The next action, where there is nothing to decide. It is not asked during deployment. */
  forced(battle: Battle): Action | null;
}

type AnyStep = Step<ModuleBattle, Typed>;
type AnyScreen = NonNullable<AnyGame["screen"]>;

function place(rules: AnyScreen, step: AnyStep, screen: VirtualTable, moves: Move[]): Played {
  const illegal = whyNotPlaced(screen, moves, rules.moveRules(step.battle));
  if (illegal) return illegal;
  step.emit({ type: "placed", moves });
  return screen.deploying.length === 0 ? rules.moved(step, moves, screen) : null;
}

function ready(rules: AnyScreen, step: AnyStep, screen: VirtualTable, moves?: Move[]): Played {
  const [side] = screen.deploying;
  if (!side) return refuse("Both sides have deployed.");
  const illegal = moves && place(rules, step, screen, moves);
  if (illegal) return illegal;
  step.emit({ type: "sideReady", side });
  return rules.deployed(step, side);
}

export function whyNotSeated(game: AnyGame, side: string): Refusal | null {
  if (!Object.hasOwn(game.sides, side)) return refuse(`${game.name} has no side called “${side}”.`);
  return side === game.screen?.selfRun ? refuse(`On screen, nobody plays “${side}”: they follow their tables.`) : null;
}

export function screenMoves(game: AnyGame): {
  [Type in TableAction["type"]]: GameMove<ModuleBattle, Extract<TableAction, { type: Type }>, Typed>;
} {
  const onScreen = (step: AnyStep, play: (rules: AnyScreen, screen: VirtualTable) => Played): Played =>
    game.screen && step.battle.screen ? play(game.screen, step.battle.screen) : NOT_ON_SCREEN;
  const pausing = (type: "pause" | "resume"): GameMove<ModuleBattle, Typed, Typed> => ({
    summary: SCREEN_SUMMARIES[type],
    actors: () => Object.keys(game.sides),
    play: (step) => onScreen(step, () => step.emit({ type: "pauseChanged", paused: type === "pause" })),
  });
  return {
    place: {
      summary: SCREEN_SUMMARIES.place,
      play: (step, { moves }) => onScreen(step, (rules, screen) => place(rules, step, screen, moves)),
    },
    ready: {
      summary: SCREEN_SUMMARIES.ready,
      play: (step, { moves }) => onScreen(step, (rules, screen) => ready(rules, step, screen, moves)),
    },
    handOver: {
      summary: SCREEN_SUMMARIES.handOver,
      actors: (_, { side }) => [side],
      play: (step, { side, computer }) =>
        onScreen(step, () => whyNotSeated(game, side) ?? step.emit({ type: "handedOver", side, computer })),
    },
    pause: pausing("pause"),
    resume: pausing("resume"),
  };
}

const AT_ANY_TIME = ["concede", "declare", "place", "ready", "handOver", "pause", "resume"];

/** How an action is played in this battle: as the game says, or as its table measures it. */
export function playFor(
  game: AnyGame,
  { screen }: ModuleBattle,
  action: Typed,
  usual: GameMove<ModuleBattle, Typed, Typed>,
): typeof usual.play {
  if (!screen || AT_ANY_TIME.includes(action.type)) return usual.play;
  if (screen.deploying.length > 0) return () => STILL_DEPLOYING;
  return (game.screen?.plays[action.type] as typeof usual.play | undefined) ?? (() => NOT_BY_HAND);
}
