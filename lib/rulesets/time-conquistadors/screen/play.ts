import { movedUnitIds, refusalFor } from "@/lib/battle/placing";
import type { PlayResult, TableRules } from "@/lib/battle/ruleset";
import { NOT_BY_HAND, removeBases, tableOf } from "@/lib/battle/virtual-table";
import { type ContactMove, contactWith } from "@/lib/table/contact";
import { baseOf, isInCover } from "@/lib/table/field";
import { byId } from "@/lib/util/lists";
import { againstRule, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { OwnAction } from "../actions";
import {
  activeSide,
  type Battle,
  type BattleStep,
  emitAll,
  isMovement,
  isOnTheTable,
  meleesToFight,
  whyNotFree,
} from "../battle";
import { isProofAgainst } from "../combat";
import { mayBreakAnArmy } from "../losses";
import { fight } from "../melee";
import { charge, move } from "../movement";
import type { BattleEvent, Pair } from "../schemas";
import { canAnyoneShoot, shoot, type Shot } from "../shooting";
import { endPhase } from "../turn";
import { emitWithWave } from "../waves";
import { moverFor, moveRules, type ScreenBattle, whyOutOfReach } from "./measuring";
import { measuredDismount, measuredMount } from "./transport";

/** TC-12: checks range and sight, and works out cover. Absent units and armour are left for the rules to refuse. */
export function measuredShot(battle: ScreenBattle, { firers, targetId }: Shot): Shot | Refusal {
  const present = battle.units.filter(isOnTheTable);
  const target = present.find(({ id }) => id === targetId);
  if (!target) return { firers, targetId };
  const firing = present.filter(({ id, profile }) => profile.fire > 0 && firers.some(({ unitId }) => unitId === id));
  if (firing.some((firer) => isProofAgainst(target, firer))) return { firers, targetId };
  const why = firing.map((firer) => whyOutOfReach(battle, firer, target)).find(Boolean);
  return why
    ? againstRule("TC-12", why)
    : { firers, targetId, cover: isInCover(battle.screen, baseOf(battle.screen, targetId)) };
}

/** TC-6, TC-12: the charge's move, and the face that it meets. */
export function measuredCharge(battle: ScreenBattle, pair: Pair): ContactMove | Refusal {
  const allowed = charge(battle, pair);
  if (isRefusal(allowed)) return allowed;
  const { screen } = battle;
  const mover = moverFor(battle, byId(battle.units, pair.attackerId));
  const contact = contactWith(screen, baseOf(screen, pair.attackerId), baseOf(screen, pair.defenderId), mover);
  return "move" in contact ? contact : refusalFor(pair.attackerId, contact, mover, moveRules(battle));
}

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

function playCharge(step: BattleStep, { attackerId, defenderId }: Pair): PlayResult {
  const contact = measuredCharge(step.battle as ScreenBattle, { attackerId, defenderId });
  if (isRefusal(contact)) return contact;
  const charged = charge(step.battle, { attackerId, defenderId, flank: contact.face !== "front" });
  return isRefusal(charged) ? charged : step.emit({ type: "placed", moves: [contact.move] }, ...charged);
}

export const TABLE_RULES: TableRules<Battle, OwnAction, BattleEvent> = {
  moveRules,
  moved: (step, moves) => emitAll(step, move(step.battle, movedUnitIds(moves))),
  plays: {
    charge: playCharge,
    mount: (step, action) => emitAll(step, measuredMount(step.battle as ScreenBattle, action)),
    dismount: (step, { unitId }) => emitAll(step, measuredDismount(step.battle as ScreenBattle, unitId)),
    shoot(step, action) {
      const shot = measuredShot(step.battle as ScreenBattle, action);
      return isRefusal(shot) ? shot : emitAll(step, shoot(step.battle, shot, step));
    },
    fight: (step, action) => emitAll(step, fight(step.battle, action, step)),
    endPhase: (step, { moved }) => (moved?.length ? NOT_BY_HAND : emitWithWave(step, endPhase(step.battle))),
  },
  tidy(step) {
    if (!step.events.some(mayBreakAnArmy)) return;
    step.emit(...removeBases(tableOf(step.battle), (id) => byId(step.battle.units, id).fate === "standing"));
  },
  forced,
};
