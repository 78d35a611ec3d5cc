import type { ReactNode } from "react";
import { BagOfCounters } from "@/app/_ui/battle/counters";
import { SideName } from "@/app/_ui/rulesets/time-conquistadors/units";
import { type Campaign, rulesInForce } from "@/lib/campaign/campaign";
import { describeCounters, reasonsFrom } from "@/lib/campaign/effects/describe-effects";
import type { Deployment } from "@/lib/campaign/fights/deployment";
import { nextBags, streakWhites } from "@/lib/campaign/fights/next-battle";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import { counted } from "@/lib/util/words";

interface Props {
  campaign: Campaign;
  side: Side;
  deployment: Deployment;
  children?: ReactNode;
}

export function FilledBag({ campaign, side, deployment, children }: Props): ReactNode {
  const usual = rulesInForce(campaign).bags[side];
  const wins = streakWhites(campaign, side);
  const bag = deployment.bags[side];
  const hunger = side === "republic" ? deployment.hunger : 0;
  const mistrust = bag.black - nextBags({ ...campaign, rules: deployment.rules })[side].black - hunger;
  const effects = reasonsFrom(campaign.recentEffects, ({ counters }) => describeCounters(counters?.[side] ?? {}));
  return (
    <div className="space-y-1.5">
      <h3 className="flex flex-wrap items-baseline justify-between gap-x-3 text-lg">
        <SideName side={side} />{" "}
        <span className="display text-2xl">
          {bag.white} white · {bag.black} black
        </span>
      </h3>
      <BagOfCounters bag={bag} usual={usual} />
      <p className="hint">
        The usual {usual.white} white and {usual.black} black
        {wins > 0 &&
          `, plus ${wins} white for ${wins === 1 ? "winning the last battle" : `${counted(wins, "win")} in a row`}`}
        {effects.map((reason) => `, plus ${reason}`).join("")}
        {hunger > 0 && `, plus ${hunger} black for marching short of stores`}
        {mistrust > 0 && `, plus ${mistrust} black for mistrust of the prisoners`}. {children}
      </p>
    </div>
  );
}
