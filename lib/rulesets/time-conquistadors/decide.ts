import { lifting, NOT_ON_SCREEN } from "@/lib/battle/on-screen";
import type { Chance } from "@/lib/chance/chance";
import { byId } from "@/lib/util/lists";
import { type Decision, isRefusal, refuse } from "@/lib/util/refusal";
import type { Battle } from "./battle";
import { separate, setPhase, setUnit } from "./by-hand";
import { after, type BattleEvent } from "./events";
import { breaking } from "./losses";
import { fight } from "./melee";
import { charge, move, takeBackMove } from "./movement";
import { activeSide } from "./phases";
import type { Action } from "./schemas";
import { isOnScreen } from "./screen/measuring";
import { performOnScreen } from "./screen/play";
import { shoot } from "./shooting";
import { enemyOf, type Side, SIDES } from "./sides";
import { endPhase } from "./turn";

function perform(battle: Battle, action: Action, chance: Chance): Decision<BattleEvent> {
  switch (action.type) {
    case "endPhase":
      return endPhase(battle, action.moved);
    case "move":
      return move(battle, action.unitIds);
    case "takeBackMove":
      return takeBackMove(battle, action.unitId);
    case "charge":
      return charge(battle, action);
    case "shoot":
      return shoot(battle, action, chance);
    case "fight":
      return fight(battle, action, chance);
    case "concede":
      return [{ type: "ended", winner: enemyOf(action.side), how: "conceded" }];
    case "declare":
      return [{ type: "ended", winner: action.winner, how: "declared" }];
    case "setUnit":
      return setUnit(battle, action.unitId, action.hits, action.fate);
    case "setBag":
      return [{ type: "bagSet", side: action.side, bag: action.bag }];
    case "setPhase":
      return setPhase(battle, action.turn, action.phase);
    case "separate":
      return separate(battle, action);
    default:
      return NOT_ON_SCREEN;
  }
}

/** TC-13: by a loss, or by ending the melees that were holding the verdict back. */
function mayBreakAnArmy(event: BattleEvent): boolean {
  const { type } = event;
  return (
    type === "fateChanged" ||
    type === "meleeFought" ||
    type === "separated" ||
    (type === "phaseBegan" && event.byHand === true)
  );
}

export function decide(battle: Battle, action: Action, chance: Chance): Decision<BattleEvent> {
  if (battle.outcome) return refuse("This battle is over. Undo its last step to play on.");
  const events = (isOnScreen(battle) && performOnScreen(battle, action, chance)) || perform(battle, action, chance);
  if (isRefusal(events)) return events;
  if (!events.some(mayBreakAnArmy)) return events;
  const now = after(battle, events);
  const lifted = now.screen ? lifting(now.screen, (id) => byId(now.units, id).fate === "standing") : [];
  return [...events, ...lifted, ...breaking(now)];
}

export function sidesInPlay(battle: Battle): readonly Side[] {
  const side = (battle.screen?.deploying[0] as Side | undefined) ?? activeSide(battle);
  return side ? [side] : SIDES;
}

const PLAY: readonly Action["type"][] = [
  "endPhase",
  "move",
  "takeBackMove",
  "charge",
  "shoot",
  "fight",
  "place",
  "ready",
];

export function actors(battle: Battle, action: Action): readonly Side[] {
  if (action.type === "concede" || action.type === "handOver") return SIDES.filter((side) => side === action.side);
  if (action.type === "pause" || action.type === "resume") return SIDES;
  return PLAY.includes(action.type) ? sidesInPlay(battle) : [];
}
