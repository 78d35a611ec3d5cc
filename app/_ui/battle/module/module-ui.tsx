import dynamic from "next/dynamic";
import type { HasType } from "@/lib/battle/battle";
import type { ModuleRuleset } from "@/lib/battle/module/module";
import type { ModuleBattle } from "@/lib/battle/module/schemas";
import type { RulesetUi } from "../ruleset-ui";
import { ByHand } from "./by-hand";
import { ModuleResult } from "./result";

// A battle's page needs neither.
const ModuleSetUp = dynamic(async () => (await import("./set-up")).ModuleSetUp);
const PrintedWithSavedTables = dynamic(async () => (await import("./printed-rules")).PrintedWithSavedTables);

/** A module brings its own controls. Its other pages are made from its army lists and tables. */
export function moduleUi<Battle extends ModuleBattle, Action extends HasType, Event extends HasType>(
  typed: ModuleRuleset<Battle, Action, Event>,
  controls: Pick<RulesetUi<Battle>, "TabletopPanel" | "tableGameOf">,
): RulesetUi<Battle> {
  const ruleset = typed as unknown as ModuleRuleset;
  return {
    ...controls,
    ruleset,
    ByHand,
    Result: ModuleResult,
    SetUp: (props) => <ModuleSetUp ruleset={ruleset} {...props} />,
    PrintedRules: () => <PrintedWithSavedTables ruleset={ruleset} />,
  };
}
