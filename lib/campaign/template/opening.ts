import type { Context } from "@/lib/battle/decider";
import { numeralNamer, ROMAN_TYPES, SHIPS_FORCE } from "@/lib/rulesets/time-conquistadors/forces";
import { UNIT_TYPES } from "@/lib/rulesets/time-conquistadors/unit-types";
import { byId } from "@/lib/util/lists";
import { GENERAL, ROADS, TOWNS } from "../map/hispania";
import type { HouseRuleChanges, Opening, Unit } from "../schemas";
import { HOUSE_RULES, withHouseRules } from "./house-rules";

/** TC-16. The defaults are copied in, so that changing them never alters an existing campaign. */
export function newOpening(name: string, changes: HouseRuleChanges | undefined, newId: Context["newId"]): Opening {
  const rules = withHouseRules(HOUSE_RULES, changes);
  const aboard = SHIPS_FORCE.map(({ name, type, prisoners }): Unit => {
    const standing = prisoners
      ? ({ origin: "prisoners", status: "prisoner" } as const)
      : ({ origin: "ship", status: "ready" } as const);
    return { id: newId(), name, side: "republic", type, ...standing, hits: 0 };
  });
  const nameFor = numeralNamer([]);
  const garrison = ROMAN_TYPES.flatMap((type) =>
    Array.from({ length: rules.firstRomanArmy[type] }, (): Unit => {
      const name = nameFor(byId(UNIT_TYPES, type).unitName);
      return { id: newId(), name, side: "rome", type, origin: "rome", status: "ready", hits: 0 };
    }),
  );
  return {
    name,
    rules,
    types: UNIT_TYPES,
    units: [...aboard, ...garrison],
    towns: TOWNS,
    roads: ROADS,
    general: GENERAL,
  };
}
