"use client";

import type { ReactNode } from "react";
import { RealBag } from "@/app/_ui/battle/real-bag";
import { ActionButton } from "@/app/_ui/common/buttons";
import { useCommands } from "@/app/_ui/common/commands";
import type { Waverer } from "@/lib/campaign/schemas";
import { counted } from "@/lib/util/words";

interface Props {
  waverer: Waverer;
  /** False after a battle on screen. */
  realBag: boolean;
}

export function DefectionDraw({ waverer: { id, bag, count }, realBag }: Props): ReactNode {
  const { send } = useCommands();
  const test = (drawn?: number[]): void => send({ type: "testDefection", offerId: id, drawn }, { anyVersion: true });
  return (
    <>
      <ActionButton onPress={() => test()}>Draw {counted(count, "counter")}</ActionButton>
      {realBag && (
        <RealBag
          question="Or draw them yourself. How many black?"
          bag={bag}
          count={count}
          counting="black"
          onDrawn={(blacks) => test([blacks])}
        />
      )}
    </>
  );
}
