import { travellers } from "@/lib/battle/placing";
import type { Played, TableRules } from "@/lib/battle/ruleset";
import { NOT_BY_HAND, removeBases, tableOf } from "@/lib/battle/virtual-table";
import { byId } from "@/lib/util/lists";
import { isRefusal } from "@/lib/util/refusal";
import { type Battle, type BattleStep, emitAll, meleesToFight, whyNotFree } from "../battle";
import { mayBreakAnArmy } from "../losses";
import { fight } from "../melee";
import { charge, move } from "../movement";
import { activeSide, isMovement } from "../phases";
import type { OwnAction } from "../requests";
import type { BattleEvent, Pair } from "../schemas";
import { canAnyoneShoot, shoot } from "../shooting";
import { endPhase } from "../turn";
import { moveRules, type ScreenBattle } from "./measuring";
import { measuredCharge, measuredShot } from "./situation";

/** Melees are fought, and a phase ends once nobody can do anything in it. */
function forced(battle: Battle): OwnAction | null {
  const [melee] = meleesToFight(battle);
  if (melee) return { type: "fight", attackerId: melee.attackerId, defenderId: melee.defenderId };
  const side = activeSide(battle);
  const open = isMovement(battle.phase)
    ? battle.units.some((unit) => unit.side === side && !whyNotFree(battle, unit))
    : side !== null && canAnyoneShoot(battle);
  return open ? null : { type: "endPhase" };
}

function chargeHome(step: BattleStep, { attackerId, defenderId }: Pair): Played {
  const contact = measuredCharge(step.battle as ScreenBattle, { attackerId, defenderId });
  if (isRefusal(contact)) return contact;
  const charged = charge(step.battle, { attackerId, defenderId, flank: contact.face !== "front" });
  return isRefusal(charged) ? charged : step.emit({ type: "placed", moves: [contact.move] }, ...charged);
}

export const TABLE_RULES: TableRules<Battle, OwnAction, BattleEvent> = {
  moveRules,
  moved: (step, moves) => emitAll(step, move(step.battle, travellers(moves))),
  plays: {
    charge: chargeHome,
    shoot(step, action) {
      const shot = measuredShot(step.battle as ScreenBattle, action);
      return isRefusal(shot) ? shot : emitAll(step, shoot(step.battle, shot, step));
    },
    fight: (step, action) => emitAll(step, fight(step.battle, action, step)),
    endPhase: (step, { moved }) => (moved?.length ? NOT_BY_HAND : emitAll(step, endPhase(step.battle))),
  },
  tidy(step) {
    if (!step.events.some(mayBreakAnArmy)) return;
    step.emit(...removeBases(tableOf(step.battle), (id) => byId(step.battle.units, id).fate === "standing"));
  },
  forced,
};
