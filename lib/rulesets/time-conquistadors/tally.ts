import { requireUnit } from "@/lib/battle/battle";
import { overspending } from "@/lib/battle/stocks";
import { type Decision, isRefusal, refuse } from "@/lib/util/refusal";
import {
  type Battle,
  involves,
  isTally,
  isTurnUntouched,
  type Mark,
  type Unit,
  whyLost,
  whyOffTheTable,
} from "./battle";
import { shockEvents } from "./combat";
import { spendingEvents } from "./events";
import { hitEvents, setUnit } from "./losses";
import type { BattleEvent } from "./schemas";
import { ammunitionFor, mostFire, volleyOf, weaponsAtFullFire } from "./shooting";

// In a tally the players apply the rules themselves, and the app keeps the books.

const NOT_A_TALLY = refuse("This turn is played in phases. Switch to the tally to mark it.");

/** It takes effect as the turn ends, or at once if nothing has happened in it. */
export function setTally(battle: Battle, tally: boolean): Decision<BattleEvent> {
  const chosen: BattleEvent = { type: "tallyChosen", tally };
  if (tally === isTally(battle) || !isTurnUntouched(battle)) return [chosen];
  return [chosen, { type: "phaseBegan", turn: battle.turn, phase: tally ? "tally" : "attackerMoves" }];
}

/** A melee that began this turn is no bar, since a shot may be marked after the charge that followed it. */
export function whyCannotTallyShot(battle: Battle, unit: Unit): string | null {
  const absent = whyOffTheTable(battle, unit);
  if (absent) return absent;
  if (battle.contacts.some((contact) => involves(contact, unit.id) && !contact.foughtThisTurn)) return "is in melee";
  if (unit.profile.fire === 0) return "has no missiles";
  if (unit.fired) return "has fired this turn";
  if (unit.profile.arm === "gun" && unit.moved) return "moved this turn";
  return mostFire(battle, unit) === 0 ? "has no ammunition" : null;
}

/** TC-8, TC-10: the ammunition and the shock of one unit's fire. */
export function tallyShot(battle: Battle, unitId: string, asked?: number): Decision<BattleEvent> {
  const volley = isTally(battle) ? volleyOf(battle, unitId, asked, whyCannotTallyShot) : NOT_A_TALLY;
  if (isRefusal(volley)) return volley;
  const { unit, fire } = volley;
  const spending = ammunitionFor(battle, [volley]);
  const shock = shockEvents(battle, unit.side, weaponsAtFullFire(battle, [volley]));
  const fired: BattleEvent = { type: "fired", firers: [{ unitId, fire }], shocked: shock.length > 0 };
  return overspending(battle, spending) ?? [...shock, fired, ...spendingEvents(spending)];
}

/** TC-4: a rout comes with a hit. */
export function tallyHit(battle: Battle, unitId: string, routs: boolean): Decision<BattleEvent> {
  if (!isTally(battle)) return NOT_A_TALLY;
  const unit = requireUnit(battle, unitId, routs ? "rout" : "be hit", (_, one) =>
    routs && one.fixture ? "is not troops" : whyLost(one),
  );
  return isRefusal(unit) ? unit : hitEvents(battle, unit, 1, routs);
}

function latestMark({ marks = [] }: Battle, unit: Unit, kind: Mark["kind"]): Mark | undefined {
  return marks.findLast((mark) => mark.unitId === unit.id && mark.kind === kind);
}

export function whyCannotRubOut(battle: Battle, unit: Unit, kind: Mark["kind"]): string | null {
  const mark = latestMark(battle, unit, kind);
  if (!mark || (kind === "hit" && unit.hits === 0)) return `has no ${kind} marked this turn`;
  return mark.kind === "shot" && mark.shocked ? "put shock in the bag, which only Undo takes out" : null;
}

/** Takes back one of this turn's marks, whatever has been marked since. */
export function rubOut(battle: Battle, unitId: string, kind: Mark["kind"]): Decision<BattleEvent> {
  const unit = requireUnit(battle, unitId, `have a ${kind} rubbed out`, (_, one) => whyCannotRubOut(battle, one, kind));
  if (isRefusal(unit)) return unit;
  const mark = latestMark(battle, unit, kind) as Mark;
  if (mark.kind === "shot")
    return [{ type: "rubbedOut", unitId, kind, refund: ammunitionFor(battle, [{ unit, fire: mark.fire }]) }];
  const restored = setUnit(battle, unitId, unit.hits - 1, "standing");
  if (isRefusal(restored)) return restored;
  return [{ type: "rubbedOut", unitId, kind, refund: [] }, ...restored.filter(({ type }) => type !== "hitsSet")];
}
