import { pick } from "es-toolkit";
import { z } from "zod";
import { LIMITS } from "@/lib/util/limits";
import { byId, recordOf } from "@/lib/util/lists";
import { idSchema, intSchema } from "@/lib/util/schemas";
import type { HasType, UnitOf } from "../battle";
import { actionSchemaOf, cellsSchema, onScreenSchema } from "../requests";
import { sidesOf } from "../ruleset";
import type { Stocks } from "../schemas";
import { type ServerDefinition, serverRuleset, type ServerRuleset } from "../server-ruleset";
import { STANDARD_STOCKS } from "../stocks";
import { type ModuleRuleset, referenceWith } from "./module";
import { type ModuleBattle, moduleEvent } from "./schemas";
import { type BattleRequest, setUpBattle } from "./set-up";

/** A scenario module as the registry holds it. */
export type ServerModule = ModuleRuleset & ServerRuleset;

const forceLineSchema = z.strictObject({
  entry: idSchema,
  count: intSchema("The number of units", 0, LIMITS.army),
  extras: z.record(idSchema, intSchema("An extra", 0, LIMITS.army)).optional(),
});

export const forceSchema = z
  .strictObject({ list: idSchema, lines: z.array(forceLineSchema).max(LIMITS.army) })
  .meta({ id: "Force" });

export const allowIllegalSchema = z.boolean().optional().describe("Fields an army that breaks its list's limits");

function requestSchema(ruleset: ModuleRuleset): z.ZodType<BattleRequest> {
  return z.strictObject({
    scenario: idSchema.optional().describe(`One of: ${ruleset.scenarios.map(({ id }) => id).join(", ")}`),
    forces: z
      .strictObject(recordOf(sidesOf(ruleset), () => forceSchema.optional()))
      .optional()
      .describe("Left out, the scenario's own"),
    tables: cellsSchema.optional(),
    allowIllegal: allowIllegalSchema,
    onScreen: onScreenSchema.optional(),
  });
}

/** Stocks for self-play of an episode, which has no campaign to draw on. */
const SELF_PLAY_STOCKS: Stocks = { fuel: 100, smallArms: 320, tankShells: 120, artilleryShells: 200 };

function assertSound(ruleset: ModuleRuleset, battle: ModuleBattle, namedIds: readonly string[]): void {
  for (const id of namedIds) byId(battle.units, id);
  byId(ruleset.scenarios, battle.scenario);
  for (const unit of battle.units) ruleset.editorFor(battle, unit);
}

type FieldOf<Union> = Union extends unknown ? keyof Union : never;

interface ServerModuleDefinition<Battle extends ModuleBattle, Action, Event> extends Pick<
  ServerDefinition<Battle, Action, Event, Battle, never>,
  "actions" | "event" | "odds" | "bots"
> {
  battle: z.ZodType<Battle>;
  /** The fields of its battle and of its units that the API gives, beside those of every module. */
  apiFields: { battle: readonly (keyof Battle)[]; unit: readonly FieldOf<UnitOf<Battle>>[] };
  /** Unit ids that the battle holds in fields not called `…Id` or `…Ids`. An import checks that each is a unit's. */
  otherUnitIds?(battle: Battle): string[];
}

export function serverModule<Battle extends ModuleBattle, Action extends HasType, Event extends HasType>(
  typed: ModuleRuleset<Battle, Action, Event>,
  definition: ServerModuleDefinition<NoInfer<Battle>, NoInfer<Action>, NoInfer<Event>>,
): ServerModule {
  const ruleset = typed as unknown as ModuleRuleset;
  const { actions, event, battle, apiFields, otherUnitIds, odds, bots } =
    definition as unknown as ServerModuleDefinition<ModuleBattle, HasType, HasType>;
  const ready = (scenario: string): ModuleBattle =>
    setUpBattle(
      ruleset,
      { scenario, onScreen: {} },
      { guests: [], stockList: STANDARD_STOCKS, stocks: SELF_PLAY_STOCKS },
    ) as ModuleBattle;
  return serverRuleset(ruleset, {
    request: requestSchema(ruleset),
    setUp: (request) => setUpBattle(ruleset, request),
    readyBattles: Object.fromEntries(ruleset.scenarios.map(({ id }) => [id, () => ready(id)])),
    actions: [actionSchemaOf("setUnit", { unitId: idSchema, values: cellsSchema }), ...actions],
    event: z.discriminatedUnion("type", [moduleEvent, event]),
    setup: battle,
    toApi: (state) => ({
      ...pick(state, ["scenario", "tables", "turn", "stores", "outcome", "screen", ...apiFields.battle]),
      units: state.units.map((unit) => pick(unit, ["id", "name", "side", "guest", ...apiFields.unit])),
    }),
    assertSound: (state) => assertSound(ruleset, state, otherUnitIds?.(state) ?? []),
    reference: ({ tables }) => referenceWith(ruleset, tables),
    odds,
    bots,
  }) as ServerModule;
}
