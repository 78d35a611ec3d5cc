import { type ReactNode, use } from "react";
import type { TableModel } from "@/app/_ui/table/table-model";
import type { BattleState } from "@/lib/battle/battle";
import type { ModuleRuleset } from "@/lib/battle/module/module";
import type { Report } from "@/lib/battle/report";
import type { Ruleset } from "@/lib/battle/ruleset";
import type { LinkOrigins } from "@/lib/server/access/invitations";

export interface ByHandProps<Battle = BattleState> {
  battle: Battle;
  /** Wraps an action as this battle's command. */
  command(action: object): object;
}

export interface ResultProps<Battle = BattleState> {
  ruleset: Ruleset;
  battle: Battle;
  /** The report of its last step, and that step's number. */
  last?: Report;
  step: number;
}

export interface SetUpProps {
  needsKey: boolean;
  hasOdds: boolean;
  links: LinkOrigins;
  /** Every module's name, by its id. */
  gameNames: Readonly<Record<string, string>>;
}

/** All that the browser needs of one game. Each has one, exported as `ui` from app/_ui/rulesets/ID/ui.tsx. */
export interface RulesetUi<Battle = BattleState> {
  ruleset: Ruleset;
  /** The armies and the controls, for a battle at a real table. */
  TabletopPanel(props: { battle: Battle }): ReactNode;
  /** The GM's dialog for setting figures by hand. */
  ByHand(props: ByHandProps<Battle>): ReactNode;
  /** Other ways to play at a real table, offered beside the battle's title. */
  TableOptions?(props: { battle: Battle }): ReactNode;
  /** For a game that can be played on the virtual table. */
  tableModelOf?(battle: Battle): TableModel;
  /** What a finished battle's page shows of it. */
  Result(props: ResultProps<Battle>): ReactNode;
  /** The page that starts a battle with no campaign. */
  SetUp(props: SetUpProps): ReactNode;
  /** Its rules on one page, outside any campaign. */
  PrintedRules(): ReactNode;
}

const loading = new Map<string, Promise<{ ui: RulesetUi }>>();

/** Each game is a chunk of its own, so a page fetches only the one that it shows. */
export function useRulesetUi(id: string): RulesetUi {
  const chunk = loading.get(id) ?? import(`../rulesets/${id}/ui`);
  loading.set(id, chunk);
  return use<{ ui: RulesetUi }>(chunk).ui;
}

export function useModule(id: string): ModuleRuleset {
  return useRulesetUi(id).ruleset as ModuleRuleset;
}
