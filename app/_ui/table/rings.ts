import { isRefusal } from "@/lib/util/refusal";
import type { Orders } from "./orders";
import type { Hint, TableModel } from "./table-model";
import type { PickLook } from "./table-view";

/** The bases that are ringed, besides those in hand. */
function ringedIds(model: TableModel, orders: Orders, hint: Hint | null): readonly (string | null)[] {
  if (hint) return hint.unitIds;
  const { aimedAt, engagement, targetId, area } = orders;
  return [
    ...(targetId || area ? [aimedAt] : orders.targetIds),
    ...((engagement && !isRefusal(engagement) && engagement.bystanderIds) || []),
    ...(model.urgentIds ?? []),
    ...(model.activity === "shooting" ? orders.readyIds : []),
  ];
}

/** How each base shows the player's orders. `isLive` is false in another's turn, and while a step is still being shown. */
export function pickLooks(
  model: TableModel,
  orders: Orders,
  hint: Hint | null,
  isLive: boolean,
): (id: string) => PickLook {
  const { pickedIds, targetIds, isOwn } = orders;
  const ringed = isLive ? ringedIds(model, orders, hint) : [];
  const isShooting = model.activity === "shooting";
  const spent = model.tokens.filter(({ whyIdle, neverActs }) => model.activity === "moving" && whyIdle && !neverActs);
  return (id) => {
    const isPicked = pickedIds.includes(id);
    return {
      ring: isPicked ? "picked" : !ringed.includes(id) ? undefined : isOwn(id) ? "ready" : "target",
      dim: isOwn(id) && spent.some((token) => token.id === id),
      focusable: isOwn(id) || targetIds.includes(id) || (isLive && (pickedIds.length > 0 || isShooting)),
      aimedAt: isPicked && isShooting ? orders.aimedAt : undefined,
    };
  };
}
