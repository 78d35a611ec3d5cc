import { withManualRolls } from "@/lib/battle/manual-rolls";
import { isTableEvent } from "@/lib/battle/on-screen";
import type { Move } from "@/lib/table/moves";
import { isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ModuleBattle } from "./battle";
import { anyGame, type Game, type Typed } from "./game";
import { decide } from "./play";

export interface Rehearsals<Battle> {
  /** An action's events, or why the rules refuse it. One that comes to a roll has none to show. */
  rehearsed(battle: Battle, action: object): Typed[] | Refusal;
  whyNot(battle: Battle, action: object): Refusal | null;
}

/** Lets a page put an action to the server's own rules before it is sent. */
export function rehearsals<Battle extends ModuleBattle, Action extends Typed, Event extends Typed>(
  game: Game<Battle, Action, Event>,
): Rehearsals<Battle> {
  function rehearsed(battle: Battle, action: object): Typed[] | Refusal {
    const events = withManualRolls({}, (chance) => decide(anyGame(game), battle, action as Typed, chance));
    return "wanted" in events ? [] : events;
  }
  return { rehearsed, whyNot: (battle, action) => [rehearsed(battle, action)].find(isRefusal) ?? null };
}

/** The moves by which these events take these bases somewhere. */
export function movesIn(events: readonly Typed[], ids: readonly string[]): Move[] {
  return events
    .filter(isTableEvent)
    .flatMap((event) => (event.type === "placed" ? event.moves : []))
    .filter(({ unitId, path }) => ids.includes(unitId) && path.length > 0);
}
