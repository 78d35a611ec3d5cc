import { sumBy } from "es-toolkit";
import type { ReactNode } from "react";
import { BagOfCounters } from "@/app/_ui/battle/counters";
import { SideName } from "@/app/_ui/rulesets/time-conquistadors/units";
import { describeCounters, reasonsFrom } from "@/lib/campaign/effects/describe-effects";
import type { Deployment } from "@/lib/campaign/fights/deployment";
import type { Bag } from "@/lib/chance/schemas";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import { counted } from "@/lib/util/words";

interface Props {
  side: Side;
  deployment: Deployment;
  children?: ReactNode;
}

interface ContentsProps {
  side: Side;
  bag: Bag;
  usual: Bag;
  children?: ReactNode;
}

export function BagContents({ side, bag, usual, children }: ContentsProps): ReactNode {
  return (
    <div className="space-y-1.5">
      <h3 className="flex flex-wrap items-baseline justify-between gap-x-3 text-lg">
        <SideName side={side} />{" "}
        <span className="display text-2xl">
          {bag.white} white · {bag.black} black
        </span>
      </h3>
      <BagOfCounters bag={bag} usual={usual} />
      {children}
    </div>
  );
}

export function FilledBag({ side, deployment, children }: Props): ReactNode {
  const usual = deployment.rules.bags[side];
  const wins = deployment.streak[side];
  const bag = deployment.bags[side];
  const hunger = side === "republic" ? deployment.hunger : 0;
  const added = (colour: keyof Bag): number =>
    sumBy(deployment.effects, (one) => one.effects.counters?.[side]?.[colour] ?? 0);
  const mistrust = bag.black - usual.black - added("black") - hunger;
  const walls = bag.white - usual.white - added("white") - wins;
  const effects = reasonsFrom(deployment.effects, ({ counters }) => describeCounters(counters?.[side] ?? {}));
  return (
    <BagContents side={side} bag={bag} usual={usual}>
      <p className="hint">
        The usual {usual.white} white and {usual.black} black
        {wins > 0 &&
          `, plus ${wins} white for ${wins === 1 ? "winning the last battle" : `${counted(wins, "win")} in a row`}`}
        {effects.map((reason) => `, plus ${reason}`).join("")}
        {walls > 0 && `, plus ${walls} white for its fortified town`}
        {hunger > 0 && `, plus ${hunger} black for marching short of stores`}
        {mistrust > 0 && `, plus ${mistrust} black for mistrust of the prisoners`}. {children}
      </p>
    </BagContents>
  );
}
