import { z } from "zod";
import type { Refusal } from "@/lib/util/refusal";
import { type BattleState, DRAW, type HasType } from "./battle";
import type { Bots, RulesetWithBots } from "./bots";
import type { OddsQuestion } from "./odds-question";
import { actionSchemaOf, TABLE_ACTIONS } from "./requests";
import { type Reference, type Ruleset, sidesOf } from "./ruleset";
import { commonEvent } from "./schemas";

/** The parts of a game that only the server loads. */
interface ServerParts<Battle extends BattleState, Setup, Request> {
  /** What someone asks for when starting a battle with no campaign. */
  request: z.ZodType<Request>;
  setUp(request: Request): Setup | Refusal;
  /** Each scenario on screen with its ready forces, for self-play. */
  readyBattles: Readonly<Record<string, () => Battle>>;
  odds: Record<string, OddsQuestion>;
  /** The rules with this battle's own figures. */
  reference(battle: Battle): Reference;
  /** The battle as the API gives it. A field of the state that is not named here stays private. */
  toApi(battle: Battle): object;
  /** Throws if an imported battle, though well shaped, is one that its pages could not show. */
  assertSound(battle: Battle): void;
}

/** A game as the registry holds it. */
export interface ServerRuleset extends RulesetWithBots, ServerParts<BattleState, unknown, unknown> {
  /** Its own actions and events, with the shared ones added. */
  action: z.ZodType<HasType>;
  event: z.ZodType;
  setup: z.ZodType;
}

export interface ServerDefinition<Battle extends BattleState, Action, Event, Setup, Request> extends ServerParts<
  Battle,
  Setup,
  Request
> {
  actions: readonly (z.ZodObject & z.ZodType<Action>)[];
  /** What the OpenAPI document calls the union of its actions. */
  actionName?: string;
  event: z.ZodType<Event> & z.core.$ZodTypeDiscriminable;
  setup: z.ZodType<Setup>;
  bots?: Bots<Battle, Action>;
}

export function serverRuleset<
  Battle extends BattleState,
  Action extends HasType,
  Event extends HasType,
  Setup,
  Request,
>(
  ruleset: Ruleset<Battle, Action, Event, Setup>,
  definition: ServerDefinition<NoInfer<Battle>, NoInfer<Action>, NoInfer<Event>, NoInfer<Setup>, Request>,
): ServerRuleset {
  const { actions, actionName, event, ...parts } = definition;
  const sides = sidesOf(ruleset);
  return {
    ...ruleset,
    ...parts,
    action: z
      .discriminatedUnion("type", [
        actionSchemaOf("concede", { side: z.enum(sides) }),
        actionSchemaOf("declare", { winner: z.enum([...sides, DRAW]) }),
        ...actions,
        ...(ruleset.screen ? TABLE_ACTIONS : []),
      ])
      .meta({ id: actionName }),
    event: z.discriminatedUnion("type", [commonEvent, event]),
  } as ServerRuleset;
}
