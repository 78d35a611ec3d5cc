import { isEqual, pickBy, uniq } from "es-toolkit";
import { LIMITS } from "@/lib/util/limits";
import { byId } from "@/lib/util/lists";
import { distinctNamer, hasVisibleText, isPlainLine } from "@/lib/util/names";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import { sidesOf } from "../ruleset";
import { type Force, pointsOf, unitsOf } from "./army-lists";
import type { ModuleRuleset, Scenario } from "./module";
import { armyOf } from "./set-up";

export const MOST_SAVED_ARMIES = 500;

export interface NamedArmy {
  name: string;
  side: string;
  /** The scenario that it was built for. It can fight in any. */
  scenario?: string;
  force: Force;
}

export interface SavedArmy extends NamedArmy {
  id: string;
}

/** Without the zeros that the builder leaves where an extra was given and taken back. */
export function tidied({ list, lines }: Force): Force {
  return {
    list,
    lines: lines.map(({ entry, count, extras = {} }) => {
      const given = pickBy(extras, (number) => number > 0) as Record<string, number>;
      return unitsOf(count, entry, Object.keys(given).length > 0 ? given : undefined);
    }),
  };
}

export function isSameForce(one: Force, other: Force): boolean {
  return isEqual(tidied(one), tidied(other));
}

/** "Red army · Celtiberian · 8 units · 495 points". */
export function describeArmy(ruleset: ModuleRuleset, tables: unknown, { side, force }: NamedArmy): string {
  const army = armyOf(ruleset, side, force, tables);
  if (isRefusal(army)) return army.detail;
  const points = pointsOf(army.units);
  const names = uniq([ruleset.sides[side], byId(ruleset.lists(side, tables), force.list).name]);
  return [...names, counted(army.units.length, "unit"), ...(points > 0 ? [counted(points, "point")] : [])].join(" · ");
}

export function parseArmyName(typed: unknown): string | Refusal {
  if (typeof typed !== "string" || !hasVisibleText(typed)) return refuse("The army needs a name.");
  const name = typed.trim();
  if (name.length > LIMITS.name) return refuse(`An army’s name can be ${LIMITS.name} characters at most.`);
  return isPlainLine(name) ? name : refuse("An army’s name must be one line of plain text.");
}

/** Adds an army, or replaces the one with its id. A name that another army has is numbered, so nothing is overwritten. */
export function withArmy(armies: readonly SavedArmy[], army: SavedArmy): SavedArmy[] | Refusal {
  const wanted = parseArmyName(army.name);
  if (isRefusal(wanted)) return wanted;
  const others = armies.filter(({ id }) => id !== army.id);
  if (others.length >= MOST_SAVED_ARMIES)
    return refuse(`A browser keeps ${MOST_SAVED_ARMIES} armies for each game. Remove one first.`);
  const name = distinctNamer(others.map((other) => other.name))(wanted);
  return [...others, { ...army, name, force: tidied(army.force) }].sort((one, other) =>
    one.name.localeCompare(other.name, "en-GB", { numeric: true }),
  );
}

/** Version 0.1.0 kept one unnamed pair of forces for each scenario. Each that was changed is named after it. */
export function armiesFromScenarios(
  ruleset: ModuleRuleset,
  forcesKeptFor: (scenario: string) => Scenario["forces"] | null,
): SavedArmy[] {
  return ruleset.scenarios.flatMap(({ id, name, forces }) =>
    sidesOf(ruleset).flatMap((side) => {
      const force = forcesKeptFor(id)?.[side];
      if (!force?.lines.length || isSameForce(force, forces[side] as Force)) return [];
      return { id: `${id} ${side}`, name: `${name}: ${ruleset.sides[side]}`, side, scenario: id, force };
    }),
  );
}
