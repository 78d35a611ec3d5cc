import { NOT_BY_HAND, STILL_DEPLOYING } from "@/lib/battle/on-screen";
import { travellers, whyNotPlaced } from "@/lib/battle/placing";
import type { Chance } from "@/lib/chance/chance";
import type { Move } from "@/lib/table/moves";
import { type Decision, isRefusal, refuse } from "@/lib/util/refusal";
import { meleesToFight, type Pair, whyNotFree } from "../battle";
import type { BattleEvent } from "../events";
import { charge, move } from "../movement";
import { activeSide, isMovement } from "../phases";
import type { Action } from "../schemas";
import { canAnyoneShoot, shoot } from "../shooting";
import { SIDES } from "../sides";
import { moveRules, type ScreenBattle } from "./measuring";
import { measuredCharge, measuredShot } from "./situation";

function place(battle: ScreenBattle, moves: Move[]): Decision<BattleEvent> {
  const { screen } = battle;
  const paid =
    whyNotPlaced(screen, moves, moveRules(battle)) ??
    move(battle, screen.deploying.length > 0 ? [] : travellers(moves));
  return isRefusal(paid) ? paid : [{ type: "placed", moves }, ...paid];
}

function ready(battle: ScreenBattle, side: string, moves?: Move[]): Decision<BattleEvent> {
  const placed = moves ? place(battle, moves) : [];
  return isRefusal(placed) ? placed : [...placed, { type: "sideReady", side }];
}

function chargeHome(battle: ScreenBattle, { attackerId, defenderId }: Pair): Decision<BattleEvent> {
  const contact = measuredCharge(battle, { attackerId, defenderId });
  if (isRefusal(contact)) return contact;
  const charged = charge(battle, { attackerId, defenderId, flank: contact.face !== "front" });
  return isRefusal(charged) ? charged : [{ type: "placed", moves: [contact.move] }, ...charged];
}

/** The actions in which the table has a say. Null leaves an action to the rules as they stand. */
export function performOnScreen(battle: ScreenBattle, action: Action, chance: Chance): Decision<BattleEvent> | null {
  const [deploying] = battle.screen.deploying;
  switch (action.type) {
    case "concede":
    case "declare":
      return null;
    case "handOver":
      if (!SIDES.some((side) => side === action.side)) return refuse(`There is no side called “${action.side}”.`);
      return [{ ...action, type: "handedOver" }];
    case "pause":
    case "resume":
      return [{ type: "pauseChanged", paused: action.type === "pause" }];
    case "place":
      return place(battle, action.moves);
    case "ready":
      return deploying ? ready(battle, deploying, action.moves) : refuse("Both armies have deployed.");
  }
  if (deploying) return STILL_DEPLOYING;
  switch (action.type) {
    case "charge":
      return chargeHome(battle, action);
    case "shoot": {
      const shot = measuredShot(battle, action);
      return isRefusal(shot) ? shot : shoot(battle, shot, chance);
    }
    case "fight":
      return null;
    case "endPhase":
      return action.moved?.length ? NOT_BY_HAND : null;
    default:
      return NOT_BY_HAND;
  }
}

/** Melees are fought, and a phase ends once nobody can do anything in it. */
export function forced(battle: ScreenBattle): Action | null {
  const [melee] = meleesToFight(battle);
  if (melee) return { type: "fight", attackerId: melee.attackerId, defenderId: melee.defenderId };
  const side = activeSide(battle);
  const open = isMovement(battle.phase)
    ? battle.units.some((unit) => unit.side === side && !whyNotFree(battle, unit))
    : side !== null && canAnyoneShoot(battle);
  return open ? null : { type: "endPhase" };
}
