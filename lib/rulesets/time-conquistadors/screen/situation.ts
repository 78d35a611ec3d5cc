import { refusalFor } from "@/lib/battle/placing";
import { type Contact, contactWith } from "@/lib/table/contact";
import { baseOf, isInCover } from "@/lib/table/field";
import { byId } from "@/lib/util/lists";
import { against, isRefusal, type Refusal } from "@/lib/util/refusal";
import { charge } from "../movement";
import type { Pair } from "../schemas";
import type { Shot } from "../shooting";
import { moverFor, moveRules, type ScreenBattle, whyOutOfReach } from "./measuring";

/** TC-12: what the players would have stated. Units that are not on the table are left for the rules to refuse. */
export function measuredShot(battle: ScreenBattle, { firers, targetId }: Shot): Shot | Refusal {
  const present = battle.units.filter(({ fate }) => fate === "standing");
  const target = present.find(({ id }) => id === targetId);
  if (!target) return { firers, targetId };
  const firing = present.filter(({ id, profile }) => profile.fire > 0 && firers.some(({ unitId }) => unitId === id));
  const why = firing.map((firer) => whyOutOfReach(battle, firer, target)).find(Boolean);
  return why
    ? against("TC-12", why)
    : { firers, targetId, cover: isInCover(battle.screen, baseOf(battle.screen, targetId)) };
}

/** TC-6, TC-12: the way in, and the edge that it meets. */
export function measuredCharge(battle: ScreenBattle, pair: Pair): Contact | Refusal {
  const allowed = charge(battle, pair);
  if (isRefusal(allowed)) return allowed;
  const { screen } = battle;
  const mover = moverFor(battle, byId(battle.units, pair.attackerId));
  const contact = contactWith(screen, baseOf(screen, pair.attackerId), baseOf(screen, pair.defenderId), mover);
  return "move" in contact ? contact : refusalFor(pair.attackerId, contact, mover, moveRules(battle));
}
