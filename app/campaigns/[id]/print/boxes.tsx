import type { ReactNode } from "react";

const BOX = "inline-grid size-[3.4mm] shrink-0 place-content-center border border-ink text-[8pt] leading-none";

/** Hits that it already has are crossed off. */
export function HitsToTick({ strength, hits }: { strength: number; hits: number }): ReactNode {
  return (
    <span className="flex flex-wrap gap-[0.6mm]">
      {Array.from({ length: strength }, (_, box) => (
        <span key={box} className={BOX}>
          {box < hits && "×"}
        </span>
      ))}
    </span>
  );
}

export function Boxes({ count }: { count: number }): ReactNode {
  return <HitsToTick strength={count} hits={0} />;
}

export function Tick({ children }: { children?: ReactNode }): ReactNode {
  return (
    <span className="inline-flex items-center gap-1 whitespace-nowrap">
      <span className={BOX} /> {children}
    </span>
  );
}

export function Blank({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="flex min-h-[6mm] grow items-end gap-1 whitespace-nowrap">
      {children} <span className="min-w-[10mm] grow border-b border-ink" />
    </span>
  );
}
