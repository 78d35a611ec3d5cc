import { z } from "zod";
import { asLaidOut, type Bot, type ScreenPlay } from "@/lib/battle/computer";
import type { OddsQuestion } from "@/lib/battle/odds-question";
import { isDeploying } from "@/lib/battle/on-screen";
import type { Ruleset } from "@/lib/battle/ruleset";
import { cellsSchema } from "@/lib/battle/schemas";
import { onScreenSchema, SCREEN_ACTIONS } from "@/lib/battle/screen-schemas";
import { BATTLE_RULES } from "@/lib/rulesets/time-conquistadors/battle-rules";
import { LIMITS } from "@/lib/util/limits";
import { recordOf } from "@/lib/util/lists";
import { idSchema, intSchema } from "@/lib/util/schemas";
import { DRAW, type ModuleBattle } from "./battle";
import { anyGame, type AnyGame, type Game, sidesOf, type Typed, verdictOf } from "./game";
import { actors, decide, evolve, moveFor } from "./play";
import { report } from "./report";
import { type BattleRequest, setUpBattle } from "./set-up";

/** A scenario module: a ruleset that can also be played as a campaign's episode. */
export interface Module extends Ruleset<ModuleBattle, BattleRequest, ModuleBattle, Typed, Typed> {
  game: AnyGame;
}

export function actionOf<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape });
}

export const idsSchema = z.array(idSchema).max(LIMITS.army * 2);
export const someIdsSchema = idsSchema.min(1, { error: "Name at least one unit." });

const forceLineSchema = z.strictObject({
  entry: idSchema,
  count: intSchema("The number of units", 0, LIMITS.army),
  extras: z.record(idSchema, intSchema("An extra", 0, LIMITS.army)).optional(),
});

export const forceSchema = z
  .strictObject({ list: idSchema, lines: z.array(forceLineSchema).max(LIMITS.army) })
  .meta({ id: "Force" });

export const allowIllegalSchema = z.boolean().optional().describe("Fields an army that breaks its list's limits");

function requestSchema(game: AnyGame): z.ZodType<BattleRequest> {
  return z.strictObject({
    scenario: idSchema.optional().describe(`One of: ${game.scenarios.map(({ id }) => id).join(", ")}`),
    forces: z
      .strictObject(recordOf(sidesOf(game), () => forceSchema.optional()))
      .optional()
      .describe("Left out, the scenario's own"),
    tables: cellsSchema.optional(),
    allowIllegal: allowIllegalSchema,
    onScreen: onScreenSchema.optional(),
  });
}

function commonActions(sides: [string, string]): [z.ZodObject, ...z.ZodObject[]] {
  return [
    actionOf("concede", { side: z.enum(sides) }),
    actionOf("declare", { winner: z.enum([...sides, DRAW]) }),
    actionOf("setUnit", { unitId: idSchema, values: cellsSchema }),
  ];
}

/** With no `deploy`, the computer leaves its army as it was laid out. */
type Bots<Battle> = ScreenPlay<Battle, Battle, Typed>["bots"] & { deploy?: Bot<Battle, Typed> };

function screenPlay(
  game: AnyGame,
  { deploy = asLaidOut, ...bots }: Bots<ModuleBattle>,
): ScreenPlay<ModuleBattle, ModuleBattle, Typed> {
  const visitors = { guests: [], stocks: BATTLE_RULES.stocks };
  const ready = (scenario: string): ModuleBattle =>
    setUpBattle(game, { scenario, onScreen: {} }, visitors) as ModuleBattle;
  return {
    scenarios: recordOf(
      game.scenarios.map(({ id }) => id),
      (scenario) => () => ready(scenario),
    ),
    selfRun: game.screen?.selfRun,
    screenOf: ({ screen }) => screen,
    winnerOf: ({ outcome }) => outcome?.winner,
    inPlay: game.inPlay,
    deploy,
    forced: (battle) => (game.screen && !isDeploying(battle) ? game.screen.forced(battle) : null),
    bots,
  };
}

/** The bots are given here and not in the game, so that the browser does not load them. */
export function moduleOf<Battle extends ModuleBattle, Action extends Typed, Event extends Typed>(
  typed: Game<Battle, Action, Event>,
  actions: readonly (z.ZodObject & z.ZodType<Action>)[],
  odds: Record<string, OddsQuestion>,
  bots?: Bots<Battle>,
): Module {
  const game = anyGame(typed);
  const sides = sidesOf(game);
  return {
    game,
    id: game.id,
    name: game.name,
    sides,
    odds,
    screen: bots && screenPlay(game, bots as Bots<ModuleBattle>),
    request: requestSchema(game),
    action: z.discriminatedUnion("type", [
      ...commonActions(sides),
      ...actions,
      ...(game.screen ? SCREEN_ACTIONS : []),
    ]) as unknown as z.ZodType<Typed>,
    setUp: (request) => setUpBattle(game, request),
    begin: (battle) => battle,
    // The result and the replay show everything to everyone.
    view: (battle, role) => (game.view && !battle.outcome ? game.view(battle, role) : battle),
    actors: (battle, action) => actors(game, battle, action),
    decide: (battle, action, chance) => decide(game, battle, action, chance),
    evolve: (battle, event) => evolve(game, battle, event),
    report: (battle, events) => report(game, battle, events),
    summarise: (action) => moveFor(game, action).summary,
    progress: ({ outcome, turn }) => `${game.name}, ${outcome ? verdictOf(game, outcome.winner) : `turn ${turn}`}`,
  };
}
