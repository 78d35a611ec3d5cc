import { type ReactNode, use, useMemo } from "react";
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

interface TableUi<Battle = BattleState> {
  tableModelOf(battle: Battle): TableModel;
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
  /** For a game that can be played on the virtual table. Its art is a chunk of its own, which a real table never loads. */
  loadTable?(): Promise<TableUi<Battle>>;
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

const loadingTables = new Map<string, Promise<TableUi>>();

/** For a battle that is on screen. */
export function useTableModel(id: string, battle: BattleState): TableModel {
  const { loadTable } = useRulesetUi(id) as Required<RulesetUi>;
  const chunk = loadingTables.get(id) ?? loadTable();
  loadingTables.set(id, chunk);
  const { tableModelOf } = use(chunk);
  return useMemo(() => tableModelOf(battle), [tableModelOf, battle]);
}

export function useModule(id: string): ModuleRuleset {
  return useRulesetUi(id).ruleset as ModuleRuleset;
}
