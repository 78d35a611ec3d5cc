import {
  activeSide,
  type Battle,
  isLocked,
  isMovement,
  isTally,
  isTurnUntouched,
  standing,
  type Unit,
} from "../battle";
import { enemyOf, type Side } from "../constants";
import { applyEvents } from "../events";
import { hitEvents, strengthLeft } from "../losses";
import type { BattleEvent } from "../schemas";
import { FIRST_TURN_TO_WITHDRAW } from "./constants";

/** MS-5: as the turn begins. The defender may also wait for its own movement, since the attacker need not wait for it. */
export function mayWithdraw(battle: Battle, side: Side): boolean {
  if (!battle.mission || battle.turn < FIRST_TURN_TO_WITHDRAW) return false;
  if (!isMovement(battle.phase)) return isTally(battle) && isTurnUntouched(battle);
  const moving = activeSide(battle);
  if (moving !== side && moving !== battle.attacker) return false;
  return !battle.units.some((unit) => unit.side === moving && unit.moved);
}

/** MS-5: what it costs a side to give up now. */
interface Retreat {
  /** In melee, and so eliminated. */
  caught: Unit[];
  /** The hits that each other unit takes, short of elimination. None in a withdrawal. */
  hits: number;
}

export function retreatOf(battle: Battle, side: Side): Retreat {
  if (!battle.mission) return { caught: [], hits: 0 };
  const caught = standing(battle, side).filter((unit) => isLocked(battle, unit));
  return { caught, hits: mayWithdraw(battle, side) ? 0 : Math.max(1, FIRST_TURN_TO_WITHDRAW - battle.turn) };
}

/** MS-5: a concession is a withdrawal if its side may withdraw, and is otherwise dearer. */
export function concede(battle: Battle, side: Side): BattleEvent[] {
  const { caught, hits } = retreatOf(battle, side);
  const eliminated = caught.flatMap((unit) => hitEvents(battle, unit, strengthLeft(unit)));
  const harried = standing(applyEvents(battle, eliminated), side).flatMap((unit) =>
    hitEvents(battle, unit, Math.min(hits, strengthLeft(unit) - 1)),
  );
  const how = mayWithdraw(battle, side) ? "withdrew" : "conceded";
  return [...eliminated, ...harried, { type: "ended", winner: enemyOf(side), how }];
}
