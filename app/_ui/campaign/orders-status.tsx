import type { ReactNode } from "react";
import { CommandButton } from "@/app/_ui/common/buttons";
import type { Campaign } from "@/lib/campaign/campaign";
import { openInterval, ordersDue } from "@/lib/campaign/interval/interval";
import { owesAnOrder } from "@/lib/campaign/interval/order-choices";
import { type Side, SIDE_NAMES, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { capitalised } from "@/lib/util/words";

function describeSide(campaign: Campaign, side: Side): string {
  const interval = openInterval(campaign);
  const name = capitalised(SIDE_NAMES[side]);
  if (!interval || interval.computer.includes(side)) return `The computer gives ${SIDE_NAMES[side]}’s orders.`;
  const [given, due] = [interval.counts[side], ordersDue(campaign, interval, side)];
  if (!owesAnOrder(campaign, side)) return `${name} is ready.`;
  if (due === 1) return `${name} has an order to give.`;
  return given === 0 ? `${name} has two orders to give, for losing a battle.` : `${name} has one more order to give.`;
}

/** Who is ready, which is no secret. Null while no orders are being given. */
export function ordersStatus(campaign: Campaign): string | null {
  const interval = openInterval(campaign);
  const isDue = interval && SIDES.some((side) => interval.counts[side] + ordersDue(campaign, interval, side) > 0);
  return isDue ? SIDES.map((side) => describeSide(campaign, side)).join(" ") : null;
}

export function RevealButton({ className }: { className?: string }): ReactNode {
  return (
    <CommandButton className={className} sends={{ type: "revealOrders" }}>
      Reveal the orders
    </CommandButton>
  );
}
