import type { ReactNode } from "react";
import { SideName } from "@/app/_ui/rulesets/time-conquistadors/units";
import type { Campaign } from "@/lib/campaign/campaign";
import { latestInterval } from "@/lib/campaign/interval/interval";
import { describeRevealed, orderTitle } from "@/lib/campaign/interval/interval-words";
import { SIDES } from "@/lib/rulesets/time-conquistadors/constants";

const EDGES = { republic: "border-republic", rome: "border-rome" };

/** Both sides' orders for the next battle, or the one under way, once they are revealed. */
export function RevealedOrders({ campaign, className = "" }: { campaign: Campaign; className?: string }): ReactNode {
  const interval = latestInterval(campaign);
  const revealed = interval?.revealed ?? [];
  if (!interval || revealed.length === 0) return null;
  return (
    <ul aria-label="The orders" className={`grid gap-2 ${className}`}>
      {SIDES.map((side) => {
        const orders = revealed.filter(({ order }) => order.side === side);
        return (
          <li key={side} className={`turned-over space-y-1 border-l-4 bg-card px-3 py-2 ${EDGES[side]}`}>
            <p>
              <SideName side={side} /> {orders.length === 0 && "gave no order."}
            </p>
            {orders.map((one) => (
              <p key={one.order.id} className="text-sm">
                <b className="font-semibold">{orderTitle(campaign, one)}.</b>{" "}
                {describeRevealed(campaign, interval, one)}
              </p>
            ))}
          </li>
        );
      })}
    </ul>
  );
}
