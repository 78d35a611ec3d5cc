"use client";

import type { ReactNode } from "react";
import { ActionButton } from "@/app/_ui/common/buttons";
import { blacksRange } from "@/lib/chance/bag";
import type { Bag } from "@/lib/chance/schemas";
import { Counter } from "./counters";

interface Props {
  question: string;
  bag: Bag;
  count: number;
  /** The colour that the player counts. The answer is always given in blacks. */
  counting: "white" | "black";
  chosen?: number;
  onDrawn(blacks: number): void;
}

/** One tap for what came out of a real bag. What the bag cannot give is disabled. */
export function RealBag({ question, bag, count, counting, chosen, onDrawn }: Props): ReactNode {
  const { fewest, most } = blacksRange(bag, count);
  return (
    <fieldset className="min-w-0">
      <legend className="hint leading-tight lg:mb-1">{question}</legend>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(2.25rem,1fr))] gap-1">
        {Array.from({ length: count + 1 }, (_, shown) => {
          const blacks = counting === "black" ? shown : count - shown;
          const possible = blacks >= fewest && blacks <= most;
          return (
            <ActionButton
              key={shown}
              className="gap-1 px-0 text-xl"
              aria-label={`${shown} ${counting}`}
              aria-pressed={chosen === undefined ? undefined : chosen === blacks}
              disabled={!possible}
              title={possible ? undefined : "The bag does not hold the counters for that"}
              onPress={() => onDrawn(blacks)}
            >
              {shown} <Counter colour={counting} className="size-2.5" />
            </ActionButton>
          );
        })}
      </div>
    </fieldset>
  );
}
