import { type ReactNode, use } from "react";
import type { TableGame } from "@/app/_table/kit";
import type { ModuleBattle } from "@/lib/rulesets/module/battle";
import { type AnyGame, anyGame, type Game, type Typed } from "@/lib/rulesets/module/game";

/** All that the browser needs of one module. */
export interface Kit {
  game: AnyGame;
  Screen(props: { battle: ModuleBattle }): ReactNode;
  /** For a game that can be played on the virtual table. */
  tableGameOf?(battle: ModuleBattle): TableGame;
}

export function kitOf<Battle extends ModuleBattle, Action extends Typed, Event extends Typed>(
  game: Game<Battle, Action, Event>,
  Screen: (props: { battle: Battle }) => ReactNode,
  tableGameOf?: (battle: Battle) => TableGame,
): Kit {
  return { game: anyGame(game), Screen: Screen as Kit["Screen"], tableGameOf: tableGameOf as Kit["tableGameOf"] };
}

const loading = new Map<string, Promise<{ kit: Kit }>>();

/** Each kit is a chunk of its own, so a page fetches only the game that it shows. */
export function useKit(id: string): Kit {
  const chunk = loading.get(id) ?? import(`./kits/${id}/kit`);
  loading.set(id, chunk);
  return use<{ kit: Kit }>(chunk).kit;
}
