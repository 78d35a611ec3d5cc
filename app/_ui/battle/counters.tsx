import { memo, type ReactNode } from "react";
import { describeBag, whitesIn } from "@/lib/chance/bag";
import type { Bag, Draw } from "@/lib/chance/schemas";

type Colour = "white" | "black";

const FACES: Record<Colour, string> = { white: "bg-chalk border-night", black: "bg-jet border-muted" };

export function Counter({ colour, className = "size-5" }: { colour: Colour; className?: string }): ReactNode {
  return <span className={`inline-block shrink-0 rounded-full border ${FACES[colour]} ${className}`} />;
}

/** Past this many, a row of counters stops being countable by eye. */
const MOST_COUNTERS_SHOWN = 120;

function CounterRow({ colour, count, className }: { colour: Colour; count: number; className?: string }): ReactNode {
  return (
    <>
      {Array.from({ length: Math.min(count, MOST_COUNTERS_SHOWN) }, (_, index) => (
        <Counter key={index} colour={colour} className={className} />
      ))}
      {count > MOST_COUNTERS_SHOWN && <span className="hint px-1">and {count - MOST_COUNTERS_SHOWN} more</span>}
    </>
  );
}

/** A bag laid out, with a ring round each counter that it does not always hold. */
export function BagOfCounters({ bag, usual }: { bag: Bag; usual: Bag }): ReactNode {
  const ringed = "ring-attention size-5 ring-3";
  return (
    <div role="img" aria-label={describeBag(bag)} className="flex flex-wrap items-center gap-1">
      <CounterRow colour="white" count={usual.white} />
      <CounterRow colour="white" count={bag.white - usual.white} className={ringed} />
      <CounterRow colour="black" count={usual.black} />
      <CounterRow colour="black" count={bag.black - usual.black} className={ringed} />
    </div>
  );
}

export const BagCount = memo(function BagCount({ bag }: { bag: Bag }): ReactNode {
  return (
    <span
      role="img"
      aria-label={describeBag(bag)}
      className="figure inline-flex items-center gap-0.5 text-lg whitespace-nowrap sm:gap-1 sm:text-xl"
    >
      <Counter colour="white" className="size-4" />
      {bag.white}
      <Counter colour="black" className="ml-1 size-4" />
      {bag.black}
    </span>
  );
});

export function DrawnCounters({ draw, className }: { draw: Draw; className: string }): ReactNode {
  return (
    <span
      role="img"
      aria-label={`Drew ${describeBag({ white: whitesIn(draw), black: draw.blacks })}`}
      className="mr-0.5 inline-flex flex-wrap justify-center gap-1 align-middle"
    >
      <CounterRow colour="black" count={draw.blacks} className={className} />
      <CounterRow colour="white" count={whitesIn(draw)} className={className} />
    </span>
  );
}
