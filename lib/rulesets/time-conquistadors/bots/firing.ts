import { baseOf, isInCover } from "@/lib/table/field";
import { withBlacks } from "@/lib/chance/bag";
import type { Fighter } from "../battle";
import type { Action } from "../schemas";
import { canReach, type ScreenBattle } from "../screen/measuring";
import { blacksForUse } from "../shock";
import { fullestFire, mostFire, whyCannotFire, whyNoTarget } from "../shooting";
import { worthOfShot } from "./worth";

/** A black in the enemy's bag helps every later draw. */
const WORTH_OF_A_BLACK = 0.12;

interface Volley {
  firers: Fighter[];
  target: Fighter;
  /** For each unit that it uses up, so that fire is massed only where that pays. */
  gain: number;
}

function bestVolleyAt(battle: ScreenBattle, target: Fighter, able: readonly Fighter[], price: number): Volley | null {
  const { rules } = battle;
  const cover = isInCover(battle.screen, baseOf(battle.screen, target.id)) ? rules.cover : 0;
  let best: Volley | null = null;
  let [fire, cost] = [0, 0];
  for (const [index, firer] of able.entries()) {
    if (fire >= rules.maxFire + cover) break;
    const adds = Math.min(mostFire(battle, firer), rules.maxFire + cover - fire);
    fire += adds;
    cost += firer.profile.weapon ? adds * rules.ammunitionPerFire * price : 0;
    if (fire <= cover) continue;
    const firers = able.slice(0, index + 1);
    const fresh = firer.profile.weapon && index === 0 ? blacksForUse(battle, [firer.profile.weapon]) : 0;
    const worth = worthOfShot(withBlacks(battle.bags[target.side], fresh), fire - cover, target);
    const gain = (worth + fresh * WORTH_OF_A_BLACK - cost) / firers.length;
    if (gain > (best?.gain ?? 0)) best = { firers, target, gain };
  }
  return best;
}

/** The best volley that is worth its ammunition, or the end of the phase. */
export function firing(battle: ScreenBattle, price: number): Action {
  // Those with the shortest reach have the fewest choices, so they are used first.
  const ready = battle.units
    .filter((unit) => !whyCannotFire(battle, unit))
    .sort((a, b) => a.profile.range - b.profile.range);
  let best: Volley | null = null;
  for (const target of battle.units) {
    if (whyNoTarget(battle, target)) continue;
    const volley = bestVolleyAt(
      battle,
      target,
      ready.filter((firer) => canReach(battle, firer, target)),
      price,
    );
    if (volley && volley.gain > (best?.gain ?? 0)) best = volley;
  }
  return (best && volleyOf(battle, best.firers, best.target)) ?? { type: "endPhase" };
}

/** All that these units can pay for, within any `caps`. Null if the cover would stop it. */
export function volleyOf(
  battle: ScreenBattle,
  units: readonly Fighter[],
  target: Fighter,
  caps?: Record<string, number>,
): Action | null {
  const cover = isInCover(battle.screen, baseOf(battle.screen, target.id));
  const firers = fullestFire(battle, units, cover, caps).filter(({ fire }) => fire > 0);
  const fire = firers.reduce((total, firer) => total + firer.fire, 0);
  return fire > (cover ? battle.rules.cover : 0) ? { type: "shoot", firers, targetId: target.id } : null;
}
