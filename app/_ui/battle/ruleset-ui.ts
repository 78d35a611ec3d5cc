import { type ReactNode, use } from "react";
import type { TableGame } from "@/app/_ui/table/table-game";
import type { ModuleBattle } from "@/lib/rulesets/module/battle";
import { anyGame, type AnyGame, type Game, type Typed } from "@/lib/rulesets/module/game";

/** All that the browser needs of one module. */
export interface RulesetUi {
  game: AnyGame;
  TabletopPanel(props: { battle: ModuleBattle }): ReactNode;
  /** For a game that can be played on the virtual table. */
  tableGameOf?(battle: ModuleBattle): TableGame;
}

export function rulesetUi<Battle extends ModuleBattle, Action extends Typed, Event extends Typed>(
  game: Game<Battle, Action, Event>,
  Screen: (props: { battle: Battle }) => ReactNode,
  tableGameOf?: (battle: Battle) => TableGame,
): RulesetUi {
  return {
    game: anyGame(game),
    TabletopPanel: Screen as RulesetUi["TabletopPanel"],
    tableGameOf: tableGameOf as RulesetUi["tableGameOf"],
  };
}

const loading = new Map<string, Promise<{ kit: RulesetUi }>>();

/** Each kit is a chunk of its own, so a page fetches only the game that it shows. */
export function useRulesetUi(id: string): RulesetUi {
  const chunk = loading.get(id) ?? import(`../rulesets/${id}/ui`);
  loading.set(id, chunk);
  return use<{ kit: RulesetUi }>(chunk).kit;
}
