import { inches } from "@/lib/battle/placing";
import type { TableEvent } from "@/lib/battle/schemas";
import { baseOf, gapBetween, isWithin } from "@/lib/table/field";
import { INCH } from "@/lib/table/geometry";
import { byId } from "@/lib/util/lists";
import { againstRule, type Decision, isRefusal } from "@/lib/util/refusal";
import { nameOf } from "../battle";
import type { BattleEvent } from "../schemas";
import { dismount, mount, type Ride } from "../transport";
import { placeBeside } from "./bases";
import type { ScreenBattle } from "./measuring";

const MOUNTING_REACH = 3 * INCH;

/** CO-4: the passenger must be near, and its base leaves the table. */
export function measuredMount(battle: ScreenBattle, ride: Ride): Decision<BattleEvent | TableEvent> {
  const mounted = mount(battle, ride);
  if (isRefusal(mounted)) return mounted;
  const { unitId, transportId } = ride;
  const [from, to] = [baseOf(battle.screen, unitId), baseOf(battle.screen, transportId)];
  if (isWithin(from, to, MOUNTING_REACH)) return [...mounted, { type: "lifted", unitIds: [unitId] }];
  return againstRule(
    "CO-4",
    `${nameOf(battle, unitId)} is ${inches(gapBetween(from, to))} from ${nameOf(battle, transportId)}, and must be within ${inches(MOUNTING_REACH)} to mount.`,
  );
}

export function measuredDismount(battle: ScreenBattle, unitId: string): Decision<BattleEvent | TableEvent> {
  const dismounted = dismount(battle, unitId);
  if (isRefusal(dismounted)) return dismounted;
  const unit = byId(battle.units, unitId);
  const transportId = unit.transportId as string;
  const base = placeBeside(battle.screen, unit, baseOf(battle.screen, transportId));
  return base
    ? [...dismounted, { type: "baseAdded", base }]
    : againstRule("CO-4", `There is no clear ground beside ${nameOf(battle, transportId)} for ${unit.name}.`);
}
