import type { ReactNode } from "react";
import { percent } from "@/lib/battle/words";

export interface Slice {
  label: string;
  chance: number;
  fill: string;
}

export function OddsBar({ slices }: { slices: readonly Slice[] }): ReactNode {
  return (
    <div role="group" aria-label="Odds">
      <div className="flex h-5 gap-px lg:h-8">
        {slices.map(
          ({ label, chance, fill }) =>
            chance > 0 && <div key={label} className={`min-w-0.5 ${fill}`} style={{ width: `${chance * 100}%` }} />,
        )}
      </div>
      <p className="mt-1 flex flex-wrap justify-between gap-x-3">
        {slices.map(({ label, chance }) => (
          <span key={label}>
            {label} <b className="font-semibold">{percent(chance)}</b>{" "}
          </span>
        ))}
      </p>
    </div>
  );
}
