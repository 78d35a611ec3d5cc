import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { z } from "zod";
import type { ModuleBattle } from "@/lib/battle/module/schemas";
import { actors, decide } from "@/lib/battle/play";
import { TABLE_ACTIONS } from "@/lib/battle/requests";
import { sidesOf } from "@/lib/battle/ruleset";
import type { ServerRuleset } from "@/lib/battle/server-ruleset";
import type { Sheet } from "@/lib/battle/sheet";
import { chanceFrom } from "@/lib/chance/chance";
import { findModule } from "@/lib/rulesets/registry";
import { isRefusal } from "@/lib/util/refusal";
import { SOUNDNESS } from "./soundness";

type Schema = z.core.JSONSchema.JSONSchema;
type Named = { id: string; side: string };
export type Table = {
  units: Named[];
  commanders?: Named[];
  mission?: { markers: readonly { name: string }[] };
  outcome: object | null;
};

const GIVING_UP = ["concede", "declare"];

/** These are nearly always legal and soon end a battle, so they are held back, or there would be little fighting. */
function delayOf(type: string) {
  if (type === "setHolder" || type === "setTally") return 90;
  if (type.startsWith("tally") || type === "rubOut") return 20;
  return type.endsWith("Phase") || type === "exit" ? 60 : 0;
}

/** Makes up actions from a game's own schema, so that a new game is fuzzed with no code of its own. */
export function randomPlayer(ruleset: ServerRuleset, seed: number) {
  // A game takes millions of guesses, so they do not go through a `Chance`.
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const below = (sides: number) => uniformInt(generator, 0, sides - 1);
  const chance = chanceFrom(below);
  const pick = <T>(items: readonly T[]) => items[below(items.length)];
  const few = <T>(make: () => T, least = 0) => Array.from({ length: least + below(below(3) ? 2 : 7) }, make);
  const near = (least = 0, most = 100) => least + below(Math.min(most - least + 1, pick([3, 8, 40, 100])));

  function valueFor(schema: Schema, pools: string[][]): unknown {
    if (schema.const !== undefined) return schema.const;
    if (schema.anyOf) return valueFor(pick(schema.anyOf), pools);
    if (schema.type === "null") return null;
    if (schema.enum) return pick(schema.enum);
    if (schema.type === "string") return pick(pick(pools));
    if (schema.type === "boolean") return below(2) === 0;
    const pool = [pick(pools)];
    if (schema.type === "array") return few(() => valueFor(schema.items as Schema, pool), schema.minItems);
    if (schema.type !== "object") return near(schema.minimum, schema.maximum);
    if (!schema.properties) {
      return Object.fromEntries(few(() => [pick(pool[0]), valueFor(schema.additionalProperties as Schema, pools)]));
    }
    const given = Object.entries(schema.properties).filter(([key]) => schema.required?.includes(key) || !below(3));
    return Object.fromEntries(given.map(([key, field]) => [key, valueFor(field as Schema, pools)]));
  }

  const { options } = ruleset.action as unknown as z.ZodDiscriminatedUnion<z.ZodObject[]>;
  // With no names and no alternatives, so that even the actions that random play never takes can be made up.
  const spelledOut = options.map((option) =>
    z.toJSONSchema(option, {
      metadata: z.registry(),
      override: ({ jsonSchema }) => Object.assign(jsonSchema, jsonSchema.anyOf?.[0]),
    }),
  );
  const kinds = options
    .map((option) => ({
      type: option.shape.type.value as string,
      schema: z.toJSONSchema(option, { reused: "inline" }),
    }))
    .filter(({ type }) => !GIVING_UP.includes(type));

  function attempt(battle: Table, proposed: unknown) {
    const events = decide(ruleset, battle, proposed as { type: string }, chance);
    return isRefusal(events) ? null : { action: ruleset.action.parse(proposed), events };
  }

  const poolsOf = (battle: Table) =>
    [battle.units, battle.commanders ?? []]
      .flatMap((named) => sidesOf(ruleset).map((side) => named.filter((one) => one.side === side).map(({ id }) => id)))
      .filter((ids) => ids.length > 0);

  const isForTheScreen = (type: string) =>
    TABLE_ACTIONS.some(({ shape }) => shape.type.value === type) || ruleset.actions[type]?.screenOnly;

  function find(battle: Table, tries: number) {
    const [ids, markers] = [poolsOf(battle), battle.mission?.markers.map(({ name }) => name) ?? []];
    const shuffled = kinds.map((kind) => ({ ...kind, place: below(100) + delayOf(kind.type) }));
    for (const { type, schema } of shuffled.sort((a, b) => a.place - b.place)) {
      const pools = schema.properties?.marker && markers.length > 0 ? [markers] : ids;
      const isWorthRetrying = Object.keys(schema.properties ?? {}).length > 1 && !isForTheScreen(type);
      for (let tried = 0; tried < (isWorthRetrying ? tries : 1); tried++) {
        const action = valueFor(schema, pools) as { type: string };
        const played = actors(ruleset, battle, action).length > 0 && attempt(battle, action);
        if (played) return played;
      }
    }
    return null;
  }

  return {
    below,
    pick,
    attempt,
    /** One action of each type, legal or not. */
    oneOfEach: (battle: Table) => spelledOut.map((schema) => valueFor(schema, poolsOf(battle)) as { type: string }),
    /** A legal action that a player may take, or null at a dead end. */
    next: (battle: Table) => find(battle, 20) ?? find(battle, 300) ?? find(battle, 30_000),
    cellsFor: ({ fields }: Sheet) =>
      Object.fromEntries(
        fields.map(({ path, type: setting }) => {
          if (setting.kind === "number") return [path, near(setting.min, setting.max)];
          return [path, setting.kind === "switch" ? below(2) === 0 : pick(Object.keys(setting.options))];
        }),
      ),
  };
}

/** A correction by the GM, which is where a game is likeliest to be left with no way on. */
export function meddle(ruleset: ServerRuleset, player: ReturnType<typeof randomPlayer>, battle: Table) {
  const unit = player.pick((battle as ModuleBattle).units);
  const sheet = findModule(ruleset.id)?.editorFor(battle as ModuleBattle, unit).sheet;
  const change = sheet ? { values: player.cellsFor(sheet) } : { hits: player.below(4) };
  return player.attempt(battle, { type: "setUnit", unitId: unit.id, ...change });
}

/** `told` is the log of the step that led here. */
export function brokenClaims(ruleset: ServerRuleset, battle: Table, start: Table, told: string) {
  const claims = Object.entries({
    ...SOUNDNESS[ruleset.id]?.(battle as never, start as never),
    "ids are unique": new Set(battle.units.map(({ id }) => id)).size === battle.units.length,
    "the log has no gaps": !/undefined|NaN|\[object/.test(told),
    "no stock is overdrawn": Object.values((battle as ModuleBattle).stores?.stocks ?? {}).every((left) => left >= 0),
  });
  return claims.filter(([, holds]) => !holds).map(([claim]) => claim);
}
