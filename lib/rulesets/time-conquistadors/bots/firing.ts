import { sum } from "es-toolkit";
import { withBlacks } from "@/lib/chance/bag";
import { baseOf, isInCover } from "@/lib/table/field";
import type { Fighter } from "../battle";
import { activeSide } from "../phases";
import type { Action } from "../requests";
import { reaches, type ScreenBattle } from "../screen/measuring";
import { blacksForUse } from "../shock";
import { fullestFire, mostFire, whyCannotFire, whyNoTarget } from "../shooting";
import { placed, type Placed } from "./placed";
import { worthOfShot } from "./worth";

/** A black in the enemy's bag helps every later draw. */
const WORTH_OF_A_BLACK = 0.12;

interface Volley {
  firers: Fighter[];
  target: Fighter;
  /** For each unit that it uses up, so that fire is massed only where that pays. */
  gain: number;
}

function bestVolleyAt(
  battle: ScreenBattle,
  { unit: target, base }: Placed,
  ready: readonly Placed[],
  price: number,
): Volley | null {
  const { rules, screen } = battle;
  const cover = isInCover(screen, base) ? rules.cover : 0;
  const firers: Fighter[] = [];
  let best: Volley | null = null;
  let [fire, cost] = [0, 0];
  for (const { unit: firer, base: from } of ready) {
    if (fire >= rules.maxFire + cover) break;
    if (!reaches(screen, firer, from, base)) continue;
    firers.push(firer);
    const adds = Math.min(mostFire(battle, firer), rules.maxFire + cover - fire);
    fire += adds;
    cost += firer.profile.weapon ? adds * rules.ammunitionPerFire * price : 0;
    if (fire <= cover) continue;
    const fresh = firer.profile.weapon && firers.length === 1 ? blacksForUse(battle, [firer.profile.weapon]) : 0;
    const worth = worthOfShot(withBlacks(battle.bags[target.side], fresh), fire - cover, target);
    const gain = (worth + fresh * WORTH_OF_A_BLACK - cost) / firers.length;
    if (gain > (best?.gain ?? 0)) best = { firers: firers.slice(), target, gain };
  }
  return best;
}

/** The best volley that is worth its ammunition, or the end of the phase. */
export function firing(battle: ScreenBattle, price: number): Action {
  const side = activeSide(battle);
  // Those with the shortest reach have the fewest choices, so they are used first.
  const ready = placed(battle, (unit) => unit.side === side && !whyCannotFire(battle, unit)).sort(
    (a, b) => a.unit.profile.range - b.unit.profile.range,
  );
  let best: Volley | null = null;
  for (const target of placed(battle, (unit) => unit.side !== side && !whyNoTarget(battle, unit))) {
    const volley = bestVolleyAt(battle, target, ready, price);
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
  const fire = sum(firers.map((firer) => firer.fire));
  return fire > (cover ? battle.rules.cover : 0) ? { type: "shoot", firers, targetId: target.id } : null;
}
