import { isDeploying, isTableEvent, tellScreen } from "@/lib/battle/on-screen";
import type { Report } from "@/lib/battle/ruleset";
import { describeSpending } from "@/lib/battle/stocks";
import { byId } from "@/lib/util/lists";
import type { ModuleBattle } from "./battle";
import { type AnyGame, type LogLine, type Typed, verdictOf } from "./game";
import { evolve } from "./play";
import type { CommonEvent } from "./step";

function tell(game: AnyGame, battle: ModuleBattle, given: Typed): LogLine {
  const event = given as CommonEvent;
  switch (event.type) {
    case "spent":
      return `Spent ${describeSpending(event.spending)} from the campaign’s stores.`;
    case "setByHand":
      return `By hand, the GM sets ${byId(battle.units, event.unitId).name}. ${event.changes}.`;
    case "ended":
      return `${event.why} ${verdictOf(game, event.winner)}.`;
    default:
      return isTableEvent(given) ? tellScreen(given, (side) => game.sides[side] ?? side) : game.tell(battle, given);
  }
}

function momentOf(game: AnyGame, battle: ModuleBattle): string {
  return `Turn ${battle.turn} · ${isDeploying(battle) ? "Deployment" : game.phaseName(battle)}`;
}

export function report(game: AnyGame, before: ModuleBattle, events: readonly Typed[]): Report {
  const told: Report = {
    when: momentOf(game, before),
    headline: null,
    lines: [],
    tableInstructions: [],
    draws: [],
    blows: [],
  };
  let battle = before;
  for (const event of events) {
    battle = evolve(game, battle, event);
    const common = event as CommonEvent;
    if (common.type === "rolled") {
      told.lines.push(common.roll);
      continue;
    }
    const telling = tell(game, battle, event);
    if (!telling) continue;
    const { text, headline, chore, harm, blows = [] } = typeof telling === "string" ? { text: telling } : telling;
    told.lines.push(text);
    if (harm) told.harm = told.harm ? `${told.harm}. ${harm}` : harm;
    told.blows.push(...blows);
    if (chore && !before.screen) told.tableInstructions.push(text);
    told.headline = headline ?? told.headline;
  }
  return told;
}
