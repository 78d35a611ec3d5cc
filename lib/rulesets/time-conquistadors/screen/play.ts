import { movedUnitIds, refusalFor } from "@/lib/battle/placing";
import type { PlayResult, TableRules } from "@/lib/battle/ruleset";
import { NOT_BY_HAND, removeBases } from "@/lib/battle/virtual-table";
import { type ContactMove, contactWith } from "@/lib/table/contact";
import { baseOf, findBase } from "@/lib/table/field";
import { contains, INCH } from "@/lib/table/geometry";
import type { Move } from "@/lib/table/schemas";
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
import { mayEndTheBattle } from "../losses";
import { fight } from "../melee";
import { EXIT_DEPTH } from "../missions/constants";
import { exitEvent, mayExit } from "../missions/objectives";
import { distanceToEdge } from "../missions/plan";
import { charge, move } from "../movement";
import type { BattleEvent, Pair } from "../schemas";
import { canAnyoneShoot, shoot, type Shot } from "../shooting";
import { endPhase } from "../turn";
import { emitWithWave } from "../waves";
import { hasCover, moverFor, moveRules, type ScreenBattle, whyOutOfReach } from "./measuring";
import { newsOf } from "./news";
import { measuredDismount, measuredMount } from "./transport";

/** TC-12: checks range and sight, and works out cover. Absent units and armour are left for the rules to refuse. */
export function measuredShot(battle: ScreenBattle, { firers, targetId }: Shot): Shot | Refusal {
  const present = battle.units.filter(isOnTheTable);
  const target = present.find(({ id }) => id === targetId);
  if (!target) return { firers, targetId };
  const firing = present.filter(({ id, profile }) => profile.fire > 0 && firers.some(({ unitId }) => unitId === id));
  if (firing.some((firer) => isProofAgainst(target, firer))) return { firers, targetId };
  const why = firing.map((firer) => whyOutOfReach(battle, firer, target)).find(Boolean);
  return why ? againstRule("TC-12", why) : { firers, targetId, cover: hasCover(battle, target) };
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
    ? battle.units.some((unit) => unit.side === side && !unit.fixture && !whyNotFree(battle, unit))
    : side !== null && canAnyoneShoot(battle);
  return open ? null : { type: "endPhase" };
}

function playCharge(step: BattleStep, { attackerId, defenderId }: Pair): PlayResult {
  const contact = measuredCharge(step.battle as ScreenBattle, { attackerId, defenderId });
  if (isRefusal(contact)) return contact;
  const charged = charge(step.battle, { attackerId, defenderId, flank: contact.face !== "front" });
  return isRefusal(charged) ? charged : step.emit({ type: "placed", moves: [contact.move] }, ...charged);
}

/** MS-2: a unit that may leave does so by ending its move at the edge. */
function playMoves(step: BattleStep, moves: readonly Move[]): PlayResult {
  const movedIds = movedUnitIds(moves);
  const refusal = emitAll(step, move(step.battle, movedIds));
  const objective = step.battle.mission?.objective;
  if (refusal || objective?.kind !== "exit") return refusal;
  const battle = step.battle as ScreenBattle;
  const leaving = movedIds
    .filter((id) => distanceToEdge(objective.edge, baseOf(battle.screen, id)) <= EXIT_DEPTH * INCH)
    .map((id) => byId(battle.units, id))
    .filter((unit) => mayExit(battle, unit));
  if (leaving.length > 0) step.emit(exitEvent(battle, leaving));
}

/** Lost units leave the table. MS-4: a broken gate no longer blocks sight. */
function tidy(step: BattleStep): void {
  if (!step.events.some(mayEndTheBattle)) return;
  const { units, screen } = step.battle as ScreenBattle;
  const broken = units.flatMap(
    ({ id, fixture, fate }) => (fixture === "gate" && fate !== "standing" && findBase(screen, id)) || [],
  );
  const removed = screen.terrain.flatMap(({ kind, shape }, place) =>
    kind === "gate" && broken.some((gate) => contains(shape, gate)) ? place : [],
  );
  if (removed.length > 0) step.emit({ type: "terrainChanged", added: [], removed });
  step.emit(...removeBases(screen, (id) => isOnTheTable(byId(units, id))));
}

export const TABLE_RULES: TableRules<Battle, OwnAction, BattleEvent> = {
  hasVeteran: true,
  moveRules,
  moved: playMoves,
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
  tidy,
  forced,
  news: newsOf,
};
