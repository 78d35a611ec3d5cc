import type { ReactNode } from "react";
import { BagOfCounters } from "@/app/_ui/battle/counters";
import { SideName } from "@/app/_ui/rulesets/time-conquistadors/units";
import { type Campaign, rulesInForce } from "@/lib/campaign/campaign";
import { describeCounters } from "@/lib/campaign/fights/episode-stakes";
import { streakWhites } from "@/lib/campaign/fights/next-battle";
import type { Bag } from "@/lib/chance/schemas";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import { counted } from "@/lib/util/words";

interface Props {
  campaign: Campaign;
  side: Side;
  /** With any blacks for mistrust already in it. */
  bag: Bag;
  children?: ReactNode;
}

export function FilledBag({ campaign, side, bag, children }: Props): ReactNode {
  const usual = rulesInForce(campaign).bags[side];
  const wins = streakWhites(campaign, side);
  const rippled = describeCounters(campaign.counters[side]);
  const mistrust = bag.black - usual.black - campaign.counters[side].black;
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
        {rippled && `, plus ${rippled} from a time ripple`}
        {mistrust > 0 && `, plus ${mistrust} black for mistrust of the prisoners`}. {children}
      </p>
    </div>
  );
}
