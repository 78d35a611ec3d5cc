import type { ReactNode } from "react";
import { percent } from "@/lib/util/words";

export interface Slice {
  label: string;
  chance: number;
  fill: string;
}

export function OddsBar({ slices, slim }: { slices: readonly Slice[]; slim?: boolean }): ReactNode {
  return (
    <div role="group" aria-label="Odds">
      <div className={`flex gap-px ${slim ? "h-2.5 lg:h-4" : "h-5 lg:h-8"}`}>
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
