import { sum } from "es-toolkit";
import { withBlacks } from "@/lib/chance/bag";
import type { Action } from "../actions";
import { activeSide, type Unit } from "../battle";
import { blacksForUse, isProofAgainst } from "../combat";
import { hasCover, reaches, type ScreenBattle } from "../screen/measuring";
import { fullestFire, mostFire, roomInVolley, whyCannotFire, whyNoTarget } from "../shooting";
import { ammunitionPrice, type UnitOnTable, unitsOnTable, VALUE_OF_A_BLACK, valueOfShot } from "./evaluation";
import { weightOf } from "./task";

interface Volley {
  firers: Unit[];
  target: Unit;
  /** Per firer, so that fire is massed only where that pays. */
  gain: number;
}

/** `ready` are those that may fire, the ones to use first at the front. */
function bestVolleyAt(
  battle: ScreenBattle,
  aimedAt: UnitOnTable,
  ready: readonly UnitOnTable[],
  price: number,
): Volley | null {
  const { unit: target, base } = aimedAt;
  const { rules, screen } = battle;
  const cover = hasCover(battle, target, base) ? rules.cover : 0;
  const most = roomInVolley(battle, cover > 0, target);
  const firers: Unit[] = [];
  let best: Volley | null = null;
  let [fire, cost] = [0, 0];
  const weight = weightOf(battle, aimedAt);
  if (weight === 0) return null;
  for (const { unit: firer, base: from } of ready) {
    if (fire >= most) break;
    if (isProofAgainst(target, firer) || !reaches(screen, firer, from, base)) continue;
    firers.push(firer);
    const adds = Math.min(mostFire(battle, firer), most - fire);
    fire += adds;
    cost += firer.profile.weapon ? adds * rules.ammunitionPerFire * price : 0;
    if (fire <= cover) continue;
    const shock = firer.profile.weapon && firers.length === 1 ? blacksForUse(battle, [firer.profile.weapon]) : 0;
    const value = weight * valueOfShot(withBlacks(battle.bags[target.side], shock), fire - cover, target);
    const gain = (value + shock * VALUE_OF_A_BLACK - cost) / firers.length;
    if (gain > (best?.gain ?? 0)) best = { firers: firers.slice(), target, gain };
  }
  return best;
}

/** Of these units, those whose fire at this target is best value. If none is worth its cost, the best of them anyway. At a fixture, no shell is wasted until it falls. */
export function sensibleFirers(battle: ScreenBattle, firerIds: readonly string[], targetId: string): string[] {
  const ready = firerIds.flatMap((id) => unitsOnTable(battle, (unit) => unit.id === id));
  const [target] = unitsOnTable(battle, ({ id }) => id === targetId);
  if (target?.unit.fixture) {
    const firers = fullestFire(
      battle,
      ready.map(({ unit }) => unit),
      false,
      {},
      target.unit,
    );
    return firers.flatMap(({ unitId, fire }) => (fire > 0 ? unitId : []));
  }
  const prices = [ammunitionPrice(battle, { bot: "standard" }), 0];
  const [volley] = prices.flatMap((price) => (target && bestVolleyAt(battle, target, ready, price)) ?? []);
  return volley?.firers.map(({ id }) => id) ?? firerIds.slice(0, 1);
}

/** The best volley that is worth its ammunition, or the end of the phase. */
export function chooseShot(battle: ScreenBattle, price: number): Action {
  const side = activeSide(battle);
  // Those with the shortest reach have the fewest choices, so they are used first.
  const ready = unitsOnTable(battle, (unit) => unit.side === side && !whyCannotFire(battle, unit)).sort(
    (a, b) => a.unit.profile.range - b.unit.profile.range,
  );
  let best: Volley | null = null;
  for (const target of unitsOnTable(battle, (unit) => unit.side !== side && !whyNoTarget(battle, unit))) {
    const volley = bestVolleyAt(battle, target, ready, price);
    if (volley && volley.gain > (best?.gain ?? 0)) best = volley;
  }
  return (best && shootAction(battle, best.firers, best.target)) ?? { type: "endPhase" };
}

/** All that these units can pay for, within any `caps`. Null if the cover would stop it. */
export function shootAction(
  battle: ScreenBattle,
  units: readonly Unit[],
  target: Unit,
  caps?: Record<string, number>,
): Action | null {
  const cover = hasCover(battle, target);
  const firers = fullestFire(battle, units, cover, caps, target).filter(({ fire }) => fire > 0);
  const fire = sum(firers.map((firer) => firer.fire));
  return fire > (cover ? battle.rules.cover : 0) ? { type: "shoot", firers, targetId: target.id } : null;
}
